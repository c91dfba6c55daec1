//! A line that a screen reader reads out, when it appears and whenever it changes.

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

/// Long enough for a screen reader to have noticed the region.
const NOTICING_MS: u32 = 250;
/// The space goes again, since the styles give no room to a region that has become empty.
const READING_MS: u32 = 2_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    pub children: Html,
}

/// Screen readers pass over a live region that arrives with its text, but read the whole of it at
/// any change. So one that arrives with text gets an unseen space a moment later.
#[component]
pub fn Status(Props { class, children }: &Props) -> Html {
    let (node, is_nudged) = (use_node_ref(), use_state(|| false));
    use_effect_with((), {
        let (node, is_nudged) = (node.clone(), is_nudged.setter());
        move |()| {
            let text = node.cast::<Element>().and_then(|it| it.text_content()).unwrap_or_default();
            let set_at = |ms, value| {
                let is_nudged = is_nudged.clone();
                Timeout::new(ms, move || is_nudged.set(value))
            };
            let timers = (!text.is_empty())
                .then(|| [set_at(NOTICING_MS, true), set_at(NOTICING_MS + READING_MS, false)]);
            move || drop(timers)
        }
    });
    html! {
        <div ref={node} role="status" class={classes!("status", *class)}>
            {children.clone()}
            if *is_nudged {
                <span class="unseen">{"\u{A0}"}</span>
            }
        </div>
    }
}
