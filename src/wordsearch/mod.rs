//! Word searches: finding words in a grid, and hiding them in a new one.

mod find;
mod hide;
mod matcher;

pub use find::{TooManyPlaces, find, nested};
pub use hide::{Hider, Hiding, LeftOut, Problem, ProblemError};
