//! A matching puzzle on screen: to play, and for its maker to look at.

use std::rc::Rc;

use yew::prelude::*;

use super::{Matching, label};
use crate::kinds::{Kind, Puzzle};
use crate::session::play::{Action, Player};
use crate::shell::parts::controls::{button, group, setter, status, tag, text};
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Handle;
use crate::shell::parts::workbench::{actions, answers_switch};
use crate::shell::play::{Playable, PlayerProps};
use crate::text::counted;

impl Playable for Matching {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <MatchingGame {player} /> }
    }

    fn finish(&self, player: &Player) -> Option<String> {
        let verdicts = self.verdicts(&self.choices(&player.played.letters))?;
        (!verdicts.contains(&false)).then(|| format!("You matched all {} words.", verdicts.len()))
    }
}

/// The half of a pair that was tapped first.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Word(usize),
    Clue(usize),
}

/// `mark` follows the letter in its box.
fn word_side(puzzle: &Matching, word: usize, clue: Option<usize>, mark: &str) -> Html {
    let letter = text("span", "square", clue.map(label).unwrap_or_default() + mark);
    group([text("b", "", word + 1), text("span", "", &puzzle.words[word]), letter])
}

fn clue_side(puzzle: &Matching, clue: usize) -> Option<Html> {
    Some(group([text("b", "", label(clue)), text("span", "", puzzle.clues.get(clue)?)]))
}

/// The worksheet, which takes no input.
pub fn preview(puzzle: &Matching, shows_answers: bool) -> Html {
    let puzzle = puzzle.clone();
    long_list("ol", "pairs", puzzle.words.len(), move |row| {
        let answer = puzzle.answers.get(row).copied().filter(|_| shows_answers);
        let sides = [Some(word_side(&puzzle, row, answer, "")), clue_side(&puzzle, row)];
        tag("li", "", sides.into_iter().flatten().map(|side| tag("div", "", [side])))
    })
}

#[component]
fn MatchingGame(PlayerProps { player }: &PlayerProps) -> Html {
    let (picked, shows_answers) = (use_state(|| None::<Pick>), use_state(|| false));
    let Puzzle::Matching(puzzle) = &*player.puzzle else { return Html::default() };
    let choices = puzzle.choices(&player.played.letters);
    let verdicts = puzzle.verdicts(&choices);
    let (made, all) = (choices.iter().flatten().count(), puzzle.words.len());
    let wrong = verdicts.as_ref().map(|it| it.iter().filter(|&&is_right| !is_right).count());
    let prompt = match (*picked, wrong) {
        _ if *shows_answers => "These are the answers.".into(),
        (Some(Pick::Word(word)), _) => format!("What goes with “{}”?", puzzle.words[word]),
        (Some(Pick::Clue(clue)), _) => format!("Which word goes with “{}”?", puzzle.clues[clue]),
        (None, Some(0)) => "All are right.".into(),
        (None, Some(wrong)) => format!("Not right yet: {}, marked ✗.", counted(wrong, "word")),
        (None, None) if made == all => "All are paired. This puzzle came without answers.".into(),
        (None, None) => format!("Tap a word, and then its match. {made} of {all} paired."),
    };
    let on_pick = Callback::from({
        let (player, picked) = (player.clone(), picked.clone());
        move |pick| match (*picked, pick) {
            (Some(Pick::Word(word)), Pick::Clue(clue))
            | (Some(Pick::Clue(clue)), Pick::Word(word)) => {
                player.act(Action::Pair(word, clue));
                picked.set(None);
            }
            _ => picked.set(Some(pick).filter(|_| *picked != Some(pick))),
        }
    });
    let (shared, current) = (Rc::clone(&player.puzzle), *picked);
    let row = move |row: usize| {
        let Puzzle::Matching(puzzle) = &*shared else { return Html::default() };
        let side = |contents: Html, pick: Pick, is_paired: bool| {
            let side = button(contents, on_pick.reform(move |()| pick));
            side.class(if is_paired { "paired" } else { "" }).pressed(current == Some(pick)).html()
        };
        let mark = if verdicts.as_ref().is_some_and(|it| !it[row]) { "✗" } else { "" };
        let word = word_side(puzzle, row, choices[row], mark);
        let is_used = choices.contains(&Some(row));
        let clue = clue_side(puzzle, row).map(|clue| side(clue, Pick::Clue(row), is_used));
        tag("li", "", [side(word, Pick::Word(row), choices[row].is_some()), group(clue)])
    };
    let board =
        if *shows_answers { preview(puzzle, true) } else { long_list("ol", "pairs", all, row) };
    let switch =
        puzzle.has_answers().then(|| answers_switch(*shows_answers, setter(&shows_answers)));
    tag("div", "stage stack worksheet", [status("prompt", prompt), board, actions(switch)])
}
