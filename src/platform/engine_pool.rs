//! The engine workers of one tool: one for every job, and its rivals in a hard fill.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::engine_link::EngineLink;
use crate::job::race;
use crate::job::race::{Call, Race};
use crate::job::worker::Reply;
use crate::session::Job;

pub struct EnginePool {
    links: Vec<Rc<EngineLink>>,
    job: RefCell<Option<Job>>,
    race: Cell<Race>,
    on_reply: Box<dyn Fn(Reply)>,
}

impl EnginePool {
    pub fn new(on_reply: impl Fn(Reply) + 'static) -> Rc<Self> {
        let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
        Rc::new_cyclic(|pool: &Weak<Self>| {
            let link = |worker| {
                let pool = pool.clone();
                EngineLink::new(move |reply| {
                    if let Some(pool) = pool.upgrade() {
                        pool.hear(worker, reply);
                    }
                })
            };
            Self {
                links: (0..race::workers_for(cores)).map(link).collect(),
                job: RefCell::default(),
                race: Cell::default(),
                on_reply: Box::new(on_reply),
            }
        })
    }

    /// Replaces whatever the workers are doing. `None` stops them.
    pub fn assign(&self, job: Option<Job>) {
        self.race.take();
        self.job.replace(job.clone());
        self.stop_all_but(0);
        self.links[0].assign(job);
    }

    fn hear(&self, worker: usize, reply: Reply) {
        let Some(job) = self.job.borrow().clone().filter(|it| it.id == reply.id) else {
            return;
        };
        let mut race = self.race.get();
        let Some(call) = race.hear(worker, &reply) else { return };
        self.race.set(race);
        match call {
            Call::CarryOn => {}
            Call::StopAllBut(winner) => self.stop_all_but(winner),
            Call::StartRivals => {
                for (rival, link) in self.links.iter().enumerate().skip(1) {
                    let request = Rc::new(race::request_for(rival, &job.request));
                    link.assign(Some(Job { id: job.id, request }));
                }
            }
        }
        (self.on_reply)(reply);
    }

    fn stop_all_but(&self, worker: usize) {
        let others = self.links.iter().enumerate().filter(|&(other, _)| other != worker);
        others.for_each(|(_, link)| link.assign(None));
    }
}
