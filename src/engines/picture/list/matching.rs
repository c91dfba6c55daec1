//! Finds the run of the grid that is nearest to a printed word, weighing the doubts of both.

use super::signs::{CLEAR, Costs, Sign, letter_number};
use crate::engines::picture::Cell;
use crate::grid::{Direction, Grid, Position};

/// What one agreeing letter is worth, as a cost: about one letter in 15 agrees by chance.
const AGREEMENT: f32 = 2.7;
/// What a letter is worth that was not read. It is less, so a word is seldom made longer.
const ADDED: f32 = 1.2;
/// The cost of a doubtful cell holding a letter that is not among its guesses.
const UNGUESSED: f32 = 5.0;

/// One step along a word and its run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A sign lies on a cell. `letter` is the number of the letter that suits both best.
    Pair { sign: usize, at: Position, letter: usize },
    /// The cell's letter was missed in the print.
    Missed(Position),
    /// The sign has no cell.
    Extra(usize),
}

#[derive(Clone, Debug)]
pub struct Placement {
    pub steps: Vec<Step>,
    /// The logarithm of the odds that it is no accident.
    pub evidence: f32,
    /// The steps at which clear print and a clear cell disagree.
    pub clashes: Vec<Step>,
}

pub struct Matcher {
    cells: Grid<Choices>,
    /// The logarithm of the number of places for a word.
    chances: f32,
}

/// The letters that a cell may hold, with their costs. The one that was read comes first.
type Choices = Vec<(usize, f32)>;

impl Matcher {
    pub fn new(cells: &Grid<Cell>) -> Self {
        let choices = |cell: &Cell| {
            let guessed = cell.guesses.iter().filter_map(|&(letter, likelihood)| {
                let cost = libm::logf(cell.guesses[0].1 / likelihood).clamp(0.0, UNGUESSED);
                Some((letter_number(letter)?, cost))
            });
            let all = guessed.chain((0..26).map(|letter| (letter, UNGUESSED)));
            all.take(if cell.is_doubtful { usize::MAX } else { 1 }).collect()
        };
        Self { cells: cells.map(choices), chances: libm::logf(5.0 * cells.size().area() as f32) }
    }

    /// The best place for the signs, unless it needs more changes than their length can vouch for.
    pub fn place(&self, signs: &[Sign]) -> Option<Placement> {
        let letters = signs.iter().filter(|sign| sign.is_letter()).count();
        if !(2..=self.cells.size().longer_side() + 2).contains(&letters) {
            return None;
        }
        let allowance = |length: usize| (2.2 * length as f32 - 4.5).clamp(0.1, 2.0 * CLEAR - 0.1);
        let pairs = self.cells.map(|choices| signs.iter().map(|it| pair(it, choices)).collect());
        let signs_of_letters = letters + signs.iter().filter(|it| it.character == '#').count();
        // A smudge is near to many runs, and so proves little.
        let chances = self.chances + signs.iter().map(Sign::vagueness).sum::<f32>();
        let mut table = Table::new(signs, &self.cells, &pairs);
        let mut best: Option<Placement> = None;
        for (start, direction) in
            self.cells.size().positions().flat_map(|at| Direction::ALL.map(|way| (at, way)))
        {
            table.restart();
            let run = (0..).map_while(|distance| start.toward(direction, distance));
            for (length, at) in
                (1_usize..).zip(run.take_while(|&at| self.cells.size().contains(at)))
            {
                let (least, cost) = table.extend(at);
                if least > allowance(letters + 1) {
                    break;
                }
                let added = length.saturating_sub(signs_of_letters);
                let agreement = AGREEMENT * (length - added) as f32 + ADDED * added as f32;
                let evidence = agreement - cost - chances;
                let is_better = best.as_ref().is_none_or(|best| evidence > best.evidence);
                if length >= 2 && cost <= allowance(length) && is_better {
                    best = Some(table.placement(evidence));
                }
            }
        }
        best
    }
}

/// The letter that suits a sign and a cell best, and its cost.
fn pair(sign: &Sign, choices: &Choices) -> (usize, f32) {
    let costs = choices.iter().map(|&(letter, cost)| (letter, cost + sign.instead[letter]));
    costs.min_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or((0, CLEAR))
}

/// The weighted edit distances between the beginnings of a run and of the signs.
struct Table<'a> {
    signs: &'a [Sign],
    cells: &'a Grid<Choices>,
    pairs: &'a Grid<Vec<(usize, f32)>>,
    run: Vec<Position>,
    /// A row for each length of the run, from none.
    costs: Vec<f32>,
}

impl<'a> Table<'a> {
    fn new(
        signs: &'a [Sign],
        cells: &'a Grid<Choices>,
        pairs: &'a Grid<Vec<(usize, f32)>>,
    ) -> Self {
        let mut costs = vec![0.0];
        signs.iter().for_each(|sign| costs.push(costs[costs.len() - 1] + sign.spurious));
        Self { signs, cells, pairs, run: Vec::new(), costs }
    }

    fn restart(&mut self) {
        self.run.clear();
        self.costs.truncate(self.signs.len() + 1);
    }

    /// Adds a cell to the run. Gives the least cost of its row, and the cost of all the signs.
    fn extend(&mut self, at: Position) -> (f32, f32) {
        self.run.push(at);
        let (width, pairs) = (self.signs.len() + 1, &self.pairs[at]);
        let above = self.costs.len() - width;
        let mut cost = self.costs[above] + self.missed(0, at);
        let mut least = cost;
        self.costs.push(cost);
        for (index, sign) in self.signs.iter().enumerate() {
            let paired = self.costs[above + index] + pairs[index].1;
            let missed = self.costs[above + index + 1] + self.missed(index + 1, at);
            cost = paired.min(missed).min(cost + sign.spurious);
            least = least.min(cost);
            self.costs.push(cost);
        }
        (least, cost)
    }

    /// The cost of a cell's letter having been missed after so many signs.
    fn missed(&self, signs: usize, at: Position) -> f32 {
        let last = &self.signs[self.signs.len() - 1];
        let costs: &Costs = self.signs.get(signs).map_or(&last.after, |next| &next.before);
        self.cells[at].first().map_or(CLEAR, |&(letter, _)| costs[letter])
    }

    fn placement(&self, evidence: f32) -> Placement {
        let (mut cells, mut signs) = (self.run.len(), self.signs.len());
        let (mut steps, mut clashes) = (Vec::new(), Vec::new());
        loop {
            let (at, sign) = (cells.checked_sub(1).map(|it| self.run[it]), signs.checked_sub(1));
            let paired = at.zip(sign).map(|(at, sign)| {
                let (letter, cost) = self.pairs[at][sign];
                (Step::Pair { sign, at, letter }, cost, cells - 1, sign)
            });
            let missed = at.map(|at| (Step::Missed(at), self.missed(signs, at), cells - 1, signs));
            let extra =
                sign.map(|sign| (Step::Extra(sign), self.signs[sign].spurious, cells, sign));
            let total = |&(_, cost, cells, signs): &(Step, f32, usize, usize)| {
                cost + self.costs[cells * (self.signs.len() + 1) + signs]
            };
            let ways = [paired, missed, extra].into_iter().flatten();
            let Some(way) = ways.min_by(|one, other| total(one).total_cmp(&total(other))) else {
                steps.reverse();
                return Placement { steps, evidence, clashes };
            };
            steps.push(way.0);
            clashes.extend((way.1 >= CLEAR).then_some(way.0));
            (cells, signs) = (way.2, way.3);
        }
    }
}
