//! The tools' state, driven by actions, with a real engine worker running their jobs.

mod booklets;
mod class_sets;
mod clues;
mod codeword;
mod cousins;
mod crossword;
mod filler;
mod filler_finishing;
mod filler_keeping;
mod keeping;
mod opening;
mod pictures;
mod playing;
mod random_runs;
mod searching;
mod solving;
mod target;
mod word_table;
mod worksheets;

use std::cell::Cell;
use std::collections::BTreeSet;

use gridwright::job::worker::{EngineWorker, Message, Request, Supply};
use gridwright::session::{Event, Job, Session, Swap, Tool};

use crate::support::project_file;

/// A tool and its worker. The clock moves a millisecond each time it is read, so runs repeat.
pub struct Bench<T> {
    pub tool: T,
    worker: EngineWorker,
    supplied: BTreeSet<Supply>,
    now_ms: Cell<f64>,
}

impl<T: Tool> Bench<T> {
    pub fn new() -> Self {
        let mut tool = T::new(Session::new(None, 1));
        tool.settle();
        Self {
            tool,
            worker: EngineWorker::default(),
            supplied: BTreeSet::new(),
            now_ms: Cell::new(0.0),
        }
    }

    pub fn act(&mut self, action: T::Action) -> &T {
        self.send(Event::Act(action))
    }

    pub fn undo(&mut self) -> &T {
        self.send(Event::Swap(Swap::Undo))
    }

    /// Runs every job to its end, except the advice that a grid asks for without being told.
    pub fn send(&mut self, event: Event<T>) -> &T {
        self.tool.apply(event);
        while let Some(job) = self.tool.session().job.clone() {
            if matches!(*job.request, Request::Advise { .. }) {
                break;
            }
            self.run(&job);
        }
        &self.tool
    }

    pub fn run(&mut self, Job { id, request }: &Job) {
        let clock = || self.now_ms.replace(self.now_ms.get() + 1.0);
        for supply in request.supplies().into_iter().filter(|it| self.supplied.insert(it.clone())) {
            let name = match supply {
                Supply::Dictionary => "dictionary",
                Supply::LongWords => "long-words",
                Supply::Offensive => "offensive",
                Supply::FillList => "fill",
                Supply::Bank => "bank",
                Supply::Topics => "topics",
                Supply::Thesaurus => "thesaurus",
                Supply::Meanings => continue,
                Supply::OwnList(_) => unreachable!("these tests add no list"),
                Supply::Models | Supply::Photo(..) => {
                    unreachable!("these tests are given readings")
                }
            };
            let text = project_file(&format!("static/words/{name}.txt"));
            self.worker.receive(Message::Supply(supply), text.as_bytes(), &clock);
        }
        let mut reply =
            self.worker.receive(Message::Job(*id, Box::new((**request).clone())), &[], &clock);
        while reply.is_some() || self.worker.is_busy() {
            reply.into_iter().for_each(|reply| self.tool.apply(Event::Reply(reply)));
            reply = self.worker.work(&clock);
        }
    }
}
