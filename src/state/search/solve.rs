//! Solving a word search: text goes to the worker, and corrections come back into the text.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::formats::search_text;
use crate::grid::{Grid, Position, Segment, Size};
use crate::job::solving::{Findings, SearchInput, SolveError};
use crate::job::worker::{Order, Outcome, Reply};
use crate::puzzle::{Credits, Puzzle, WordSearch};
use crate::state::desk::{Desk, Messages, Tool, desk_field};
use crate::state::records::Saved;
use crate::text::{Letter, spell};
use crate::wordsearch::Slip;

/// No text within the limits is longer, and a page cannot hold much more in a box.
const LONGEST_TEXT: usize = 4_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub input: SearchInput,
    /// What My puzzles calls it, if not its title.
    pub name: String,
    /// Whether the user is solving it themselves.
    pub is_hidden: bool,
    /// The words that they have found.
    pub found: Vec<Segment>,
    pub credits: Credits,
}

impl Work {
    pub fn of_search(search: &WordSearch) -> Self {
        let mut work = Self { is_hidden: !search.has_answers(), ..Self::default() };
        work.input.words = word_lines(search);
        work.credits = search.info.credits();
        work.set_grid(search.grid.clone(), search.info.title.clone());
        work
    }

    fn set_grid(&mut self, grid: Grid<Letter>, title: String) {
        let cell = |letter: &Letter| {
            if *letter == Letter::BLANK { ".".into() } else { letter.to_string() }
        };
        let rows = grid.rows().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n");
        self.input.text = format!("{title}\n\n{}", rows.collect::<String>()).trim_start().into();
        (self.input.typed, self.input.title) = (Some(grid), title);
    }
}

fn word_lines(search: &WordSearch) -> String {
    search.words.iter().map(|word| word.entry.word.replace(',', " ") + "\n").collect()
}

impl Saved for Work {
    const SHELF: &str = "solve";

    fn is_blank(&self) -> bool {
        self.input.text.trim().is_empty() && self.input.words.trim().is_empty()
    }

    fn is_sound(&self) -> bool {
        self.input.typed.as_ref().is_none_or(|grid| grid.size().area() > 0)
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Load(String, Vec<String>),
    Text(String),
    Words(String),
    Credits(Credits),
    /// New text for one line of the text, counted from 1.
    MendLine(usize, String),
    EmptyGrid(Size),
    /// Letters for the cells from one onwards, in reading order.
    Type(Position, Vec<Letter>),
    CorrectGrid(usize),
    CorrectWord(usize),
    Hide(bool),
    Found(Vec<Segment>),
}

#[derive(Clone, Debug)]
pub struct SolveTool {
    pub desk: Desk<Work>,
    pub findings: Option<Rc<Findings>>,
    pub puzzle: Option<Rc<Puzzle>>,
    pub error: Option<SolveError>,
    /// Whether the last action was a paste that took the place of a grid.
    pub follows_a_grid: bool,
    /// The input that was last sent to be solved.
    asked: Option<Rc<SearchInput>>,
}

impl SolveTool {
    pub fn solved(&self) -> Option<(&WordSearch, &Findings)> {
        let Puzzle::WordSearch(search) = self.puzzle.as_deref()? else { return None };
        Some((search, self.findings.as_deref()?))
    }

    /// Changes the grid. Words that were below it move to their own box, since the text is rewritten.
    fn edit_grid(&mut self, change: impl FnOnce(&mut Grid<Letter>)) {
        let Some((search, findings)) = self.solved() else { return };
        let (mut search, is_discovered) = (search.clone(), findings.is_discovered);
        let work = self.desk.edit();
        match work.input.typed.take() {
            Some(typed) => search.grid = typed,
            None if is_discovered => {}
            None => work.input.words = word_lines(&search),
        }
        change(&mut search.grid);
        work.set_grid(search.grid.clone(), search.info.title.clone());
        // Typing shows at once, and its words follow.
        self.puzzle = Some(Rc::new(Puzzle::WordSearch(search)));
    }

    /// The worker is sent only what it searches, so the credits join the puzzle here.
    fn credit_puzzle(&mut self) {
        let credits = &self.desk.work.credits;
        let stale = self.puzzle.as_mut().filter(|it| it.info().credits() != *credits);
        if let Some(Puzzle::WordSearch(search)) = stale.map(Rc::make_mut) {
            search.info = credits.titled(&search.info.title);
        }
    }

    fn correct_word(&mut self, word: usize) {
        let Some((search, findings)) = self.solved() else { return };
        let Some(Some(nearest)) = findings.nearest.get(word) else { return };
        let (mut search, spelling) = (search.clone(), spell(&nearest.spelling));
        self.edit_grid(|_| ());
        let entry = &mut search.words[word].entry;
        let is_lower_case = !entry.word.contains(char::is_uppercase);
        entry.word = if is_lower_case { spelling.to_lowercase() } else { spelling };
        self.desk.amend().input.words = word_lines(&search);
    }
}

impl Tool for SolveTool {
    type Work = Work;
    type Action = Action;
    desk_field!();

    fn new(desk: Desk<Work>) -> Self {
        Self { desk, findings: None, puzzle: None, error: None, follows_a_grid: false, asked: None }
    }

    fn act(&mut self, action: Action) {
        self.follows_a_grid = matches!(action, Action::Load(..)) && self.findings.is_some();
        match action {
            Action::Load(text, _) | Action::Text(text) if text.len() > LONGEST_TEXT => {
                self.desk.messages = Messages::error(search_text::Error::TextTooLarge);
            }
            Action::Load(text, _) if text.trim().is_empty() => {
                self.desk.messages = Messages::error(search_text::Error::NoGrid);
            }
            // One line is no grid, so it is words for the grid in hand.
            Action::Load(text, _) if self.findings.is_some() && !text.trim().contains('\n') => {
                let words = &mut self.desk.edit().input.words;
                *words = format!("{}\n{}", words.trim_end(), text.trim()).trim().into();
            }
            Action::Load(text, notices) => {
                // Words that were typed ahead of any grid are for this one.
                let SearchInput { text: old, words, .. } = &self.desk.work.input;
                let words = if old.trim().is_empty() { words.clone() } else { String::new() };
                let input = SearchInput { text, words, ..SearchInput::default() };
                self.desk.start(Work { input, ..Work::default() });
                self.desk.messages = Messages::notices(notices);
                self.reset();
            }
            Action::Text(text) => {
                let input = &mut self.desk.typing("text".into()).input;
                (input.text, input.typed) = (text, None);
            }
            Action::Words(words) => self.desk.typing("words".into()).input.words = words,
            Action::Credits(credits) => self.desk.typing("credits".into()).credits = credits,
            Action::MendLine(line, mended) => {
                let text = &mut self.desk.typing("text".into()).input.text;
                let lines =
                    (1..).zip(text.lines()).map(|(at, it)| if at == line { &mended } else { it });
                *text = lines.collect::<Vec<_>>().join("\n");
            }
            Action::EmptyGrid(size) => {
                let mut work = Work::default();
                work.set_grid(Grid::from_fn(size, |_| Letter::BLANK), String::new());
                self.desk.start(work);
                self.reset();
            }
            Action::Type(start, letters) => self.edit_grid(|grid| {
                let cells = grid.size().positions().skip_while(|&position| position != start);
                cells.zip(letters).for_each(|(position, letter)| grid[position] = letter);
            }),
            Action::CorrectGrid(word) => {
                let nearest = self.findings.as_ref().and_then(|it| it.nearest.get(word)?.clone());
                if let Some(Slip::Differs(differences)) = nearest.map(|nearest| nearest.slip) {
                    self.edit_grid(|grid| {
                        differences.into_iter().for_each(|it| grid[it.position] = it.in_word)
                    });
                }
            }
            Action::CorrectWord(word) => self.correct_word(word),
            Action::Hide(is_hidden) => self.desk.amend().is_hidden = is_hidden,
            Action::Found(found) => self.desk.edit().found = found,
        }
    }

    fn hear(&mut self, _: &Order, reply: Reply) {
        let Outcome::Solved(outcome) = reply.outcome else { return };
        self.error = outcome.as_ref().err().cloned();
        let share = |(search, findings)| (Rc::new(Puzzle::WordSearch(search)), Rc::new(findings));
        (self.puzzle, self.findings) = outcome.ok().map(|solved| share(solved.unpack())).unzip();
    }

    fn reset(&mut self) {
        self.asked = None;
    }

    fn settle(&mut self) {
        self.credit_puzzle();
        let input = &self.desk.work.input;
        if self.asked.as_deref() == Some(input) {
            return;
        }
        self.asked = Some(Rc::new(input.clone()));
        if input.text.trim().is_empty() {
            (self.desk.errand, self.findings, self.puzzle, self.error) = Default::default();
        } else {
            self.desk.order(Order::Solve(input.clone()));
        }
    }
}
