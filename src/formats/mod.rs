//! Reading what people type and save, and writing puzzle files.
//!
//! Readers return a value with notices about anything they merged or skipped. Their errors name the
//! line or cell, in words fit to show.

pub mod export;
#[cfg(feature = "documents")]
pub mod file;
#[cfg(feature = "documents")]
pub mod import;
pub mod link;
pub mod list;
pub mod own_words;
pub mod pattern;
pub mod scored_list;
pub mod search_text;
pub mod target_letters;

/// Whether a line is only there for another program: the fence round a block of Markdown, or the
/// `sep=;` with which a CSV file tells Excel its delimiter.
fn is_wrapping(line: &str) -> bool {
    let line = line.trim();
    let language = line.strip_prefix("```");
    language.is_some_and(|name| name.chars().all(|c| c.is_ascii_alphabetic()))
        || line.strip_prefix("sep=").is_some_and(|rest| !rest.contains(char::is_alphanumeric))
}
