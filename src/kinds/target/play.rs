//! Playing a Target, by its own list of answers and with no dictionary.

use yew::prelude::*;

use super::SIZE;
use super::progress::progress;
use crate::grid::Position;
use crate::kinds::Puzzle;
use crate::kinds::target::{Target, TargetPuzzle};
use crate::session::play::{Action, Player};
use crate::shell::parts::controls::{
    bare_field, button, form, row, sets, setter, status, tag, text,
};
use crate::shell::parts::grid::{CellView, GridEvent, GridView, Ground};
use crate::shell::parts::machine::Handle;
use crate::shell::play::{Playable, PlayerProps, columns};

impl Playable for TargetPuzzle {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <TargetGame {player} /> }
    }
}

#[component]
fn TargetGame(PlayerProps { player }: &PlayerProps) -> Html {
    let (guess, shows_answers) = (use_state(String::new), use_state(|| false));
    let Puzzle::Target(puzzle) = &*player.puzzle else { return Html::default() };
    let (letters, found) = (puzzle.arranged(), &player.played.words);
    let cell = move |position: Position| {
        let cell = SIZE.index_of(position);
        CellView { ground: Ground::Light, letter: letters[cell].into(), ..CellView::default() }
            .marked("centre", cell == Target::MIDDLE)
    };
    let submit = player.on({
        let guess = guess.clone();
        move |()| {
            let word = (*guess).clone();
            guess.set(String::new());
            Action::Word(word)
        }
    });
    let on = Callback::from({
        let (guess, submit) = (guess.clone(), submit.clone());
        move |event| match event {
            GridEvent::Tap(position) => {
                guess.set(format!("{}{}", *guess, letters[SIZE.index_of(position)]))
            }
            GridEvent::Text(typed) => guess.set(format!("{}{typed}", *guess)),
            GridEvent::Backspace => {
                guess.set(guess.chars().take(guess.chars().count().saturating_sub(1)).collect())
            }
            GridEvent::Enter => submit.emit(()),
            _ => {}
        }
    });
    let rub_out = button("⌫", on.reform(|()| GridEvent::Backspace))
        .class("square")
        .named("Delete a letter")
        .html();
    let answers = if *shows_answers { &puzzle.answers[..] } else { &[] };
    let words = answers.iter().chain(found.iter().filter(|word| !answers.contains(word)));
    let chips = words.map(|word| match found.contains(word) {
        true => text("li", "chip", format!("✓ {word}")),
        false => text("li", "chip missed", word),
    });
    let toggle = button(
        if *shows_answers { "Hide answers" } else { "Show answers" },
        sets(&shows_answers, !*shows_answers),
    );
    columns(
        [
            html! { <GridView id="play-grid" name="Target letters" class="nine" size={SIZE} cell={Callback::from(cell)} cursor={None} {on} /> },
            form(
                "guess",
                submit,
                "Enter",
                [bare_field("Your word".into(), "Your word", &guess, setter(&guess)), rub_out],
            ),
            status("remark", &player.remark),
        ],
        [tag(
            "div",
            "stack",
            [
                text("p", "rules", &puzzle.rules),
                progress(found.len(), puzzle.targets),
                row([toggle.when(!puzzle.answers.is_empty())]),
                tag("ul", "chips", chips),
            ],
        )],
    )
}
