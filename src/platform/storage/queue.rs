//! Changes on their way to the database. One leaves the queue only once it has been written, so
//! whatever was made while storage was full is saved when there is room.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use idb::TransactionMode;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::database::{Unavailable, transact};
use super::tabs;
use super::value::text_of;
use crate::platform::page::{now, random_seed};
use crate::session::records;
use crate::session::records::{SavePlan, Saved, Stored, id_of_seed};

const RETRY_MS: u32 = 3_000;

#[derive(Clone)]
pub enum Change {
    /// Replaces whatever is stored. `None` deletes it.
    Put(Option<JsValue>),
    /// Is reconciled with what is stored when its turn comes.
    Save(Rc<dyn Save>),
}

/// Open work of any type.
pub trait Save {
    fn text(&self) -> String;

    fn plan(self: Rc<Self>, key: &str, stored: Option<&str>) -> Planned;
}

pub struct Planned {
    pub writes: Vec<(String, String)>,
    /// To be called once they are written.
    finish: Box<dyn FnOnce()>,
}

pub struct Work<W> {
    pub value: Rc<W>,
    pub on_stored: Box<dyn Fn(Stored<W>)>,
}

#[derive(Default)]
struct Queue {
    /// Oldest first, each with a serial number and its key.
    waiting: Vec<(u64, String, Change)>,
    last_serial: u64,
    /// Each open record as this tab last had it, which shows what this tab and others have changed.
    bases: HashMap<String, String>,
    is_running: bool,
    retry: Option<Timeout>,
    on_standing: Option<Rc<dyn Fn(bool)>>,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

impl<W: Saved> Save for Work<W> {
    fn text(&self) -> String {
        records::encode(&*self.value, now())
    }

    fn plan(self: Rc<Self>, key: &str, stored: Option<&str>) -> Planned {
        let (id, spare_id) = (&key[W::COLLECTION.len() + 1..], id_of_seed(random_seed()));
        let SavePlan { writes, base, news } = QUEUE.with_borrow(|queue| {
            let base = queue.bases.get(key).map(String::as_str);
            records::plan_save((id, &*self.value), base, stored, now(), &spare_id)
        });
        let mut key = key.to_owned();
        let finish = move || {
            if let Some(Stored::Forked { copy, .. }) = &news {
                key = follow_fork(&key, records::key_of::<W>(copy));
            }
            set_base(key, base);
            news.into_iter().for_each(&self.on_stored);
        };
        Planned { writes, finish: Box::new(finish) }
    }
}

/// Later saves of the same work belong to the copy too.
fn follow_fork(key: &str, copy: String) -> String {
    QUEUE.with_borrow_mut(|queue| {
        for (_, waiting, change) in &mut queue.waiting {
            if waiting == key && matches!(change, Change::Save(_)) {
                waiting.clone_from(&copy);
            }
        }
    });
    copy
}

pub fn set_base(key: String, base: Option<String>) {
    QUEUE.with_borrow_mut(|queue| match base {
        Some(base) => queue.bases.insert(key, base),
        None => queue.bases.remove(&key),
    });
}

/// Makes the next save of each record look at what is stored, as if it had never been read.
pub fn forget_reads() {
    QUEUE.with_borrow_mut(|queue| queue.bases.clear());
}

/// `report` is told, after each try, whether anything is still unsaved.
pub fn on_standing(report: impl Fn(bool) + 'static) {
    QUEUE.with_borrow_mut(|queue| queue.on_standing = Some(Rc::new(report)));
}

/// Keys with their changes, oldest first.
pub fn waiting() -> Vec<(String, Change)> {
    QUEUE
        .with_borrow(|it| it.waiting.iter().map(|(_, key, it)| (key.clone(), it.clone())).collect())
}

pub fn push(key: String, change: Change) {
    QUEUE.with_borrow_mut(|queue| {
        let is_outdated = |earlier: &Change| {
            matches!(change, Change::Put(_)) || matches!(earlier, Change::Save(_))
        };
        queue.waiting.retain(|(_, other, earlier)| *other != key || !is_outdated(earlier));
        queue.last_serial += 1;
        queue.waiting.push((queue.last_serial, key, change));
    });
    start();
}

fn start() {
    if !QUEUE.with_borrow_mut(|queue| std::mem::replace(&mut queue.is_running, true)) {
        spawn_local(run());
    }
}

/// A change that fails holds up only its own key: a deletion behind it may be what makes room.
async fn run() {
    let mut failed = HashSet::new();
    while let Some((serial, key, change)) = QUEUE.with_borrow(|queue| {
        queue.waiting.iter().find(|(_, key, _)| !failed.contains(key)).cloned()
    }) {
        match write(&key, &change).await {
            Ok(Planned { finish, .. }) => {
                QUEUE.with_borrow_mut(|queue| queue.waiting.retain(|(it, ..)| *it != serial));
                finish();
            }
            Err(Unavailable) => drop(failed.insert(key)),
        }
    }
    let report = QUEUE.with_borrow_mut(|queue| {
        queue.is_running = false;
        queue.retry = (!failed.is_empty()).then(|| Timeout::new(RETRY_MS, start));
        queue.on_standing.clone()
    });
    report.inspect(|report| report(!failed.is_empty()));
}

async fn write(key: &str, change: &Change) -> Result<Planned, Unavailable> {
    let planned = transact(TransactionMode::ReadWrite, async |store| {
        match change {
            Change::Put(Some(value)) => drop(store.put(value, Some(&key.into()))?),
            Change::Put(None) => drop(store.delete(JsValue::from(key))?),
            Change::Save(work) => {
                let stored = store.get(JsValue::from(key))?.await?;
                let planned =
                    Rc::clone(work).plan(key, stored.and_then(|it| text_of(&it)).as_deref());
                for (key, text) in &planned.writes {
                    store.put(&text.into(), Some(&key.into()))?;
                }
                return Ok(planned);
            }
        }
        Ok(Planned { writes: Vec::new(), finish: Box::new(|| ()) })
    })
    .await?;
    if matches!(change, Change::Put(_)) || !planned.writes.is_empty() {
        tabs::announce(key);
    }
    Ok(planned)
}
