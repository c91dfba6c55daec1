//! The form in which work is saved, and what to do when another tab has saved over it.
//!
//! A record is `{"version": N, "saved_at": <ms since 1970>, "value": …}` under the key `collection/id`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The id of a record that is the only one on its collection.
pub const ONLY: &str = "only";

pub trait Saved: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    const COLLECTION: &str;
    /// Raised for any change but a new field with a default, along with a step in [`Self::upgrade`].
    const VERSION: u32 = 1;
    /// Whether a tab that has it open takes in another tab's changes as they are made.
    const IS_LIVE: bool = false;

    /// Rewrites a value of one version as the next has it.
    fn upgrade(_version: u32, _value: &mut Value) {}

    /// Whether there is nothing in it worth a record of its own.
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// This together with another version, if the two can be one. `base` is what they both came
    /// from, or the default if that is not known. This one wins where they clash.
    fn merged(&self, _base: &Self, _other: &Self) -> Option<Self> {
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

/// A user's word list as it was given. It has a record of its own, because it is large and never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListText(pub String);

impl Saved for ListText {
    const COLLECTION: &str = "list";
}

pub fn key_of<W: Saved>(id: &str) -> String {
    format!("{}/{id}", W::COLLECTION)
}

/// The id in a key, if it is of this collection.
pub fn id_in<W: Saved>(key: &str) -> Option<&str> {
    key.strip_prefix(W::COLLECTION)?.strip_prefix('/')
}

pub fn id_of_seed(seed: u64) -> String {
    format!("{seed:016x}")
}

pub fn encode<W: Saved>(value: &W, saved_at: u64) -> String {
    serde_json::to_string(&Record { version: W::VERSION, saved_at, value })
        .expect("work is plain data")
}

/// `None` if it is damaged, or from a later release.
pub fn decode<W: Saved>(text: &str) -> Option<Record<W>> {
    let current = serde_json::from_str(text).ok().filter(|it: &Record<W>| it.version == W::VERSION);
    let upgraded = || {
        let mut record: Record<Value> = serde_json::from_str(text).ok()?;
        (1..W::VERSION).contains(&record.version).then_some(())?;
        (record.version..W::VERSION).for_each(|version| W::upgrade(version, &mut record.value));
        let value = serde_json::from_str(&record.value.to_string()).ok()?;
        Some(Record { version: W::VERSION, saved_at: record.saved_at, value })
    };
    current.or_else(upgraded).filter(|record| record.value.is_sound())
}

/// What a save found in storage, which the open work must take in.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored<W> {
    /// Earlier progress, or another tab's.
    Adopted { id: String, value: Box<Update<W>> },
    /// Another tab had changed the record, so this tab's work now has another id.
    Forked { id: String, copy: String },
}

/// What this tab had, and what that has become in storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Update<W> {
    pub from: W,
    pub to: W,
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

/// `base` is the record as this tab last had it, and `stored` as it is now.
pub fn reconcile<W: Saved>(
    ours: &W,
    base: Option<&str>,
    stored: Option<&str>,
    now: u64,
) -> Reconciled<W> {
    let text = encode(ours, now);
    let is_unchanged = base.map_or(ours.is_blank(), |base| has_same_value(base, &text));
    if base == stored {
        return if is_unchanged { Reconciled::Keep(None) } else { Reconciled::Write(text, None) };
    }
    let value_of = |text| decode::<W>(text).map(|record| record.value);
    let base = base.and_then(value_of);
    match stored.map(value_of) {
        // Work that has not changed does not bring back a record that was deleted elsewhere.
        None | Some(None) if is_unchanged => Reconciled::Keep(None),
        None => Reconciled::Write(text, None),
        Some(None) => Reconciled::SetAside(text),
        Some(Some(theirs)) if theirs == *ours => Reconciled::Keep(None),
        Some(theirs) if theirs == base => Reconciled::Write(text, None),
        Some(Some(theirs)) if is_unchanged => Reconciled::Keep(Some(theirs)),
        Some(Some(theirs)) => match ours.merged(&base.unwrap_or_default(), &theirs) {
            Some(both) if both == theirs => Reconciled::Keep(Some(both)),
            Some(both) => Reconciled::Write(encode(&both, now), (both != *ours).then_some(both)),
            None => Reconciled::Fork(text),
        },
    }
}

/// Compares records as text, since reading a large one back takes long.
fn has_same_value(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| text.split_once("\"value\":").map(|it| it.1));
    one == other
}

/// What a save comes to. None of it holds until the writes have succeeded.
pub struct SavePlan<W> {
    /// Keys and their records.
    pub writes: Vec<(String, String)>,
    /// The base of the next save, which after a fork is the copy's.
    pub base: Option<String>,
    pub news: Option<Stored<W>>,
}

/// `spare_id` names the second record, if the two versions cannot be one.
pub fn plan_save<W: Saved>(
    (id, ours): (&str, &W),
    base: Option<&str>,
    stored: Option<&str>,
    now: u64,
    spare_id: &str,
) -> SavePlan<W> {
    let key = key_of::<W>(id);
    let adopted =
        |to| Stored::Adopted { id: id.into(), value: Box::new(Update { from: ours.clone(), to }) };
    let own_text = || Some(encode(ours, now)).filter(|_| base.is_some() || !ours.is_blank());
    let (writes, base, news) = match reconcile(ours, base, stored, now) {
        Reconciled::Keep(theirs) => {
            let own = own_text();
            let same = stored.filter(|it| own.as_ref().is_some_and(|own| has_same_value(own, it)));
            (vec![], same.map(String::from).or(own), theirs.map(adopted))
        }
        Reconciled::Write(text, None) => (vec![(key, text.clone())], Some(text), None),
        Reconciled::Write(text, Some(both)) => (vec![(key, text)], own_text(), Some(adopted(both))),
        Reconciled::SetAside(text) => {
            let aside = (format!("{key}~{spare_id}"), stored.unwrap_or_default().into());
            (vec![aside, (key, text.clone())], Some(text), None)
        }
        Reconciled::Fork(text) => {
            let news = Stored::Forked { id: id.into(), copy: spare_id.into() };
            (vec![(key_of::<W>(spare_id), text.clone())], Some(text), Some(news))
        }
    };
    SavePlan { writes, base, news }
}

/// What open work becomes when a stored version turns up. It may have changed meanwhile.
pub fn adopt<W: Saved>(ours: &W, update: Update<W>) -> W {
    let Update { from, to } = update;
    if *ours == from || ours.is_blank() && from.is_blank() {
        return to;
    }
    ours.merged(&from, &to).unwrap_or_else(|| ours.clone())
}
