//! Playing a word search.

use std::rc::Rc;

use yew::prelude::*;

use super::view::{Mode, SearchView, use_search_view};
use crate::session::play::{Action, Player};
use crate::shell::parts::controls::{button, heading, sets, tag};
use crate::shell::parts::machine::Handle;
use crate::shell::play::{Playable, PlayerProps, columns};

impl Playable for super::WordSearch {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <SearchGame {player} /> }
    }
}

#[component]
pub fn SearchGame(PlayerProps { player }: &PlayerProps) -> Html {
    let shows_answers = use_state(|| false);
    let mode = if *shows_answers { Mode::Answers } else { Mode::Hidden };
    let Some(board) = use_search_view(Some(Rc::clone(&player.puzzle)), String::new(), mode) else {
        return Html::default();
    };
    let board = SearchView {
        found: player.played.lines.clone(),
        on_found: player.on(Action::Lines),
        ..board
    };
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
