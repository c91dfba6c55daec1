//! The word finder.

use std::rc::Rc;

use yew::prelude::*;

use super::definition::Definition;
use crate::lexicon::dictionary::Dictionary;
use crate::target::{Query, QueryError, QueryKind, find_words};
use crate::text::counted;
use crate::ui::parts::controls::{
    aside, button, choice, error, field, group, sets, setter, status, tag, text,
};
use crate::ui::parts::hooks::{read_dictionary, use_loaded};
use crate::ui::parts::long_list::long_list;
use crate::ui::parts::machine::Same;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dictionary: Same<Dictionary>,
    /// Whether the built-in words of more than nine letters count too.
    pub with_long_words: bool,
}

#[component]
pub fn Finder(props: &Props) -> Html {
    let (kind, typed, chosen) =
        (use_state(QueryKind::default), use_state(String::new), use_state(|| None::<String>));
    let was_used = use_mut_ref(|| false);
    *was_used.borrow_mut() |= !typed.is_empty();
    let is_wanted = props.with_long_words && *was_used.borrow();
    let long_words = use_loaded(is_wanted, async |is_wanted| match is_wanted {
        true => read_dictionary("long-words").await.ok(),
        false => None,
    });
    let inputs = (*kind, (*typed).clone(), props.dictionary.clone(), long_words.map(Same));
    let found = use_memo(inputs, |(kind, typed, dictionary, long_words)| {
        let long_words = long_words.as_deref().and_then(Option::as_ref);
        let dictionaries: Vec<_> = [&**dictionary].into_iter().chain(long_words).collect();
        Query::read(*kind, typed).map(|query| Rc::new(find_words(&dictionaries, &query)))
    });
    let results = match (*found).clone() {
        Err(QueryError::Empty) => {
            aside("? is any letter. In a pattern, * is any run of letters, as in C?T*.")
        }
        Err(refusal) => error(Some(refusal)),
        Ok(words) => {
            let count = status("aside", counted(words.len(), "word"));
            let open = chosen
                .clone()
                .as_ref()
                .filter(|word| words.iter().any(|it| it.word == **word))
                .cloned();
            let list = long_list("ul", "chips", words.len(), move |at| {
                let word = words[at].word.to_string();
                let label = text(["b", "span", "i"][words[at].tier() as usize], "", &word);
                tag("li", "", [button(label, sets(&chosen, Some(word))).class("chip").html()])
            });
            group([
                count,
                open.map(|word| html! { <Definition {word} /> }).unwrap_or_default(),
                list,
            ])
        }
    };
    let kinds = [
        (QueryKind::Anagram, "Anagrams"),
        (QueryKind::Within, "Within"),
        (QueryKind::Pattern, "Pattern"),
    ];
    let on_typed = setter(&typed).reform({
        let kind = kind.setter();
        move |typed: String| {
            if typed.contains('*') {
                kind.set(QueryKind::Pattern);
            }
            typed
        }
    });
    group([
        choice("Look for", &kinds, *kind, setter(&kind)),
        field("Letters", &typed, on_typed),
        results,
    ])
}
