//! Reads the pattern of a crossword's blocks.
//!
//! Any square patch may be a **seed**. From one, a **lattice** grows over the cells that are
//! **ruled**, with a line or a block on all four sides. The rectangle round it is surveyed, its cells
//! are labelled as blocks or open, and the labels are checked against the printed numbers.

mod blocks;
mod frame;
mod guided;
mod lattice;
mod numbers;
mod seeds;
mod sides;
mod survey;
mod verdict;

use frame::Frame;
use lattice::Lattice;
use seeds::find_seeds;
use sides::View;
use verdict::{Assurance, Verdict, judge};

use super::filters::{blur, shrink};
use super::{Grey, Guidance, PatternReading, Point, Wanted};
use crate::grid::Size;

/// The looks at a cell that one set of seeds may take, which bounds the time for any picture.
const LOOKS: usize = 3_000;
/// A lattice with fewer ruled cells is not surveyed.
const FEWEST_CELLS: usize = 12;

/// `None` if the picture has no crossword.
pub fn read_pattern(picture: &Grey, guidance: &Guidance) -> Option<PatternReading> {
    if guidance.wanted == Some(Wanted::Search) || picture.width.min(picture.height) < 24 {
        return None;
    }
    let corners = match guidance.corners {
        Some(corners) => Some(guided::clockwise(corners)?),
        None => None,
    };
    let is_wanted = guidance.wanted == Some(Wanted::Crossword);
    let told = if is_wanted { Assurance::Kind } else { Assurance::None };
    let mut search =
        Search { picture, corners, size: guidance.size, told, found: Vec::new(), best: None };

    // Strong lines first. Then faint ones, and then cells whose tone is grainy.
    let sets: [&dyn Fn() -> Vec<Frame>; 4] = [
        &|| find_seeds(picture, 0.11),
        &|| corners.map(guided::seeds).unwrap_or_default(),
        &|| find_seeds(picture, 0.045),
        &|| seeds_when_smoothed(picture),
    ];
    for seeds in sets {
        search.try_seeds(&seeds());
        if search.best.as_ref().is_some_and(Verdict::is_convincing) {
            break;
        }
    }
    let divided = || {
        let cells = guided::divide(picture, corners?, guidance.size?)?;
        judge(&cells, std::slice::from_ref(&cells), if is_wanted { Assurance::Cells } else { told })
    };
    search.best.or_else(divided).map(|verdict| verdict.reading)
}

fn seeds_when_smoothed(picture: &Grey) -> Vec<Frame> {
    let seeds = find_seeds(&blur(&shrink(picture, 2), 1), 0.07);
    let enlarged = |seed: &Frame| Frame {
        centre: seed.centre.map(|at| 2.0 * at + 0.5),
        ..seed.scaled([2.0; 2])
    };
    seeds.iter().map(enlarged).collect()
}

struct Search<'a> {
    picture: &'a Grey,
    corners: Option<[Point; 4]>,
    size: Option<Size>,
    told: Assurance,
    /// Each lattice so far, and whether its lines are dark.
    found: Vec<(Lattice, bool)>,
    best: Option<Verdict>,
}

impl Search<'_> {
    fn try_seeds(&mut self, seeds: &[Frame]) {
        let mut looks = LOOKS;
        for (seed, has_dark_lines) in seeds.iter().flat_map(|seed| [(seed, true), (seed, false)]) {
            let is_known = |(lattice, is_dark): &(Lattice, bool)| {
                *is_dark == has_dark_lines && lattice.has(seed)
            };
            if looks == 0 || self.found.iter().any(is_known) {
                continue;
            }
            let view = View { picture: self.picture, has_dark_lines };
            let grown = Lattice::grow(view, seed, self.corners.as_ref(), &mut looks);
            let Some(lattice) = grown.filter(|lattice| lattice.cells.len() >= FEWEST_CELLS) else {
                continue;
            };
            if let Some(verdict) = self.judge(view, &lattice, &mut looks)
                && self.best.as_ref().is_none_or(|best| verdict.worth() > best.worth())
            {
                self.best = Some(verdict);
            }
            self.found.push((lattice, has_dark_lines));
        }
    }

    fn judge(&self, view: View, lattice: &Lattice, looks: &mut usize) -> Option<Verdict> {
        let bounds = lattice.bounds()?;
        let whole = match self.size {
            Some(size) => guided::resized(view, lattice, bounds, size)?,
            None => survey::survey(view, lattice, bounds)?,
        };
        *looks = looks.saturating_sub(whole.size().area());
        let parts =
            if self.size.is_some() { vec![whole.clone()] } else { survey::trimmings(&whole) };
        judge(&whole, &parts, self.told)
    }
}
