//! Reading puzzles from pictures: our own sheets, made to look like photographs.

mod corpus;
mod files;
mod grids;
mod patterns;
pub mod scenes;
mod searches;
