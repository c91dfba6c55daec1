//! Puzzles as plain text, for people to read and for pasting back in.

use unicode_segmentation::UnicodeSegmentation;

use super::clue_list::listed_clues;
use super::report::{any_light, left_out, left_out_of_clues};
use super::{Feature, Format, Notice, one_line};
use crate::puzzle::{Cell, Clue, Crossword, Info, Puzzle, TargetPuzzle, WordSearch};
use crate::text::Letter;

pub const WORDS_HEADING: &str = "Find the words:";

/// A crossword's solution and clues, a word search's grid and words, or a Target's letters, rules
/// and answers. Ends with a line end.
pub fn text(puzzle: &Puzzle) -> String {
    let lines = match puzzle {
        Puzzle::Crossword(crossword) => crossword_lines(crossword),
        Puzzle::WordSearch(search) => word_search_lines(search),
        Puzzle::Target(target) => target_lines(target),
    };
    lines.join("\n") + "\n"
}

fn crossword_lines(crossword: &Crossword) -> Vec<String> {
    let mut lines: Vec<String> =
        crossword.grid.rows().map(|row| row.iter().map(symbol).collect()).collect();
    if crossword.has_clues() {
        for clues in listed_clues(crossword).chunk_by(|a, b| a.name.axis == b.name.axis) {
            lines.extend([String::new(), clues[0].name.axis.to_string()]);
            lines.extend(clues.iter().map(|clue| {
                format!("{}. {}", clue.name.number, clue.with_enumeration()).trim_end().to_owned()
            }));
        }
    }
    lines
}

fn symbol(cell: &Cell) -> &str {
    cell.light().map_or("#", |light| light.solution.graphemes(true).next().unwrap_or("."))
}

fn word_search_lines(search: &WordSearch) -> Vec<String> {
    let spaced = |row: &[Letter]| row.iter().map(Letter::as_str).collect::<Vec<_>>().join(" ");
    // A comma inside a word would read back as two words.
    let words = search.words.iter().map(|word| one_line(&word.entry.word.replace(',', " ")));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let mut lines: Vec<_> = search.grid.rows().map(spaced).collect();
    lines.extend([String::new(), WORDS_HEADING.to_owned(), words.join(", ")]);
    lines
}

fn target_lines(target: &TargetPuzzle) -> Vec<String> {
    let letters = target.arranged().map(String::from);
    let mut lines: Vec<_> = letters.chunks(TargetPuzzle::SIDE).map(|row| row.join(" ")).collect();
    let ratings = target.targets.named().map(|(rating, count)| format!("{rating} {count}"));
    lines.extend([String::new(), one_line(&target.rules), ratings.join(", ")]);
    if !target.answers.is_empty() {
        let answers: Vec<_> = target.answers.iter().map(|answer| one_line(answer)).collect();
        lines.extend([String::new(), "Answers:".to_owned(), answers.join(", ")]);
    }
    lines
}

pub(super) fn notices(puzzle: &Puzzle) -> Vec<Notice> {
    let has_breaks = |clue: &Clue| {
        !clue.continued.is_empty() || clue.enumeration.contains(|c: char| !c.is_ascii_digit())
    };
    let features: &[_] = match puzzle {
        Puzzle::Crossword(crossword) => &[
            (Feature::Info, crossword.info != Info::default()),
            (Feature::Bars, crossword.has_bars()),
            (Feature::Circles, any_light(crossword, |light| light.circled)),
            (Feature::GivenLetters, any_light(crossword, |light| light.given)),
            (Feature::Rebus, any_light(crossword, |at| at.solution.graphemes(true).count() > 1)),
            (Feature::OmittedCells, crossword.grid.cells().contains(&Cell::Omitted)),
            (Feature::WordBreaks, !crossword.has_clues() && crossword.clues.iter().any(has_breaks)),
        ],
        Puzzle::WordSearch(search) => &[
            (Feature::Info, search.info != Info::default()),
            (Feature::WordSearchClues, search.words.iter().any(|word| !word.entry.clue.is_empty())),
            (Feature::LowerCase, search.lower_case),
            (Feature::Message, !search.message.is_empty()),
        ],
        Puzzle::Target(target) => &[(Feature::Info, target.info != Info::default())],
    };
    let mut notices = left_out(Format::Text, features);
    if let Puzzle::Crossword(crossword) = puzzle {
        notices.extend(left_out_of_clues(Format::Text, crossword));
    }
    notices
}
