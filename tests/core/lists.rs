//! Tests of the word-list reader, from the bytes of a file to its entries.

mod corrections;
mod files;
mod forms;
mod messages;
mod typed;
pub mod workbooks;

use gridwright::formats::list::{Overrides, read};

/// A list as it was read, in brief: `[Title] word=clue ¦ word`.
fn brief(text: &str, overrides: &Overrides) -> String {
    let list = match read(text, overrides) {
        Ok(list) => list,
        Err(error) => return error.to_string(),
    };
    let entries = list.entries.iter().map(|entry| match entry.clue.as_str() {
        "" => entry.word.clone(),
        clue => format!("{}={clue}", entry.word),
    });
    let title = if list.title.is_empty() { String::new() } else { format!("[{}] ", list.title) };
    title + &entries.collect::<Vec<_>>().join(" ¦ ")
}

/// Checks each text against its brief, and reports every miss.
#[track_caller]
fn check(overrides: Overrides, cases: &[(&str, &str)]) {
    let misses: Vec<_> = cases
        .iter()
        .map(|(text, expected)| (text, expected, brief(text, &overrides)))
        .filter(|(_, expected, found)| found != *expected)
        .map(|(text, expected, found)| format!("{text:?}\n  wanted {expected}\n  found  {found}"))
        .collect();
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}
