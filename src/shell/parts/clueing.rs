//! The buttons that ask for clues.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::controls::{aside, button, error, group, row, setter};
use super::hooks::{clue_source, use_loaded};
use super::machine::Handle;
use crate::lexicon::clues::Level;
use crate::session::drafts::Clueing;
use crate::session::own_clues::ClueMemory;
use crate::text::Entry;

#[hook]
pub fn use_clue_memory() -> Handle<ClueMemory> {
    use_context().expect("the app provides the user's clues")
}

#[derive(Properties, PartialEq)]
pub struct AddProps {
    /// All of the puzzle's, with or without clues.
    pub entries: Rc<Vec<Entry>>,
    #[prop_or_default]
    pub offers_child_level: bool,
    pub on_add: Callback<Clueing>,
}

/// Offers to clue the entries that lack one, if there is a clue to be had for any.
#[component]
pub fn AddClues(AddProps { entries, offers_child_level, on_add }: &AddProps) -> Html {
    let (own, tries) = (Rc::clone(&use_clue_memory().clues), use_state(|| 0));
    let source = match use_loaded(*tries, async |_| clue_source().await).as_deref() {
        None => return aside("Looking for clues…"),
        Some(Err(reason)) => {
            let next = *tries + 1;
            let again = button("Try again", setter(&tries).reform(move |()| next)).small();
            return group([aside(reason), again.html()]);
        }
        Some(Ok(source)) => Rc::clone(source),
    };
    let clueing = Clueing { source, own, level: Level::Adult };
    let chooser = clueing.chooser(entries);
    let mut unclued = entries.iter().filter(|entry| entry.clue.trim().is_empty());
    let can_add = unclued.any(|entry| !chooser.offers(&entry.word).is_empty());
    let add = |label, level| {
        let clueing = Clueing { level, ..clueing.clone() };
        button(label, on_add.reform(move |()| clueing.clone())).small()
    };
    row([
        add("Add clues", Level::Adult).when(can_add),
        add("Add clues for children", Level::Child)
            .when(can_add && *offers_child_level && chooser.is_english()),
    ])
}

#[derive(Properties, PartialEq)]
pub struct OtherProps {
    pub name: AttrValue,
    pub class: &'static str,
    pub on_press: Callback<Clueing>,
}

/// Steps through every clue that there is for one answer.
#[component]
pub fn OtherClue(props: &OtherProps) -> Html {
    let (own, failure) = (Rc::clone(&use_clue_memory().clues), use_state(|| None));
    let (on_press, on_failure) = (props.on_press.clone(), setter(&failure));
    let press = Callback::from(move |()| {
        let (own, on_press, on_failure) = (own.clone(), on_press.clone(), on_failure.clone());
        spawn_local(async move {
            let clueing =
                clue_source().await.map(|source| Clueing { source, own, level: Level::Child });
            on_failure.emit(clueing.map(|clueing| on_press.emit(clueing)).err());
        });
    });
    let other = button("Other clue", press).class(props.class).named(props.name.to_string());
    group([other.html(), error(failure.as_ref())])
}
