//! A Target's rules and ratings, and the user's words.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Tool, variants};
use crate::formats::own_words;
use crate::kinds::target::{Rules, Targets, Variant};
use crate::platform::{files, page};
use crate::session::records::Saved;
use crate::shell::parts::controls::{
    aside, bare_field, button, checkbox, file_picker, fold, form, group, menu, number_field, row,
    setter, tag, text, when,
};
use crate::shell::parts::long_list::long_list;
use crate::text::counted;
use crate::tools::target::Action;

/// A bee's points can run to four figures.
const HIGHEST_RATING: usize = 9999;

pub fn panel(tool: &Tool, on_file: &Callback<File>) -> Html {
    let letters = tool.session.work.text();
    group([
        variants(|it| it.takes(letters.as_bytes()), tool.variant(), tool.on(Action::Choose)),
        text("p", "rules", tool.session.work.rules.in_sentences()),
        fold("Change the rules", [rules(tool)]),
        fold("Your paper's ratings", [paper_figures(tool)]),
        fold("Your words and dictionary", [own_words(tool, on_file)]),
    ])
}

fn rules(tool: &Tool) -> Html {
    let rules = tool.session.work.rules;
    let most = Rules::longest_shortest(tool.session.work.cells.len());
    let lengths = Rules::SHORTEST.filter(|&length| length <= most);
    let lengths = lengths.map(|length| (length, counted(length, "letter"))).collect();
    let plurals = tool.on(move |plurals| Action::SetRules(Rules { plurals, ..rules }));
    let american = tool.on(move |american| Action::SetRules(Rules { american, ..rules }));
    group([
        menu(
            "Shortest word",
            lengths,
            rules.shortest,
            tool.on(move |shortest| Action::SetRules(Rules { shortest, ..rules })),
        ),
        when(rules.variant == Variant::Target, || checkbox("Plurals too", rules.plurals, plurals)),
        when(rules.variant != Variant::Bee, || {
            checkbox("American spellings too", rules.american, american)
        }),
    ])
}

fn paper_figures(tool: &Tool) -> Html {
    let Some(solved) = &tool.solved else { return Html::default() };
    let (paper, on_save) = (tool.game.paper, tool.on(|it| Action::PaperFigures(Some(it))));
    let current = paper.unwrap_or(solved.solution.targets());
    group([
        aside(match tool.variant() {
            Variant::Bee => "If your paper prints other figures, type them here, in points.",
            _ => "If your paper prints other figures, type them here.",
        }),
        html! { <><Ratings key={format!("{current:?}")} {current} {on_save} /></> },
        row([button("Use Gridwright's figures", tool.does(Action::PaperFigures(None)))
            .small()
            .when(paper.is_some())]),
    ])
}

#[derive(Properties, PartialEq)]
struct RatingsProps {
    current: Targets,
    on_save: Callback<Targets>,
}

/// The three are saved together, since one at a time they would pass through a wrong order.
#[component]
fn Ratings(RatingsProps { current, on_save }: &RatingsProps) -> Html {
    let counts = use_mut_ref(|| current.named().map(|(_, count)| count));
    let render = use_force_update();
    let figure = |index: usize| {
        let ((label, saved), counts, render) =
            (current.named()[index], counts.clone(), render.clone());
        let count = counts.borrow()[index];
        let set = Callback::from(move |count: Option<usize>| {
            counts.borrow_mut()[index] = count.unwrap_or(saved);
            render.force_update();
        });
        number_field(label, "", 1..=HIGHEST_RATING, Some(count), set)
    };
    let fields = [0, 1, 2].map(figure);
    let save = on_save.reform(move |()| {
        page::finish_typing();
        let [good, very_good, excellent] = *counts.borrow();
        Targets { good, very_good, excellent }
    });
    form("row", save, "Save", fields)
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
    let about = match if words.has_dictionary() { words.dictionary_name.as_str() } else { "" } {
        "" => "Answers are exact for Gridwright's dictionary, which is not your paper's. Correct it as you go.".into(),
        name => format!("The dictionary is {name}, with {}.", counted(tool.dictionary.words().len(), "word")),
    };
    let other = if words.is_set_aside {
        format!("Use {} again", words.dictionary_name)
    } else {
        "Use the built-in one".into()
    };
    let switch = button(other, tool.does(Action::UseBuiltIn(!words.is_set_aside)));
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
            switch.when(!tool.words.dictionary.is_empty()),
        ]),
    ])
}

pub fn word_form(label: &'static str, submit: &'static str, on_word: Callback<String>) -> Html {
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
