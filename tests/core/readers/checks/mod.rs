//! What must hold of each reader, whatever bytes it is given.
//!
//! This folder is also the library of the `fuzz` crate, with a target for each function that is
//! exported here. So it may use nothing else of the tests'.

pub mod packing;
mod puzzles;
mod saved;
mod typed;

pub use puzzles::{file, ipuz, jpz, link, text_grid};
pub use saved::records;
pub use typed::{list, search, sheet, words};
