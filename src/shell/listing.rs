//! The saved puzzles, newest first, for My puzzles and the home page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use yew::prelude::*;

use super::parts::controls::{button, group, tag, text};
use super::parts::thumbnail::thumbnail;
use crate::platform::storage::Unavailable;
use crate::platform::{page, storage};
use crate::session::collections::{Collection, Cover, PuzzleCollection};
use crate::tools;

#[derive(Clone)]
pub struct Card {
    pub key: String,
    pub text: String,
    pub collection: PuzzleCollection,
    pub saved_at: u64,
    /// `None` if the record cannot be read.
    pub cover: Option<Cover>,
}

pub struct Listing {
    pub cards: Vec<Card>,
    /// With a failure, the cards are only this tab's unsaved work.
    pub failure: Option<Unavailable>,
}

pub async fn list_records() -> Listing {
    let (mut cards, mut failure) = (Vec::new(), None);
    for Collection { name, puzzles, .. } in tools::collections() {
        let Some(collection) = puzzles else { continue };
        let prefix = format!("{name}/");
        let records = storage::all(&prefix).await.inspect_err(|&error| failure = Some(error));
        for (key, text) in records.unwrap_or_else(|_| storage::unsaved(&prefix)) {
            match (collection.cover)(&text) {
                Some((_, None)) => {}
                Some((saved_at, cover)) => {
                    cards.push(Card { key, text, collection, saved_at, cover })
                }
                None => cards.push(Card { key, text, collection, saved_at: 0, cover: None }),
            }
        }
    }
    number_namesakes(&mut cards);
    cards.sort_by_key(|card| Reverse(card.saved_at));
    Listing { cards, failure }
}

/// Tells apart puzzles of one kind with one name. They are in the order of their keys, so a number stays.
fn number_namesakes(cards: &mut [Card]) {
    let mut counts = BTreeMap::new();
    for Card { key, cover, .. } in cards {
        let Some(cover) = cover else { continue };
        let count = counts.entry((key.split('/').next(), cover.name.clone())).or_insert(0);
        *count += 1;
        if *count > 1 {
            cover.name += &format!(" ({count})");
        }
    }
}

/// The button that opens a puzzle. `on_open` takes its key.
pub fn cover_button(card: &Card, cover: &Cover, on_open: &Callback<String>) -> Html {
    let date = page::date_in_words(card.saved_at);
    let caption =
        [text("strong", "", &cover.name), text("small", "", &cover.kind), text("small", "", date)];
    let (label, key) =
        (group([thumbnail(&cover.thumbnail), tag("span", "", caption)]), card.key.clone());
    button(label, on_open.reform(move |()| key.clone())).class("entry").html()
}
