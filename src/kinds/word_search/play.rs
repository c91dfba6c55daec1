//! Playing a word search.

use std::rc::Rc;

use yew::prelude::*;

use super::view::{Mode, SearchView, score, use_search_view};
use crate::session::play::{Action, Player};
use crate::shell::parts::controls::{heading, row, setter, status};
use crate::shell::parts::machine::Handle;
use crate::shell::parts::workbench::answers_switch;
use crate::shell::play::{Playable, PlayerProps, columns};
use crate::text::counted;

impl Playable for super::WordSearch {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <SearchGame {player} /> }
    }

    fn finish(&self, player: &Player) -> Option<String> {
        let (found, words) = score(self, &player.played.lines, &player.played.ticked);
        (found == words && words > 0).then(|| format!("You found all {}.", counted(words, "word")))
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
        ticked_off: player.played.ticked.clone(),
        on_tick: player.on(Action::TickOff),
        ..board
    };
    let switch =
        player.puzzle.has_answers().then(|| answers_switch(*shows_answers, setter(&shows_answers)));
    columns(
        [status("summary", board.score_in_words()), board.grid(Vec::new())],
        [heading("Words"), board.word_list(|_| true), row(switch)],
    )
}
