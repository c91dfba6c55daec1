//! The jobs: the one way into the engines, for the page and the command line alike.

#[cfg(feature = "cli")]
mod api;
#[doc(hidden)]
pub mod booklet;
#[doc(hidden)]
pub mod class_set;
#[doc(hidden)]
pub mod documents;
#[doc(hidden)]
pub mod finding;
#[doc(hidden)]
pub mod race;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod scanning;
#[doc(hidden)]
pub mod shares;
#[doc(hidden)]
pub mod solving;
#[doc(hidden)]
pub mod spec;
#[doc(hidden)]
pub mod worker;

#[cfg(feature = "cli")]
pub use api::*;
pub use run::Clock;
