//! Records by key. A read sees the changes that are still waiting to be written, so the app works
//! on when storage is full, and a backup has everything. A read that fails is an error.

mod database;
pub mod lasting;
mod queue;
pub mod tabs;
mod value;

use std::rc::Rc;

pub use database::Unavailable;
use idb::{KeyRange, Query, TransactionMode};
use js_sys::Uint8Array;
pub use queue::{forget_reads, on_standing};
use wasm_bindgen::JsValue;

use self::queue::Change;
use self::value::text_of;
use crate::session::backup::Records;
use crate::session::records;
use crate::session::records::{ListText, Saved, Stored, Update, key_of};

async fn read<T: Default>(
    work: impl AsyncFn(&idb::ObjectStore) -> Result<T, Unavailable>,
) -> Result<T, Unavailable> {
    match database::exists() {
        true => database::transact(TransactionMode::ReadOnly, work).await,
        false => Ok(T::default()),
    }
}

fn last_waiting(key: &str) -> Option<Change> {
    queue::waiting().into_iter().rfind(|(other, _)| other == key).map(|(_, change)| change)
}

impl Change {
    fn value(self) -> Option<JsValue> {
        match self {
            Self::Put(value) => value,
            Self::Save(work) => Some(work.text().into()),
        }
    }
}

async fn get(key: &str) -> Result<Option<JsValue>, Unavailable> {
    let stored = read(async |store| Ok(store.get(JsValue::from(key))?.await?)).await;
    last_waiting(key).map_or(stored, |change| Ok(change.value()))
}

fn range(prefix: &str) -> Result<Option<Query>, Unavailable> {
    let end = format!("{prefix}\u{FFFF}");
    Ok(Some(KeyRange::bound(&prefix.into(), &end.into(), None, None)?.into()))
}

/// Every record whose key starts with `prefix`.
pub async fn all(prefix: &str) -> Result<Records, Unavailable> {
    let stored = read(async |store| {
        let keys = store.get_all_keys(range(prefix)?, None)?.await?;
        let values = store.get_all(range(prefix)?, None)?.await?;
        let records = keys.iter().zip(values);
        Ok(records.filter_map(|(key, value)| key.as_string().zip(text_of(&value))).collect())
    });
    Ok(with_waiting(stored.await?, prefix))
}

/// The records that only this tab has, which can be had even when no others can.
pub fn unsaved(prefix: &str) -> Records {
    let waiting = queue::waiting().into_iter().filter(|(key, _)| key.starts_with(prefix));
    waiting.filter_map(|(key, change)| Some((key, text_of(&change.value()?)?))).collect()
}

fn with_waiting(mut records: Records, prefix: &str) -> Records {
    for (key, change) in queue::waiting().into_iter().filter(|(key, _)| key.starts_with(prefix)) {
        match change {
            Change::Put(None) => drop(records.remove(&key)),
            Change::Put(Some(value)) => records.extend(text_of(&value).map(|text| (key, text))),
            Change::Save(work) => {
                let planned = work.plan(&key, records.get(&key).map(String::as_str));
                records.extend(planned.writes);
            }
        }
    }
    records
}

/// Replaces a record, or with no text deletes it.
pub fn write(key: String, text: Option<String>) {
    queue::push(key, Change::Put(text.map(JsValue::from)));
}

/// Reads a record that is not going to be edited.
pub async fn peek<W: Saved>(id: &str) -> Result<Option<W>, Unavailable> {
    let text = get(&key_of::<W>(id)).await?.and_then(|value| text_of(&value));
    Ok(text.and_then(|text| records::decode(&text)).map(|record| record.value))
}

/// Reads a record to work on.
pub async fn load<W: Saved>(id: &str) -> Result<Option<W>, Unavailable> {
    let key = key_of::<W>(id);
    Ok(take_up(&key, get(&key).await?))
}

/// Makes a record the base of later saves, unless it is this tab's own unsaved work.
fn take_up<W: Saved>(key: &str, value: Option<JsValue>) -> Option<W> {
    let record = value.and_then(|value| records::decode::<W>(&text_of(&value)?));
    if !matches!(last_waiting(key), Some(Change::Save(_))) {
        queue::set_base(
            key.into(),
            record.as_ref().map(|it| records::encode(&it.value, it.saved_at)),
        );
    }
    record.map(|record| record.value)
}

/// Saves a record without destroying what another tab has written there.
pub fn save<W: Saved>(id: &str, value: Rc<W>, on_stored: impl Fn(Stored<W>) + 'static) {
    let work = queue::Work { value, on_stored: Box::new(on_stored) };
    queue::push(key_of::<W>(id), Change::Save(Rc::new(work)));
}

/// The first save of progress that starts afresh, and must take in what was kept for its puzzle.
pub fn resume<W: Saved>(id: &str, value: Rc<W>, on_stored: impl Fn(Stored<W>) + 'static) {
    let key = key_of::<W>(id);
    match take_up(&key, last_waiting(&key).and_then(Change::value)) {
        Some(to) => on_stored(Stored::Adopted {
            id: id.into(),
            value: Box::new(Update { from: W::default(), to }),
        }),
        None => save(id, value, on_stored),
    }
}

pub fn write_list(id: &str, utf8: &Uint8Array) {
    queue::push(
        key_of::<ListText>(id),
        Change::Put(value::of_list(utf8, &(super::page::now() as f64).into())),
    );
}

pub async fn read_list(id: &str) -> Result<Option<Uint8Array>, Unavailable> {
    match get(&key_of::<ListText>(id)).await? {
        Some(value) => Ok(value::list_of(&value).await),
        None => Ok(None),
    }
}

pub async fn has_list(id: &str) -> Result<bool, Unavailable> {
    let key = JsValue::from(key_of::<ListText>(id));
    read(async |store| Ok(store.get_key(key.clone())?.await?.is_some())).await
}
