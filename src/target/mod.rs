//! Target: nine letters, and the words that use the centre one.

mod rules;
mod solve;

pub use rules::Rules;
pub use solve::{Answer, Goals, Solution, Tier, solve};
