//! The word finder.

use std::rc::Rc;

use yew::prelude::*;

use super::definition::Definition;
use super::downloads::{failure, use_fetched};
use crate::engines::target::{Query, QueryError, QueryKind, find_words};
use crate::lexicon::dictionary::Dictionary;
use crate::shell::parts::controls::{
    aside, button, choice, error, field, group, sets, setter, status, tag, text, when,
};
use crate::shell::parts::hooks::read_dictionary;
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Same;
use crate::text::counted;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dictionary: Same<Dictionary>,
    /// Whether the dictionary has its obscure words yet.
    pub is_whole: bool,
    /// Whether the built-in words of more than nine letters count too.
    pub with_long_words: bool,
}

#[component]
pub fn Finder(props: &Props) -> Html {
    let (kind, typed, chosen) =
        (use_state(QueryKind::default), use_state(String::new), use_state(|| None::<String>));
    let long_words = use_fetched(props.with_long_words && !typed.is_empty(), async || {
        read_dictionary("long-words").await.map(Rc::new)
    });
    let is_whole = props.is_whole && (long_words.value.is_some() || !props.with_long_words);
    let failure = when(long_words.has_failed && props.with_long_words, || {
        failure("words of ten letters or more are missing", long_words.retry)
    });
    let long_words = long_words.value.filter(|_| props.with_long_words);
    let inputs = (*kind, (*typed).clone(), props.dictionary.clone(), long_words.map(Same));
    let found = use_memo(inputs, |(kind, typed, dictionary, long_words)| {
        let long_words = long_words.as_deref();
        let dictionaries: Vec<_> = [&**dictionary].into_iter().chain(long_words).collect();
        Query::read(*kind, typed).map(|query| Rc::new(find_words(&dictionaries, &query)))
    });
    let results = match (*found).clone() {
        Err(QueryError::Empty) => {
            aside("? is any letter. In a pattern, * is any run of letters, as in C?T*.")
        }
        Err(refusal) => error(Some(refusal)),
        Ok(words) => {
            let rest =
                if is_whole { "" } else { " so far. Part of the dictionary is still to come." };
            let count = status("aside", counted(words.len(), "word") + rest);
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
        failure,
        results,
    ])
}
