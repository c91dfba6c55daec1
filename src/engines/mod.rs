//! What the searching engines have in common.

pub mod fill;
pub mod finder;
pub mod freeform;
pub mod picture;
pub mod scramble;
pub mod target;
pub mod word_search;

use rand::RngExt;

/// A search that can be put down and picked up again.
///
/// An engine never sees a clock. Its input, its seed and the number of steps taken decide its
/// result, so a search repeats exactly on every platform.
pub trait Engine {
    /// Does a little more work: a few milliseconds at most, so that Stop is prompt.
    fn step(&mut self);

    /// Whether there is nothing left to gain. Further steps then change nothing.
    fn is_finished(&self) -> bool;
}

/// The generator behind every random choice. It gives the same numbers on every platform.
pub type Random = rand_pcg::Pcg32;

/// The generator for a seed.
pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}

/// The Metropolis rule, drawn in advance: the most that an annealing move may lose and be kept.
pub fn tolerance(temperature: f32, random: &mut Random) -> f32 {
    -temperature * libm::logf(1.0 - random.random::<f32>())
}
