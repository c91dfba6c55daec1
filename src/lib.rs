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

#[doc(hidden)]
pub mod engines;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod grid;
pub mod job;
#[doc(hidden)]
pub mod kinds;
#[doc(hidden)]
pub mod lexicon;
#[doc(hidden)]
pub mod limits;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod print;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod session;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod text;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod tools;
