//! The form in which work is saved, and what to do when another tab has saved over it.
//!
//! A record is `{"version": 1, "saved_at": <ms since 1970>, "value": …}` under the key `shelf/id`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// The id of a record that is the only one on its shelf.
pub const ONLY: &str = "only";

pub trait Saved: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    const SHELF: &str;

    /// Whether there is nothing in it worth a record of its own.
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// This together with another version, if the two can be one. This one wins where they clash.
    fn merged(&self, _other: &Self) -> Option<Self> {
        None
    }

    /// Whether its parts agree with each other. A backup can hold anything.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
pub struct Record<W> {
    pub version: u32,
    pub saved_at: u64,
    pub value: W,
}

pub fn key_of<W: Saved>(id: &str) -> String {
    format!("{}/{id}", W::SHELF)
}

pub fn id_of_seed(seed: u64) -> String {
    format!("{seed:016x}")
}

pub fn encode<W: Saved>(value: &W, saved_at: u64) -> String {
    serde_json::to_string(&Record { version: VERSION, saved_at, value })
        .expect("work is plain data")
}

/// `None` if it is damaged, or from a later release.
pub fn decode<W: Saved>(text: &str) -> Option<Record<W>> {
    let record: Record<W> = serde_json::from_str(text).ok()?;
    (record.version == VERSION && record.value.is_sound()).then_some(record)
}

/// What a save found in storage, which the open work must take in.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored<W> {
    /// Earlier progress, or another tab's.
    Adopted { id: String, value: W },
    /// Another tab had changed the record, so this tab's work now has another id.
    Forked { id: String, copy: String },
}

#[derive(Debug, PartialEq)]
pub enum Reconciled<W> {
    /// Write nothing, and perhaps take in what is stored.
    Keep(Option<W>),
    /// Write this, which may be a merge to take in.
    Write(String, Option<W>),
    /// Move what is stored, which cannot be read, to another key. Then write this.
    SetAside(String),
    /// Leave what is stored, and write this under a new id.
    Fork(String),
}

/// `seen` is the record as this tab last read or wrote it, and `stored` as it is now.
pub fn reconcile<W: Saved>(
    ours: &W,
    seen: Option<&str>,
    stored: Option<&str>,
    now: u64,
) -> Reconciled<W> {
    let is_new = ours.is_blank() && seen.is_none();
    match stored.map(|text| decode::<W>(text).map(|record| record.value)) {
        None | Some(None) if is_new => Reconciled::Keep(None),
        None => Reconciled::Write(encode(ours, now), None),
        Some(None) => Reconciled::SetAside(encode(ours, now)),
        Some(Some(theirs)) if theirs == *ours => Reconciled::Keep(None),
        Some(Some(_)) if seen == stored => Reconciled::Write(encode(ours, now), None),
        Some(Some(theirs)) if is_new => Reconciled::Keep(Some(theirs)),
        Some(Some(theirs)) => match ours.merged(&theirs) {
            Some(both) => Reconciled::Write(encode(&both, now), (both != *ours).then_some(both)),
            None => Reconciled::Fork(encode(ours, now)),
        },
    }
}

/// What open work becomes when a stored version turns up. It may have changed meanwhile.
pub fn adopt<W: Saved>(ours: &W, stored: W) -> W {
    if ours.is_blank() { stored } else { ours.merged(&stored).unwrap_or_else(|| ours.clone()) }
}
