//! The word finder.

use std::rc::Rc;

use yew::prelude::*;

use super::FinderTool;
use crate::engines::target::{Query, QueryError, QueryKind, find_words};
use crate::kinds::Puzzle;
use crate::platform::{page, storage};
use crate::session::Session;
use crate::session::records::ONLY;
use crate::shell::parts::controls::{
    aside, bare_field, button, choice, error, group, sets, setter, status, tag, text, when,
};
use crate::shell::parts::definition::Definition;
use crate::shell::parts::downloads::{failure, use_fetched};
use crate::shell::parts::hooks::{dictionary, read_dictionary, use_loaded};
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::start::start_panel;
use crate::shell::tool_page::{Loader, Purpose, Shell, ToolPage, ToolProps};
use crate::text::counted;
use crate::tools::target::TargetWords;

impl ToolPage for FinderTool {
    const ROUTE: &str = "words";
    const PURPOSE: Purpose = Purpose::Solve;
    const NAME: &str = "Word finder";
    const BLURB: &str = "Anagrams, and words that fit a gap";
    const PICTURE: &str = "  .  /  R  /CLuE./  .  /  .  ";

    async fn load(loader: &Loader) -> Result<Self, String> {
        Ok(Self { session: Session::new(Some((ONLY.into(), loader.only().await)), 0) })
    }

    fn view(tool: &Handle<Self>, _: &Shell) -> Html {
        html! { <Finder tool={tool.clone()} /> }
    }

    fn take_text(tool: &Handle<Self>, text: String, _: Vec<String>) {
        tool.act(text.trim().chars().take(crate::limits::CLUE_CHARACTERS).collect());
    }

    fn take_copy(_: &Handle<Self>, _: &Puzzle, _: Vec<String>) -> bool {
        false
    }
}

#[component]
fn Finder(ToolProps { tool }: &ToolProps<FinderTool>) -> Html {
    let typed = &tool.session.work.letters;
    let (kind, chosen) = (use_state(|| None), use_state(|| None::<String>));
    use_effect_with((), |()| page::focus_first(&[".query input"]));
    let own = use_loaded((), async |()| {
        storage::peek::<TargetWords>(ONLY).await.ok().flatten().unwrap_or_default()
    });
    let built_in = use_fetched(true, dictionary);
    // The built-in words of more than nine letters count only beside the built-in dictionary.
    let wants_long_words = own.as_ref().is_some_and(|it| !it.has_dictionary());
    let long_words =
        use_fetched(wants_long_words, async || read_dictionary("long-words").await.map(Rc::new));
    let words = use_memo((own.map(Same), built_in.value.clone().map(Same)), |(own, built_in)| {
        Some(own.as_ref()?.applied_to(&built_in.as_ref()?.0))
    });
    let is_whole = words.is_some() && (long_words.value.is_some() || !wants_long_words);
    let failure = group([
        when(built_in.has_failed, || {
            failure("words of up to nine letters are missing", built_in.retry)
        }),
        when(long_words.has_failed, || {
            failure("words of ten letters or more are missing", long_words.retry)
        }),
    ]);
    let shown_kind = match *kind {
        _ if typed.contains('*') => QueryKind::Pattern,
        Some(kind) => kind,
        None if typed.contains(['?', '.', '_']) => QueryKind::Pattern,
        None => QueryKind::Anagram,
    };
    let inputs =
        (shown_kind, typed.clone(), (*words).clone().map(Same), long_words.value.map(Same));
    let found = use_memo(inputs, |(kind, typed, dictionary, long_words)| {
        let dictionaries: Vec<_> =
            dictionary.as_deref().into_iter().chain(long_words.as_deref()).collect();
        Query::read(*kind, typed).map(|query| Rc::new(find_words(&dictionaries, &query)))
    });
    let results = match (*found).clone() {
        Err(QueryError::Empty) => {
            aside("? is any letter, and * is any run of letters, as in C?T*.")
        }
        Err(refusal) => error(Some(refusal)),
        Ok(words) => {
            let rest = if is_whole {
                ". Common ones are bold. Tap one for its meaning."
            } else {
                " so far. Part of the dictionary is still to come."
            };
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
        (QueryKind::Pattern, "Pattern"),
        (QueryKind::Within, "Shorter too"),
    ];
    let field = bare_field("Letters".into(), "Letters, with ? for a gap", typed, tool.on(|it| it));
    start_panel(
        tool,
        [
            tag("div", "query", [field]),
            choice("Look for", &kinds, shown_kind, setter(&kind).reform(Some)),
            failure,
            results,
        ],
    )
}
