//! My puzzles: everything made on this device, and its backup.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::backup::{BackUp, ClearingWarning};
use super::listing::{Card, Listing, cover_button, list_records};
use super::parts::controls::{
    aside, bare_field, button, file_picker, form, messages, problem, row, sets, setter, status,
    tag, text, when,
};
use super::parts::hooks::{use_loaded, use_reveal};
use super::parts::long_list::long_list;
use super::parts::machine::Same;
use super::picker::{Picked, PuzzlePicker, can_be_picked};
use crate::platform::{page, storage};
use crate::session::Messages;
use crate::session::records::id_of_seed;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Changes when the records do.
    pub revision: u32,
    pub messages: Messages,
    /// Each of these takes a record's key.
    pub on_open: Callback<String>,
    pub on_changed: Callback<String>,
    pub on_backup: Callback<File>,
    pub on_gather: Callback<Vec<Picked>>,
}

/// A record's key, and its new text or none.
type Change = (String, Option<String>);

#[component]
pub fn PuzzlesPage(props: &Props) -> Html {
    let (query, deleted) = (use_state(String::new), use_state(Vec::<Card>::new));
    let (looks, is_picking) = (use_state(|| 0), use_state(|| false));
    let look_again = setter(&looks).reform(|()| page::random_seed());
    use_effect_with((), {
        let look_again = look_again.clone();
        move |()| {
            let listeners = storage::tabs::watch(String::new(), move || look_again.emit(()));
            move || drop(listeners)
        }
    });
    use_reveal(Some(props.messages.clone()).filter(|it| *it != Messages::default()), ".page h1");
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

    if *is_picking {
        let (on_pick, on_cancel) = (&props.on_gather, sets(&is_picking, false));
        let picker = html! { <PuzzlePicker verb="Make a booklet of" {on_pick} {on_cancel} /> };
        let heading = text("h1", "", "Puzzles for a booklet");
        return tag("div", "page stack", [heading, messages(&props.messages), picker]);
    }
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
                    bare_field(
                        "Search my puzzles".into(),
                        "Search names, words and clues",
                        &query,
                        setter(&query),
                    ),
                ],
            ),
            messages(&props.messages),
            failure.unwrap_or_default(),
            status("deleted", undo.unwrap_or_default()),
            aside(remark),
            row([button("Make a booklet of these", sets(&is_picking, true))
                .icon("book")
                .when(cards.iter().any(can_be_picked))]),
            list,
            text("h2", "", "Keeping them safe"),
            when(!cards.is_empty(), || html! { <ClearingWarning /> }),
            row([html! { <BackUp /> }, file_picker("Restore a backup", props.on_backup.clone())]),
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
            .class("link")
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
                .class("link")
                .named(format!("Rename {}", cover.name))
                .html(),
            with_card("Duplicate", &cover.name, duplicate).when(card.collection.can_be_copied),
            with_card("Delete", &cover.name, delete.clone()).html(),
        ]),
    };
    html! { <li data-key={card.key.clone()}>{cover_button(card, cover, on_open)}{controls}</li> }
}
