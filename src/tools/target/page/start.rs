//! An empty Target or cousin: cells to type in, and the puzzles that can be made.

use yew::prelude::*;

use super::options::word_form;
use super::{GRID, Tool, grid, previous, sets_puzzle, variants};
use crate::engines::target::Difficulty;
use crate::kinds::target::{Target, Variant};
use crate::platform::page;
use crate::shell::examples;
use crate::shell::parts::controls::{button, group, problem, row, status, text, when};
use crate::shell::parts::start::{or_else, start_panel};
use crate::text::in_words;
use crate::tools::target::Action;

pub fn daily(tool: &Tool, variant: Variant) -> Callback<()> {
    sets_puzzle(tool, move |()| Action::Daily(variant, page::today()))
}

fn prompt(variant: Variant, typed: usize) -> String {
    let (name, sizes) = (variant.name(), variant.sizes_in_words());
    match (variant, variant.sizes().start().saturating_sub(typed)) {
        (Variant::Target, Target::CELLS) => {
            "Type the nine letters of your Target, row by row.".into()
        }
        _ if typed == 0 => format!("Type the {sizes} letters of your {name}, the centre first."),
        (_, 0) => format!("{typed} letters so far. Type any more, and then play."),
        (_, missing) => {
            format!("A {name} has {sizes} letters: {} more to type.", in_words(missing))
        }
    }
}

/// The ways to play the letters so far, for someone whose paper has no more.
fn offers(tool: &Tool, letters: &str) -> Html {
    let (offers, count) = (tool.offers(), in_words(letters.len()));
    let play = |label: String, variant| button(label, tool.does(Action::PlayAs(variant)));
    when(!offers.is_empty(), || match tool.variant() {
        Variant::Target => {
            let centre = &letters[..1];
            let question = format!("Only {count}? Play them with {centre} in the centre:");
            let ways = offers.iter().map(|&it| {
                play(it.name().into(), it).named(format!("Play as a {}", it.name())).html()
            });
            group([text("p", "remark", question), row(ways)])
        }
        chosen => row([play(format!("Play these {count}"), chosen).icon("play").primary().html()]),
    })
}

pub fn panel(tool: &Tool) -> Html {
    let (variant, letters) = (tool.variant(), tool.session.work.text());
    let choose = tool.on(|variant| {
        page::focus(GRID);
        Action::Choose(variant)
    });
    let own_word = match variant {
        Variant::Target => "Your own nine-letter word",
        Variant::Wheel | Variant::Polygon => "Your own word of 6 to 12 letters",
        Variant::Bee => "Your own word of 7 different letters",
    };
    let clear = button("Clear", tool.does(Action::Clear).reform(|()| page::focus(GRID)));
    let make = |label, level| {
        button(label, sets_puzzle(tool, move |()| Action::Make(level, page::random_seed()))).html()
    };
    let unknown = tool.unknown_word.clone().map(|word| {
        let doubt =
            text("p", "", format!("{word} does not count in this dictionary. Is it mistyped?"));
        let insist =
            sets_puzzle(tool, move |()| Action::FromNewWord(word.clone(), page::random_seed()));
        problem([doubt, button("Add it and jumble it", insist).small().html()])
    });
    start_panel(
        tool,
        [
            variants(|_| true, variant, choose),
            grid(tool),
            status("remark", prompt(variant, letters.len())),
            offers(tool, &letters),
            row([clear.when(!letters.is_empty()), previous(tool)]),
            or_else(
                "or play one of ours",
                [
                    button("Puzzle of the day", daily(tool, variant))
                        .icon("play")
                        .class(if letters.is_empty() { "primary" } else { "" })
                        .html(),
                    button(
                        "Try an example",
                        tool.does(Action::Paste(examples::TARGETS[variant as usize].into())),
                    )
                    .icon("spark")
                    .html(),
                ],
            ),
            or_else(
                "or make one",
                [
                    make("Easy", Difficulty::Easy),
                    make("Medium", Difficulty::Medium),
                    make("Hard", Difficulty::Hard),
                ],
            ),
            word_form(
                own_word,
                "Jumble",
                sets_puzzle(tool, |word| Action::FromWord(word, page::random_seed())),
            ),
            group(unknown),
        ],
    )
}
