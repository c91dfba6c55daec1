//! Making a word search: a list, hidden again whenever its words or the settings change.

#[cfg(feature = "app")]
mod page;

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engines::word_search::{Difficulty, Hiding, LeftOut, Overlap, Problem, nesting_notices};
use crate::grid::{Direction, Segment, Shape, Size};
use crate::job::run::Limits;
use crate::job::spec::{Placing, SearchSpec, Spec};
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::kinds::{Credits, Kind, Puzzle, Thumbnail};
use crate::lexicon::topics::Topic;
use crate::limits::BOARD_SIDE;
use crate::session::class_set::{ClassSet, Original};
use crate::session::collections::{Collection, Cover, Listed, cover_of_table};
use crate::session::drafts::{Clueing, Drafts};
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::session::word_table::{Survey, TableEdit, WordTable};
use crate::session::{Messages, Session, Tool, session_field};
use crate::text::{Entry, Letter, Spelling, letters, spell};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub table: WordTable,
    /// `None` for a comfortable square.
    pub size: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    pub directions: Vec<Direction>,
    #[serde(with = "crate::session::stored_form")]
    pub overlap: Overlap,
    pub message: String,
    pub lower_case: bool,
    pub by_clues: bool,
    pub credits: Credits,
    /// The grid, with what it was made for.
    #[serde(with = "crate::session::stored_form")]
    pub made: Option<(Problem, Hiding)>,
    pub class_set: Rc<ClassSet>,
    pub drafts: Drafts,
    /// The words that the user has marked, in trying the puzzle out.
    pub found: Vec<Segment>,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            table: WordTable::default(),
            size: None,
            shape: None,
            directions: Difficulty::default().directions().to_vec(),
            overlap: Difficulty::default().overlap(),
            message: String::new(),
            lower_case: false,
            by_clues: false,
            credits: Credits::default(),
            made: None,
            class_set: Rc::default(),
            drafts: Drafts::default(),
            found: Vec::new(),
        }
    }
}

impl Work {
    pub fn difficulty(&self) -> Option<Difficulty> {
        let is_set =
            |it: &Difficulty| it.directions() == self.directions && it.overlap() == self.overlap;
        Difficulty::ALL.into_iter().find(is_set)
    }

    /// The list and grid of a word search, if this tool could have made it.
    pub fn of_search(search: &WordSearch) -> Option<Self> {
        let mut search = search.clone();
        let message = search.take_message();
        let entries = search.words.iter().map(|word| word.entry.clone());
        let mut work = Self {
            table: WordTable::of_entries(search.info.title.clone(), entries),
            size: Some(search.grid.size()).filter(|size| size.longer_side() <= BOARD_SIDE),
            shape: search.shape(),
            directions: Direction::ALL.to_vec(),
            lower_case: search.lower_case,
            by_clues: search.by_clues,
            credits: search.info.credits(),
            message: message.clone(),
            ..Self::default()
        };
        let cells = |word: &HiddenWord| {
            word.places
                .iter()
                .take(1)
                .flat_map(|it| it.positions())
                .map(|at| search.grid[at].clone())
                .collect()
        };
        let words: Vec<_> =
            search.words.iter().map(|word| (word.entry.word.as_str(), cells(word))).collect();
        work.table.set_spelling(Spelling::of_grid(&words));
        let places = search
            .words
            .iter()
            .map(|word| <[_; 1]>::try_from(&word.places[..]).ok().map(|[it]| Ok(it)));
        search.message = message;
        let hiding = Hiding {
            grid: search.grid.clone(),
            places: places.collect::<Option<_>>()?,
            message: Ok(search.message_cells()),
        };
        work.made = Some((work.problem(&work.table.survey()), hiding));
        let is_ours = work.size.is_some() && work.shape.is_some() == search.is_shaped();
        (is_ours && search.has_answers() && work.is_sound()).then_some(work)
    }

    fn words_made(&self) -> Option<&[Vec<Letter>]> {
        self.made.as_ref().map(|(problem, _)| &problem.words[..])
    }

    fn problem(&self, survey: &Survey) -> Problem {
        Problem {
            words: survey.usable.iter().map(|word| word.letters.clone()).collect(),
            size: self.size,
            shape: self.shape,
            directions: self.directions.clone(),
            overlap: self.overlap,
            message: letters(&self.message, self.table.spelling()),
        }
    }

    /// The words and message of an earlier problem may have been changed since.
    fn spec(&self, survey: &Survey, problem: Problem) -> SearchSpec {
        let rows: HashMap<_, _> =
            survey.usable.iter().map(|word| (&word.letters, word.row)).collect();
        let entry = |word| match rows.get(word) {
            Some(&row) => self.table.rows[row].entry.clone(),
            None => Entry::new(spell(word), ""),
        };
        let is_current = letters(&self.message, self.table.spelling()) == problem.message;
        SearchSpec {
            message: if is_current { self.message.clone() } else { spell(&problem.message) },
            info: self.credits.titled(&self.table.title),
            entries: problem.words.iter().map(entry).collect(),
            problem,
            lower_case: self.lower_case,
            by_clues: self.by_clues,
        }
    }
}

impl Saved for Work {
    const COLLECTION: &str = "search";

    fn is_blank(&self) -> bool {
        self.table.rows.is_empty() && self.table.text().trim().is_empty()
    }

    fn is_sound(&self) -> bool {
        self.made.as_ref().is_none_or(|(problem, Hiding { grid, places, .. })| {
            let lies_within = |place: &Segment| place.lies_within(grid.size());
            problem.words.len() == places.len() && places.iter().flatten().all(lies_within)
        }) && self.class_set.is_sound()
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Load(String, Vec<String>),
    /// The same, but one line is more words for the list in hand.
    Paste(String, Vec<String>),
    Found(Vec<Segment>),
    Topic(Topic),
    List(PuzzleList),
    Table(TableEdit),
    Credits(Credits),
    Resize(Option<Size>),
    Shape(Option<Shape>),
    Difficulty(Difficulty),
    Direction(Direction, bool),
    EveryDirection,
    Message(String),
    LowerCase(bool),
    ByClues(bool),
    AddClues(Clueing),
    ClassSet(ClassSet),
    Reroll,
    Stop,
}

#[derive(Debug, Default)]
pub struct View {
    pub survey: Rc<Survey>,
    pub puzzle: Option<Rc<Puzzle>>,
    pub left_out: Vec<(String, LeftOut)>,
    pub notices: Vec<String>,
    /// The notices on words that lie inside others.
    nesting: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct MakeTool {
    pub session: Session<Work>,
    pub view: Rc<View>,
    viewed: Option<Rc<Work>>,
    /// Whether the grid was made for the words and settings as they are.
    is_made: bool,
}

impl MakeTool {
    fn start(&mut self, table: WordTable, notices: Vec<String>) {
        let session = &mut self.session;
        let Work { directions, overlap, lower_case, .. } = (*session.work).clone();
        session.start(Work { table, directions, overlap, lower_case, ..Work::default() });
        session.messages = Messages::notices(notices);
    }

    /// Whether the grid is the one that the list asks for, or is about to be.
    pub fn is_current(&self) -> bool {
        self.session.work.table.error.is_none() && (self.is_made || self.session.job.is_some())
    }

    pub fn original(&self) -> Option<Original> {
        let (problem, hiding) = self.session.work.made.clone()?;
        let spec = self.session.work.spec(&self.view.survey, problem);
        Some(Original::new(Spec::Search(spec), Placing::Search(hiding)))
    }

    /// A size with more room, and room for the longest word, if the user's own size can grow.
    pub fn larger_size(&self) -> Option<Size> {
        let lengths = self.view.survey.usable.iter().map(|word| word.letters.len());
        let longest = lengths.max().unwrap_or(0);
        let grown = |side: usize| (side + 2).max(longest).min(BOARD_SIDE);
        let size = self.session.work.size?;
        Some(Size { rows: grown(size.rows), cols: grown(size.cols) }).filter(|&it| it != size)
    }

    fn hide(&mut self, problem: Problem) {
        let (seed, limits) = (self.session.seed(), Limits::for_words(problem.words.len()));
        self.session.request(Request::Hide { problem, seed, limits });
    }
}

impl View {
    /// `nesting` is given if it is known, since it is slow to find and a search reports often.
    fn of(work: &Work, survey: Rc<Survey>, nesting: Option<Vec<String>>) -> Self {
        let made = work.made.as_ref().filter(|_| !survey.usable.is_empty());
        let Some((problem, hiding)) = made else { return Self { survey, ..Self::default() } };
        let spec = work.spec(&survey, problem.clone());
        let places = spec.entries.iter().zip(&hiding.places);
        let nesting = nesting.unwrap_or_else(|| nesting_notices(&problem.words));
        let mut notices = nesting.clone();
        notices.extend(hiding.message.as_ref().err().map(ToString::to_string));
        Self {
            puzzle: Some(Rc::new(Puzzle::WordSearch(spec.puzzle(hiding)))),
            left_out: places
                .filter_map(|(it, place)| Some((it.word.clone(), place.err()?)))
                .collect(),
            notices,
            nesting,
            survey,
        }
    }
}

impl Tool for MakeTool {
    type Work = Work;
    type Action = Action;
    session_field!();

    fn collections() -> Vec<Collection> {
        vec![Collection::of_puzzles::<Work>(true)]
    }

    fn new(session: Session<Work>) -> Self {
        Self { session, view: Rc::default(), viewed: None, is_made: false }
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        self.view.puzzle.clone().filter(|_| self.is_current())
    }

    fn act(&mut self, action: Action) {
        let session = &mut self.session;
        match action {
            Action::Paste(text, _) if session.work.table.is_added_to_by(&text) => {
                self.act(Action::Table(TableEdit::Append(text)))
            }
            Action::Found(found) => session.edit().found = found,
            Action::Load(text, notices) | Action::Paste(text, notices) => {
                match WordTable::of_text(text) {
                    Ok(table) => self.start(table, notices),
                    Err(error) => session.messages = Messages::error(error),
                }
            }
            Action::Topic(topic) => self.start(WordTable::of_topic(topic), Vec::new()),
            Action::List(list) => {
                self.start(list.table(), Vec::new());
                let work = self.session.amend();
                (work.credits, work.drafts) = (list.credits, list.drafts);
            }
            Action::Table(edit) if session.work.table.allows(&edit) => {
                session.written = session.work.table.written_by(&edit);
                session.edit_in(edit.field()).table.apply(edit);
            }
            Action::Table(_) => {}
            Action::Credits(credits) => session.typing("credits".into()).credits = credits,
            Action::Resize(size) => session.edit().size = size,
            Action::Shape(shape) => session.edit().shape = shape,
            Action::Difficulty(difficulty) => {
                let work = session.edit();
                (work.directions, work.overlap) =
                    (difficulty.directions().to_vec(), difficulty.overlap());
            }
            Action::Direction(direction, is_on) => {
                let directions = &mut session.edit().directions;
                directions.retain(|&other| other != direction);
                directions.extend(is_on.then_some(direction));
                directions.sort();
            }
            Action::EveryDirection => session.edit().directions = Direction::ALL.to_vec(),
            Action::Message(message) => session.typing("message".into()).message = message,
            Action::LowerCase(is_on) => session.edit().lower_case = is_on,
            Action::ByClues(is_on) => session.edit().by_clues = is_on,
            Action::AddClues(clueing) => {
                let Work { table, drafts, .. } = session.edit();
                session.messages.notices = vec![table.add_clues(&clueing, drafts)];
            }
            Action::ClassSet(set) => session.typing("class set".into()).class_set = Rc::new(set),
            Action::Reroll => {
                let problem = session.edit().problem(&self.view.survey);
                self.hide(problem);
            }
            Action::Stop => session.job = None,
        }
    }

    fn hear(&mut self, request: &Request, reply: Reply) {
        if let (Request::Hide { problem, .. }, Outcome::Hiding(hiding)) = (request, reply.outcome) {
            self.session.messages.error = None;
            let work = self.session.amend();
            (work.made, work.found) = (Some((problem.clone(), hiding)), Vec::new());
        }
    }

    fn settle(&mut self) {
        if self.viewed.as_ref().is_some_and(|viewed| Rc::ptr_eq(viewed, &self.session.work)) {
            return;
        }
        let before = self.viewed.replace(Rc::clone(&self.session.work));
        let survey = match &before {
            Some(it) if it.table == self.session.work.table => Rc::clone(&self.view.survey),
            _ => Rc::new(self.session.work.table.survey()),
        };
        let has_same_words = self.view.puzzle.is_some()
            && before.is_some_and(|it| it.words_made() == self.session.work.words_made());
        let nesting = has_same_words.then(|| self.view.nesting.clone());
        self.view = Rc::new(View::of(&self.session.work, survey, nesting));
        let wanted = self.session.work.problem(&self.view.survey);
        self.is_made =
            self.session.work.made.as_ref().is_some_and(|(problem, _)| *problem == wanted);
        if matches!(self.session.request_in_hand(), Some(Request::Hide { problem, .. }) if *problem == wanted)
        {
            return;
        }
        self.session.job = None;
        if !self.is_made && !wanted.words.is_empty() {
            self.hide(wanted);
        }
    }
}

impl AsRef<WordTable> for Work {
    fn as_ref(&self) -> &WordTable {
        &self.table
    }
}

impl Listed for Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.table.title
    }

    fn cover(&self) -> Cover {
        let thumbnail = self.made.as_ref().map(|(_, hiding)| Thumbnail::of_letters(&hiding.grid));
        cover_of_table(&self.table, "Word search", thumbnail.unwrap_or_default())
    }
}
