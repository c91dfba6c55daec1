//! Tests of the core from outside. They are one program, so that they link once.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

mod bank;
mod booklet;
mod cli;
mod codeword;
mod export;
mod fill;
mod find;
mod finder;
mod freeform;
mod hide;
mod import;
mod limits;
mod line_ends;
mod links;
mod lists;
mod picture;
mod print;
mod readers;
mod state;
mod support;
mod target;
mod validate;
mod worksheets;
