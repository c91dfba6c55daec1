//! Checks a word search by reading from every cell in every direction.

use std::collections::BTreeSet;

pub const DIRECTIONS: [(&str, isize, isize); 8] = [
    ("E", 0, 1),
    ("SE", 1, 1),
    ("S", 1, 0),
    ("SW", 1, -1),
    ("W", 0, -1),
    ("NW", -1, -1),
    ("N", -1, 0),
    ("NE", -1, 1),
];

/// The cells of a word as (row, column), from its first letter.
pub type Cells = Vec<(usize, usize)>;

/// One character a cell.
pub struct Letters(Vec<Vec<char>>);

impl Letters {
    pub fn new(rows: &[impl AsRef<str>]) -> Self {
        Self(rows.iter().map(|row| row.as_ref().chars().collect()).collect())
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.0.len()).flat_map(|row| (0..self.0[row].len()).map(move |col| (row, col)))
    }

    /// The cells and letters from one cell to the edge.
    fn ray(&self, from: (usize, usize), by: (isize, isize)) -> (Cells, String) {
        let step = |distance: isize| {
            let row = from.0.checked_add_signed(by.0 * distance)?;
            let col = from.1.checked_add_signed(by.1 * distance)?;
            Some(((row, col), *self.0.get(row)?.get(col)?))
        };
        (0..).map_while(step).unzip()
    }

    fn rays(&self) -> impl Iterator<Item = (Cells, String)> {
        let from = |cell| DIRECTIONS.map(|(_, down, right)| self.ray(cell, (down, right)));
        self.cells().flat_map(from)
    }

    /// Every place of any of the words. Cells that spell a word both ways are one place.
    pub fn places(&self, words: &BTreeSet<String>) -> BTreeSet<(String, Cells)> {
        let mut places = BTreeSet::new();
        for (cells, text) in self.rays() {
            for (last, (at, letter)) in text.char_indices().enumerate() {
                let start = &text[..at + letter.len_utf8()];
                let is_palindrome = || start.chars().eq(start.chars().rev());
                if words.contains(start) && (cells[0] <= cells[last] || !is_palindrome()) {
                    places.insert((start.to_owned(), cells[..=last].to_vec()));
                }
            }
        }
        places
    }

    /// The letters in none of the words, in reading order.
    pub fn unused(&self, words: &[(String, Cells)]) -> String {
        let is_unused = |cell: &_| !words.iter().any(|(_, cells)| cells.contains(cell));
        self.cells().filter(is_unused).map(|(row, col)| self.0[row][col]).collect()
    }

    /// The first rule that a made puzzle breaks: each word stands where it is said to, in a place
    /// of its own, and neither it nor a banned word can be read anywhere but inside a placed word.
    pub fn check(
        &self,
        placed: &[(String, Cells)],
        banned: &BTreeSet<String>,
    ) -> Result<(), String> {
        let holders = |cells: &Cells| {
            placed.iter().filter(|(_, outer)| cells.iter().all(|it| outer.contains(it))).count()
        };
        let listed = self.places(&placed.iter().map(|(word, _)| word.clone()).collect());
        for (word, cells) in placed {
            let backwards = cells.iter().rev().copied().collect();
            let is_palindrome = word.chars().eq(word.chars().rev());
            let stands_on = |cells| listed.contains(&(word.clone(), cells));
            if !(stands_on(cells.clone()) || is_palindrome && stands_on(backwards)) {
                return Err(format!("{word} is not at {cells:?}"));
            }
            if holders(cells) > 1 {
                return Err(format!("{word} has no place of its own"));
            }
        }
        match listed.iter().chain(&self.places(banned)).find(|(_, cells)| holders(cells) == 0) {
            Some((word, cells)) => Err(format!("{word} strays at {cells:?}")),
            None => Ok(()),
        }
    }
}

#[test]
fn each_rule_can_be_broken() {
    let across =
        |word: &str, col| (word.to_owned(), (0..word.len()).map(|at| (0, col + at)).collect());
    let check =
        |rows: &[&str], placed: &[_]| Letters::new(rows).check(placed, &["AT".into()].into());
    assert_eq!(check(&["CATS", "QQQQ"], &[across("CAT", 0)]), Ok(()));
    for (rows, placed, fault) in [
        (["CATS", "QQQQ"], vec![across("CAT", 1)], "CAT is not at"),
        (["CATS", "QQQQ"], vec![across("CAT", 0), across("CATS", 0)], "no place of its own"),
        (["COWQ", "QWOC"], vec![across("COW", 0)], "COW strays"),
        (["CATS", "TQQQ"], vec![across("CAT", 0)], "AT strays"),
    ] {
        assert!(check(&rows, &placed).unwrap_err().contains(fault), "{fault}");
    }
}
