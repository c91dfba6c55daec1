//! Solving a word search: text goes to the worker, and corrections come back into the text.

#[cfg(feature = "app")]
mod page;
mod retyping;
mod scanned;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::retyping::{is_another_puzzle, with_line_mended};
pub use self::scanned::Checks;
use crate::engines::word_search::Slip;
use crate::formats::search_text;
use crate::grid::{Grid, Position, Segment, Size};
use crate::job::solving::{Findings, SearchInput, SolveError};
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::kinds::{Credits, Kind, Puzzle, Thumbnail};
use crate::session::collections::{Collection, Cover, Listed};
use crate::session::photo::{LatestScan, Scan};
use crate::session::records::Saved;
use crate::session::{Messages, Session, Tool, session_field};
use crate::text::{Accents, Letter, counted, letters, spell};

/// No text within the limits is longer, and a page cannot hold much more in a box.
const LONGEST_TEXT: usize = 4_000_000;
/// A warning names so many words, and counts the rest.
const MOST_NAMED: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub input: SearchInput,
    /// What it is called, if not the title in its text.
    pub name: String,
    /// Whether the user is solving it themselves.
    pub is_hidden: bool,
    /// The words that they have found.
    pub found: Vec<Segment>,
    pub credits: Credits,
    /// If it was read from a picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checks: Option<Checks>,
}

impl Work {
    pub fn of_search(search: &WordSearch) -> Self {
        let mut work = Self { is_hidden: !search.has_answers(), ..Self::default() };
        work.input.words = word_lines(search);
        work.credits = search.info.credits();
        work.set_grid(search.grid.clone(), search.info.title.clone());
        work
    }

    fn of_text(text: String) -> Self {
        Self { input: SearchInput { text, ..SearchInput::default() }, ..Self::default() }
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
    const COLLECTION: &str = "solve";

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
    Scanned(Rc<Scan>),
    /// Goes back to looking over what was read from a picture.
    Check,
    Text(String),
    Words(String),
    Name(String),
    Credits(Credits),
    /// New text for the line that the error names.
    MendLine(String),
    /// Takes the text as more words for the puzzle that it was pasted over.
    FindInLastGrid,
    EmptyGrid(Size),
    /// Letters for the cells from one onwards, in reading order.
    Type(Position, Vec<Letter>),
    /// Makes room at a cell for a letter that was skipped.
    OpenGap(Position),
    /// Takes out a letter too many.
    CloseGap(Position),
    CorrectGrid(usize),
    CorrectWord(usize),
    Hide(bool),
    Found(Vec<Segment>),
}

#[derive(Clone, Debug)]
pub struct SolveTool {
    pub session: Session<Work>,
    pub findings: Option<Rc<Findings>>,
    pub puzzle: Option<Rc<Puzzle>>,
    pub error: Option<SolveError>,
    /// Whether the last action was a paste that took the place of a grid.
    pub follows_a_grid: bool,
    /// The input that was last sent to be solved.
    asked: Option<Rc<SearchInput>>,
    /// The id of the work that `puzzle` was read from.
    solved_id: String,
    latest: LatestScan,
}

impl SolveTool {
    pub fn solved(&self) -> Option<(&WordSearch, &Findings)> {
        let Puzzle::WordSearch(search) = self.puzzle.as_deref()? else { return None };
        Some((search, self.findings.as_deref()?))
    }

    /// The other words that would be lost if the grid were corrected to have this one.
    pub fn broken_by_correcting(&self, word: usize) -> Vec<&str> {
        let Some((search, findings)) = self.solved() else { return Vec::new() };
        let slip = findings.nearest.get(word).and_then(|it| Some(&it.as_ref()?.slip));
        let Some(Slip::Differs(differences)) = slip else { return Vec::new() };
        let is_cut = |place: &Segment| differences.iter().any(|it| place.covers(it.position));
        let is_lost = |it: &&HiddenWord| !it.places.is_empty() && it.places.iter().all(is_cut);
        search.words.iter().filter(is_lost).map(|it| it.entry.word.as_str()).collect()
    }

    /// What someone about to print or share the puzzle should know.
    pub fn warnings(&self) -> Vec<String> {
        let Some((search, _)) = self.solved() else { return Vec::new() };
        let missing = search.words.iter().filter(|word| word.places.is_empty());
        let missing: Vec<_> = missing.map(|word| word.entry.word.as_str()).collect();
        let (named, others) = missing.split_at(missing.len().min(MOST_NAMED));
        let others =
            if others.is_empty() { "".into() } else { format!(" and {} more", others.len()) };
        let blanks = search.grid.cells().iter().filter(|cell| **cell == Letter::BLANK).count();
        let warnings = [
            (!named.is_empty())
                .then(|| format!("Listed, but not in the grid: {}{others}.", named.join(", "))),
            (blanks > 0).then(|| format!("The grid has {}.", counted(blanks, "empty cell"))),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Begins another puzzle. Words in their own box go with it, unless they are the old grid's.
    fn start(&mut self, mut work: Work) {
        let is_own_list = self.solved().is_some_and(|(search, _)| {
            let found = search.words.iter().filter(|word| !word.places.is_empty());
            2 * found.count() >= search.words.len() && !search.grid.cells().contains(&Letter::BLANK)
        });
        let old = Rc::clone(&self.session.work);
        if !is_own_list {
            work.input.words.clone_from(&old.input.words);
        }
        if old.input.text.trim().is_empty() && !old.is_blank() {
            *self.session.edit() = Work { name: old.name.clone(), ..work };
        } else {
            self.session.start(work);
        }
        self.reset();
    }

    fn reopen_last(&mut self) {
        self.session.go_back();
        self.reset();
    }

    /// A text that replaces the grid is a new puzzle, unless it is the last one cut and pasted back.
    fn set_text(&mut self, text: String) {
        let old = &self.session.work.input.text;
        if is_another_puzzle(old, self.solved().map(|(search, _)| &search.grid), &text) {
            return self.start(Work::of_text(text));
        }
        let is_last = |last: &Work| last.input.text.trim() == text.trim();
        if self.session.work.is_blank() && self.session.previous().is_some_and(is_last) {
            return self.reopen_last();
        }
        let input = &mut self.session.typing("text".into()).input;
        (input.text, input.typed) = (text, None);
    }

    fn forget_solution(&mut self) {
        (self.findings, self.puzzle, self.error) = Default::default();
    }

    fn add_words(&mut self, more: &str) {
        let words = &mut self.session.edit().input.words;
        *words = format!("{}\n{}", words.trim_end(), more.trim()).trim().into();
    }

    /// Changes the grid. Words that were below it move to their own box, since the text is rewritten.
    fn edit_grid(&mut self, change: impl FnOnce(&mut Grid<Letter>)) {
        let Some((search, findings)) = self.solved() else { return };
        let (mut search, is_discovered) = (search.clone(), findings.is_discovered);
        let work = self.session.edit();
        match work.input.typed.take() {
            Some(typed) => search.grid = typed,
            None if is_discovered => {}
            None => work.input.words = word_lines(&search),
        }
        let before = work.checks.is_some().then(|| search.grid.clone());
        change(&mut search.grid);
        if let Some((checks, before)) = work.checks.as_mut().zip(before) {
            let changed = before.iter().filter(|&(at, letter)| search.grid[at] != *letter);
            changed.for_each(|(at, _)| checks.settle(at));
        }
        work.set_grid(search.grid.clone(), search.info.title.clone());
        // Typing shows at once, and its words follow.
        self.puzzle = Some(Rc::new(Puzzle::WordSearch(search)));
    }

    /// Moves the letters from a cell up to the next empty one, by one place in reading order.
    fn shift_letters(&mut self, start: Position, is_forwards: bool) {
        let Some((search, _)) = self.solved() else { return };
        let grid = self.session.work.input.typed.as_ref().unwrap_or(&search.grid);
        let cells = grid.size().positions().skip_while(|&at| at != start);
        let cells: Vec<_> = cells.filter(|&at| grid[at] != Letter::OUTSIDE).collect();
        let gap = cells.iter().skip(1).position(|&at| grid[at] == Letter::BLANK);
        let moved = &cells[..gap.map_or(cells.len(), |gap| gap + 2)];
        let mut letters: Vec<_> = moved.iter().map(|&at| grid[at].clone()).collect();
        let lost = match is_forwards {
            true => letters.pop().inspect(|_| letters.insert(0, Letter::BLANK)),
            false => (!letters.is_empty())
                .then(|| letters.remove(0))
                .inspect(|_| letters.push(Letter::BLANK)),
        };
        self.edit_grid(|grid| {
            moved.iter().zip(letters).for_each(|(&at, letter)| grid[at] = letter)
        });
        if let Some(lost) = lost.filter(|it| is_forwards && *it != Letter::BLANK) {
            self.session
                .messages
                .notices
                .push(format!("The last letter, {lost}, had no cell left and was dropped."));
        }
    }

    /// The worker is sent only what it searches, so the credits join the puzzle here.
    fn credit_puzzle(&mut self) {
        let Work { credits, name, .. } = &*self.session.work;
        let is_named = |title: &str| name.is_empty() || title == name;
        let stale = self
            .puzzle
            .as_mut()
            .filter(|it| it.info().credits() != *credits || !is_named(&it.info().title));
        if let Some(Puzzle::WordSearch(search)) = stale.map(Rc::make_mut) {
            search.info = credits.titled(if name.is_empty() { &search.info.title } else { name });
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
        self.session.amend().input.words = word_lines(&search);
    }
}

impl Tool for SolveTool {
    type Work = Work;
    type Action = Action;
    session_field!();

    fn collections() -> Vec<Collection> {
        vec![Collection::of_puzzles::<Work>(true)]
    }

    fn new(session: Session<Work>) -> Self {
        Self {
            session,
            findings: None,
            puzzle: None,
            error: None,
            follows_a_grid: false,
            asked: None,
            solved_id: String::new(),
            latest: LatestScan::default(),
        }
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        self.puzzle.clone()
    }

    fn act(&mut self, action: Action) {
        self.follows_a_grid = matches!(action, Action::Load(..)) && self.findings.is_some();
        match action {
            Action::Load(text, _) | Action::Text(text) if text.len() > LONGEST_TEXT => {
                self.session.messages = Messages::error(search_text::Error::TextTooLarge);
            }
            Action::Load(text, _) if text.trim().is_empty() => {
                self.session.messages = Messages::error(search_text::Error::NoGrid);
            }
            // One line is no grid, so it is words for the grid in hand.
            Action::Load(text, _) if self.findings.is_some() && !text.trim().contains('\n') => {
                self.add_words(&text)
            }
            Action::Load(text, notices) => {
                self.start(Work::of_text(text));
                self.session.messages = Messages::notices(notices);
            }
            Action::Scanned(scan) => self.take_scan(scan),
            Action::Check => {
                if self.session.work.input.typed.is_none() {
                    self.edit_grid(|_| ());
                }
                self.session.amend().checks.iter_mut().for_each(|it| it.is_open = true);
            }
            Action::Text(text) => self.set_text(text),
            Action::Words(words) => self.session.typing("words".into()).input.words = words,
            Action::Name(name) => self.session.typing("name".into()).name = name,
            Action::Credits(credits) => self.session.typing("credits".into()).credits = credits,
            Action::MendLine(mended) => {
                let Some(SolveError::Grid(error)) = &self.error else { return };
                match with_line_mended(&self.session.work.input.text, error, &mended) {
                    Ok(text) => (self.session.edit().input.text, self.error) = (text, None),
                    Err(refusal) => self.session.messages = Messages::error(refusal),
                }
            }
            Action::FindInLastGrid => {
                let words = self.session.work.input.text.clone();
                self.reopen_last();
                self.add_words(&words);
            }
            Action::EmptyGrid(size) => {
                let mut work = Work::default();
                work.set_grid(Grid::from_fn(size, |_| Letter::BLANK), String::new());
                let is_list = self.error == Some(SolveError::Grid(search_text::Error::NoGrid));
                let list = is_list.then(|| self.session.work.input.text.clone());
                self.start(work);
                list.inspect(|words| self.add_words(words));
            }
            Action::Type(start, letters) => {
                self.edit_grid(|grid| {
                    let cells = grid.size().positions().skip_while(|&position| position != start);
                    cells.zip(letters).for_each(|(position, letter)| grid[position] = letter);
                });
                self.session.amend().checks.iter_mut().for_each(|it| it.settle(start));
            }
            Action::OpenGap(at) => self.shift_letters(at, true),
            Action::CloseGap(at) => self.shift_letters(at, false),
            Action::CorrectGrid(word) if !self.broken_by_correcting(word).is_empty() => {}
            Action::CorrectGrid(word) => {
                let nearest = self.findings.as_ref().and_then(|it| it.nearest.get(word)?.clone());
                if let Some(Slip::Differs(differences)) = nearest.map(|nearest| nearest.slip) {
                    self.edit_grid(|grid| {
                        differences.into_iter().for_each(|it| grid[it.position] = it.in_word)
                    });
                }
            }
            Action::CorrectWord(word) => self.correct_word(word),
            Action::Hide(is_hidden) => {
                let work = self.session.amend();
                work.is_hidden = is_hidden;
                work.checks.iter_mut().for_each(|it| it.is_open = false);
            }
            Action::Found(found) => self.session.edit().found = found,
        }
    }

    fn hear(&mut self, _: &Request, reply: Reply) {
        let outcome = match reply.outcome {
            Outcome::Solved(outcome) => outcome,
            Outcome::Refused(_) => return self.forget_solution(),
            _ => return,
        };
        self.solved_id.clone_from(&self.session.id);
        self.error = outcome.as_ref().err().cloned();
        let share = |(search, findings)| (Rc::new(Puzzle::WordSearch(search)), Rc::new(findings));
        (self.puzzle, self.findings) = outcome.ok().map(|solved| share(solved.unpack())).unzip();
    }

    fn reset(&mut self) {
        self.asked = None;
        if self.solved_id != self.session.id {
            self.forget_solution();
        }
    }

    fn settle(&mut self) {
        self.credit_puzzle();
        if let Some(checks) = &self.session.work.checks {
            self.latest.note(&self.session.id, &checks.source);
        }
        let input = &self.session.work.input;
        if self.asked.as_deref() == Some(input) {
            return;
        }
        self.asked = Some(Rc::new(input.clone()));
        if input.text.trim().is_empty() {
            self.session.job = None;
            self.forget_solution();
        } else {
            self.session.request(Request::Solve(input.clone()));
        }
    }
}

impl Listed for Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn cover(&self) -> Cover {
        let lines = || self.input.text.lines().map(str::trim).filter(|line| !line.is_empty());
        // A title above the grid is seldom as wide as the second line, which is a row.
        let rows = || {
            lines()
                .filter(|line| !line.contains([':', ',']))
                .map(|line| letters(line, Accents::Keep))
        };
        let width = rows().take(2).last().map(|row| row.len());
        Cover {
            name: lines().next().unwrap_or("Word search").chars().take(40).collect(),
            kind: "Word search to solve".into(),
            contents: format!("{} {}", self.input.words, lines().next_back().unwrap_or_default()),
            thumbnail: self.input.typed.as_ref().map_or_else(
                || {
                    Thumbnail::of_rows(
                        rows()
                            .skip_while(|row| Some(row.len()) != width)
                            .take_while(|row| Some(row.len()) == width),
                    )
                },
                Thumbnail::of_letters,
            ),
        }
    }
}
