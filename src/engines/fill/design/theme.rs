//! Laying the theme entries across, symmetrically where their lengths pair up.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::problem::Constraints;
use crate::engines::{Random, seeded};
use crate::grid::{Direction, Grid, Pattern, Position, Segment, Size, Square, Symmetry};
use crate::kinds::crossword::checks::{SHORTEST_ENTRY, Style};
use crate::text::Letter;

/// Draws of rows before giving up on one placing.
const DRAWS: usize = 200;
/// After so many placings, theme entries may lie on the outer rows, and later on adjacent ones.
const PLACINGS_BEFORE_EDGES: usize = 60;
const PLACINGS_BEFORE_STACKS: usize = 400;
/// One entry in so many is set in from the side of the grid.
const INSET_ODDS: u32 = 5;

/// The start of a pattern.
pub struct Seed {
    pub pattern: Pattern,
    /// The cells that must stay as they are, block or not.
    pub locked: Grid<bool>,
}

/// An entry of the upper half with the one that mirrors it, if there is one.
type Pair<'a> = (&'a [Letter], Option<&'a [Letter]>);

/// `None` if this draw found no room.
pub fn place(constraints: &Constraints, placings: usize, random: &mut Random) -> Option<Seed> {
    let size = Size::square(constraints.side);
    let is_lattice =
        |at: Position| constraints.style == Style::British && at.row % 2 + at.col % 2 == 2;
    let mut seed = Seed {
        pattern: Grid::from_fn(
            size,
            |at| if is_lattice(at) { Square::Block } else { Square::Empty },
        ),
        locked: Grid::from_fn(size, is_lattice),
    };
    let (pairs, centre) = pair_up(constraints, random);
    if let Some(entry) = centre {
        seed.lay(
            Position::new(constraints.side / 2, (constraints.side - entry.len()) / 2),
            (entry, None),
        )?;
    }
    let rows = (0..DRAWS)
        .find_map(|_| draw_rows(constraints, &pairs, centre.is_some(), placings, random))?;
    for (pair, row) in pairs.into_iter().zip(rows) {
        let spare = constraints.side - pair.0.len();
        let insets: Vec<_> = (SHORTEST_ENTRY + 1..spare.saturating_sub(SHORTEST_ENTRY)).collect();
        let inset = insets.choose(random).filter(|_| random.random_ratio(1, INSET_ODDS));
        let col = inset.copied().unwrap_or(if random.random() { 0 } else { spare });
        seed.lay(Position::new(row, col), pair)?;
    }
    Some(seed)
}

/// Whether every entry has a twin or the middle row.
pub fn pairs_up(constraints: &Constraints) -> bool {
    pair_up(constraints, &mut seeded(0)).0.iter().all(|(_, twin)| twin.is_some())
}

/// Entries of one length pair up. One of the rest takes the middle row if it can be centred there.
fn pair_up<'a>(
    constraints: &'a Constraints,
    random: &mut Random,
) -> (Vec<Pair<'a>>, Option<&'a [Letter]>) {
    let mut entries: Vec<_> = constraints.theme.iter().map(Vec::as_slice).collect();
    entries.shuffle(random);
    let (mut pairs, mut centre) = (Vec::new(), None);
    let has_middle_row = constraints.side % 2 == 1
        && (constraints.style == Style::American || constraints.side % 4 == 1);
    while let Some(entry) = entries.pop() {
        let twin = entries.iter().position(|other| other.len() == entry.len());
        match twin.map(|at| entries.remove(at)) {
            None if has_middle_row && centre.is_none() && entry.len() % 2 == 1 => {
                centre = Some(entry);
            }
            twin => pairs.push((entry, twin)),
        }
    }
    (pairs, centre)
}

/// A row of the upper half for each pair, if they fall far enough apart.
fn draw_rows(
    constraints: &Constraints,
    pairs: &[Pair],
    has_centre: bool,
    placings: usize,
    random: &mut Random,
) -> Option<Vec<usize>> {
    let is_roomy = constraints.style == Style::American && constraints.side >= 4 * pairs.len() + 5;
    let first_row = |(entry, _): &Pair| match constraints.side - entry.len() {
        _ if !is_roomy || placings > PLACINGS_BEFORE_EDGES => 0,
        // A short remainder is all blocks, which need room above them for whole down entries.
        1..=SHORTEST_ENTRY => SHORTEST_ENTRY,
        _ => SHORTEST_ENTRY - 1,
    };
    let draw =
        |pair| random.random_range(first_row(pair) as u32..(constraints.side / 2) as u32) as usize;
    let rows: Vec<_> = pairs.iter().map(draw).collect();
    let mut taken: Vec<_> =
        rows.iter().flat_map(|&row| [row, constraints.side - 1 - row]).collect();
    taken.extend(has_centre.then_some(constraints.side / 2));
    taken.sort_unstable();
    let gap = if placings > PLACINGS_BEFORE_STACKS { 1 } else { 2 };
    let is_open_row = |row: &usize| constraints.style == Style::American || row.is_multiple_of(2);
    (taken.windows(2).all(|two| two[1] - two[0] >= gap) && rows.iter().all(is_open_row))
        .then_some(rows)
}

impl Seed {
    /// Writes an entry and its mirror, with a block at each end. `None` if they clash.
    fn lay(&mut self, start: Position, (entry, twin): Pair) -> Option<()> {
        let size = self.pattern.size();
        let opposite = |position| Symmetry::Rotational.partner(position, size);
        let segment = Segment { start, direction: Direction::E, len: entry.len() };
        for (index, position) in segment.positions().enumerate() {
            let mirrored = twin.map(|twin| Square::Letter(twin[twin.len() - 1 - index].clone()));
            if opposite(position).row != position.row {
                self.lock(opposite(position), mirrored.unwrap_or(Square::Empty))?;
            }
            self.lock(position, Square::Letter(entry[index].clone()))?;
        }
        let before = (0..start.col).rev().collect::<Vec<_>>();
        let after = (start.col + entry.len()..size.cols).collect();
        for remainder in [before, after] {
            let blocks = if remainder.len() > SHORTEST_ENTRY { 1 } else { remainder.len() };
            for &col in &remainder[..blocks] {
                let position = Position::new(start.row, col);
                self.lock(position, Square::Block)?;
                self.lock(opposite(position), Square::Block)?;
            }
        }
        Some(())
    }

    fn lock(&mut self, position: Position, square: Square) -> Option<()> {
        let clashes = self.locked[position] && self.pattern[position] != square;
        (self.locked[position], self.pattern[position]) = (true, square);
        (!clashes).then_some(())
    }
}
