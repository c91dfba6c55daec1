//! One file with every record, and restoring it without losing anything.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::collections::{Collection, Comparison};
use super::play::Played;
use crate::limits::BACKUP_BYTES;
use crate::text::counted;

const FORMAT: &str = "gridwright-backup";
const VERSION: u32 = 1;

/// Records stay as text, so that one which cannot be read is backed up all the same.
pub type Records = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct Backup<R> {
    format: String,
    version: u32,
    records: R,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error("This is not a Gridwright backup, or it is damaged. Nothing was changed.")]
    NotABackup,
    #[error("This backup was made by a newer Gridwright. Update this one to restore it.")]
    Newer,
    #[error(
        "The backup is larger than the limit of {} MB. Export your largest word lists from \
         Newspaper crossword, remove them, and back up again.",
        BACKUP_BYTES >> 20
    )]
    TooLarge,
}

pub fn write(records: &Records) -> Result<String, Error> {
    let backup = Backup { format: FORMAT.into(), version: VERSION, records };
    let text = serde_json::to_string(&backup).expect("text is plain data");
    if text.len() > BACKUP_BYTES { Err(Error::TooLarge) } else { Ok(text) }
}

pub fn read(text: &str) -> Result<Records, Error> {
    let head: Backup<serde::de::IgnoredAny> =
        serde_json::from_str(text).map_err(|_| Error::NotABackup)?;
    match (head.format == FORMAT, head.version) {
        (true, VERSION) => serde_json::from_str(text)
            .map(|it: Backup<Records>| it.records)
            .map_err(|_| Error::NotABackup),
        (true, _) => Err(Error::Newer),
        (false, _) => Err(Error::NotABackup),
    }
}

/// Whether `text` opens as a backup does, though it may be cut off or too new to read.
pub fn is_one(text: &str) -> bool {
    let opening = format!(r#"{{"format":"{FORMAT}""#);
    text.chars().filter(|c| !c.is_whitespace()).take(opening.len()).eq(opening.chars())
}

/// The records to write, and a summary for the user. A puzzle that differs from the one on the
/// device is put beside it, and progress and word lists are merged.
pub fn restore(device: &Records, backup: Records, collections: &[Collection]) -> (Records, String) {
    let mut writes = Records::new();
    let (mut added, mut copies, mut present) = (0, 0, 0);
    for (key, text) in backup {
        let collection = collections
            .iter()
            .find(|it| key.split_once('/').is_some_and(|(name, _)| name == it.name));
        let puzzles = collection.and_then(|collection| collection.puzzles);
        let cover = puzzles.and_then(|puzzles| (puzzles.cover)(&text)?.1);
        let count = usize::from(cover.is_some());
        let compare = |ours: &String| match collection {
            Some(collection) => (collection.compare)(ours, &text),
            None if *ours == text => Comparison::Same,
            None => Comparison::Different,
        };
        match device.get(&key).map(compare) {
            None => {
                added += count;
                writes.insert(key, text);
            }
            Some(Comparison::Same) => present += count,
            Some(Comparison::Merged(both)) => {
                added += count;
                writes.insert(key, both);
            }
            Some(Comparison::Different) => {
                // Named by its contents, so that restoring twice makes one copy.
                let key = format!("{key}~{}", Played::id_of(&text));
                let name = cover.map(|cover| format!("{} (from the backup)", cover.name));
                let renamed = puzzles.zip(name).and_then(|(it, name)| (it.renamed)(&text, &name));
                if device.contains_key(&key) {
                    present += count;
                } else {
                    copies += count;
                    writes.insert(key, renamed.unwrap_or(text));
                }
            }
        }
    }
    let mut summary = format!("Restored {}, with your words and lists.", counted(added, "puzzle"));
    if present > 0 {
        summary += &format!(" Already here: {present}.");
    }
    if copies > 0 {
        summary += &format!(" Changed since the backup: {copies}. Both versions were kept.");
    }
    (writes, summary)
}
