//! Dealing puzzles onto pages.
//!
//! They keep their order, but for one thing. A puzzle of several pages must start on the left, so
//! that its clues face its grid. If it would start on the right, that page is filled in the first of
//! these ways that will do:
//!
//! 1. Two puzzles that shared a page get one each.
//! 2. A page of later puzzles comes forward.
//! 3. The page of puzzles before it goes to the end.
//! 4. It is a page for notes.
//!
//! An order that is fixed rules out the second and third.

use std::collections::VecDeque;

/// The room that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Half,
    Pages(usize),
}

/// What comes next in a booklet. Puzzles are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A puzzle on one page of its own.
    Single(usize),
    Shared(usize, usize),
    /// A puzzle, and the number of its pages.
    Spread(usize, usize),
    Notes,
}

impl Part {
    pub fn pages(self) -> usize {
        if let Self::Spread(_, pages) = self { pages } else { 1 }
    }

    pub fn puzzles(self) -> Vec<usize> {
        match self {
            Self::Single(index) | Self::Spread(index, _) => vec![index],
            Self::Shared(upper, lower) => vec![upper, lower],
            Self::Notes => Vec::new(),
        }
    }
}

/// The parts of a booklet whose puzzles start on the page numbered `page`.
pub fn deal(extents: &[Extent], mut page: usize, is_fixed: bool) -> Vec<Part> {
    // Each part has its place in the given order, so that two queues can stand for one.
    let (mut spreads, mut singles): (VecDeque<_>, VecDeque<_>) =
        paired(extents).into_iter().enumerate().partition(|(_, part)| part.pages() > 1);
    let mut parts = Vec::new();
    while let Some((place, spread)) = spreads.pop_front() {
        let since_last_spread = parts.len();
        while let Some(&(_, single)) = singles.front().filter(|(other, _)| *other < place) {
            singles.pop_front();
            parts.push(single);
            page += 1;
        }
        if !page.is_multiple_of(2) {
            let shared = (since_last_spread..parts.len()).rev().find_map(|at| match parts[at] {
                Part::Shared(upper, lower) => Some((at, upper, lower)),
                Part::Single(_) | Part::Spread(..) | Part::Notes => None,
            });
            page += 1;
            if let Some((at, upper, lower)) = shared {
                parts[at] = Part::Single(upper);
                parts.insert(at + 1, Part::Single(lower));
            } else if is_fixed {
                parts.push(Part::Notes);
            } else if let Some((_, later)) = singles.pop_front() {
                parts.push(later);
            } else if parts.len() > since_last_spread {
                singles.extend(parts.pop().map(|part| (usize::MAX, part)));
                page -= 2;
            } else {
                parts.push(Part::Notes);
            }
        }
        parts.push(spread);
        page += spread.pages();
    }
    parts.extend(singles.into_iter().map(|(_, part)| part));
    parts
}

/// Small puzzles share a page if they are neighbours.
fn paired(extents: &[Extent]) -> Vec<Part> {
    let (mut parts, mut rest) = (Vec::new(), extents.iter().enumerate().peekable());
    while let Some((index, &extent)) = rest.next() {
        parts.push(match extent {
            Extent::Half if rest.next_if(|(_, next)| **next == Extent::Half).is_some() => {
                Part::Shared(index, index + 1)
            }
            Extent::Half | Extent::Pages(1) => Part::Single(index),
            Extent::Pages(pages) => Part::Spread(index, pages),
        });
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::Extent::{Half, Pages};
    use super::Part::{Notes, Shared, Single, Spread};
    use super::*;

    #[test]
    fn a_right_hand_page_is_filled_in_the_least_disturbing_way() {
        let [one, two, three] = [1, 2, 3].map(Pages);
        assert_eq!(deal(&[Half, Half, two], 3, false), [Shared(0, 1), Spread(2, 2)]);
        assert_eq!(deal(&[Half, Half, two], 2, false), [Single(0), Single(1), Spread(2, 2)]);
        assert_eq!(deal(&[one, two, one], 2, false), [Single(0), Single(2), Spread(1, 2)]);
        assert_eq!(deal(&[one, two, two], 2, false), [Spread(1, 2), Spread(2, 2), Single(0)]);
        assert_eq!(deal(&[one, two, one], 2, true), [Single(0), Notes, Spread(1, 2), Single(2)]);
        assert_eq!(deal(&[three, two], 2, false), [Spread(0, 3), Notes, Spread(1, 2)]);
    }

    #[test]
    fn in_every_short_booklet_each_puzzle_is_there_once_and_spreads_start_on_the_left() {
        const KINDS: [Extent; 4] = [Half, Pages(1), Pages(2), Pages(3)];
        for (code, first) in (0..4_usize.pow(6)).flat_map(|code| [(code, 3), (code, 4)]) {
            let extents = [0, 1, 2, 3, 4, 5].map(|at| KINDS[(code >> (2 * at)) & 3]);
            let (mut page, mut seen) = (first, Vec::new());
            for part in deal(&extents, first, false) {
                assert!(part.pages() == 1 || page % 2 == 0, "{extents:?}");
                assert!(part != Notes || first == 3 || extents.contains(&Pages(3)), "{extents:?}");
                seen.extend(part.puzzles());
                page += part.pages();
            }
            seen.sort_unstable();
            assert_eq!(seen, [0, 1, 2, 3, 4, 5], "{extents:?}");
        }
    }
}
