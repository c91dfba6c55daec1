//! The Target's side panel: new puzzles, the rules, the user's words and the word finder.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::finder::Finder;
use super::{Tool, sets_puzzle};
use crate::engines::target::Difficulty;
use crate::formats::own_words;
use crate::kinds::target::{Rules, Targets};
use crate::platform::{files, page};
use crate::session::records::Saved;
use crate::shell::parts::controls::{
    aside, bare_field, button, checkbox, choice, file_picker, fold, form, group, heading, menu,
    number_field, row, setter, tag, text,
};
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Same;
use crate::text::counted;
use crate::tools::target::{Action, Download};

const MOST_WORDS: usize = 999;

pub fn panel(tool: &Tool, on_file: &Callback<File>) -> Html {
    let make = |label, difficulty| {
        button(label, sets_puzzle(tool, move |()| Action::Make(difficulty, page::random_seed())))
            .html()
    };
    let dictionary = Same(Rc::clone(&tool.dictionary));
    group([
        heading("How to play"),
        text("p", "rules", tool.session.work.rules.in_sentences()),
        fold(
            "Make a Target",
            [
                row([
                    make("Easy", Difficulty::Easy),
                    make("Medium", Difficulty::Medium),
                    make("Hard", Difficulty::Hard),
                ]),
                row([button(
                    "Puzzle of the day",
                    sets_puzzle(tool, |()| Action::Daily(page::today())),
                )
                .html()]),
                word_form(
                    "Your own nine-letter word",
                    "Jumble",
                    sets_puzzle(tool, |word| Action::FromWord(word, page::random_seed())),
                ),
            ],
        ),
        fold("Rules and ratings", [rules(tool), paper_figures(tool)]),
        fold("Your words and dictionary", [own_words(tool, on_file)]),
        fold(
            "Word finder",
            [
                html! { <Finder {dictionary} is_whole={tool.download == Download::Done} with_long_words={tool.words.dictionary.is_empty()} /> },
            ],
        ),
    ])
}

fn rules(tool: &Tool) -> Html {
    let rules = tool.session.work.rules;
    let lengths = Rules::SHORTEST.map(|length| (length, counted(length, "letter"))).collect();
    let presets = [(false, "Target"), (true, "Wheel, with plurals")];
    group([
        choice(
            "Rules",
            &presets,
            rules.plurals,
            tool.on(move |plurals| Action::SetRules(Rules { plurals, ..rules })),
        ),
        menu(
            "Shortest word",
            lengths,
            rules.shortest,
            tool.on(move |shortest| Action::SetRules(Rules { shortest, ..rules })),
        ),
        checkbox(
            "American spellings too",
            rules.american,
            tool.on(move |american| Action::SetRules(Rules { american, ..rules })),
        ),
    ])
}

fn paper_figures(tool: &Tool) -> Html {
    let Some(solved) = &tool.solved else { return Html::default() };
    let (ours, paper) = (solved.solution.targets(), tool.game.paper);
    let current = paper.unwrap_or(ours);
    let figure = |index: usize| {
        let (label, count) = current.named()[index];
        number_field(
            label,
            "",
            1..=MOST_WORDS,
            Some(count),
            tool.on(move |count: Option<usize>| {
                let mut counts = current.named().map(|(_, count)| count);
                counts[index] = count.unwrap_or(ours.named()[index].1);
                let [good, very_good, excellent] = counts;
                Action::PaperFigures(Some(Targets { good, very_good, excellent }))
            }),
        )
    };
    group([
        aside("If your paper prints other figures, type them here."),
        row([0, 1, 2].map(figure)),
        row([button("Use Gridwright's figures", tool.does(Action::PaperFigures(None)))
            .small()
            .when(paper.is_some())]),
    ])
}

fn own_words(tool: &Tool, on_file: &Callback<File>) -> Html {
    let words = Rc::clone(&tool.words);
    let added = words.corrections.added().map(|word| (word.to_owned(), "span"));
    let changes: Vec<_> =
        added.chain(words.corrections.struck().map(|word| (word.to_owned(), "s"))).collect();
    let list = long_list("ul", "chips", changes.len(), {
        let tool = tool.clone();
        move |at| {
            let (word, element) = &changes[at];
            let name = format!(
                "Forget that {word} was {}",
                if *element == "s" { "struck" } else { "added" }
            );
            let forget = button(
                group([text(element, "", word), " ×".into()]),
                tool.does(Action::ForgetWord(word.clone())),
            );
            tag("li", "", [forget.class("chip").named(name).html()])
        }
    });
    let about = match words.dictionary_name.as_str() {
        "" => "Answers are exact for Gridwright's dictionary, which is not your paper's. Correct it as you go.".into(),
        name => format!("The dictionary is {name}, with {}.", counted(tool.dictionary.words().len(), "word")),
    };
    let export = Callback::from(move |()| {
        files::download_text(
            "gridwright-words.txt",
            &own_words::write(&words.dictionary, &words.corrections),
        );
    });
    group([
        aside(about),
        word_form("A word to add", "Add", tool.on(Action::AddWord)),
        word_form("A word to strike out", "Strike", tool.on(Action::StrikeWord)),
        list,
        row([
            file_picker("Load a dictionary", on_file.clone()),
            button("Export", export).when(!tool.words.is_blank()),
            button("Use the built-in one", tool.does(Action::UseBuiltIn))
                .when(!tool.words.dictionary.is_empty()),
        ]),
    ])
}

fn word_form(label: &'static str, submit: &'static str, on_word: Callback<String>) -> Html {
    html! { <WordForm {label} {submit} {on_word} /> }
}

#[derive(Properties, PartialEq)]
struct WordFormProps {
    label: &'static str,
    submit: &'static str,
    on_word: Callback<String>,
}

/// The word stays in the field, to be mended if it is refused.
#[component]
fn WordForm(props: &WordFormProps) -> Html {
    let word = use_state(String::new);
    let field = bare_field(props.label.into(), props.label, &word, setter(&word));
    form("guess", props.on_word.reform(move |()| (*word).clone()), props.submit, [field])
}
