//! Playing a word search.

use std::rc::Rc;

use yew::prelude::*;

use super::{PlayerProps, columns};
use crate::state::play::Action;
use crate::ui::parts::controls::{button, heading, sets, tag};
use crate::ui::parts::highlighter::{Board, Mode, use_board};

#[component]
pub(super) fn SearchGame(PlayerProps { player }: &PlayerProps) -> Html {
    let shows_answers = use_state(|| false);
    let mode = if *shows_answers { Mode::Answers } else { Mode::Hidden };
    let Some(board) = use_board(Some(Rc::clone(&player.puzzle)), String::new(), mode) else {
        return Html::default();
    };
    let board =
        Board { found: player.played.lines.clone(), on_found: player.on(Action::Lines), ..board };
    let toggle = button(
        if *shows_answers { "Hide answers" } else { "Show answers" },
        sets(&shows_answers, !*shows_answers),
    );
    columns(
        [
            board.grid(Vec::new()),
            tag("div", "row actions", [toggle.when(player.puzzle.has_answers())]),
        ],
        [heading("Words"), board.word_list(|_| true)],
    )
}
