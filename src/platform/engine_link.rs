//! One engine worker, started when first needed and replaced if it dies.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::messages::{pack, unpack};
use super::{host, storage};
use crate::job::worker::{Outcome, Reply, Request, Supply};
use crate::state::desk::Errand;
use crate::state::fill::ListText;

const DIED: &str = "The search stopped unexpectedly, perhaps for lack of memory. \
                    Your work is safe, and you can try again.";

struct Connection {
    worker: Worker,
    supplied: Vec<Supply>,
    _listeners: [EventListener; 2],
}

pub struct Engines {
    connection: RefCell<Option<Connection>>,
    /// What the worker should be doing.
    errand: RefCell<Option<Errand>>,
    is_preparing: Cell<bool>,
    on_reply: Box<dyn Fn(Reply)>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Engines {
    pub fn new(on_reply: impl Fn(Reply) + 'static) -> Rc<Self> {
        Rc::new(Self {
            connection: RefCell::default(),
            errand: RefCell::default(),
            is_preparing: Cell::default(),
            on_reply: Box::new(on_reply),
        })
    }

    /// Replaces whatever the worker is doing. `None` stops it.
    pub fn assign(self: &Rc<Self>, errand: Option<Errand>) {
        self.post(&Request::Stop, None);
        if self.errand.replace(errand.clone()) != errand && !self.is_preparing.replace(true) {
            let engines = Rc::clone(self);
            wasm_bindgen_futures::spawn_local(async move {
                let outcome = engines.send_errand().await;
                engines.is_preparing.set(false);
                outcome.unwrap_or_else(|message| engines.fail(message));
            });
        }
    }

    /// Each wait may see the errand replaced, so what it needs is asked afresh after each.
    async fn send_errand(self: &Rc<Self>) -> Result<(), String> {
        loop {
            let Some(Errand { id, order }) = self.errand.borrow().clone() else { return Ok(()) };
            let supplied = self.connection.borrow().as_ref().map(|it| it.supplied.clone());
            let Some(supplied) = supplied else {
                self.connect(host::spawn("engine-worker").await?);
                continue;
            };
            let Some(supply) = order.supplies().into_iter().find(|it| !supplied.contains(it))
            else {
                self.post(&Request::Order(id, Box::new((*order).clone())), None);
                return Ok(());
            };
            let bytes = fetch(&supply).await?;
            self.post(&Request::Supply(supply.clone()), Some(&bytes));
            if let Some(connection) = self.connection.borrow_mut().as_mut() {
                connection.supplied.push(supply);
            }
        }
    }

    fn connect(self: &Rc<Self>, worker: Worker) {
        let (hearer, mourner) = (Rc::downgrade(self), Rc::downgrade(self));
        let messages = EventListener::new(&worker, "message", move |event| {
            let message = unpack(&event.unchecked_ref::<MessageEvent>().data());
            if let Some((engines, (reply, _))) = hearer.upgrade().zip(message) {
                (engines.on_reply)(reply);
            }
        });
        let errors = EventListener::new(&worker, "error", move |_| {
            let Some(engines) = mourner.upgrade() else { return };
            // A listener cannot be dropped while it runs.
            wasm_bindgen_futures::spawn_local(async move {
                engines.connection.take();
                engines.fail(DIED.into());
            });
        });
        let connection =
            Connection { worker, supplied: Vec::new(), _listeners: [messages, errors] };
        self.connection.replace(Some(connection));
    }

    fn post(&self, request: &Request, bytes: Option<&Uint8Array>) {
        if let Some(connection) = self.connection.borrow().as_ref() {
            connection.worker.post_message(&pack(request, bytes)).expect("a message can be cloned");
        }
    }

    fn fail(&self, message: String) {
        if let Some(Errand { id, .. }) = self.errand.take() {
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
        Supply::OwnList(id) => {
            let list = storage::peek::<ListText>(id).await;
            let missing = "A word list is missing from this device. Remove it, and add it again.";
            return Ok(list.ok_or(missing)?.0.as_bytes().into());
        }
    })
    .await
}
