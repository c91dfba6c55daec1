//! The engine workers of one tool: one for every job, and more for a hard fill or a job that divides.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::engine_link::EngineLink;
use crate::job::race::{Call, Race};
use crate::job::worker::Reply;
use crate::job::{race, shares};
use crate::session::Job;

pub struct EnginePool {
    links: Vec<Rc<EngineLink>>,
    job: RefCell<Option<Job>>,
    race: Cell<Race>,
    /// Those still being worked on, if the job was divided.
    shares_left: Cell<Option<usize>>,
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
                shares_left: Cell::default(),
                on_reply: Box::new(on_reply),
            }
        })
    }

    /// The last reply to a job, from workers that last no longer than it.
    pub async fn carry_out(job: Job) -> Reply {
        let (last, mut pool) = (Rc::new(Cell::new(None)), None);
        let ended = Promise::new(&mut |resolve, _| {
            let last = Rc::clone(&last);
            let on_reply = move |reply: Reply| {
                if reply.is_final {
                    last.set(Some(reply));
                    let _ = resolve.call0(&JsValue::NULL);
                }
            };
            pool.insert(Self::new(on_reply)).assign(Some(job.clone()));
        });
        let _ = JsFuture::from(ended).await;
        last.take().expect("only a final reply ends the wait")
    }

    /// Replaces whatever the workers are doing. `None` stops them.
    pub fn assign(&self, job: Option<Job>) {
        self.race.take();
        self.job.replace(job.clone());
        self.stop_all_but(0);
        let divide = |job: &Job| shares::shares(&job.request, self.links.len());
        let shares = job.as_ref().map(divide).filter(|shares| !shares.is_empty());
        self.shares_left.set(shares.as_ref().map(Vec::len));
        let Some((Job { id, .. }, shares)) = job.clone().zip(shares) else {
            return self.links[0].assign(job);
        };
        for (link, share) in self.links.iter().zip(shares) {
            link.assign(Some(Job { id, request: Rc::new(share) }));
        }
    }

    fn hear(&self, worker: usize, reply: Reply) {
        let Some(job) = self.job.borrow().clone().filter(|it| it.id == reply.id) else {
            return;
        };
        if let Some(mut left) = self.shares_left.get() {
            let reply = shares::of_whole(reply, &mut left);
            self.shares_left.set(Some(left));
            return (self.on_reply)(reply);
        }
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
