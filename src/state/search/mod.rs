//! The Word search tool: a solver, a maker, and the highlighter that shows the words of either.

pub mod highlighter;
pub mod make;
pub mod retyping;
pub mod solve;
