//! One engine worker, started when first needed and replaced if it dies or hangs.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::messages::{send, unpack};
use super::watchdog::Watchdog;
use super::{host, pacing, photos, storage};
use crate::job::worker::{Message, Outcome, Reply, Supply};
use crate::session::Job;

const DIED: &str = "The search stopped unexpectedly, perhaps for lack of memory. \
                    Your work is safe, and you can try again.";

/// A search reports every second, but the largest word list keeps a slow phone silent for long.
const LONGEST_SILENCE_SECONDS: u32 = 45;

struct Connection {
    worker: Worker,
    supplied: Vec<Supply>,
    /// While a reply is owed.
    watchdog: Option<Watchdog>,
    _listeners: [EventListener; 2],
}

pub struct EngineLink {
    connection: RefCell<Option<Connection>>,
    /// What the worker should be doing.
    job: RefCell<Option<Job>>,
    is_preparing: Cell<bool>,
    on_reply: Box<dyn Fn(Reply)>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl EngineLink {
    pub fn new(on_reply: impl Fn(Reply) + 'static) -> Rc<Self> {
        Rc::new(Self {
            connection: RefCell::default(),
            job: RefCell::default(),
            is_preparing: Cell::default(),
            on_reply: Box::new(on_reply),
        })
    }

    /// Replaces whatever the worker is doing. `None` stops it.
    pub fn assign(self: &Rc<Self>, job: Option<Job>) {
        self.post(&Message::Stop, None);
        self.expect_reply(false);
        if self.job.replace(job.clone()) != job && !self.is_preparing.replace(true) {
            let link = Rc::clone(self);
            wasm_bindgen_futures::spawn_local(async move {
                // A large request takes a while to write out, and the page has just been rendered.
                pacing::pause().await;
                let outcome = link.send_job().await;
                link.is_preparing.set(false);
                outcome.unwrap_or_else(|message| link.fail(message));
            });
        }
    }

    /// Each wait may see the job replaced, so what it needs is asked afresh after each.
    async fn send_job(self: &Rc<Self>) -> Result<(), String> {
        loop {
            let Some(Job { id, request }) = self.job.borrow().clone() else { return Ok(()) };
            let supplied = self.connection.borrow().as_ref().map(|it| it.supplied.clone());
            let Some(supplied) = supplied else {
                self.connect(host::spawn("engine-worker").await?);
                continue;
            };
            let Some(supply) = request.supplies().into_iter().find(|it| !supplied.contains(it))
            else {
                self.post(&Message::Job(id, Box::new((*request).clone())), None);
                self.expect_reply(true);
                return Ok(());
            };
            let bytes = fetch(&supply).await?;
            self.post(&Message::Supply(supply.clone()), Some(&bytes));
            if let Some(connection) = self.connection.borrow_mut().as_mut() {
                let is_photo = |supply: &Supply| matches!(supply, Supply::Photo(..));
                connection.supplied.retain(|earlier| !(is_photo(earlier) && is_photo(&supply)));
                connection.supplied.push(supply);
            }
        }
    }

    fn connect(self: &Rc<Self>, worker: Worker) {
        let (hearer, watcher) = (Rc::downgrade(self), Rc::downgrade(self));
        let messages = EventListener::new(&worker, "message", move |event| {
            let message = unpack::<Reply>(&event.unchecked_ref::<MessageEvent>().data());
            if let Some((link, (reply, _))) = hearer.upgrade().zip(message) {
                let is_current = link.job.borrow().as_ref().is_some_and(|it| it.id == reply.id);
                if is_current {
                    link.expect_reply(!reply.is_final);
                    // Reading a large reply is work enough for one task.
                    wasm_bindgen_futures::spawn_local(async move {
                        pacing::pause().await;
                        (link.on_reply)(reply);
                    });
                }
            }
        });
        let errors = EventListener::new(&worker, "error", move |_| Self::give_up(&watcher));
        let _listeners = [messages, errors];
        let connection = Connection { worker, supplied: Vec::new(), watchdog: None, _listeners };
        self.connection.replace(Some(connection));
    }

    fn expect_reply(self: &Rc<Self>, is_owed: bool) {
        let link = Rc::downgrade(self);
        if let Some(connection) = self.connection.borrow_mut().as_mut() {
            let watch = || Watchdog::new(LONGEST_SILENCE_SECONDS, move || Self::give_up(&link));
            connection.watchdog = is_owed.then(watch);
        }
    }

    fn give_up(link: &Weak<Self>) {
        let Some(link) = link.upgrade() else { return };
        // A listener cannot be dropped while it runs.
        wasm_bindgen_futures::spawn_local(async move {
            link.connection.take();
            link.fail(DIED.into());
        });
    }

    fn post(&self, message: &Message, bytes: Option<&Uint8Array>) {
        if let Some(connection) = self.connection.borrow().as_ref() {
            send(&connection.worker, message, bytes);
        }
    }

    fn fail(&self, message: String) {
        if let Some(Job { id, .. }) = self.job.take() {
            let outcome = Outcome::Refused(message);
            (self.on_reply)(Reply { id, outcome, is_final: true, elapsed_ms: 0.0, steps: 0 });
        }
    }
}

async fn fetch(supply: &Supply) -> Result<Uint8Array, String> {
    host::asset(match supply {
        Supply::Dictionary => "dictionary",
        Supply::LongWords => "long-words",
        Supply::Offensive => "offensive",
        Supply::FillList => "fill",
        Supply::Bank => "bank",
        Supply::Topics => "topics",
        Supply::Thesaurus => "thesaurus",
        Supply::Meanings => "meanings",
        Supply::Models => "models",
        Supply::Photo(address, _) => return Ok(photos::pixels(address)),
        Supply::OwnList(id) => {
            let missing = "A word list is missing from this device. Remove it, and add it again.";
            let list = storage::read_list(id).await.map_err(|error| error.to_string())?;
            return Ok(list.ok_or(missing)?);
        }
    })
    .await
}
