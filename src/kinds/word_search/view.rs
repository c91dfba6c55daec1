//! A word search's grid with its outlines, and the list of words beside it.

use std::rc::Rc;

use yew::prelude::*;

use super::WordSearch;
use super::highlighter::{Highlighter, snapped, ticked};
use crate::grid::cursor::Cursor;
use crate::grid::{Position, Segment};
use crate::kinds::Puzzle;
use crate::shell::parts::controls::{button, group, row, status, tag, text};
use crate::shell::parts::grid::{CellView, GridEvent, GridView, Ground, OutlineView};
use crate::shell::parts::long_list::long_list;
use crate::text::{Accents, Letter, counted, letters};

/// The colours and dashes that the style sheet gives outlines.
const HUES: [&str; 6] = ["hue-0", "hue-1", "hue-2", "hue-3", "hue-4", "hue-5"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Answers,
    Hidden,
    Editing,
}

/// One word search on screen. The grid and the list go in different columns, and share this.
#[derive(Clone)]
pub struct SearchView {
    pub puzzle: Rc<Puzzle>,
    pub mode: Mode,
    pub found: Vec<Segment>,
    pub on_found: Callback<Vec<Segment>>,
    /// Clues that came without their answers, and that the solver has ticked off.
    pub ticked_off: Vec<usize>,
    pub on_tick: Callback<usize>,
    pub on_type: Callback<(Position, Vec<Letter>)>,
    /// Only so many of the first words are outlined unasked.
    pub most_outlined: usize,
    pub state: UseStateHandle<Highlighter>,
    /// The far end of a drag.
    pub dragged_to: UseStateHandle<Option<Position>>,
}

/// A board with nothing to type into. What is picked and revealed is forgotten when `identity` changes.
#[hook]
pub fn use_search_view(
    puzzle: Option<Rc<Puzzle>>,
    identity: String,
    mode: Mode,
) -> Option<SearchView> {
    let (state, dragged_to) = (use_state(Highlighter::default), use_state(|| None));
    use_effect_with((identity, mode == Mode::Hidden), {
        let state = state.setter();
        move |_| state.set(Highlighter::default())
    });
    let (on_found, on_type) = (Callback::noop(), Callback::noop());
    Some(SearchView {
        puzzle: puzzle?,
        mode,
        found: Vec::new(),
        on_found,
        ticked_off: Vec::new(),
        on_tick: Callback::noop(),
        on_type,
        most_outlined: usize::MAX,
        state,
        dragged_to,
    })
}

pub fn score(search: &WordSearch, found: &[Segment], ticked_off: &[usize]) -> (usize, usize) {
    let mut done = ticked(search, found);
    done.extend(ticked_off.iter().filter(|&&word| word < search.words.len()));
    let placed = search.words.iter().filter(|word| !word.places.is_empty()).count();
    (done.len(), if placed == 0 { search.words.len() } else { placed })
}

pub fn hue(word: usize) -> &'static str {
    HUES[word % HUES.len()]
}

impl SearchView {
    pub fn search(&self) -> &WordSearch {
        match &*self.puzzle {
            Puzzle::WordSearch(search) => search,
            _ => unreachable!("a board is made only for a word search"),
        }
    }

    fn change<E: 'static>(
        &self,
        change: impl Fn(&Self, &mut Highlighter, E) + 'static,
    ) -> Callback<E> {
        let board = self.clone();
        Callback::from(move |event| {
            let mut next = (*board.state).clone();
            change(&board, &mut next, event);
            board.state.set(next);
        })
    }

    fn press(&self, state: &mut Highlighter, position: Position) {
        match self.mode {
            Mode::Answers => state.pick_cell(self.search(), position),
            Mode::Editing => state.cursor = position,
            Mode::Hidden => {
                state
                    .mark(self.search(), &self.found, position)
                    .into_iter()
                    .for_each(|it| self.on_found.emit(it));
            }
        }
    }

    /// Only someone who is editing has any business outside a shape.
    fn can_visit(&self, position: Position) -> bool {
        let search = self.search();
        search.is_inside(position)
            || self.mode == Mode::Editing && search.grid.size().contains(position)
    }

    fn cursor(&self, state: &Highlighter) -> Position {
        let cursor = Some(state.cursor).filter(|&at| self.can_visit(at));
        cursor.or_else(|| self.search().cells().next()).unwrap_or_default()
    }

    fn take(&self, state: &mut Highlighter, event: GridEvent) {
        let size = self.search().grid.size();
        let here = self.cursor(state);
        let along = |cells: isize| {
            let index = size.index_of(here).saturating_add_signed(cells).min(size.area() - 1);
            Position::new(index / size.cols, index % size.cols)
        };
        match (event, self.mode) {
            (GridEvent::Tap(from) | GridEvent::Drag { from, .. }, _) if !self.can_visit(from) => {}
            (GridEvent::Tap(position), _) => self.press(state, position),
            (GridEvent::Drag { from, to, is_over }, Mode::Hidden) => {
                let to = snapped(self.search(), from, to, is_over && from != to);
                state.anchor = Some(from);
                self.dragged_to.set(Some(to).filter(|_| !is_over));
                if is_over {
                    self.press(state, to);
                }
            }
            (GridEvent::Arrow { direction, .. }, _) => {
                state.cursor = Cursor { position: here, ..Cursor::default() }
                    .moved(direction, size, |at| self.can_visit(at))
                    .position;
            }
            (GridEvent::Text(typed), Mode::Editing) => {
                let typed = letters(&typed, Accents::Keep);
                state.cursor = along(typed.len() as isize);
                self.on_type.emit((here, typed));
            }
            (GridEvent::Backspace | GridEvent::Delete, Mode::Editing) => {
                state.cursor = along(-isize::from(self.search().grid[here] == Letter::BLANK));
                self.on_type.emit((state.cursor, vec![Letter::BLANK]));
            }
            (GridEvent::Enter, _) => self.press(state, here),
            (GridEvent::Text(typed), _) if typed == " " => self.press(state, here),
            (GridEvent::Escape, _) => {
                *state = Highlighter { anchor: None, picked: Default::default(), ..state.clone() }
            }
            _ => {}
        }
    }

    /// `suspects` are the places of near misses, with the cells that differ.
    pub fn grid(&self, suspects: Vec<(Segment, Vec<Position>)>) -> Html {
        let (search, state, mode) = (self.search(), &*self.state, self.mode);
        let is_hidden = mode == Mode::Hidden;
        let is_shown =
            |word| !is_hidden && (word < self.most_outlined || state.picked.contains(&word));
        let found = if is_hidden { &self.found[..] } else { &[] };
        let view = |segment, lane, classes| OutlineView { segment, lane, classes };
        let mut outlines: Vec<_> = (state.outlines(search, found, is_shown).into_iter())
            .map(|it| {
                let is_picked = it.word.is_some_and(|word| state.picked.contains(&word));
                let standing = match is_picked {
                    true => "picked",
                    false if state.picked.is_empty() => "",
                    false => "faded",
                };
                view(it.segment, it.lane, [hue(it.word.unwrap_or(0)), standing])
            })
            .collect();
        outlines.extend(suspects.iter().map(|&(place, _)| view(place, 0, ["suspect", ""])));
        let marking = state.anchor.map(|from| {
            let line = Segment::between(from, self.dragged_to.unwrap_or(state.cursor));
            line.or(Segment::between(from, from)).expect("a cell is in line with itself")
        });
        outlines.extend(marking.map(|line| view(line, 0, ["marking", ""])));

        let starts =
            state.initials.iter().filter_map(|&word| search.words.get(word)?.places.first());
        let initials: Vec<_> = starts.map(|place| place.start).collect();
        let board = self.clone();
        let cell = move |position: Position| {
            if !board.search().is_inside(position) {
                return CellView { ground: Ground::Omitted, ..CellView::default() };
            }
            let letter = board.search().grid[position].as_str();
            CellView {
                ground: if mode == Mode::Editing { Ground::Light } else { Ground::Open },
                letter: if board.search().lower_case {
                    letter.to_lowercase()
                } else {
                    letter.into()
                },
                ..CellView::default()
            }
            .marked("first-letter", initials.contains(&position))
            .marked("differs", suspects.iter().any(|(_, cells)| cells.contains(&position)))
        };
        html! {
            <>
                <GridView id="search-grid" name="Word search" class="letters" size={search.grid.size()}
                    cell={Callback::from(cell)} {outlines} backdrop={search.strokes()} cursor={self.cursor(state)}
                    on={self.change(Self::take)}
                    takes_letters={mode == Mode::Editing} takes_drags={is_hidden} />
                {status("remark", self.remark())}
            </>
        }
    }

    /// How many words the solver has found, and how many there are to find.
    pub fn score(&self) -> (usize, usize) {
        score(self.search(), &self.found, &self.ticked_off)
    }

    pub fn score_in_words(&self) -> String {
        let (found, words) = self.score();
        format!("You have found {found} of {}.", counted(words, "word"))
    }

    fn remark(&self) -> String {
        let (found, words) = self.score();
        match self.mode {
            Mode::Hidden if words > 0 && found == words => {
                format!("You found all {}. Well done!", counted(words, "word"))
            }
            _ if !self.state.remark.is_empty() => self.state.remark.clone(),
            Mode::Hidden if self.search().words.iter().any(|it| it.entry.word.is_empty()) => {
                "Drag across a word to mark it, and tap its clue to tick it off.".into()
            }
            Mode::Hidden => "Drag across a word, or tap its two ends.".into(),
            Mode::Answers => "Pick a word to see it, or a cell to see its words.".into(),
            Mode::Editing => "Type over any cell.".into(),
        }
    }

    /// The words that `wanted` accepts, by index.
    pub fn word_list(&self, wanted: impl Fn(usize) -> bool) -> Html {
        let words: Vec<_> = (0..self.search().words.len()).filter(|&word| wanted(word)).collect();
        let (board, done) = (self.clone(), ticked(self.search(), &self.found));
        let class = if self.search().by_clues { "word-list clued" } else { "word-list" };
        long_list("ul", class, words.len(), move |at| {
            board
                .word(words[at], done.contains(&words[at]) || board.ticked_off.contains(&words[at]))
        })
    }

    fn word(&self, index: usize, is_ticked: bool) -> Html {
        let (search, is_hidden) = (self.search(), self.mode == Mode::Hidden);
        let (word, is_picked) = (&search.words[index], self.state.picked.contains(&index));
        let is_secret = word.entry.word.is_empty();
        let is_given_away = !is_hidden || is_ticked || self.state.revealed.contains(&index);
        let label = match (search.is_clued(word), is_given_away) {
            (true, _) if is_secret => word.clue_with_enumeration(),
            (true, false) => word.clue_with_enumeration(),
            (true, true) => format!("{}: {}", word.entry.word, word.entry.clue),
            (false, _) => word.entry.word.clone(),
        };
        let times = (word.places.len() > 1 && !is_hidden)
            .then(|| text("small", "", format!(" ×{}", word.places.len())));
        let label = group([
            html! { <span class={classes!("swatch", is_given_away.then(|| hue(index)))} /> },
            text(if is_hidden && is_ticked { "s" } else { "span" }, "", label),
            text("span", "unseen", if is_hidden && is_ticked { ", found" } else { "" }),
            times.unwrap_or_default(),
        ]);
        let pick =
            self.change(move |board, state, ()| state.pick_word(board.search(), index, is_hidden));
        let pick = if is_secret { self.on_tick.reform(move |()| index) } else { pick };
        let whereabouts = word
            .places
            .iter()
            .take(4)
            .map(|it| format!("{}, {}", it.start, it.direction.in_words()));
        let detail = match is_picked && self.state.picked.len() == 1 && !word.places.is_empty() {
            false => Html::default(),
            true if is_given_away => text("p", "aside", whereabouts.collect::<Vec<_>>().join("; ")),
            true => row([
                button(
                    "First letter",
                    self.change(move |board, state, ()| {
                        state.initials.extend([index]);
                        state.cursor = board.search().words[index].places[0].start;
                        state.remark = format!(
                            "It starts at {}.",
                            board.search().words[index].places[0].start
                        );
                    }),
                )
                .small()
                .html(),
                button(
                    "Show the word",
                    self.change(move |board, state, ()| {
                        state.revealed.extend([index]);
                        state.cursor = board.search().words[index].places[0].start;
                    }),
                )
                .small()
                .html(),
            ]),
        };
        tag(
            "li",
            "",
            [
                button(label, pick)
                    .class("entry")
                    .pressed(is_picked || is_secret && is_ticked)
                    .html(),
                detail,
            ],
        )
    }
}
