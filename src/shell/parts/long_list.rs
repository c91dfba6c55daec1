//! Lists that show their first items, and more when asked.

use yew::prelude::*;

use super::controls::{button, group, growing, sets};
use super::pacing::use_growth;

/// Rows shown at first in a long list, and added by each Show more.
const PAGE: usize = 80;
/// Rows of a long list that are drawn in one turn.
const ROWS_AT_ONCE: usize = 12;
/// Left-out words are tall, and a page of them would bury whatever follows.
const LEFT_OUT_AT_FIRST: usize = 10;

/// A list that renders only as many items as have been asked for.
pub fn long_list(
    name: &'static str,
    class: &'static str,
    count: usize,
    item: impl Fn(usize) -> Html + 'static,
) -> Html {
    html! { <LongList {name} {class} {count} at_first={PAGE} item={Callback::from(item)} /> }
}

/// Words that are not in a puzzle, each with the reason.
pub fn left_out_list(count: usize, item: impl Fn(usize) -> Html + 'static) -> Html {
    html! { <LongList name="ul" class="left-out" {count} at_first={LEFT_OUT_AT_FIRST} item={Callback::from(item)} /> }
}

#[derive(Properties, PartialEq)]
struct LongListProps {
    name: &'static str,
    class: &'static str,
    count: usize,
    at_first: usize,
    item: Callback<usize, Html>,
}

#[component]
fn LongList(props: &LongListProps) -> Html {
    let shown = use_state(|| props.at_first);
    let wanted = props.count.min(*shown);
    let drawn = use_growth(wanted, ROWS_AT_ONCE);
    let items = (0..drawn).map(|index| props.item.emit(index));
    let more = format!("Show more ({} to go)", props.count.saturating_sub(*shown));
    let more = button(more, sets(&shown, *shown + PAGE.max(*shown / 2)))
        .small()
        .when(props.count > *shown);
    let busy = (drawn < wanted).then_some("true");
    group([
        html! { <@{props.name} class={props.class} aria-busy={busy}>{growing(items)}</@> },
        more,
    ])
}
