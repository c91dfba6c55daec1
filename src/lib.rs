//! The solving core of Gridwright, a word-puzzle workshop.

// The modules are in layers: each imports only from those above it.

#[doc(hidden)]
pub mod limits;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod grid;

#[doc(hidden)]
pub mod lexicon;

#[doc(hidden)]
pub mod puzzle;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod fill;
#[doc(hidden)]
pub mod freeform;
#[doc(hidden)]
pub mod target;
#[doc(hidden)]
pub mod wordsearch;

#[doc(hidden)]
pub mod formats;

#[doc(hidden)]
pub mod print;
