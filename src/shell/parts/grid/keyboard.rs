//! The unseen field that lies over the cursor and takes a grid's keys.
//!
//! A phone's keyboard reports edits and not keys, so the field always holds a space. Text after it
//! has been typed, and if it has gone, that was Backspace. Android's keyboards compose
//! a whole word, and type it again if the field is changed under them. So it is reset only between
//! compositions, and each edit is found by comparing it with what it held before.

use std::cell::RefCell;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::GridEvent;
use crate::grid::Direction;
use crate::platform::page;

const SENTINEL: &str = " ";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub node: NodeRef,
    pub id: &'static str,
    pub label: String,
    pub style: String,
    pub takes_letters: bool,
    pub takes_tab: bool,
    pub on: Callback<GridEvent>,
}

/// `seen` is the field's text as far as it has been passed on.
fn reset(field: &HtmlInputElement, seen: &RefCell<String>) {
    seen.replace(SENTINEL.into());
    field.set_value(SENTINEL);
    let _ = field.set_selection_range(1, 1);
}

fn take_text(
    field: &HtmlInputElement,
    seen: &RefCell<String>,
    is_composing: bool,
    on: &Callback<GridEvent>,
) {
    let value = field.value();
    let before = seen.replace(value.clone());
    if !is_composing {
        reset(field, seen);
    }
    let [old, new] = [&before, &value].map(|it| it.strip_prefix(SENTINEL).unwrap_or(it));
    // A keyboard may change a word's case as it commits it.
    let is_same = |(a, b): &(char, char)| a.to_lowercase().eq(b.to_lowercase());
    let kept = old.chars().zip(new.chars()).take_while(is_same).count();
    let lost_sentinel = value.is_empty() && before == SENTINEL;
    for _ in 0..old.chars().count() - kept + usize::from(lost_sentinel) {
        on.emit(GridEvent::Backspace);
    }
    let typed: String = new.chars().skip(kept).collect();
    if !typed.is_empty() {
        on.emit(GridEvent::Text(typed));
    }
}

#[component]
pub fn Keyboard(props: &Props) -> Html {
    // Tab moves between clues, so Escape hands it back to the page.
    let is_tab_released = use_mut_ref(|| false);
    let onkeydown = {
        let (on, takes_tab, is_released) =
            (props.on.clone(), props.takes_tab, is_tab_released.clone());
        move |event: KeyboardEvent| {
            let (key, shift) = (event.key(), event.shift_key());
            if event.ctrl_key()
                || event.meta_key()
                || event.alt_key()
                || event.is_composing()
                || key == "Shift"
            {
                return;
            }
            let was_released = is_released.replace(key == "Escape");
            let arrow = |direction| GridEvent::Arrow { direction, shift };
            on.emit(match key.as_str() {
                "ArrowRight" => arrow(Direction::E),
                "ArrowDown" => arrow(Direction::S),
                "ArrowLeft" => arrow(Direction::W),
                "ArrowUp" => arrow(Direction::N),
                "Tab" if takes_tab && !was_released => GridEvent::Tab { backwards: shift },
                "Enter" => GridEvent::Enter,
                "Backspace" => GridEvent::Backspace,
                "Delete" => GridEvent::Delete,
                "Escape" => GridEvent::Escape,
                _ => return,
            });
            event.prevent_default();
        }
    };
    let seen = use_mut_ref(String::new);
    let oninput = {
        let (on, seen) = (props.on.clone(), seen.clone());
        move |event: InputEvent| {
            let field: HtmlInputElement = event.target_unchecked_into();
            // A phone composes every word, but a desktop only an accent or a character that needs it.
            let value = field.value();
            let is_edit =
                value.ends_with(char::is_alphanumeric) || seen.borrow().starts_with(&value);
            if !event.is_composing() || is_edit && page::has_touch_screen() {
                take_text(&field, &seen, event.is_composing(), &on);
            }
        }
    };
    let onfocus = {
        let seen = seen.clone();
        move |event: FocusEvent| reset(&event.target_unchecked_into(), &seen)
    };
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = props.on.clone();
    use_effect_with(props.node.clone(), move |node| {
        let listener = node.cast::<HtmlInputElement>().map(|field| {
            reset(&field, &seen);
            gloo::events::EventListener::new(&field.clone(), "compositionend", move |_| {
                let on = latest.borrow().clone();
                take_text(&field, &seen, false, &on);
            })
        });
        move || drop(listener)
    });
    let (class, keys) = match props.takes_tab {
        true => ("keys way-out", "Tab goes to the next word. Escape, then Tab, leaves the grid."),
        false => ("keys", "Arrow keys move, and Space picks a cell."),
    };
    let keys_id = format!("{}-keys", props.id);
    html! {
        <>
            <input ref={&props.node} id={props.id} class="keyboard" type="text" style={props.style.clone()}
                aria-label={props.label.clone()} aria-describedby={keys_id.clone()}
                inputmode={if props.takes_letters { "text" } else { "none" }}
                autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false"
                {onkeydown} {oninput} {onfocus} />
            <p id={keys_id} {class}>{keys}</p>
        </>
    }
}
