//! Making the puzzles of a booklet.
//!
//! A *brief* says what is wanted. From it, `plan` writes an *order* for each puzzle: a *recipe*, and
//! words dealt from a *subject*. Orders do not depend on each other, so workers share them out, and
//! `maker` gives each a fixed number of steps. The `collector` then takes the puzzles in order,
//! drops repeats, chooses clues, and asks for another *round* if any are missing.
//!
//! So a brief decides its booklet, however many workers there are and however fast.

mod brief;
mod collector;
mod fill_ins;
mod maker;
mod plan;
mod recipes;
mod stock;

pub use brief::{
    Brief, Origin, Recipe, Source, Subject, USUAL_COUNT, language_of, title_of, within_limit,
};
pub use collector::{Collector, Taken};
pub use maker::{Made, Maker, Materials, Round};
