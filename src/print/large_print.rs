//! Telling the user where large print falls short, since the paper is too small for a puzzle.

use super::LARGE_TYPE;

/// Sizes are rounded to a hundredth of a point when they are written.
const TOLERANCE: f32 = 0.004;
/// A longer list of puzzles is summed up.
const MOST_NAMED: usize = 8;

/// Puzzles are named by their printed number.
#[derive(Default)]
pub struct Shortfalls {
    /// Each with the size of its smallest type.
    small: Vec<(usize, f32)>,
    /// Those whose list cannot all be seen beside their grid.
    pub overleaf: Vec<usize>,
}

impl Shortfalls {
    pub fn check_type(&mut self, number: usize, sizes: impl Iterator<Item = f32>) {
        let smallest = sizes.fold(f32::INFINITY, f32::min);
        if smallest < LARGE_TYPE - TOLERANCE {
            self.small.push((number, smallest));
        }
    }

    /// The notices for a puzzle, or a class set, on loose sheets.
    pub fn of_sheets(&self) -> Vec<String> {
        let small = self.smallest().map(|size| {
            format!(
                "This grid is too big for large print on this paper: its smallest type is {size} \
                 pt, not {LARGE_TYPE}. A grid with fewer rows and columns would reach it."
            )
        });
        let overleaf = (!self.overleaf.is_empty()).then(|| {
            "In large print this puzzle needs more than one page. Print on one side of the paper, \
             so that the pages can lie side by side."
                .to_owned()
        });
        small.into_iter().chain(overleaf).collect()
    }

    pub fn of_booklet(&self, is_folded: bool) -> Vec<String> {
        let remedy = match is_folded {
            true => "Print the booklet unfolded, or use a smaller puzzle.",
            false => "Use a smaller puzzle.",
        };
        let small = self.smallest().map(|size| {
            let numbers: Vec<_> = self.small.iter().map(|(number, _)| *number).collect();
            format!(
                "The page is too small for large print in {}: the smallest type is {size} pt, \
                 not {LARGE_TYPE}. {remedy}",
                named(&numbers)
            )
        });
        let overleaf = (!self.overleaf.is_empty()).then(|| {
            let puzzles = named(&self.overleaf);
            format!("Two facing pages cannot hold {puzzles}, so some clues are overleaf. {remedy}")
        });
        small.into_iter().chain(overleaf).collect()
    }

    /// Rounded down, so that it is never said to be 16.
    fn smallest(&self) -> Option<f32> {
        let smallest = self.small.iter().map(|(_, size)| *size).reduce(f32::min)?;
        Some((smallest * 10.0).floor() / 10.0)
    }
}

/// As in "puzzles 2, 5 and 9".
fn named(numbers: &[usize]) -> String {
    let mut names: Vec<_> = numbers.iter().take(MOST_NAMED).map(ToString::to_string).collect();
    if numbers.len() > MOST_NAMED {
        names.push(format!("{} more", numbers.len() - MOST_NAMED));
    }
    let last = names.pop().unwrap_or_default();
    match names.is_empty() {
        true => format!("puzzle {last}"),
        false => format!("puzzles {} and {last}", names.join(", ")),
    }
}
