//! The solving core of Gridwright, a word-puzzle workshop.
//!
//! The [`job`] module has a function for each job, with the word lists built in:
//!
//! ```
//! use gridwright::job::{self, TargetOptions};
//!
//! let report = job::target("RICUHERNA", &TargetOptions::default())?;
//! assert_eq!(report.full, ["HURRICANE", "RAUNCHIER"]);
//! # Ok::<(), job::Error>(())
//! ```
//!
//! What these pages show is only ever added to. Everything hidden from them is public just for
//! Gridwright's own binaries and tests, and may change in any release.

#![warn(missing_docs)]

// The modules are in layers: each imports only from those above it.

#[doc(hidden)]
pub mod limits;

mod sorting;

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

pub mod job;

#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod state;

#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod platform;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
