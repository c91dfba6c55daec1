//! Word searches: finding words in a grid, and hiding them in a new one.

mod discover;
mod entries;
mod find;
mod hide;
mod matcher;
mod nearest;
mod nesting;

pub use discover::{Discovery, discover};
pub use entries::find_entries;
pub use find::{TooManyPlaces, find, left_over};
pub use hide::{
    Difficulty, Hider, Hiding, LeftOut, MessageLeftOut, Overlap, Problem, ProblemError,
};
pub use nearest::{Difference, Nearest, Slip, nearest};
pub use nesting::nesting_notices;
