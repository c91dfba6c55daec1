//! How the booklet is printed.

use yew::prelude::*;

use super::{Action, Tool};
use crate::print::{Options, Paper, has_phrases};
use crate::shell::parts::controls::{checkbox, choice, fold, group, labelled_prose, menu, when};
use crate::text::Language;

fn set<T: 'static>(tool: &Tool, field: fn(&mut Options) -> &mut T) -> Callback<T> {
    let options = tool.session.work.options.clone();
    tool.on(move |value| {
        let mut options = options.clone();
        *field(&mut options) = value;
        Action::Options(options)
    })
}

/// The choices that decide how large the puzzles may be.
pub fn page_size(tool: &Tool) -> Html {
    let work = &tool.session.work;
    group([
        checkbox("Large print", work.options.large_print, set(tool, |it| &mut it.large_print)),
        when(!work.is_class_set, || {
            checkbox(
                "Folded in half, for a two-sided printer",
                work.is_folded,
                tool.on(Action::Fold),
            )
        }),
    ])
}

pub fn options(tool: &Tool) -> Html {
    let (work, papers) = (&tool.session.work, [(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
    let Options { paper, key, ink_saver, language, .. } = work.options;
    let languages = Language::ALL.into_iter().filter(|&it| has_phrases(it));
    let languages = languages.map(|it| (it, it.own_name().into())).collect();
    let answers = if work.is_class_set { "Answer keys" } else { "Answers at the back" };
    group([
        choice("Paper", &papers, paper, set(tool, |it| &mut it.paper)),
        page_size(tool),
        checkbox(answers, key, set(tool, |it| &mut it.key)),
        checkbox("Ink saver", ink_saver, set(tool, |it| &mut it.ink_saver)),
        when(!work.is_class_set, || {
            fold(
                "Cover and headings",
                [
                    labelled_prose("Subtitle", &work.subtitle, tool.on(Action::Subtitle)),
                    labelled_prose("Made by", &work.author, tool.on(Action::Author)),
                    menu("Language", languages, language, set(tool, |it| &mut it.language)),
                ],
            )
        }),
    ])
}
