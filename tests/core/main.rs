//! Tests of the core from outside. They are one program, so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod export;
mod fill;
mod find;
mod freeform;
mod hide;
mod lists;
#[cfg(feature = "documents")]
mod print;
mod support;
mod validate;
