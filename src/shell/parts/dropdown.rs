//! A button that drops a short list of links or other buttons.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

use super::controls::{group, icon};

/// With no `icon`, it has an arrow after its label.
pub fn dropdown(
    label: &'static str,
    icon: Option<&'static str>,
    items: impl IntoIterator<Item = Html>,
) -> Html {
    html! { <Dropdown {label} {icon}>{group(items)}</Dropdown> }
}

#[derive(Properties, PartialEq)]
struct Props {
    label: &'static str,
    icon: Option<&'static str>,
    children: Html,
}

fn holds(whole: &NodeRef, part: Option<impl JsCast>) -> bool {
    let part = part.and_then(|part| part.dyn_into::<Node>().ok());
    whole.get().is_some_and(|whole| whole.contains(part.as_ref()))
}

/// It closes when an item is pressed, unless that is of class `stays`.
#[component]
fn Dropdown(props: &Props) -> Html {
    let (is_open, whole, opener) = (use_state_eq(|| false), use_node_ref(), use_node_ref());
    let list = use_node_ref();
    use_effect_with(*is_open, {
        let (whole, list, is_open) = (whole.clone(), list.clone(), is_open.setter());
        move |&is_shown| {
            list.cast()
                .iter()
                .filter(|_| is_shown)
                .for_each(crate::platform::page::bring_into_view);
            let listen = |name| {
                let (whole, is_open) = (whole.clone(), is_open.clone());
                EventListener::new(&gloo::utils::document(), name, move |event| {
                    (!holds(&whole, event.target())).then(|| is_open.set(false));
                })
            };
            let listeners = is_shown.then(|| ["pointerdown", "focusin"].map(listen));
            move || drop(listeners)
        }
    });
    let close = Callback::from({
        let (whole, opener, is_open) = (whole.clone(), opener.clone(), is_open.setter());
        move |()| {
            is_open.set(false);
            // An item's own action may have sent the focus elsewhere.
            if holds(&whole, gloo::utils::document().active_element()) {
                let _ = opener.cast::<HtmlElement>().map(|it| it.focus());
            }
        }
    });
    let is_shown = *is_open;
    let onclick = {
        let close = close.clone();
        move |event: MouseEvent| {
            let stays = event
                .target_dyn_into::<Element>()
                .and_then(|it| it.closest(".stays, dialog").ok()?);
            stays.is_none().then(|| close.emit(()));
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if is_shown && event.key() == "Escape" {
            // Otherwise a dialog that holds it would close too.
            event.prevent_default();
            close.emit(());
        }
    };
    html! {
        <div class="dropdown" ref={whole} {onkeydown}>
            <button type="button" ref={opener} aria-expanded={is_shown.to_string()} onclick={move |_| is_open.set(!is_shown)}>
                {props.icon.map(icon)}{props.label}{props.icon.is_none().then(|| icon("down"))}
            </button>
            <div ref={list} class={if is_shown { "drop" } else { "folded" }} {onclick}>{props.children.clone()}</div>
        </div>
    }
}
