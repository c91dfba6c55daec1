//! Keeping the outlines of overlapping words apart.

use std::cmp::Reverse;

use super::{Direction, Segment, Size};

/// For each segment, a small number that none along the same cells has. Longer ones choose first.
pub fn lanes(size: Size, segments: &[Segment]) -> Vec<usize> {
    let mut longest_first: Vec<_> = (0..segments.len()).collect();
    longest_first.sort_by_key(|&index| Reverse(segments[index].len));
    // For each cell and orientation, a bit for each lane in use.
    let mut taken = vec![[0_u8; Direction::ALL.len() / 2]; size.area()];
    let mut lanes = vec![0; segments.len()];
    for index in longest_first {
        let segment @ Segment { start, direction, len } = segments[index];
        if !segment.lies_within(size) {
            continue;
        }
        let orientation = direction as usize % (Direction::ALL.len() / 2);
        let (first, (down, right)) = (size.index_of(start), direction.offset());
        let stride = down * size.cols as isize + right;
        let cells = || (0..len as isize).map(|step| first.wrapping_add_signed(step * stride));
        let clashes = cells().fold(0, |bits, cell| bits | taken[cell][orientation]);
        let lane = clashes.trailing_ones() % u8::BITS;
        cells().for_each(|cell| taken[cell][orientation] |= 1 << lane);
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
        assert_eq!(lanes(Size::square(9), &sunflower.map(Option::unwrap)), [1, 1, 0, 2, 0]);
    }

    #[test]
    fn a_diagonal_clashes_with_its_reverse_but_not_with_its_neighbour() {
        let between = |from: (usize, usize), to: (usize, usize)| {
            Segment::between(Position::new(from.0, from.1), Position::new(to.0, to.1)).unwrap()
        };
        let off_the_grid = between((3, 0), (3, 8));
        let words = [
            between((0, 4), (3, 1)),
            between((2, 2), (0, 4)),
            between((0, 3), (2, 1)),
            off_the_grid,
        ];
        assert_eq!(lanes(Size { rows: 4, cols: 6 }, &words), [0, 1, 0, 0]);
    }
}
