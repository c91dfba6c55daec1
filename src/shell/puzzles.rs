//! My puzzles: everything made on this device, and its backup.

use std::cmp::Reverse;
use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::backup::{BackUp, ClearingWarning};
use super::parts::controls::{
    aside, bare_field, button, file_picker, form, group, messages, problem, row, sets, setter,
    status, tag, text, when,
};
use super::parts::hooks::use_loaded;
use super::parts::long_list::long_list;
use super::parts::machine::Same;
use super::parts::thumbnail::thumbnail;
use crate::platform::storage::Unavailable;
use crate::platform::{page, storage};
use crate::session::Messages;
use crate::session::collections::{Collection, Cover, PuzzleCollection};
use crate::session::records::id_of_seed;
use crate::tools;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Changes when the records do.
    pub revision: u32,
    pub messages: Messages,
    /// Each of these takes a record's key.
    pub on_open: Callback<String>,
    pub on_changed: Callback<String>,
    pub on_backup: Callback<File>,
}

#[derive(Clone)]
struct Card {
    key: String,
    text: String,
    collection: PuzzleCollection,
    saved_at: u64,
    /// `None` if the record cannot be read.
    cover: Option<Cover>,
}

/// A record's key, and its new text or none.
type Change = (String, Option<String>);

struct Listing {
    cards: Vec<Card>,
    /// With a failure, the cards are only this tab's unsaved work.
    failure: Option<Unavailable>,
}

async fn list_records() -> Listing {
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
    cards.sort_by_key(|card| Reverse(card.saved_at));
    Listing { cards, failure }
}

#[component]
pub fn PuzzlesPage(props: &Props) -> Html {
    let (query, deleted) = (use_state(String::new), use_state(Vec::<Card>::new));
    let looks = use_state(|| 0);
    let look_again = setter(&looks).reform(|()| page::random_seed());
    use_effect_with((), {
        let look_again = look_again.clone();
        move |()| {
            let listeners = storage::tabs::watch(String::new(), move || look_again.emit(()));
            move || drop(listeners)
        }
    });
    let loaded = use_loaded((props.revision, *looks), async |_| list_records().await);
    // The old list stays up while the new one loads, so that the page does not jump.
    let latest = use_mut_ref(|| None);
    let listing: Option<Rc<Listing>> = loaded.or_else(|| latest.borrow().clone());
    latest.borrow_mut().clone_from(&listing);
    let cards = listing.as_ref().map_or(&[][..], |it| &it.cards);
    let failure = listing.as_ref().and_then(|it| it.failure).map(|failure| {
        problem([text("p", "", failure.to_string()), button("Try again", look_again).html()])
    });
    let write = props.on_changed.reform(|(key, text): Change| {
        storage::write(key.clone(), text);
        key
    });
    let delete = write.reform({
        let deleted = deleted.clone();
        move |card: Card| {
            deleted.set([&deleted[..], std::slice::from_ref(&card)].concat());
            (card.key, None)
        }
    });
    use_effect_with(deleted.len(), |_| page::focus_first(&[".deleted button"]));
    let undo = deleted.split_last().map(|(card, earlier)| {
        let (change, forget) =
            ((card.key.clone(), Some(card.text.clone())), sets(&deleted, earlier.to_vec()));
        let restore = write.reform(move |()| {
            forget.emit(());
            change.clone()
        });
        let name = card.cover.as_ref().map_or("that record", |cover| &cover.name);
        tag(
            "div",
            "note row",
            [text("span", "", format!("Deleted {name}.")), button("Undo", restore).html()],
        )
    });

    let wanted = query.to_lowercase();
    let is_wanted = |card: &&Card| {
        let texts = card.cover.iter().flat_map(|cover| [&cover.name, &cover.kind, &cover.contents]);
        wanted.is_empty()
            || texts.into_iter().any(|text| text.to_lowercase().contains(wanted.trim()))
    };
    let shown: Vec<_> = cards.iter().filter(is_wanted).cloned().map(Rc::new).collect();
    let remark = match listing.is_some() && failure.is_none() {
        true if cards.is_empty() => {
            "Nothing yet. Whatever you make or play is saved here as you go."
        }
        true if shown.is_empty() => "No puzzle matches.",
        _ => "",
    };
    let on_open = props.on_open.clone();
    let list = long_list("ul", "cards", shown.len(), move |at| {
        let card = Same(Rc::clone(&shown[at]));
        html! { <CardView key={card.key.clone()} card={card.clone()} on_open={&on_open} write={&write} delete={&delete} /> }
    });
    tag(
        "div",
        "page stack",
        [
            tag(
                "div",
                "spread",
                [
                    text("h1", "", "My puzzles"),
                    row([
                        bare_field("Search my puzzles".into(), "Search", &query, setter(&query)),
                        html! { <BackUp /> },
                        file_picker("Restore a backup", props.on_backup.clone()),
                    ]),
                ],
            ),
            messages(&props.messages),
            failure.unwrap_or_default(),
            when(!cards.is_empty(), || html! { <ClearingWarning /> }),
            status("deleted", undo.unwrap_or_default()),
            aside(remark),
            list,
        ],
    )
}

#[derive(Properties, PartialEq)]
struct CardProps {
    card: Same<Card>,
    on_open: Callback<String>,
    write: Callback<Change>,
    delete: Callback<Card>,
}

#[component]
fn CardView(CardProps { card, on_open, write, delete }: &CardProps) -> Html {
    let new_name = use_state(|| None::<String>);
    use_effect_with((new_name.is_some(), card.key.clone()), |(is_renaming, key)| {
        if *is_renaming {
            page::focus_first(&[&format!("[data-key='{key}'] input")]);
        }
    });
    let with_card = |label: &'static str, name: &str, action: Callback<Card>| {
        let card = card.clone();
        button(label, action.reform(move |()| (*card).clone()))
            .small()
            .named(format!("{label} {name}"))
    };
    let Some(cover) = &card.cover else {
        let remark = "This version of Gridwright cannot read this puzzle. It is kept, and it is in every backup.";
        return tag(
            "li",
            "",
            [
                aside(remark),
                row([with_card("Delete", "the unreadable puzzle", delete.clone()).html()]),
            ],
        );
    };
    let copy_name = format!("{} (copy)", cover.name);
    let duplicate = write.reform(move |card: Card| {
        let collection = card.key.split('/').next().unwrap_or_default();
        (
            format!("{collection}/{}", id_of_seed(page::random_seed())),
            (card.collection.renamed)(&card.text, &copy_name),
        )
    });
    let controls = match (*new_name).clone() {
        Some(name) => {
            let field = bare_field("New name".into(), "", &name, setter(&new_name).reform(Some));
            let (card, finish) = (card.clone(), sets(&new_name, None));
            let rename = write.reform(move |()| {
                finish.emit(());
                (
                    card.key.clone(),
                    (card.collection.renamed)(&card.text, &name).or(Some(card.text.clone())),
                )
            });
            form("guess", rename, "Save", [field])
        }
        None => row([
            button("Rename", sets(&new_name, Some(cover.name.clone())))
                .small()
                .named(format!("Rename {}", cover.name))
                .html(),
            with_card("Duplicate", &cover.name, duplicate).when(card.collection.can_be_copied),
            with_card("Delete", &cover.name, delete.clone()).html(),
        ]),
    };
    let caption = tag(
        "span",
        "",
        [
            text("strong", "", &cover.name),
            text("small", "", &cover.kind),
            text("small", "", page::date_in_words(card.saved_at)),
        ],
    );
    let key = card.key.clone();
    let open = button(
        group([thumbnail(&cover.thumbnail), caption]),
        on_open.reform(move |()| key.clone()),
    );
    html! { <li data-key={card.key.clone()}>{open.class("entry").html()}{controls}</li> }
}
