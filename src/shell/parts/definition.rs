//! What a word means.

use std::rc::Rc;

use yew::prelude::*;

use crate::lexicon::clues::ClueSource;
use crate::lexicon::meanings::Sense;
use crate::shell::parts::controls::{aside, button, group, row, status, tag, text};
use crate::shell::parts::hooks::{clue_source, use_loaded, use_reveal};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub word: String,
    #[prop_or_default]
    pub on_strike: Option<Callback<()>>,
}

#[component]
pub fn Definition(Props { word, on_strike }: &Props) -> Html {
    let source = use_loaded((), async |()| clue_source().await);
    use_reveal(Some((word.clone(), source.is_some())), ".definition");
    let sense = |Sense { part_of_speech, definition, inflection }: &Sense| {
        let label = inflection.map_or(part_of_speech.to_string(), |(form, base)| {
            format!("{} of {base}", form.name())
        });
        tag("li", "", [text("i", "", label), format!(" {definition}").into()])
    };
    let senses = |source: &Rc<ClueSource>| {
        let senses: Vec<_> = source.meanings.senses(word).iter().map(sense).collect();
        let clue = || source.hint(word).map(|clue| text("li", "", clue)).into_iter().collect();
        if senses.is_empty() { clue() } else { senses }
    };
    let body = match source.as_deref().map(|loaded| loaded.as_ref().map(senses)) {
        None => aside("Looking it up…"),
        Some(Err(error)) => aside(error),
        Some(Ok(senses)) if senses.is_empty() => {
            aside("The dictionary lists this word, but has no meaning for it.")
        }
        Some(Ok(senses)) => tag("ol", "", senses),
    };
    let strike =
        on_strike.clone().map(|it| row([button("Strike this word out", it).small().html()]));
    status("note definition", group([text("strong", "", word), body, strike.unwrap_or_default()]))
}
