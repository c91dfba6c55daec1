//! Each tool's state, as one value that actions change. Nothing here knows the browser.
//!
//! A tool's *work* is what is saved and undone. Its *desk* holds the work with its history, and the
//! *errand* that the engine worker should be running. The rest of a tool is derived, or fleeting.

pub mod backup;
pub mod class_set;
pub mod crossword;
pub mod cursor;
pub mod desk;
pub mod drafts;
pub mod fill;
pub mod handout;
pub mod merge;
pub mod own_clues;
pub mod play;
pub mod records;
pub mod route;
pub mod search;
pub mod settings;
pub mod sharing;
pub mod shelves;
pub mod target;
pub mod word_table;
