//! A scramble on screen: to play, and for its maker to look at.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::model::Circles;
use super::solving::{Progress, Step};
use super::{PhraseCell, Scramble, Scrambled};
use crate::kinds::{Kind, Puzzle};
use crate::platform::page;
use crate::session::play::{Action, Player};
use crate::shell::parts::controls::{aside, group, icon_button, status, tag, text, when};
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Handle;
use crate::shell::play::{Playable, PlayerProps};
use crate::text::{Letter, counted, spell};

impl Playable for Scramble {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <ScrambleGame {player} /> }
    }

    fn finish(&self, player: &Player) -> Option<String> {
        let is_solved = Progress::of(self, &player.played.letters).solved() == self.words.len();
        is_solved.then(|| match self.phrase.written.as_str() {
            "" => format!("You unscrambled all {}.", counted(self.words.len(), "word")),
            phrase => format!("Solved! “{phrase}”"),
        })
    }
}

/// Things in runs of these lengths, each of which stays on one line if it can.
fn in_parts(lengths: Vec<usize>, mut things: impl Iterator<Item = Html>) -> Html {
    group(lengths.into_iter().map(|length| tag("span", "part", things.by_ref().take(length))))
}

fn square(letter: Option<&Letter>, number: Option<&usize>) -> Html {
    let class = if number.is_some() { "square circled" } else { "square" };
    tag("span", class, [spell(letter).into(), group(number.map(|it| text("small", "", *it)))])
}

fn squares(word: &Scrambled, index: usize, entered: &[Letter], circles: &Circles) -> Html {
    in_parts(word.lengths(), (0..).map(|at| square(entered.get(at), circles.get(&(index, at)))))
}

fn card(word: &Scrambled, index: usize, tiles: Html, answer: Html) -> Html {
    let article = when(!word.article.is_empty(), || text("i", "", &word.article));
    let clue = when(!word.clue.is_empty(), || text("p", "", &word.clue));
    group([
        text("b", "", index + 1),
        tag("div", "", [tag("div", "tiles", [article, tiles]), clue, answer]),
    ])
}

fn final_phrase<'a>(
    puzzle: &'a Scramble,
    letter: impl Fn(&'a PhraseCell) -> Option<&'a Letter>,
) -> Html {
    let circles = puzzle.phrase.circles();
    let number = |cell: &PhraseCell| circles.get(&cell.circle()?);
    let cells = puzzle.phrase.cells().map(|cell| square(letter(cell), number(cell)));
    let cells = tag("div", "squares", [in_parts(puzzle.phrase.lengths(), cells)]);
    when(!circles.is_empty(), || tag("div", "phrase", [text("h2", "minor", "Final phrase"), cells]))
}

/// The worksheet, which takes no input.
pub fn preview(puzzle: &Scramble, shows_answers: bool) -> Html {
    let answer = |word: usize| puzzle.words[word].answer.as_ref().filter(|_| shows_answers);
    let phrase = final_phrase(puzzle, |cell| match *cell {
        PhraseCell::Given(ref letter) => Some(letter),
        PhraseCell::Circled(word, at) => answer(word)?.letters.get(at),
    });
    let (words, circles) = (puzzle.words.clone(), puzzle.phrase.circles());
    let list = long_list("ol", "scrambles", words.len(), move |index| {
        let word = &words[index];
        let answer = word.answer.as_ref().filter(|_| shows_answers);
        let entered = answer.map_or(word.first.as_slice(), |it| &it.letters);
        let tiles = group(word.parts.iter().map(|part| text("span", "mixed", spell(part))));
        let squares = tag("div", "squares", [squares(word, index, entered, &circles)]);
        tag("li", "", [card(word, index, tiles, squares)])
    });
    group([list, phrase])
}

fn id_of(word: usize) -> String {
    format!("scramble-{word}")
}

#[component]
fn ScrambleGame(PlayerProps { player }: &PlayerProps) -> Html {
    let Puzzle::Scramble(puzzle) = &*player.puzzle else { return Html::default() };
    let progress = Rc::new(Progress::of(puzzle, &player.played.letters));
    let all = counted(puzzle.words.len(), "word");
    let score = match puzzle.has_answers() {
        true => format!("{} of {all} solved.", progress.solved()),
        false => {
            let full = progress.attempts.iter().filter(|it| it.is_full()).count();
            format!("{full} of {all} filled in. This puzzle came without its answers.")
        }
    };
    let phrase = final_phrase(puzzle, |cell| progress.letter_of(cell));
    let list = long_list("ol", "scrambles", puzzle.words.len(), {
        let (player, progress, circles) =
            (player.clone(), progress.clone(), puzzle.phrase.circles());
        move |index| playable(&player, &progress, &circles, index)
    });
    let how = aside(match page::has_touch_screen() {
        true => "Tap each word’s letters in the right order.",
        false => "Click each word’s letters in the right order, or click its boxes and type.",
    });
    tag("div", "stage stack worksheet", [status("summary", score), how, list, phrase])
}

fn playable(player: &Handle<Player>, progress: &Progress, circles: &Circles, index: usize) -> Html {
    let Puzzle::Scramble(puzzle) = &*player.puzzle else { return Html::default() };
    let (word, attempt) = (&puzzle.words[index], &progress.attempts[index]);
    let takes = |step| player.does(Action::Tile(index, step));
    let tiles = attempt.tiles.iter().enumerate().map(|(tile, letter)| {
        let place = takes(Step::Place(tile));
        let is_placed = attempt.entry.contains(&tile);
        // A keyboard types in the boxes, and need not tab through every letter.
        html! {
            <button type="button" class="square" tabindex="-1" aria-disabled={is_placed.then_some("true")}
                onclick={place.reform(drop)}>{letter.as_str()}</button>
        }
    });
    let onkeydown = {
        let player = player.clone();
        move |event: KeyboardEvent| {
            let (key, take) = (event.key(), |step| player.act(Action::Tile(index, step)));
            let is_on_button = event.target_unchecked_into::<Element>().tag_name() == "BUTTON";
            match key.as_str() {
                _ if event.ctrl_key() || event.meta_key() => return,
                "Backspace" | "Delete" => take(Step::TakeBack),
                "Enter" | " " if is_on_button => return,
                "Enter" | "ArrowDown" => page::focus(&id_of(index + 1)),
                "ArrowUp" => page::focus(&id_of(index.saturating_sub(1))),
                _ if key.chars().count() == 1 => take(Step::Key(key)),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let (number, verdict) = (index + 1, progress.verdicts[index]);
    let is_open = verdict != Some(true);
    let erase =
        icon_button("erase", format!("Delete a letter of word {number}"), takes(Step::TakeBack));
    let hint = icon_button("hint", format!("Reveal a letter of word {number}"), takes(Step::Hint));
    let helps = [
        hint.when(is_open && puzzle.has_answers()),
        erase.enabled(!attempt.saved().is_empty()).when(is_open),
    ];
    let (class, remark) = match verdict {
        Some(true) => ("accepted", "✓ Right"),
        Some(false) => ("missed", "✗ Not yet"),
        None => ("", ""),
    };
    let entered = attempt.letters();
    let name = format!("Word {number}, {}. {} Typed: {}", word.shown(), word.clue, spell(&entered));
    let answer = html! {
        <div class="answer">
            <div id={id_of(index)} class="squares" role="group" tabindex="0" aria-label={name}>
                {squares(word, index, &entered, circles)}
            </div>
            {tag("div", "row", [status(class, remark), group(helps)])}
        </div>
    };
    html! { <li {onkeydown}>{card(word, index, in_parts(word.lengths(), tiles), answer)}</li> }
}
