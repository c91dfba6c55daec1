//! Records in IndexedDB, as JSON text by key. What cannot be written there is kept in memory, so
//! that the app goes on working and a backup has everything.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Query, TransactionMode};
use wasm_bindgen::JsValue;

use super::list_storage;
use super::page::{now, random_seed};
use crate::state::records::{self, Reconciled, Saved, Stored, id_of_seed, key_of};

const DATABASE: &str = "gridwright";
const STORE: &str = "records";

#[derive(Default)]
struct Storage {
    database: Option<Rc<Database>>,
    /// Writes that failed. `None` is a deletion.
    unsaved: HashMap<String, Option<String>>,
    /// Each open record as this tab last read or wrote it, which shows another tab's changes.
    seen: HashMap<String, String>,
    /// The keys of those that it last wrote. Reading a large one back to compare it takes long.
    written: HashSet<String>,
    /// Where saves go that were meant for a record which another tab has taken over.
    forwarded: HashMap<String, String>,
    on_failure: Option<Rc<dyn Fn()>>,
}

thread_local! {
    static STORAGE: RefCell<Storage> = RefCell::default();
}

/// Opens the database. Without one, everything else here still works until the page closes.
pub async fn open() {
    let opening = async {
        let mut request = Factory::new()?.open(DATABASE, Some(1))?;
        request.on_upgrade_needed(|event| {
            let _ =
                event.database().map(|it| it.create_object_store(STORE, ObjectStoreParams::new()));
        });
        request.await
    };
    let database = opening.await.ok().map(Rc::new);
    STORAGE.with_borrow_mut(|storage| storage.database = database);
}

/// `warn` is called whenever something could not be saved.
pub fn on_failure(warn: impl Fn() + 'static) {
    STORAGE.with_borrow_mut(|storage| storage.on_failure = Some(Rc::new(warn)));
}

fn transaction(mode: TransactionMode) -> Option<(idb::Transaction, idb::ObjectStore)> {
    let database = STORAGE.with_borrow(|storage| storage.database.clone())?;
    let transaction = database.transaction(&[STORE], mode).ok()?;
    let store = transaction.object_store(STORE).ok()?;
    Some((transaction, store))
}

fn text_of(value: &JsValue) -> Option<String> {
    value.as_string().or_else(|| list_storage::record_of(value))
}

/// What the database holds under a key.
pub(super) async fn value(key: &str) -> Option<JsValue> {
    transaction(TransactionMode::ReadOnly)?.1.get(JsValue::from(key)).ok()?.await.ok()?
}

/// Stores a value that is not text. If that fails, it is kept like any other record.
pub(super) async fn put(key: String, value: &JsValue) {
    let is_written = async {
        let (transaction, store) = transaction(TransactionMode::ReadWrite)?;
        store.put(value, Some(&key.as_str().into())).ok()?;
        transaction.await.ok().filter(idb::TransactionResult::is_committed)
    };
    if is_written.await.is_none() {
        write(vec![(key, text_of(value))]).await;
    }
}

async fn read(store: Option<&idb::ObjectStore>, key: &str) -> Option<String> {
    let stored = async { text_of(&store?.get(JsValue::from(key)).ok()?.await.ok()??) }.await;
    STORAGE.with_borrow(|storage| storage.unsaved.get(key).cloned()).unwrap_or(stored)
}

pub async fn get(key: &str) -> Option<String> {
    read(transaction(TransactionMode::ReadOnly).as_ref().map(|(_, store)| store), key).await
}

/// Every record whose key starts with `prefix`.
pub async fn all(prefix: &str) -> BTreeMap<String, String> {
    let stored = async {
        let (_, store) = transaction(TransactionMode::ReadOnly)?;
        let end = format!("{prefix}\u{FFFF}");
        let range = || KeyRange::bound(&prefix.into(), &end.as_str().into(), None, None).ok();
        let keys = store.get_all_keys(range().map(Query::from), None).ok()?.await.ok()?;
        let texts = store.get_all(range().map(Query::from), None).ok()?.await.ok()?;
        Some(
            keys.iter()
                .zip(texts)
                .filter_map(|(key, it)| key.as_string().zip(text_of(&it)))
                .collect(),
        )
    };
    let mut records: BTreeMap<String, String> = stored.await.unwrap_or_default();
    for (key, text) in STORAGE.with_borrow(|storage| storage.unsaved.clone()) {
        match text.filter(|_| key.starts_with(prefix)) {
            Some(text) => records.insert(key, text),
            None => records.remove(&key),
        };
    }
    records
}

/// Writes records, or deletes those with no text.
pub async fn write(changes: Vec<(String, Option<String>)>) {
    commit(transaction(TransactionMode::ReadWrite), changes).await;
}

async fn commit(
    open: Option<(idb::Transaction, idb::ObjectStore)>,
    changes: Vec<(String, Option<String>)>,
) {
    if changes.is_empty() {
        return;
    }
    let is_written = async {
        let (transaction, store) = open?;
        for (key, text) in &changes {
            match text {
                Some(text) => drop(store.put(&text.into(), Some(&key.into())).ok()?),
                None => drop(store.delete(JsValue::from(key)).ok()?),
            }
        }
        transaction.await.ok().filter(idb::TransactionResult::is_committed)
    };
    let is_written = is_written.await.is_some();
    let warn = STORAGE.with_borrow_mut(|storage| {
        for (key, text) in changes {
            if is_written {
                storage.unsaved.remove(&key)
            } else {
                storage.unsaved.insert(key, text)
            };
        }
        storage.on_failure.clone().filter(|_| !is_written)
    });
    warn.inspect(|warn| warn());
}

/// Reads a record that is not going to be edited.
pub async fn peek<W: Saved>(id: &str) -> Option<W> {
    records::decode(&get(&key_of::<W>(id)).await?).map(|record| record.value)
}

/// Reads a record to work on.
pub async fn load<W: Saved>(id: &str) -> Option<W> {
    let key = key_of::<W>(id);
    let text = get(&key).await?;
    let value = records::decode(&text)?.value;
    STORAGE.with_borrow_mut(|storage| {
        storage.forwarded.remove(&key);
        storage.written.remove(&key);
        storage.seen.insert(key, text);
    });
    Some(value)
}

/// Saves a record without destroying what another tab has written there.
pub async fn save<W: Saved>(id: String, value: &W) -> Option<Stored<W>> {
    let open = transaction(TransactionMode::ReadWrite);
    let mut key = key_of::<W>(&id);
    let mut stored = read(open.as_ref().map(|(_, store)| store), &key).await;
    while let Some(moved) = STORAGE.with_borrow(|storage| storage.forwarded.get(&key).cloned()) {
        key = moved;
        stored = read(open.as_ref().map(|(_, store)| store), &key).await;
    }
    let seen = STORAGE.with_borrow(|storage| storage.seen.get(&key).cloned());
    let was_written = STORAGE.with_borrow_mut(|storage| storage.written.remove(&key));
    let reconciled = match was_written && seen.is_some() && seen == stored {
        true => Reconciled::Write(records::encode(value, now()), None),
        false => records::reconcile(value, seen.as_deref(), stored.as_deref(), now()),
    };
    let mut changes = Vec::new();
    let (text, news) = match reconciled {
        Reconciled::Keep(adopted) => (None, adopted.map(|value| Stored::Adopted { id, value })),
        Reconciled::Write(text, adopted) => {
            (Some(text), adopted.map(|value| Stored::Adopted { id, value }))
        }
        Reconciled::SetAside(text) => {
            changes.push((format!("{key}~{}", id_of_seed(random_seed())), stored.clone()));
            (Some(text), None)
        }
        Reconciled::Fork(text) => {
            let copy = id_of_seed(random_seed());
            let taken = std::mem::replace(&mut key, key_of::<W>(&copy));
            STORAGE.with_borrow_mut(|storage| storage.forwarded.insert(taken, key.clone()));
            (Some(text), Some(Stored::Forked { id, copy }))
        }
    };
    let is_readable = |stored: &String| records::decode::<W>(stored).is_some();
    if let Some(latest) = text.clone().or_else(|| stored.filter(is_readable)) {
        STORAGE.with_borrow_mut(|storage| storage.seen.insert(key.clone(), latest));
    }
    if text.is_some() {
        STORAGE.with_borrow_mut(|storage| storage.written.insert(key.clone()));
    }
    changes.extend(text.map(|text| (key, Some(text))));
    commit(open, changes).await;
    news
}

/// Makes the next save of a record look at what is stored, as if it had never been read.
pub fn forget<W: Saved>(id: &str) {
    STORAGE.with_borrow_mut(|storage| storage.seen.remove(&key_of::<W>(id)));
}
