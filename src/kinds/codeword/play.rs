//! Playing a codeword. It is solved as a crossword is, but a letter goes into every cell of its code.

use std::rc::Rc;

use yew::prelude::*;

use super::{BLOCK, CODES, Codeword, INSTRUCTION};
use crate::grid::Position;
use crate::kinds::crossword::play::{GRID, grid_events, moves, solver_cell, use_dock};
use crate::session::play::{Move, Player};
use crate::shell::parts::controls::{aside, button, group, heading, tag, text, when};
use crate::shell::parts::grid::{CellView, GridView};
use crate::shell::parts::machine::Handle;
use crate::shell::play::{Playable, PlayerProps, columns};
use crate::text::counted;

impl Playable for Codeword {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <CodewordGame {player} /> }
    }

    fn commands(&self, player: Handle<Player>) -> Html {
        self.crossword().commands(player)
    }

    fn finish(&self, player: &Player) -> Option<String> {
        self.crossword().finish(player)
    }
}

/// What the solver has for each code.
struct Guesses {
    /// From code 1: its first cell, and the letter there.
    codes: Vec<(Option<Position>, String)>,
}

impl Guesses {
    fn codes_of(&self, letter: &str) -> Vec<u8> {
        let codes = (1..).zip(&self.codes).filter(|(_, it)| !letter.is_empty() && it.1 == letter);
        codes.map(|(code, _)| code).collect()
    }

    fn is_repeated(&self, letter: &str) -> bool {
        self.codes_of(letter).len() > 1
    }

    /// Says which letter stands for several codes. `first` is named before any other.
    fn repeat(&self, first: &str) -> Option<String> {
        let mut letters = [first].into_iter().chain(self.codes.iter().map(|it| it.1.as_str()));
        let letter = letters.find(|it| self.is_repeated(it))?;
        let codes: Vec<_> = self.codes_of(letter).iter().map(u8::to_string).collect();
        Some(format!("{letter} is used for {}, but can have only one number.", codes.join(" and ")))
    }
}

#[component]
fn CodewordGame(PlayerProps { player }: &PlayerProps) -> Html {
    let solver = player.solver.as_ref().expect("a codeword has a solver");
    let codes = Rc::clone(solver.codes.as_ref().expect("and that has its codes"));
    let guess = |code| {
        let first = codes.iter().find(|(_, it)| **it == code).map(|(at, _)| at);
        (first, first.map_or("", |at| solver.entry(&player.played, at)).to_owned())
    };
    let guesses = Rc::new(Guesses { codes: (1..=CODES).map(guess).collect() });
    let cursor = solver.cursor.position;
    let (current, cells) = (codes[cursor], solver.twins(cursor).len());
    let (letter, crossword) = (solver.entry(&player.played, cursor), Rc::clone(&solver.crossword));
    let is_given = move |at: Position| crossword.grid[at].light().is_some_and(|it| it.given);
    let context = guesses.repeat(letter).unwrap_or_else(|| match is_given(cursor) {
        true => format!("Number {current} is given as {letter}."),
        false => format!("Number {current} is in {}.", counted(cells, "cell")),
    });
    let is_used = |letter: &str| !guesses.codes_of(letter).is_empty();
    let (dock, has_keys) = use_dock(player, "word", &context, &is_used);

    let (size, view, known) = (codes.size(), solver_cell(player), Rc::clone(&guesses));
    let cell = Callback::from(move |at: Position| {
        let (view, code) = (view(at), codes[at]);
        let is_repeated = known.is_repeated(&view.letter);
        let is_typed = !view.letter.is_empty() && !is_given(at);
        CellView { number: (code != BLOCK).then_some(code.into()), ..view }
            .marked("same-number", code == current && code != BLOCK)
            .marked("filled", is_typed)
            .marked("used-twice", is_repeated)
    });
    let grid = html! {
        <GridView id={GRID} name="Codeword" class="dense coded" {size} {cell} {cursor}
            on={grid_events(player)} {context} takes_letters={!has_keys} takes_tab=true />
    };
    let unused = ('A'..='Z').map(String::from).filter(|it| !is_used(it)).collect::<Vec<_>>();
    let side = [
        heading("The code"),
        strip(player, &guesses, current),
        when(!unused.is_empty(), || {
            text("p", "unused", format!("Not yet used: {}", unused.join(" ")))
        }),
        aside(INSTRUCTION),
        when(!solver.crossword.is_filled(), || aside("This puzzle came without its answers.")),
    ];
    columns([dock, grid], [tag("div", "stack", side)])
}

/// A button for each code, which goes to its first cell.
fn strip(player: &Handle<Player>, guesses: &Guesses, current: u8) -> Html {
    let buttons = (1..).zip(&guesses.codes).filter_map(|(code, (first, letter)): (u8, _)| {
        let label = group([text("small", "", code), text("b", "", letter)]);
        let name = format!("Number {code}: {}", if letter.is_empty() { "empty" } else { letter });
        let class = if guesses.is_repeated(letter) { "used-twice" } else { "" };
        let button = button(label, moves(player, Move::Tap((*first)?)));
        Some(button.class(class).named(name).pressed(code == current).html())
    });
    tag("div", "code-strip", buttons)
}
