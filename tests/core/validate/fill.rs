//! Checks fills, and finds them by brute force, with strings alone.

use std::collections::{BTreeMap, BTreeSet, HashSet};

pub type Scores = BTreeMap<String, u8>;
type Cells = Vec<Vec<char>>;
type Run = Vec<(usize, usize)>;

pub(super) fn cells(rows: &[String]) -> Cells {
    rows.iter().map(|row| row.chars().collect()).collect()
}

/// Every run of two or more cells between blocks.
pub(super) fn runs(grid: &Cells) -> Vec<Run> {
    let (height, width) = (grid.len(), grid[0].len());
    let rows = (0..height).map(|row| (0..width).map(|col| (row, col)).collect::<Run>());
    let columns = (0..width).map(|col| (0..height).map(|row| (row, col)).collect::<Run>());
    let mut runs = Vec::new();
    for line in rows.chain(columns) {
        let parts = line.split(|&(row, col)| grid[row][col] == '#');
        runs.extend(parts.filter(|part| part.len() > 1).map(<[_]>::to_vec));
    }
    runs
}

pub(super) fn read(grid: &Cells, run: &Run) -> String {
    run.iter().map(|&(row, col)| grid[row][col]).collect()
}

/// The pattern's complete entries that only their crossings spell: each letter is also in a
/// complete entry that must have been typed, because it has a letter that is in no other.
pub fn by_products(pattern: &[String]) -> Vec<String> {
    let grid = cells(pattern);
    let whole: Vec<_> =
        runs(&grid).into_iter().filter(|it| !read(&grid, it).contains('.')).collect();
    let is_alone = |cell| whole.iter().filter(|run| run.contains(cell)).count() == 1;
    let (typed, others): (Vec<_>, Vec<_>) = whole.iter().partition(|run| run.iter().any(is_alone));
    let is_spelt = |run: &&Run| run.iter().all(|cell| typed.iter().any(|it| it.contains(cell)));
    others.into_iter().filter(is_spelt).map(|run| read(&grid, run)).collect()
}

/// Every entry of a grid, across and then down, with `.` for an empty cell.
pub fn entries(rows: &[String]) -> Vec<String> {
    let grid = cells(rows);
    runs(&grid).iter().map(|run| read(&grid, run)).collect()
}

/// Panics unless every complete entry is one of those `typed`, or reaches the floor.
pub fn check_listed(rows: &[String], typed: &[String], scores: &Scores, floor: u8) {
    for word in entries(rows).iter().filter(|word| !word.contains('.') && !typed.contains(word)) {
        assert!(scores.get(word) >= Some(&floor), "{word} is not allowed in {rows:#?}");
    }
}

/// The entries that the filler put in. Panics unless `fill` is a whole, valid fill of `pattern`.
pub fn check(pattern: &[String], fill: &[String], scores: &Scores, floor: u8) -> Vec<String> {
    let (before, after) = (cells(pattern), cells(fill));
    let widths = |grid: &Cells| grid.iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(widths(&before), widths(&after));
    for (&old, &new) in before.iter().flatten().zip(after.iter().flatten()) {
        assert!(if old == '.' { new.is_alphanumeric() } else { old == new }, "{fill:#?}");
    }
    for word in by_products(pattern) {
        assert!(scores.get(&word) >= Some(&floor), "{word} was not typed in {fill:#?}");
    }
    let (mut seen, mut added) = (Vec::new(), Vec::new());
    for run in runs(&before) {
        let word = read(&after, &run);
        assert!(!seen.contains(&word), "{word} is repeated in {fill:#?}");
        if read(&before, &run).contains('.') {
            assert!(scores.get(&word) >= Some(&floor), "{word} is not allowed in {fill:#?}");
            added.push(word.clone());
        }
        seen.push(word);
    }
    added
}

/// The highest total score of the entries put in by any fill, unless there is no fill.
pub fn best_total(pattern: &[String], scores: &Scores, floor: u8) -> Option<u32> {
    if by_products(pattern).iter().any(|word| scores.get(word) < Some(&floor)) {
        return None;
    }
    let grid = cells(pattern);
    let (open, typed): (Vec<_>, Vec<_>) =
        runs(&grid).into_iter().partition(|run| read(&grid, run).contains('.'));
    let mut used = Vec::new();
    for word in typed.iter().map(|run| read(&grid, run)) {
        if used.contains(&word) {
            return None;
        }
        used.push(word);
    }
    let allowed: Scores = scores.clone().into_iter().filter(|&(_, score)| score >= floor).collect();
    try_every_word(&grid, &open, &allowed, &mut used)
}

fn try_every_word(
    grid: &Cells,
    open: &[Run],
    scores: &Scores,
    used: &mut Vec<String>,
) -> Option<u32> {
    let fitting = |run: &Run| {
        let shown = read(grid, run);
        let fits = |word: &str| {
            word.chars().count() == run.len()
                && word.chars().zip(shown.chars()).all(|(letter, old)| old == '.' || old == letter)
        };
        scores.iter().filter(|(word, _)| fits(word) && !used.contains(word)).collect::<Vec<_>>()
    };
    let choices = open.iter().map(fitting).enumerate();
    let Some((at, words)) = choices.min_by_key(|(_, words)| words.len()) else { return Some(0) };
    let mut rest = open.to_vec();
    let run = rest.remove(at);
    let mut best = None;
    for (word, &score) in words {
        let mut next = grid.clone();
        run.iter().zip(word.chars()).for_each(|(&(row, col), letter)| next[row][col] = letter);
        used.push(word.clone());
        best =
            best.max(try_every_word(&next, &rest, scores, used).map(|sum| sum + u32::from(score)));
        used.pop();
    }
    best
}

/// Whether words of one length can make a square with no word twice. They are spelt with A to G.
pub fn has_square(scores: &Scores) -> bool {
    let prefixes = scores.keys().flat_map(|word| (1..=word.len()).map(|end| &word[..end]));
    extend_square(&mut Vec::new(), scores, &prefixes.collect())
}

fn extend_square<'a>(rows: &mut Vec<&'a str>, scores: &'a Scores, starts: &HashSet<&str>) -> bool {
    let side = scores.keys().next().map_or(0, String::len);
    let columns: Vec<String> =
        (0..side).map(|col| rows.iter().map(|row| &row[col..=col]).collect()).collect();
    if rows.len() == side {
        let words = columns.iter().map(String::as_str).chain(rows.iter().copied());
        return words.collect::<BTreeSet<_>>().len() == 2 * side;
    }
    let next_letters = |column: &String| {
        let can_follow = |letter: &char| starts.contains(&*format!("{column}{letter}"));
        ('A'..='G').filter(can_follow).collect::<Vec<_>>()
    };
    let allowed: Vec<_> = columns.iter().map(next_letters).collect();
    let fits = |word: &&String| word.chars().zip(&allowed).all(|(it, next)| next.contains(&it));
    scores.keys().filter(fits).any(|word| {
        rows.push(word);
        let is_found = extend_square(rows, scores, starts);
        rows.pop();
        is_found
    })
}
