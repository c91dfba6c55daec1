//! An empty Target: nine cells to type in, and the puzzles that can be made.

use yew::prelude::*;

use super::options::word_form;
use super::{GRID, Tool, grid, previous, sets_puzzle};
use crate::engines::target::Difficulty;
use crate::kinds::target::Target;
use crate::platform::page;
use crate::shell::examples;
use crate::shell::parts::controls::{button, group, problem, row, status, text};
use crate::shell::parts::start::{or_else, start_panel};
use crate::text::in_words;
use crate::tools::target::Action;

pub fn daily(tool: &Tool) -> Callback<()> {
    sets_puzzle(tool, |()| Action::Daily(page::today()))
}

pub fn panel(tool: &Tool) -> Html {
    let missing = tool.session.work.cells.iter().filter(|cell| cell.is_none()).count();
    let sentence = match missing {
        Target::CELLS => "Type the nine letters of your Target, row by row.".into(),
        _ => format!("A Target has nine letters: {} more to type.", in_words(missing)),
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
            grid(tool),
            status("remark", sentence),
            row([clear.when(missing < Target::CELLS), previous(tool)]),
            or_else(
                "or play one of ours",
                [
                    button("Puzzle of the day", daily(tool)).icon("play").primary().html(),
                    button("Try an example", tool.does(Action::Paste(examples::TARGET.into())))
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
                "Your own nine-letter word",
                "Jumble",
                sets_puzzle(tool, |word| Action::FromWord(word, page::random_seed())),
            ),
            group(unknown),
        ],
    )
}
