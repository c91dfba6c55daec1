//! Target and its cousins: a few letters, and the words that use the centre one.

mod hints;
mod judge;
mod make;
mod slips;
mod solve;

pub use hints::{Tally, next_to_hint, tally};
pub use judge::{Refusal, check_letters, judge};
pub use make::{Difficulty, daily, from_word, make};
pub use slips::{Slip, likely_slips};
pub use solve::{Answer, Solution, Tier, solve};
