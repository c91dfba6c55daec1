//! Making a codeword, by itself or round a list. It is made again whenever its words or size change.

#[cfg(feature = "app")]
mod page;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engines::fill::codeword::{Problem, USUAL_SIDE, Unfit};
use crate::job::spec::left_out_of_codeword;
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::codeword::{Codeword, USUAL_STARTERS};
use crate::kinds::{Credits, Info, Kind, Puzzle};
use crate::session::collections::{Collection, Cover, Listed, cover_of_table};
use crate::session::drafts::Drafts;
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::session::word_table::{Survey, TableEdit, WordTable};
use crate::session::{Messages, Session, Tool, session_field};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Whether a codeword has been asked for. It needs no list, so nothing else would show that.
    pub is_started: bool,
    pub table: WordTable,
    /// A codeword has no clues, but its list may go on to be a puzzle that has.
    pub drafts: Drafts,
    pub side: usize,
    /// The fewest letters to give.
    pub starters: usize,
    pub credits: Credits,
    /// The puzzle with only its needed letters given, and the words that it was made for.
    pub made: Option<(Codeword, Vec<String>)>,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            is_started: false,
            table: WordTable::default(),
            drafts: Drafts::default(),
            side: USUAL_SIDE,
            starters: USUAL_STARTERS,
            credits: Credits::default(),
            made: None,
        }
    }
}

impl Work {
    /// A codeword that has its answers, with the letters that it gives and no more.
    pub fn of_codeword(codeword: &Codeword) -> Option<Self> {
        codeword.has_answers().then(|| Self {
            is_started: true,
            table: WordTable::of_entries(codeword.info.title.clone(), std::iter::empty()),
            side: codeword.size().cols,
            starters: codeword.given.len(),
            credits: codeword.info.credits(),
            made: Some((codeword.clone(), Vec::new())),
            drafts: Drafts::default(),
        })
    }

    fn problem(&self, survey: &Survey) -> Problem {
        Problem { side: self.side, words: survey.usable.iter().map(|it| it.key.clone()).collect() }
    }

    fn puzzle(&self) -> Option<Codeword> {
        let (codeword, _) = self.made.clone()?;
        let info = self.credits.titled(&self.table.title);
        Some(Codeword { info, ..codeword }.with_starters(self.starters))
    }
}

impl Saved for Work {
    const COLLECTION: &str = "codeword";

    fn is_blank(&self) -> bool {
        !self.is_started
    }

    fn is_sound(&self) -> bool {
        self.made.as_ref().is_none_or(|(it, _)| it.is_sound() && it.has_answers())
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Another codeword, round a list that may be empty, with notices about where that came from.
    Start(WordTable, Vec<String>),
    /// A list, or in one line more words for the list in hand.
    Paste(String, Vec<String>),
    List(PuzzleList),
    Table(TableEdit),
    Credits(Credits),
    Resize(usize),
    Starters(usize),
    Reroll,
    Stop,
}

#[derive(Debug, Default)]
pub struct View {
    pub survey: Survey,
    pub puzzle: Option<Rc<Puzzle>>,
    /// The words that it was made for and lacks, each with the reason.
    pub left_out: Vec<(String, Unfit)>,
    /// Whether it was made for the words and size as they are.
    pub is_current: bool,
}

#[derive(Clone, Debug)]
pub struct CodewordTool {
    pub session: Session<Work>,
    pub view: Rc<View>,
    viewed: Option<Rc<Work>>,
}

impl CodewordTool {
    fn make(&mut self, problem: Problem) {
        let seed = self.session.seed();
        self.session.request(Request::Codeword { problem, seed });
    }
}

impl Tool for CodewordTool {
    type Work = Work;
    type Action = Action;
    session_field!();

    fn collections() -> Vec<Collection> {
        vec![Collection::of_puzzles::<Work>(true)]
    }

    fn new(session: Session<Work>) -> Self {
        Self { session, view: Rc::default(), viewed: None }
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        self.view.puzzle.clone().filter(|_| self.view.is_current)
    }

    fn act(&mut self, action: Action) {
        let session = &mut self.session;
        match action {
            Action::Start(table, notices) => {
                let Work { side, starters, .. } = *session.work;
                session.start(Work { is_started: true, table, side, starters, ..Work::default() });
                session.messages = Messages::notices(notices);
            }
            Action::Paste(text, _) if session.work.table.is_added_to_by(&text) => {
                self.act(Action::Table(TableEdit::Append(text)))
            }
            Action::Paste(text, notices) => match WordTable::of_text(text) {
                Ok(table) => self.act(Action::Start(table, notices)),
                Err(error) => session.messages = Messages::error(error),
            },
            Action::List(list) => {
                self.act(Action::Start(list.table(), Vec::new()));
                let work = self.session.amend();
                (work.credits, work.drafts) = (list.credits, list.drafts);
            }
            Action::Table(edit) if session.work.table.allows(&edit) => {
                session.written = session.work.table.written_by(&edit);
                session.edit_in(edit.field()).table.apply(edit);
            }
            Action::Table(_) => {}
            Action::Credits(credits) => session.typing("credits".into()).credits = credits,
            Action::Resize(side) => session.edit().side = side,
            Action::Starters(count) => session.edit().starters = count,
            Action::Reroll => {
                let problem = session.edit().problem(&self.view.survey);
                self.make(problem);
            }
            Action::Stop => session.job = None,
        }
    }

    fn hear(&mut self, request: &Request, reply: Reply) {
        if let (Request::Codeword { problem, .. }, Outcome::Codeword(Some(coded))) =
            (request, reply.outcome)
        {
            self.session.messages.error = None;
            let made = (coded.puzzle(Info::default(), 0), problem.words.clone());
            self.session.amend().made = Some(made);
        }
    }

    fn settle(&mut self) {
        let work = Rc::clone(&self.session.work);
        if self.viewed.replace(Rc::clone(&work)).is_some_and(|it| Rc::ptr_eq(&it, &work)) {
            return;
        }
        let survey = work.table.survey();
        let (wanted, made) = (work.problem(&survey), work.made.as_ref());
        let is_current =
            made.is_some_and(|(it, words)| it.size().cols == work.side && *words == wanted.words);
        let left_out = made.map(|(it, words)| left_out_of_codeword(it, words)).unwrap_or_default();
        let puzzle = work.puzzle().map(Puzzle::Codeword).map(Rc::new);
        self.view = Rc::new(View { survey, puzzle, left_out, is_current });
        let in_hand = self.session.request_in_hand();
        if !matches!(in_hand, Some(Request::Codeword { problem, .. }) if *problem == wanted) {
            self.session.job = None;
            if work.is_started && !is_current {
                self.make(wanted);
            }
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
        let thumbnail = self.puzzle().map(|it| it.thumbnail()).unwrap_or_default();
        let (name, side) = (Codeword::NAME.to_owned(), self.side);
        let kind = format!("{name}, {side} × {side}");
        Cover { name, kind, ..cover_of_table(&self.table, "", thumbnail) }
    }
}
