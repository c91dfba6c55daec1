//! Reading what people type and save, and writing puzzle files.
//!
//! Readers return a value with notices about anything they merged or skipped. Their errors name the
//! line or cell, in words fit to show.

pub mod export;
#[cfg(feature = "documents")]
pub mod file;
#[cfg(feature = "documents")]
pub mod import;
pub mod list;
pub mod own_words;
pub mod pattern;
pub mod scored_list;
pub mod search_text;
pub mod signature;
pub mod table;
pub mod target_letters;
mod typed;
