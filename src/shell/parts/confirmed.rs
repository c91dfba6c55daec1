//! A button for something that cannot be undone, which asks once.

use yew::prelude::*;

use super::controls::{button, group, sets};

pub fn confirmed(label: &'static str, consent: &'static str, on_consent: Callback<()>) -> Html {
    html! { <Confirmed {label} {consent} {on_consent} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    label: &'static str,
    consent: &'static str,
    on_consent: Callback<()>,
}

/// Cancel takes the first button's place, so that a double tap does nothing.
#[component]
fn Confirmed(props: &Props) -> Html {
    let is_asking = use_state(|| false);
    let finish = sets(&is_asking, false);
    let consent = button(props.consent, props.on_consent.reform(move |()| finish.emit(())));
    let label = if *is_asking { "Cancel" } else { props.label };
    group([
        button(label, sets(&is_asking, !*is_asking)).class("stays").html(),
        consent.primary().when(*is_asking),
    ])
}
