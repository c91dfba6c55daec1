//! Ticking saved puzzles, to be gathered into something larger.

use std::rc::Rc;

use yew::prelude::*;

use super::listing::{Card, list_records};
use super::parts::controls::{
    aside, button, checkbox, error, group, row, setter, status, tag, text,
};
use super::parts::hooks::use_loaded;
use super::parts::long_list::long_list;
use super::parts::thumbnail::thumbnail;
use crate::session::booklet::Booklet;
use crate::session::records::id_in;
use crate::text::counted;

/// A record's key, and its name for a message.
pub type Picked = (String, String);

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What the button says before the number of puzzles.
    pub verb: &'static str,
    /// Takes them in the order that they were ticked.
    pub on_pick: Callback<Vec<Picked>>,
    pub on_cancel: Callback<()>,
}

pub fn can_be_picked(card: &Card) -> bool {
    card.cover.is_some() && id_in::<Booklet>(&card.key).is_none()
}

#[component]
pub fn PuzzlePicker(props: &Props) -> Html {
    let ticked = use_state(Vec::<Picked>::new);
    let Some(listing) = use_loaded((), async |()| list_records().await) else {
        return status("busy", "Fetching your puzzles…");
    };
    let cards: Rc<[_]> = listing.cards.iter().filter(|it| can_be_picked(it)).cloned().collect();
    let picked = |card: &Card| {
        (card.key.clone(), card.cover.as_ref().map(|it| it.name.clone()).unwrap_or_default())
    };
    let (count, is_all) = (cards.len(), ticked.len() == cards.len());
    let all: Vec<_> = cards.iter().filter(|_| !is_all).map(picked).collect();
    let chosen = (*ticked).clone();
    let done = match chosen.len() {
        0 => "Tick some puzzles".into(),
        count => format!("{} {}", props.verb, counted(count, "puzzle")),
    };
    let buttons = row([
        button(done, props.on_pick.reform(move |()| chosen.clone()))
            .primary()
            .enabled(!ticked.is_empty())
            .when(count > 0),
        button(if is_all { "None" } else { "All" }, setter(&ticked).reform(move |()| all.clone()))
            .when(count > 1),
        button("Cancel", props.on_cancel.clone()).html(),
    ]);
    let list = long_list("ul", "cards", count, move |at| {
        let (Some(cover), this) = (&cards[at].cover, picked(&cards[at])) else {
            return Html::default();
        };
        let caption =
            tag("span", "", [text("strong", "", &cover.name), text("small", "", &cover.kind)]);
        let (is_ticked, before) = (ticked.contains(&this), (*ticked).clone());
        let toggle = setter(&ticked).reform(move |is_on: bool| {
            let others = before.iter().filter(|&it| *it != this).cloned();
            others.chain(is_on.then(|| this.clone())).collect()
        });
        tag("li", "", [checkbox(group([thumbnail(&cover.thumbnail), caption]), is_ticked, toggle)])
    });
    let remark = match count {
        0 => "You have no puzzles yet. Whatever you make or play is saved in My puzzles.",
        _ => "They go in the order that you tick them.",
    };
    tag("div", "picking stack", [error(listing.failure), aside(remark), list, buttons])
}
