//! What the tools share whose puzzle is a list with no grid. Each supplies a [`Worksheet`].

#[cfg(feature = "app")]
pub(crate) mod page;

use std::fmt::Debug;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::{Credits, Info, Puzzle};
use crate::lexicon::topics::Topic;
use crate::session::collections::{Collection, Cover, Listed, cover_of_table};
use crate::session::drafts::{Clueing, Drafts};
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::session::word_table::{Survey, TableEdit, WordTable};
use crate::session::{Messages, Session, Tool, session_field};
use crate::text::{Entry, Spelling};

pub trait Stored:
    Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + 'static
{
}

impl<T: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + 'static> Stored for T {}

/// The rows that can be used, with all else that a puzzle takes from its list.
pub struct Words {
    pub info: Info,
    pub entries: Vec<Entry>,
    pub spelling: Spelling,
}

/// What a worksheet needs in order to suit its words.
pub enum Need<W> {
    Nothing,
    Become(W),
    Ask(Box<Request>),
}

/// A kind of puzzle's random choices. They are saved, so that it prints the same every time.
pub trait Worksheet: Stored {
    const COLLECTION: &str;
    const KIND: &str;
    /// Whether a bare list is no use to it, and so is given clues.
    const NEEDS_CLUES: bool;

    type Options: Stored;

    /// With `is_afresh`, none of the choices is kept.
    fn need(&self, words: &Words, is_afresh: bool, seed: u64) -> Need<Self>;

    /// What the worker has made of a request.
    fn of_reply(request: &Request, outcome: Outcome) -> Option<Self>;

    /// The puzzle, if there are words enough, and notices of whatever it leaves out.
    fn puzzle(&self, words: &Words, options: &Self::Options) -> (Option<Puzzle>, Vec<String>);

    /// The work that gives this puzzle, if it is of this kind and has its answers.
    fn work_of(puzzle: &Puzzle) -> Option<Work<Self>>;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, bound = "")]
pub struct Work<W: Worksheet> {
    pub table: WordTable,
    pub credits: Credits,
    pub drafts: Drafts,
    pub options: W::Options,
    pub made: W,
}

impl<W: Worksheet> Work<W> {
    pub fn of_list(list: PuzzleList) -> Self {
        Self { table: list.table(), credits: list.credits, drafts: list.drafts, ..Self::default() }
    }

    pub fn of_words(Words { info, entries, spelling }: Words) -> Self {
        let (credits, title) = (info.credits(), info.title);
        Self::of_list(PuzzleList { title, entries, spelling, credits, drafts: Drafts::default() })
    }

    fn words(&self, survey: &Survey) -> Words {
        Words {
            info: self.credits.titled(&self.table.title),
            entries: survey.usable.iter().map(|it| self.table.rows[it.row].entry.clone()).collect(),
            spelling: self.table.spelling(),
        }
    }
}

impl<W: Worksheet> Saved for Work<W> {
    const COLLECTION: &'static str = W::COLLECTION;

    fn is_blank(&self) -> bool {
        self.table.rows.is_empty() && self.table.text().trim().is_empty()
    }
}

impl<W: Worksheet> AsRef<WordTable> for Work<W> {
    fn as_ref(&self) -> &WordTable {
        &self.table
    }
}

impl<W: Worksheet> Listed for Work<W> {
    fn name_mut(&mut self) -> &mut String {
        &mut self.table.title
    }

    fn cover(&self) -> Cover {
        let (puzzle, _) = self.made.puzzle(&self.words(&self.table.survey()), &self.options);
        cover_of_table(&self.table, W::KIND, puzzle.map(|it| it.thumbnail()).unwrap_or_default())
    }
}

#[derive(Clone, Debug)]
pub enum Action<W: Worksheet> {
    Load(String, Vec<String>),
    /// The same, but one line is more words for the list in hand.
    Paste(String, Vec<String>),
    Topic(Topic),
    List(PuzzleList),
    Table(TableEdit),
    Credits(Credits),
    /// With the field, if it is a keystroke in one.
    Options(W::Options, Option<&'static str>),
    AddClues(Clueing),
    /// The same, unasked, for a list that came bare.
    CluesCame(Clueing),
    Reroll,
}

#[derive(Debug, Default)]
pub struct View {
    pub survey: Survey,
    pub puzzle: Option<Rc<Puzzle>>,
    pub notices: Vec<String>,
    /// Whether the worker has yet to answer for some of the words.
    pub is_stale: bool,
}

#[derive(Clone, Debug)]
pub struct WorksheetTool<W: Worksheet> {
    pub session: Session<Work<W>>,
    pub view: Rc<View>,
    viewed: Option<Rc<Work<W>>>,
    /// Whether the list came bare, and is waiting for the bank's clues.
    pub wants_clues: bool,
}

impl<W: Worksheet> WorksheetTool<W> {
    fn start(&mut self, work: Work<W>, notices: Vec<String>) {
        self.wants_clues = W::NEEDS_CLUES && !work.table.rows.is_empty() && !work.table.has_clues();
        self.session.start(work);
        self.session.messages = Messages::notices(notices);
    }

    /// Whether the puzzle is the one that the list asks for, or is about to be.
    pub fn is_current(&self) -> bool {
        let is_coming = !self.view.is_stale || self.session.job.is_some();
        self.session.work.table.error.is_none() && is_coming
    }

    /// Returns whether that takes the worker.
    fn meet_need(&mut self, words: &Words, is_afresh: bool) -> bool {
        let seed = self.session.seed();
        self.session.job = None;
        match self.session.work.made.need(words, is_afresh, seed) {
            Need::Nothing => {}
            Need::Become(made) => self.session.amend().made = made,
            Need::Ask(request) => self.session.request(*request),
        }
        self.session.job.is_some()
    }
}

impl<W: Worksheet> Tool for WorksheetTool<W> {
    type Work = Work<W>;
    type Action = Action<W>;
    session_field!();

    fn collections() -> Vec<Collection> {
        vec![Collection::of_puzzles::<Work<W>>(true)]
    }

    fn new(session: Session<Work<W>>) -> Self {
        Self { session, view: Rc::default(), viewed: None, wants_clues: false }
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        self.view.puzzle.clone().filter(|_| self.is_current())
    }

    fn act(&mut self, action: Action<W>) {
        let (session, of_table) = (&mut self.session, |table| Work { table, ..Work::default() });
        match action {
            Action::Paste(text, _) if session.work.table.is_added_to_by(&text) => {
                self.act(Action::Table(TableEdit::Append(text)))
            }
            Action::Load(text, notices) | Action::Paste(text, notices) => {
                match WordTable::of_text(text) {
                    Ok(table) => self.start(of_table(table), notices),
                    Err(error) => session.messages = Messages::error(error),
                }
            }
            Action::Topic(topic) => self.start(of_table(WordTable::of_topic(topic)), Vec::new()),
            Action::List(list) => self.start(Work::of_list(list), Vec::new()),
            Action::Table(edit) if session.work.table.allows(&edit) => {
                session.written = session.work.table.written_by(&edit);
                session.edit_in(edit.field()).table.apply(edit);
            }
            Action::Table(_) => {}
            Action::Credits(credits) => session.typing("credits".into()).credits = credits,
            Action::Options(options, field) => {
                session.edit_in(field.map(String::from)).options = options
            }
            Action::AddClues(clueing) => {
                let Work { table, drafts, .. } = session.edit();
                session.messages.notices = vec![table.add_clues(&clueing, drafts)];
            }
            Action::CluesCame(clueing) if std::mem::take(&mut self.wants_clues) => {
                // What there was to say of the list is still to be read.
                let said = [&session.messages.notices[..], &session.work.table.notices].concat();
                self.act(Action::AddClues(clueing));
                self.session.messages.notices.splice(..0, said);
            }
            Action::CluesCame(_) => {}
            Action::Reroll => {
                let words = session.edit().words(&self.view.survey);
                self.meet_need(&words, true);
                if self.session.job.is_some() {
                    // Nothing has changed yet, and settling would call the job off.
                    self.viewed = Some(Rc::clone(&self.session.work));
                }
            }
        }
    }

    fn hear(&mut self, request: &Request, reply: Reply) {
        if let Some(made) = W::of_reply(request, reply.outcome) {
            self.session.amend().made = made;
        }
    }

    fn reset(&mut self) {
        self.wants_clues = false;
    }

    fn settle(&mut self) {
        if self.viewed.as_ref().is_some_and(|viewed| Rc::ptr_eq(viewed, &self.session.work)) {
            return;
        }
        let survey = self.session.work.table.survey();
        let words = self.session.work.words(&survey);
        let is_stale = self.meet_need(&words, false);
        let work = Rc::clone(&self.session.work);
        let (puzzle, notices) = work.made.puzzle(&words, &work.options);
        self.view = Rc::new(View { survey, puzzle: puzzle.map(Rc::new), notices, is_stale });
        self.viewed = Some(work);
    }
}
