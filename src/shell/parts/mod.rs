//! What the tools share.

pub mod clueing;
pub mod comparison;
pub mod confirmed;
pub mod controls;
pub mod credits;
pub mod definition;
pub mod dialog;
pub mod downloads;
pub mod dropdown;
pub mod grid;
pub mod hooks;
pub mod long_list;
pub mod machine;
pub mod pacing;
pub mod photograph;
pub mod start;
mod status;
pub mod thumbnail;
pub mod toolbar;
pub mod topic_picker;
pub mod word_table;
pub mod workbench;
