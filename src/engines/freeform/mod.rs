//! Freeform crosswords, by ruin and recreate under simulated annealing.
//!
//! A layout is valid when every run of two or more letters is exactly one listed word, no word is
//! used twice, and all words but the islands are connected. A greedy fill makes the first layout.
//! Each move then lifts the words in a small window, refills the hole greedily with noise, and is
//! kept or undone by what it gained. Whenever all words are in, the frame is squeezed by a line.
//!
//! | Term | Meaning |
//! |---|---|
//! | canvas | The fixed 128 × 128 cells on which the search works |
//! | frame | The rectangle of the canvas that words may use at present |
//! | anchor | A placed letter that is not yet crossed |
//! | piece | Words connected by crossings |
//! | island | A word that stands apart, touching nothing |
//! | home | The place at which a word is pinned or kept |
//! | fault | An extra piece, or two letters touching by accident; only holds bring faults |
//! | sound | Without faults, and so valid |

mod anchors;
mod anneal;
mod attempt;
mod board;
mod bridge;
mod builder;
mod geometry;
mod holds;
mod homes;
mod index;
mod islands;
mod item;
mod list;
mod pieces;
mod problem;
mod rank;
mod refill;
mod report;
mod ruin;
mod scoring;

pub use bridge::bridge;
pub use builder::Builder;
pub use problem::{Bridge, Hold, Layout, LeftOut, Problem, Word};
