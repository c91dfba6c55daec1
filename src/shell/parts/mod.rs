//! What the tools share.

pub mod clueing;
pub mod confirmed;
pub mod controls;
pub mod credits;
pub mod dialog;
pub mod grid;
pub mod hooks;
pub mod long_list;
pub mod machine;
pub mod pacing;
mod status;
pub mod thumbnail;
pub mod topic_picker;
pub mod word_table;
pub mod workbench;
