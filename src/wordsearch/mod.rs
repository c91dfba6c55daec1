//! Word searches: finding words in a grid, and hiding them in a new one.

mod discover;
mod find;
mod hide;
mod matcher;
mod nearest;

pub use discover::{Discovery, discover};
pub use find::{TooManyPlaces, find, left_over, nested, nesting_notices};
pub use hide::{
    Difficulty, Hider, Hiding, LeftOut, MessageLeftOut, Overlap, Problem, ProblemError,
};
pub use nearest::{Difference, Nearest, Slip, nearest};
