//! A modal dialog, for which the browser handles focus and Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::{heading, icon_button, tag};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: &'static str,
    pub class: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let close = Callback::from({
        let node = node.clone();
        move |()| node.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={node} class={props.class} aria-label={props.title} onclose={props.on_close.reform(drop)}>
            {tag("div", "dialog-head", [heading(props.title), icon_button("close", "Close", close).html()])}
            {props.children.clone()}
        </dialog>
    }
}
