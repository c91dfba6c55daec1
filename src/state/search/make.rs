//! Making a word search: a list, hidden again whenever its words or the settings change.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Segment, Size};
use crate::job::recipe::{Placing, Recipe, SearchRecipe};
use crate::job::run::Limits;
use crate::job::worker::{Order, Outcome, Reply};
use crate::limits::BOARD_SIDE;
use crate::puzzle::{Credits, HiddenWord, Puzzle, WordSearch};
use crate::sorting::OrderBy;
use crate::state::class_set::{ClassSet, Original};
use crate::state::desk::{Desk, Messages, Tool, desk_field};
use crate::state::drafts::{Clueing, Drafts};
use crate::state::records::Saved;
use crate::state::word_table::{Survey, TableEdit, WordTable};
use crate::text::{Accents, Entry, Letter, letters, spell};
use crate::wordsearch::{Difficulty, Hiding, LeftOut, Overlap, Problem, nesting_notices};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub table: WordTable,
    /// `None` for a comfortable square.
    pub size: Option<Size>,
    pub directions: Vec<Direction>,
    pub overlap: Overlap,
    pub message: String,
    pub lower_case: bool,
    pub by_clues: bool,
    pub credits: Credits,
    /// The grid, with what it was made for.
    pub made: Option<(Problem, Hiding)>,
    pub class_set: Rc<ClassSet>,
    pub drafts: Drafts,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            table: WordTable::default(),
            size: None,
            directions: Difficulty::default().directions().to_vec(),
            overlap: Difficulty::default().overlap(),
            message: String::new(),
            lower_case: false,
            by_clues: false,
            credits: Credits::default(),
            made: None,
            class_set: Rc::default(),
            drafts: Drafts::default(),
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
            directions: Direction::ALL.to_vec(),
            lower_case: search.lower_case,
            by_clues: search.by_clues,
            credits: search.info.credits(),
            message: message.clone(),
            ..Self::default()
        };
        let lacks_accents = |word: &HiddenWord| {
            let cells = word.places.iter().take(1).flat_map(|place| place.positions());
            !cells.map(|at| &search.grid[at]).eq(&word.entry.letters(Accents::Keep))
        };
        if search.words.iter().any(lacks_accents) {
            work.table.overrides.accents = Accents::Ignore;
        }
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
        (work.size.is_some() && search.has_answers() && work.is_sound()).then_some(work)
    }

    fn words_made(&self) -> Option<&[Vec<Letter>]> {
        self.made.as_ref().map(|(problem, _)| &problem.words[..])
    }

    fn problem(&self, survey: &Survey) -> Problem {
        Problem {
            words: survey.usable.iter().map(|word| word.letters.clone()).collect(),
            size: self.size,
            directions: self.directions.clone(),
            overlap: self.overlap,
            message: letters(&self.message, self.table.accents()),
        }
    }

    /// The words and message of an earlier problem may have been changed since.
    fn recipe(&self, survey: &Survey, problem: Problem) -> SearchRecipe {
        let rows: HashMap<_, _> =
            survey.usable.iter().map(|word| (&word.letters, word.row)).collect();
        let entry = |word| match rows.get(word) {
            Some(&row) => self.table.rows[row].entry.clone(),
            None => Entry::new(spell(word), ""),
        };
        let is_current = letters(&self.message, self.table.accents()) == problem.message;
        SearchRecipe {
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
    const SHELF: &str = "search";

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
    /// As `Load`, for a list that has been read already.
    Start(Box<WordTable>, Vec<String>),
    Table(TableEdit),
    Credits(Credits),
    Resize(Option<Size>),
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
    pub desk: Desk<Work>,
    pub view: Rc<View>,
    viewed: Option<Rc<Work>>,
    /// Whether the grid was made for the words and settings as they are.
    is_made: bool,
}

impl MakeTool {
    /// Whether the grid is the one that the list asks for, or is about to be.
    pub fn is_current(&self) -> bool {
        self.desk.work.table.error.is_none() && (self.is_made || self.desk.errand.is_some())
    }

    pub fn original(&self) -> Option<Original> {
        let (problem, hiding) = self.desk.work.made.clone()?;
        let recipe = self.desk.work.recipe(&self.view.survey, problem);
        Some(Original::new(Recipe::Search(recipe), Placing::Search(hiding)))
    }

    /// A size with more room, and room for the longest word, if the user's own size can grow.
    pub fn larger_size(&self) -> Option<Size> {
        let lengths = self.view.survey.usable.iter().map(|word| word.letters.len());
        let longest = lengths.max().unwrap_or(0);
        let grown = |side: usize| (side + 2).max(longest).min(BOARD_SIDE);
        let size = self.desk.work.size?;
        Some(Size { rows: grown(size.rows), cols: grown(size.cols) }).filter(|&it| it != size)
    }

    fn hide(&mut self, problem: Problem) {
        let (seed, limits) = (self.desk.seed(), Limits::for_words(problem.words.len()));
        self.desk.order(Order::Hide { problem, seed, limits });
    }
}

impl View {
    /// `nesting` is given if it is known, since it is slow to find and a search reports often.
    fn of(work: &Work, survey: Rc<Survey>, nesting: Option<Vec<String>>) -> Self {
        let made = work.made.as_ref().filter(|_| !survey.usable.is_empty());
        let Some((problem, hiding)) = made else { return Self { survey, ..Self::default() } };
        let recipe = work.recipe(&survey, problem.clone());
        let places = recipe.entries.iter().zip(&hiding.places);
        let nesting = nesting.unwrap_or_else(|| nesting_notices(&problem.words));
        let mut notices = nesting.clone();
        notices.extend(hiding.message.as_ref().err().map(ToString::to_string));
        Self {
            puzzle: Some(Rc::new(Puzzle::WordSearch(recipe.puzzle(hiding)))),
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
    desk_field!();

    fn new(desk: Desk<Work>) -> Self {
        Self { desk, view: Rc::default(), viewed: None, is_made: false }
    }

    fn act(&mut self, action: Action) {
        let desk = &mut self.desk;
        match action {
            Action::Load(text, notices) => match WordTable::of_text(text) {
                Ok(table) => self.act(Action::Start(Box::new(table), notices)),
                Err(error) => desk.messages = Messages::error(error),
            },
            Action::Start(table, notices) => {
                let Work { directions, overlap, lower_case, .. } = (*desk.work).clone();
                desk.start(Work {
                    table: *table,
                    directions,
                    overlap,
                    lower_case,
                    ..Work::default()
                });
                desk.messages = Messages::notices(notices);
            }
            Action::Table(edit) if desk.work.table.allows(&edit) => {
                desk.written = desk.work.table.written_by(&edit);
                desk.edit_in(edit.field()).table.apply(edit);
            }
            Action::Table(_) => {}
            Action::Credits(credits) => desk.typing("credits".into()).credits = credits,
            Action::Resize(size) => desk.edit().size = size,
            Action::Difficulty(difficulty) => {
                let work = desk.edit();
                (work.directions, work.overlap) =
                    (difficulty.directions().to_vec(), difficulty.overlap());
            }
            Action::Direction(direction, is_on) => {
                let directions = &mut desk.edit().directions;
                directions.retain(|&other| other != direction);
                directions.extend(is_on.then_some(direction));
                directions.order_by(|&direction| direction);
            }
            Action::EveryDirection => desk.edit().directions = Direction::ALL.to_vec(),
            Action::Message(message) => desk.typing("message".into()).message = message,
            Action::LowerCase(is_on) => desk.edit().lower_case = is_on,
            Action::ByClues(is_on) => desk.edit().by_clues = is_on,
            Action::AddClues(clueing) => {
                let Work { table, drafts, .. } = desk.edit();
                desk.messages.notices = vec![table.add_clues(&clueing, drafts)];
            }
            Action::ClassSet(set) => desk.typing("class set".into()).class_set = Rc::new(set),
            Action::Reroll => {
                let problem = desk.edit().problem(&self.view.survey);
                self.hide(problem);
            }
            Action::Stop => desk.errand = None,
        }
    }

    fn hear(&mut self, order: &Order, reply: Reply) {
        if let (Order::Hide { problem, .. }, Outcome::Hiding(hiding)) = (order, reply.outcome) {
            self.desk.messages.error = None;
            self.desk.amend().made = Some((problem.clone(), hiding));
        }
    }

    fn settle(&mut self) {
        if self.viewed.as_ref().is_some_and(|viewed| Rc::ptr_eq(viewed, &self.desk.work)) {
            return;
        }
        let before = self.viewed.replace(Rc::clone(&self.desk.work));
        let survey = match &before {
            Some(it) if it.table == self.desk.work.table => Rc::clone(&self.view.survey),
            _ => Rc::new(self.desk.work.table.survey()),
        };
        let has_same_words = self.view.puzzle.is_some()
            && before.is_some_and(|it| it.words_made() == self.desk.work.words_made());
        let nesting = has_same_words.then(|| self.view.nesting.clone());
        self.view = Rc::new(View::of(&self.desk.work, survey, nesting));
        let wanted = self.desk.work.problem(&self.view.survey);
        self.is_made = self.desk.work.made.as_ref().is_some_and(|(problem, _)| *problem == wanted);
        if matches!(self.desk.order_in_hand(), Some(Order::Hide { problem, .. }) if *problem == wanted)
        {
            return;
        }
        self.desk.errand = None;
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
