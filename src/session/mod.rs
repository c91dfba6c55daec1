//! What every tool shares: undo, saved records and backups. Nothing here knows the browser.
//!
//! A tool's *work* is what is saved and undone. Its *session* holds the work with its history, and
//! the *job* that the engine worker should be running. The rest of a tool is derived, or fleeting.

pub mod backup;
pub mod booklet;
pub mod class_set;
pub mod collections;
pub mod drafts;
pub mod handout;
pub mod merge;
pub mod own_clues;
pub mod photo;
pub mod play;
pub mod puzzle_list;
pub mod records;
pub mod route;
pub mod settings;
pub mod sharing;
pub mod stored_form;
pub mod word_table;

use std::rc::Rc;

use rand::RngExt;

use self::collections::Collection;
use self::records::{Saved, Stored, adopt, id_of_seed};
use crate::engines::{Random, seeded};
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::Puzzle;
use crate::text::Entry;

const UNDO_DEPTH: usize = 200;
const FORKED: &str =
    "This puzzle was also changed in another tab. Both versions are in My puzzles.";

/// A request for the engine worker. A reply with any other id is stale.
#[derive(Clone, Debug)]
pub struct Job {
    pub id: u64,
    pub request: Rc<Request>,
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Messages {
    pub error: Option<String>,
    pub notices: Vec<String>,
}

impl Messages {
    pub fn error(error: impl ToString) -> Self {
        Self { error: Some(error.to_string()), notices: Vec::new() }
    }

    pub fn notices(notices: Vec<String>) -> Self {
        Self { error: None, notices }
    }
}

#[derive(Clone, Debug)]
pub struct Session<W> {
    /// The id of the work's record.
    pub id: String,
    pub work: Rc<W>,
    pub job: Option<Job>,
    pub messages: Messages,
    /// The clue that the user last typed, with its answer, for remembering.
    pub written: Option<Entry>,
    /// Versions of this puzzle alone, so that Undo never changes another.
    past: Vec<Rc<W>>,
    future: Vec<Rc<W>>,
    /// The puzzle that this one was started in place of, and its id.
    previous: Option<(String, Rc<W>)>,
    /// The field of the last edit, if it was typing. More typing there is part of the same edit.
    typing: Option<String>,
    jobs: u64,
    random: Random,
}

impl<W: Saved> Session<W> {
    pub fn new(opened: Option<(String, W)>, seed: u64) -> Self {
        let mut random = seeded(seed);
        let (id, work) = opened.unwrap_or_else(|| (id_of_seed(random.random()), W::default()));
        Self {
            id,
            work: Rc::new(work),
            job: None,
            messages: Messages::default(),
            written: None,
            past: Vec::new(),
            future: Vec::new(),
            previous: None,
            typing: None,
            jobs: 0,
            random,
        }
    }

    /// Small enough to be exact as a JavaScript number, on its way to a worker.
    pub fn seed(&mut self) -> u64 {
        self.random.random::<u64>() >> 12
    }

    /// The work, for a change that Undo takes back.
    pub fn edit(&mut self) -> &mut W {
        self.remember();
        self.amend()
    }

    /// As [`Self::edit`], for a keystroke in `field`.
    pub fn typing(&mut self, field: String) -> &mut W {
        if self.typing.as_ref() != Some(&field) {
            self.remember();
            self.typing = Some(field);
        }
        self.amend()
    }

    /// As [`Self::typing`] if there is a field, and otherwise as [`Self::edit`].
    pub fn edit_in(&mut self, field: Option<String>) -> &mut W {
        match field {
            Some(field) => self.typing(field),
            None => self.edit(),
        }
    }

    /// The work, for a change that is part of the last edit: its result, say.
    pub fn amend(&mut self) -> &mut W {
        Rc::make_mut(&mut self.work)
    }

    /// Begins another puzzle. The one in hand keeps its record.
    pub fn start(&mut self, work: W) {
        let left = Some((self.id.clone(), Rc::clone(&self.work))).filter(|it| !it.1.is_blank());
        let (id, previous) = (id_of_seed(self.seed()), left.or(self.previous.take()));
        self.open(id, Rc::new(work));
        self.previous = previous;
    }

    fn open(&mut self, id: String, work: Rc<W>) {
        (self.id, self.work) = (id, work);
        (self.past, self.future, self.previous) = Default::default();
        (self.typing, self.messages, self.job) = Default::default();
    }

    /// Makes changes that have been made since `before` one that Undo takes back.
    pub fn record(&mut self, before: Rc<W>) {
        self.past.push(before);
        self.past.drain(..self.past.len().saturating_sub(UNDO_DEPTH));
        self.future.clear();
    }

    /// For work that has become another puzzle in the same record.
    pub fn forget_history(&mut self) {
        (self.past, self.future) = Default::default();
    }

    fn remember(&mut self) {
        self.record(Rc::clone(&self.work));
        (self.typing, self.messages) = Default::default();
    }

    /// Whether there is a puzzle to go back to, from one that was started by a slip.
    pub fn can_go_back(&self) -> bool {
        self.previous.is_some() && self.past.is_empty()
    }

    pub fn previous(&self) -> Option<&W> {
        self.previous.as_ref().map(|(_, work)| &**work)
    }

    pub fn go_back(&mut self) {
        if let Some((id, work)) = self.previous.take() {
            self.open(id, work);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn travel(&mut self, backwards: bool) {
        let Self { work, past, future, .. } = self;
        let (from, to) = if backwards { (past, future) } else { (future, past) };
        if let Some(there) = from.pop() {
            to.push(std::mem::replace(work, there));
            (self.typing, self.messages, self.job) = Default::default();
        }
    }

    pub fn request(&mut self, request: Request) {
        self.jobs += 1;
        self.job = Some(Job { id: self.jobs, request: Rc::new(request) });
    }

    pub fn request_in_hand(&self) -> Option<&Request> {
        self.job.as_ref().map(|job| &*job.request)
    }

    fn forget(&mut self, id: &str) {
        self.previous.take_if(|(previous, _)| previous == id);
    }

    fn take_in(&mut self, stored: Stored<W>) {
        match stored {
            Stored::Adopted { id, value } if id == self.id => {
                self.work = Rc::new(adopt(&*self.work, *value));
            }
            Stored::Forked { id, copy } if id == self.id => {
                self.id = copy;
                self.messages.notices.push(FORKED.into());
            }
            Stored::Adopted { id, .. } | Stored::Forked { id, .. } => self.forget(&id),
        }
    }
}

pub trait Tool: Clone + 'static {
    type Work: Saved;
    type Action;

    fn new(session: Session<Self::Work>) -> Self;

    /// Every collection of records that it stores.
    fn collections() -> Vec<Collection>;

    fn session(&self) -> &Session<Self::Work>;

    fn session_mut(&mut self) -> &mut Session<Self::Work>;

    /// The one puzzle that it would print now, if there is one.
    fn puzzle(&self) -> Option<Rc<Puzzle>>;

    fn act(&mut self, action: Self::Action);

    /// Takes the news of the job in hand, which is over if the reply is final.
    fn hear(&mut self, _request: &Request, _reply: Reply) {}

    /// Drops what was fleeting, because the work has been swapped for another.
    fn reset(&mut self) {}

    /// Derives the rest of the state from the work, and requests what is missing.
    fn settle(&mut self);

    fn apply(&mut self, event: Event<Self>) {
        let session = self.session_mut();
        match event {
            Event::Act(action) => self.act(action),
            Event::Reply(reply) => {
                let Some(job) = session.job.clone().filter(|it| it.id == reply.id) else {
                    return;
                };
                session.job.take_if(|_| reply.is_final);
                if let Outcome::Refused(reason) = &reply.outcome {
                    session.messages.error = Some(reason.clone());
                }
                self.hear(&job.request, reply);
            }
            Event::Tell(messages) => session.messages = messages,
            Event::Stored(stored) => session.take_in(stored),
            Event::Changed(id) => session.forget(&id),
            Event::Swap(swap) => {
                match swap {
                    Swap::Undo => session.travel(true),
                    Swap::Redo => session.travel(false),
                    Swap::Start(work) => session.start(work),
                    Swap::Open(id, work) => session.open(id, Rc::new(work)),
                    Swap::Back => session.go_back(),
                }
                self.reset();
            }
        }
        self.settle();
    }
}

pub enum Event<T: Tool> {
    Act(T::Action),
    Reply(Reply),
    Tell(Messages),
    Stored(Stored<T::Work>),
    /// The record with this id was changed or deleted outside the tool.
    Changed(String),
    Swap(Swap<T::Work>),
}

pub enum Swap<W> {
    Undo,
    Redo,
    Start(W),
    Open(String, W),
    /// To the puzzle that this one was started in place of.
    Back,
}

/// Implements the accessors of a [`Tool`] that keeps its session in a field called `session`.
macro_rules! session_field {
    () => {
        fn session(&self) -> &Session<Self::Work> {
            &self.session
        }

        fn session_mut(&mut self) -> &mut Session<Self::Work> {
            &mut self.session
        }
    };
}
pub(crate) use session_field;
