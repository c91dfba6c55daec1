//! Keeping the outlines of overlapping words apart.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Direction, Segment};
use crate::sorting::OrderBy;

/// For each segment, a small number that none along the same cells has. Longer ones choose first.
pub fn lanes(segments: &[Segment]) -> Vec<usize> {
    let mut longest_first: Vec<_> = (0..segments.len()).collect();
    longest_first.order_by(|&index| Reverse(segments[index].len));
    // For each cell and orientation, a bit for each lane in use.
    let mut taken: HashMap<_, u8> = HashMap::new();
    let mut lanes = vec![0; segments.len()];
    for index in longest_first {
        let orientation = segments[index].direction as usize % (Direction::ALL.len() / 2);
        let seats = || segments[index].positions().map(|position| (position, orientation));
        let clashes = seats().fold(0, |bits, seat| bits | taken.get(&seat).unwrap_or(&0));
        let lane = clashes.trailing_ones() % u8::BITS;
        seats().for_each(|seat| *taken.entry(seat).or_default() |= 1 << lane);
        lanes[index] = lane as usize;
    }
    lanes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Position;

    #[test]
    fn words_along_the_same_cells_take_different_lanes() {
        let along = |from, to| Segment::between(Position::new(0, from), Position::new(0, to));
        let crossing = Segment::between(Position::new(0, 4), Position::new(5, 4));
        let sunflower = [along(0, 2), along(3, 8), along(0, 8), along(6, 4), crossing];
        assert_eq!(lanes(&sunflower.map(Option::unwrap)), [1, 1, 0, 2, 0]);
    }
}
