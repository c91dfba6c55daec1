//! Starting a puzzle from one of the built-in topics.

use yew::prelude::*;

use super::controls::{
    aside, bare_field, button, checkbox, error, group, sets, setter, status, tag, text, when,
};
use super::dialog::Dialog;
use super::hooks::use_loaded;
use crate::lexicon::topics;
use crate::lexicon::topics::{HANDFUL, Topic};
use crate::platform::{host, pacing, page};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Takes the topic with just the entries that were asked for.
    pub on_pick: Callback<Topic>,
    /// Whether a tap on a topic takes all its words, with no handful on offer.
    #[prop_or_default]
    pub takes_all: bool,
    /// What else to ask, above the topics.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TopicPicker(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let on_close = sets(&is_open, false);
    let on_pick = props.on_pick.reform({
        let on_close = on_close.clone();
        move |topic| {
            on_close.emit(());
            topic
        }
    });
    let takes_all = props.takes_all;
    group([
        button("Pick a topic", sets(&is_open, true)).icon("topic").html(),
        when(*is_open, || {
            html! { <Dialog title="Topics" class="narrow" {on_close}><Topics {on_pick} {takes_all}>{props.children.clone()}</Topics></Dialog> }
        }),
    ])
}

pub async fn all_topics() -> Result<Vec<Topic>, String> {
    Ok(topics::read(&host::asset_text("topics").await?))
}

#[component]
fn Topics(props: &Props) -> Html {
    let (query, for_children) = (use_state(String::new), use_state(|| false));
    use_effect_with((), |()| {
        // On a phone, a keyboard would cover the topics.
        if !page::has_touch_screen() {
            pacing::in_turn(|| page::focus_first(&["dialog [aria-label='Search the topics']"]));
        }
    });
    let loaded = use_loaded((), async |()| all_topics().await);
    let list = match loaded.as_deref() {
        None => status("busy", "Fetching the topics…"),
        Some(Err(reason)) => error(Some(reason)),
        Some(Ok(all)) => {
            let mut found = topics::search(all, &query);
            found.retain(|topic| topic.suits_children || !*for_children);
            match found.is_empty() {
                true => {
                    status("", "No topic matches. Try a broader word, such as animals or food.")
                }
                false => tag("ul", "topics", found.into_iter().map(|topic| item(topic, props))),
            }
        }
    };
    tag(
        "div",
        "stack",
        [
            props.children.clone(),
            bare_field(
                "Search the topics".into(),
                "Search: gardening, space…",
                &query,
                setter(&query),
            ),
            checkbox("Only topics that suit children", *for_children, setter(&for_children)),
            when(!props.takes_all, || {
                aside(format!("Tap a topic for a fresh {HANDFUL} of its words, with clues."))
            }),
            list,
        ],
    )
}

fn item(topic: &Topic, Props { on_pick, takes_all, .. }: &Props) -> Html {
    let pick = |takes_all: bool| {
        let topic = topic.clone();
        on_pick.reform(move |()| match takes_all {
            true => topic.clone(),
            false => Topic { entries: topic.handful(page::random_seed()), ..topic.clone() },
        })
    };
    let count = topic.entries.len();
    let label = group([
        text("span", "", &topic.name),
        when(topic.suits_children, || text("span", "badge", "children")),
    ]);
    html! {
        <li key={topic.name.clone()}>
            {button(label, pick(*takes_all)).class("entry").named(&topic.name).html()}
            {button(format!("All {count}"), pick(true)).class("link").named(format!("All {count} words of {}", topic.name)).when(!takes_all)}
        </li>
    }
}
