//! The Crossword tool: a list, laid out again whenever its words or the board change.

#[cfg(feature = "app")]
mod page;
mod view;
mod work;

use std::rc::Rc;

pub use view::View;
pub use work::{Arrangement, Work};

use crate::engines::freeform::{Bridge, Hold, Problem, Word};
use crate::grid::{Position, Size};
use crate::job::spec::{CrosswordSpec, Placing, Spec};
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::Credits;
use crate::kinds::Puzzle;
use crate::lexicon::topics::Topic;
use crate::limits::BOARD_SIDE;
use crate::session::class_set::{ClassSet, Original};
use crate::session::collections::Collection;
use crate::session::drafts::Clueing;
use crate::session::puzzle_list::PuzzleList;
use crate::session::word_table::{Row, Survey, TableEdit, Usable, WordTable};
use crate::session::{Messages, Session, Tool, session_field};
use crate::text::{Entry, spell};

/// Earlier layouts that are kept, and the most places that they may hold between them.
const EARLIER_LAYOUTS: usize = 20;
const EARLIER_PLACES: usize = 6_000;
/// The least by which Enlarge adds to each side.
const ENLARGEMENT: usize = 2;

#[derive(Clone, Debug)]
pub enum Action {
    /// A list that was dropped or pasted, which starts a new puzzle, with notices about its file.
    Load(String, Vec<String>),
    /// The same, but one line is a clue for the selected word, or more words for the list in hand.
    Paste(String, Vec<String>),
    Topic(Topic),
    /// Another puzzle's list, and whether it is to be a fill-in puzzle.
    List(PuzzleList, bool),
    FillIn(bool),
    Table(TableEdit),
    Credits(Credits),
    Resize(Option<Size>),
    Seconds(Option<u64>),
    Attempts(Option<u64>),
    Reroll,
    Stop,
    GoBackTo(usize),
    Select(Option<usize>),
    SelectAt(Position),
    Pin(usize, bool),
    MustHave(usize, bool),
    Apart(usize, bool),
    Enlarge(usize),
    FindBridges(usize),
    AddBridge(usize),
    AddClues(Clueing),
    OtherClue(usize, Clueing),
    AcceptDraft(usize),
    ClassSet(ClassSet),
}

#[derive(Clone, Debug)]
pub struct CrosswordTool {
    pub session: Session<Work>,
    pub view: Rc<View>,
    viewed: Option<Rc<Work>>,
    pub selected: Option<usize>,
    /// A left-out row, and the words that would join it on once they are known.
    pub bridges: Option<(usize, Option<Rc<Vec<Bridge>>>)>,
    pub attempts_made: u64,
    /// Whether the list is still being typed from nothing, so that no layout is worth keeping yet.
    is_first_draft: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// Only pinned words stay.
    Afresh,
    /// Every word stays if it can.
    InPlace,
}

impl CrosswordTool {
    fn start(&mut self, table: WordTable, notices: Vec<String>) {
        self.session.start(Work { table: table.into(), ..Work::default() });
        self.session.messages = Messages::notices(notices);
        self.reset();
    }

    pub fn is_building(&self) -> bool {
        matches!(self.session.request_in_hand(), Some(Request::Build { .. }))
    }

    /// Whether the grid is the one that the list asks for, or is about to be.
    pub fn is_current(&self) -> bool {
        self.session.work.table.error.is_none() && (!self.view.is_stale || self.is_building())
    }

    pub fn original(&self) -> Original {
        let (work, words) = (&self.session.work, &self.view.survey.usable);
        let spec = Spec::Crossword(spec(work, words, Start::Afresh));
        Original::new(spec, Placing::Crossword(work.layout.layout(words)))
    }

    /// A layout's progress changes the work many times a second, and the list not at all.
    fn survey(&self) -> Rc<Survey> {
        let table = &self.session.work.table;
        match &self.viewed {
            Some(viewed) if viewed.table == *table => Rc::clone(&self.view.survey),
            _ => Rc::new(table.survey()),
        }
    }

    fn build(&mut self, start: Start, avoid: &[Arrangement]) {
        let (work, survey) = (Rc::clone(&self.session.work), self.survey());
        let words = &survey.usable;
        let mut problem = spec(&work, words, start).problem;
        let places = |earlier: &Arrangement| words.iter().map(|word| earlier.place(word)).collect();
        problem.avoid = avoid.iter().map(places).collect();
        let (seed, limits) = (self.session.seed(), work.limits(words.len()));
        self.session.request(Request::Build { problem, seed, limits });
        (self.bridges, self.attempts_made) = (None, 0);
    }

    /// Builds afresh if the layout has too few of the words to be worth keeping.
    fn rebuild(&mut self) {
        let (work, words) = (&self.session.work, &self.view.survey.usable);
        let known = words.iter().filter(|word| work.layout.places.contains_key(&word.key)).count();
        let is_same_board = work.layout.asked == work.size;
        self.build(
            if !self.is_first_draft && is_same_board && 2 * known >= words.len() {
                Start::InPlace
            } else {
                Start::Afresh
            },
            &[],
        );
    }

    fn edit_table(&mut self, edit: TableEdit) {
        if !self.session.work.table.allows(&edit) {
            return;
        }
        if !matches!(edit, TableEdit::Clue(..) | TableEdit::Title(_)) {
            self.bridges = None;
            self.selected.take_if(|_| !matches!(edit, TableEdit::Word(..)));
        }
        self.session.written = self.session.work.table.written_by(&edit);
        self.session.edit_in(edit.field()).table_mut().apply(edit);
    }

    fn edit_row(&mut self, row: usize, change: impl FnOnce(&mut Row)) {
        self.session.edit().table_mut().rows.get_mut(row).map(change);
    }

    fn other_clue(&mut self, row: usize, clueing: &Clueing) {
        let (entries, mut drafts) =
            (self.session.work.table.entries(), self.session.work.drafts.clone());
        let Some(entry) = entries.get(row) else { return };
        match drafts.next(&clueing.chooser(&entries), entry) {
            Ok(clue) => {
                let work = self.session.edit();
                work.table_mut().apply(TableEdit::Clue(row, clue));
                work.drafts = drafts;
            }
            Err(remark) => self.session.messages = Messages::notices(vec![remark]),
        }
    }

    /// Tries again with the new effort, if there is a word to gain.
    fn set_effort(&mut self, change: impl FnOnce(&mut Work)) {
        change(self.session.edit());
        if !self.view.left_out.is_empty() {
            self.build(Start::Afresh, &[]);
        }
    }

    fn reroll(&mut self) {
        let work = self.session.edit();
        work.earlier.retain(|earlier| *earlier != work.layout);
        work.earlier.push(work.layout.clone());
        let kept = (EARLIER_PLACES / work.layout.places.len().max(1)).clamp(1, EARLIER_LAYOUTS);
        work.earlier.drain(..work.earlier.len().saturating_sub(kept));
        let avoid = work.earlier.clone();
        self.build(Start::Afresh, &avoid);
    }

    fn enlarge(&mut self, row: usize) {
        let word = self.view.survey.usable.iter().find(|word| word.row == row);
        let needed = word.map_or(0, |word| word.letters.len());
        let work = self.session.edit();
        let Size { rows, cols } = work.layout.size;
        let grown = |side: usize| (side + ENLARGEMENT.max(side / 10)).max(needed).min(BOARD_SIDE);
        work.size = Some(Size { rows: grown(rows), cols: grown(cols) });
        self.build(Start::Afresh, &[]);
    }

    fn find_bridges(&mut self, row: usize) {
        let words = &self.view.survey.usable;
        let Some(stranded) = words.iter().position(|word| word.row == row) else { return };
        let problem = spec(&self.session.work, words, Start::InPlace).problem;
        let layout = self.session.work.layout.layout(words);
        self.session.request(Request::Bridge { problem, layout, stranded });
        self.bridges = Some((row, None));
    }

    fn add_bridge(&mut self, index: usize) {
        let offered = self.bridges.take().and_then(|(_, bridges)| bridges?.get(index).cloned());
        let Some(Bridge { word, layout }) = offered else { return };
        let keys = self.view.survey.usable.iter().map(|word| word.key.clone());
        let work = self.session.edit();
        work.table_mut().apply(TableEdit::Add(Entry::new(word.to_lowercase(), "")));
        work.layout = Arrangement::new(layout, keys.chain([word]), work.size);
    }
}

fn spec(work: &Work, words: &[Usable], start: Start) -> CrosswordSpec {
    let rows = &work.table.rows;
    let word = |word: &Usable| {
        let (Row { must_have, apart, pinned, .. }, place) =
            (&rows[word.row], work.layout.place(word));
        let kept = place.filter(|_| start == Start::InPlace).map(Hold::Kept);
        let hold = place.filter(|_| *pinned).map(Hold::Pinned).or(kept);
        Word { letters: word.letters.clone(), must_have: *must_have, apart: *apart, hold }
    };
    CrosswordSpec {
        info: work.credits.titled(&work.table.title),
        entries: words.iter().map(|word| work.entry(word.row)).collect(),
        spelling: work.table.spelling(),
        problem: Problem {
            words: words.iter().map(word).collect(),
            size: work.size,
            avoid: vec![],
        },
    }
}

impl Tool for CrosswordTool {
    type Work = Work;
    type Action = Action;
    session_field!();

    fn collections() -> Vec<Collection> {
        vec![Collection::of_puzzles::<Work>(true)]
    }

    fn new(session: Session<Work>) -> Self {
        Self {
            session,
            view: Rc::default(),
            viewed: None,
            selected: None,
            bridges: None,
            attempts_made: 0,
            is_first_draft: false,
        }
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        self.view.puzzle.clone().filter(|_| self.is_current())
    }

    fn act(&mut self, action: Action) {
        self.is_first_draft = matches!(action, Action::Table(TableEdit::Text(_)))
            && (self.is_first_draft || self.session.work.table.rows.is_empty());
        match action {
            Action::Paste(text, _) if self.session.work.table.is_added_to_by(&text) => self
                .edit_table(match self.selected {
                    Some(row) => TableEdit::Clue(row, text.trim().into()),
                    None => TableEdit::Append(text),
                }),
            Action::Load(text, notices) | Action::Paste(text, notices) => {
                match WordTable::of_text(text) {
                    Ok(table) => self.start(table, notices),
                    Err(error) => self.session.messages = Messages::error(error),
                }
            }
            Action::Topic(topic) => self.start(WordTable::of_topic(topic), Vec::new()),
            Action::List(list, is_fill_in) => {
                self.start(list.table(), Vec::new());
                let work = self.session.amend();
                (work.credits, work.drafts, work.is_fill_in) =
                    (list.credits, list.drafts, is_fill_in);
            }
            Action::FillIn(is_on) => self.session.edit().is_fill_in = is_on,
            Action::Table(edit) => self.edit_table(edit),
            Action::Credits(credits) => self.session.typing("credits".into()).credits = credits,
            Action::Resize(size) => self.session.edit().size = size,
            Action::Seconds(seconds) => self.set_effort(|work| work.seconds = seconds),
            Action::Attempts(attempts) => self.set_effort(|work| work.attempts = attempts),
            Action::Reroll => self.reroll(),
            Action::Stop => drop(self.session.job.take_if(|_| !self.view.is_stale)),
            Action::GoBackTo(index) if index < self.session.work.earlier.len() => {
                let work = self.session.edit();
                std::mem::swap(&mut work.layout, &mut work.earlier[index]);
                work.size = work.layout.asked;
                (self.session.job, self.bridges) = (None, None);
            }
            Action::GoBackTo(_) => {}
            Action::Select(row) => self.selected = row,
            Action::SelectAt(position) => {
                let through = self.view.placed.iter().filter(|(_, place)| place.covers(position));
                let rows = through.map(|&(row, _)| row);
                self.selected = rows.min_by_key(|&row| Some(row) == self.selected);
            }
            Action::Pin(row, pinned) => self.edit_row(row, |row| row.pinned = pinned),
            Action::MustHave(row, must_have) => {
                self.edit_row(row, |row| row.must_have = must_have);
                if must_have && self.view.left_out.iter().any(|&(other, _)| other == row) {
                    self.build(Start::Afresh, &[]);
                }
            }
            Action::Apart(row, apart) => {
                self.edit_row(row, |row| row.apart = apart);
                self.build(Start::InPlace, &[]);
            }
            Action::Enlarge(row) => self.enlarge(row),
            Action::FindBridges(row) => self.find_bridges(row),
            Action::AddBridge(index) => self.add_bridge(index),
            Action::AddClues(clueing) => {
                let Work { table, drafts, .. } = self.session.edit();
                self.session.messages.notices =
                    vec![Rc::make_mut(table).add_clues(&clueing, drafts)];
            }
            Action::OtherClue(row, clueing) => self.other_clue(row, &clueing),
            Action::ClassSet(set) => {
                self.session.typing("class set".into()).class_set = Rc::new(set)
            }
            Action::AcceptDraft(row) => {
                let Work { table, drafts, .. } = self.session.edit();
                table.rows.get(row).inspect(|row| drafts.accept(&row.entry.clue));
            }
        }
    }

    fn hear(&mut self, request: &Request, reply: Reply) {
        match (request, reply.outcome) {
            (Request::Build { problem, .. }, Outcome::Layout { layout, attempts }) => {
                let keys = problem.words.iter().map(|word| spell(&word.letters));
                let layout = Arrangement::new(layout, keys, problem.size);
                if layout != self.session.work.layout {
                    self.session.amend().layout = layout;
                }
                self.attempts_made = attempts;
            }
            (_, Outcome::Bridges(found)) => {
                self.bridges = self.bridges.take().map(|(row, _)| (row, Some(Rc::new(found))));
            }
            _ => self.bridges = None,
        }
    }

    fn reset(&mut self) {
        (self.selected, self.bridges, self.attempts_made) = Default::default();
    }

    fn settle(&mut self) {
        if self.viewed.as_ref().is_some_and(|viewed| Rc::ptr_eq(viewed, &self.session.work)) {
            return;
        }
        self.view = Rc::new(View::of(&self.session.work, self.survey()));
        self.viewed = Some(Rc::clone(&self.session.work));
        let words = self.view.survey.usable.iter().map(|word| &word.letters);
        let is_ordered = matches!(self.session.request_in_hand(), Some(Request::Build { problem, .. })
            if problem.size == self.session.work.size && problem.words.iter().map(|it| &it.letters).eq(words));
        if self.view.is_stale && !is_ordered {
            self.rebuild();
        } else if self.is_building() && !is_ordered {
            self.session.job = None;
        }
    }
}
