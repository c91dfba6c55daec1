//! Playing a Target, by its own list of answers and with no dictionary.

use yew::prelude::*;

use super::progress::progress;
use super::view::LettersView;
use crate::kinds::Puzzle;
use crate::kinds::target::TargetPuzzle;
use crate::session::play::{Action, Player};
use crate::shell::parts::controls::{
    bare_field, form, icon_button, row, setter, status, tag, text,
};
use crate::shell::parts::grid::GridEvent;
use crate::shell::parts::machine::Handle;
use crate::shell::parts::workbench::answers_switch;
use crate::shell::play::{Playable, PlayerProps, columns};

impl Playable for TargetPuzzle {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <TargetGame {player} /> }
    }

    fn finish(&self, player: &Player) -> Option<String> {
        let has_all = self.answers.iter().all(|word| player.played.words.contains(word));
        (has_all && !self.answers.is_empty()).then(|| "You found every word.".into())
    }
}

#[component]
fn TargetGame(PlayerProps { player }: &PlayerProps) -> Html {
    let (guess, shows_answers) = (use_state(String::new), use_state(|| false));
    let Puzzle::Target(puzzle) = &*player.puzzle else { return Html::default() };
    let (letters, found) = (puzzle.arranged(), &player.played.words);
    let cells = letters.iter().copied().map(Some).collect();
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
            GridEvent::Text(typed) => guess.set(format!("{}{typed}", *guess)),
            GridEvent::Backspace => {
                guess.set(guess.chars().take(guess.chars().count().saturating_sub(1)).collect())
            }
            GridEvent::Enter => submit.emit(()),
            _ => {}
        }
    });
    let grid = LettersView {
        id: "play-grid",
        variant: puzzle.variant,
        cells,
        centre: puzzle.variant.hub(),
        pinned: &[],
        cursor: None,
        context: "",
        on_tap: on.reform(move |cell: usize| GridEvent::Text(letters[cell].into())),
        on_key: on.clone(),
    };
    let rub_out = icon_button("erase", "Delete a letter", on.reform(|()| GridEvent::Backspace))
        .when(!guess.is_empty());
    let answers = if *shows_answers { &puzzle.answers[..] } else { &[] };
    let words = answers.iter().chain(found.iter().filter(|word| !answers.contains(word)));
    let chips = words.map(|word| match found.contains(word) {
        true => text("li", "chip", format!("✓ {word}")),
        false => text("li", "chip missed", word),
    });
    let toggle = (!puzzle.answers.is_empty())
        .then(|| answers_switch(*shows_answers, setter(&shows_answers)));
    columns(
        [
            progress(
                puzzle.variant,
                &Vec::from_iter(found.iter().map(String::as_str)),
                puzzle.targets,
            ),
            grid.html(),
            form(
                "guess main",
                submit,
                "Enter",
                [bare_field("Your word".into(), "Your word", &guess, setter(&guess)), rub_out],
            ),
            status("remark", &player.remark),
        ],
        [tag(
            "div",
            "stack",
            [text("p", "rules", &puzzle.rules), row(toggle), tag("ul", "chips", chips)],
        )],
    )
}
