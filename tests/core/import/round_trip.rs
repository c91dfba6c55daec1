//! Whatever we write, we read: each part of a random puzzle comes back, or a notice names it.

use std::fmt::Debug;

use gridwright::engines::word_search::find;
use gridwright::formats::export;
use gridwright::formats::export::clue_list::listed_clues;
use gridwright::formats::export::{Feature, Format, Notice};
use gridwright::formats::import::open_puzzle;
use gridwright::grid::{Grid, Position, Size};
use gridwright::kinds::crossword::{Cell, Clue, Crossword, Light};
use gridwright::kinds::target::{Rules, TargetPuzzle, Targets};
use gridwright::kinds::word_search::{HiddenWord, WordSearch};
use gridwright::kinds::{Info, Kind, Puzzle};
use gridwright::text::{Entry, Letter, spell};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::export::puzzles::{crossword, small_target};

const CASES: u64 = 500;
const FORMATS: [Format; 4] = [Format::Ipuz, Format::Puz, Format::Xd, Format::Text];
/// No text below has three of these in a row, so an answer in a file has leaked.
const LETTERS: [&str; 5] = ["J", "K", "Q", "V", "Z"];
const MESSAGE: &str = "Go on!";
const TEXTS: [&str; 9] = [
    "Plain",
    "\"Quoted\" and 'quoted'",
    "Tom & <b>Jerry</b> &amp; co",
    "Year of the Armada (1588)",
    "Café “Zoë”",
    "Ã©",
    "α and кот",
    "Left ~ right: 1. Down",
    "## Not a heading",
];

struct Dice(Pcg64);

impl Dice {
    fn chance(&mut self, share: f64) -> bool {
        self.0.random_bool(share)
    }

    /// How common a feature is in one puzzle. Most puzzles lack it, or a notice would always apply.
    fn share(&mut self) -> f64 {
        if self.chance(0.3) { 0.2 } else { 0.0 }
    }

    fn pick(&mut self, texts: &[&str]) -> String {
        texts.choose(&mut self.0).unwrap().to_string()
    }

    fn info(&mut self) -> Info {
        let [title, author, copyright, first, second] = [(); 5].map(|()| self.pick(&TEXTS));
        let notes = if self.chance(0.5) { format!("{first}\n{second}") } else { first };
        if self.chance(0.5) { Info { title, author, copyright, notes } } else { Info::default() }
    }

    fn crossword(&mut self) -> Crossword {
        let size = Size { rows: self.0.random_range(2..7), cols: self.0.random_range(3..7) };
        let gap = self.pick(&["#", "_"]);
        let [blanks, accents, rebuses, circles, givens] = [(); 5].map(|()| self.share());
        let mut symbol = |at: Position| match () {
            () if at.row > 0 && at.col > 0 && self.chance(0.3) => gap.clone(),
            () if self.chance(blanks) => ".".into(),
            () if self.chance(accents) => self.pick(&["Ñ", "Д"]),
            () => self.pick(&LETTERS),
        };
        let mut row = |row| (0..size.cols).map(|col| symbol(Position { row, col })).collect();
        let rows: Vec<String> = (0..size.rows).map(&mut row).collect();
        let mut puzzle = Crossword { info: self.info(), ..crossword(&rows) };
        for at in size.positions() {
            let Some(light) = puzzle.grid[at].light_mut() else { continue };
            light.circled = self.chance(circles);
            light.given = !light.solution.is_empty() && self.chance(givens);
            if !light.solution.is_empty() && self.chance(rebuses) {
                light.solution += "JK";
            }
        }
        puzzle.grid[Position::new(0, 0)].light_mut().unwrap().bar_right = self.chance(0.1);
        self.write_clues(&mut puzzle);
        puzzle
    }

    fn write_clues(&mut self, puzzle: &mut Crossword) {
        let (is_clued, is_enumerated) = (self.chance(0.8), self.chance(0.6));
        let [unwritten, drafts, phrases, apostrophes] = [(); 4].map(|()| self.share());
        let mut slots = puzzle.slots();
        slots.sort_by_key(|slot| slot.name);
        puzzle.clues = slots.iter().map(|slot| Clue::blank(slot.name)).collect();
        for (index, slot) in slots.iter().enumerate() {
            let answer = puzzle.solution_of(slot.segment).unwrap_or_default();
            let clue = &mut puzzle.clues[index];
            if is_clued && !self.chance(unwritten) {
                clue.text = format!("{index} {}", self.pick(&TEXTS));
                clue.is_draft = self.chance(drafts);
            }
            let mark = if !answer.is_empty() && self.chance(apostrophes) { "'" } else { "" };
            clue.answer = answer + mark;
            if is_enumerated && self.chance(phrases) {
                clue.enumeration = format!("1{}{}", self.pick(&[",", "-"]), slot.segment.len - 1);
            } else if is_enumerated {
                clue.enumeration = slot.segment.len.to_string();
            }
        }
        if is_clued && self.chance(0.3) {
            let later = puzzle.clues.pop().unwrap().slot;
            puzzle.clues[0].continued = vec![later];
            if is_enumerated {
                let [first, last] = [0, slots.len() - 1].map(|index| slots[index].segment.len);
                puzzle.clues[0].enumeration = format!("{first},{last}");
            }
        }
    }

    /// Each of the first rows is a word, and the last row may repeat one.
    fn word_search(&mut self) -> WordSearch {
        let size = Size::square(self.0.random_range(5..9));
        let mut rows: Vec<Vec<Letter>> = (0..size.rows)
            .map(|_| (0..size.cols).map(|_| Letter::of_cell(&self.pick(&LETTERS))).collect())
            .collect();
        (0..size.rows).for_each(|row| rows[row][0] = Letter::of_cell(&"ABCDEFGH"[row..=row]));
        if self.chance(0.2) {
            rows[size.rows - 1] = rows[0].clone();
        }
        let spellings: Vec<_> = rows[..4].iter().rev().cloned().collect();
        let grid = Grid::from_rows(rows).unwrap();
        let clued = if self.chance(0.5) { 0.8 } else { 0.0 };
        let word = |(letters, places)| {
            let clue = if self.chance(clued) { self.pick(&TEXTS) } else { String::new() };
            HiddenWord { entry: Entry::new(spell(letters), clue), places }
        };
        let words = spellings.iter().zip(find(&grid, &spellings).unwrap()).map(word).collect();
        let mut search = WordSearch::new(self.info(), grid, words);
        if self.chance(0.3) {
            search.set_message(MESSAGE);
        }
        WordSearch { lower_case: self.chance(0.3), by_clues: self.chance(0.5), ..search }
    }

    fn target(&mut self) -> TargetPuzzle {
        let (shortest, plurals) = (self.0.random_range(Rules::SHORTEST), self.chance(0.5));
        let [good, very_good, excellent] = [(); 3].map(|()| self.0.random_range(0..200));
        TargetPuzzle {
            info: self.info(),
            centre: self.0.random_range(0..9),
            shortest,
            plurals,
            rules: Rules { shortest, plurals, ..Rules::TARGET }.in_sentences(),
            targets: Targets { good, very_good, excellent },
            ..small_target()
        }
    }
}

/// One puzzle before and after one format.
struct Trip<'a, P> {
    before: &'a P,
    after: &'a P,
    format: Format,
    notices: &'a [Notice],
    case: &'a str,
}

impl<P> Trip<'_, P> {
    #[track_caller]
    fn keeps<T: PartialEq + Debug>(&self, part: impl Fn(&P) -> T, unless_named: &[Feature]) {
        if !unless_named.iter().any(|&feature| self.names(feature)) {
            assert_eq!(part(self.before), part(self.after), "{}", self.case);
        }
    }

    fn names(&self, feature: Feature) -> bool {
        self.notices.contains(&Notice::LeftOut(self.format, feature))
    }
}

fn check_crossword(trip: &Trip<Crossword>) {
    fn lights<T>(part: fn(&Light) -> T) -> impl Fn(&Crossword) -> Vec<Option<T>> {
        move |it| it.grid.cells().iter().map(|cell| cell.light().map(part)).collect()
    }
    trip.keeps(|it| it.grid.size(), &[]);
    trip.keeps(|it| it.info.clone(), &[Feature::Info]);
    trip.keeps(lights(|it| it.solution.chars().next()), &[]);
    trip.keeps(lights(|it| it.solution.clone()), &[Feature::Rebus]);
    trip.keeps(lights(|it| it.given), &[Feature::GivenLetters]);
    trip.keeps(lights(|it| it.circled), &[Feature::Circles, Feature::CircledSymbols]);
    trip.keeps(Crossword::has_bars, &[Feature::Bars]);
    if !trip.notices.contains(&Notice::OmittedCellsAsBlocks) {
        trip.keeps(|it| it.grid.map(|cell| *cell == Cell::Omitted), &[Feature::OmittedCells]);
    }

    // Without its bars a grid has other slots, so no clue can be matched to one.
    if trip.names(Feature::Bars) {
        return;
    }
    let written = |it: &Crossword| {
        let written = it.clues.iter().filter(|clue| !clue.text.is_empty());
        written.map(|it| (it.slot, it.text.clone(), it.enumeration.clone())).collect::<Vec<_>>()
    };
    let links = |it: &Crossword| {
        let linked = it.clues.iter().filter(|clue| !clue.continued.is_empty());
        linked.map(|clue| (clue.slot, clue.continued.clone())).collect::<Vec<_>>()
    };
    let lines =
        |it: &Crossword| listed_clues(it).iter().map(|it| it.for_file()).collect::<Vec<_>>();
    let drafts = |it: &Crossword| {
        it.clues.iter().filter(|clue| clue.is_draft).map(|clue| clue.slot).collect::<Vec<_>>()
    };
    let apostrophes = |it: &Crossword| {
        it.written_answers().iter().filter(|(_, answer)| answer.contains('\'')).count()
    };
    trip.keeps(written, &[]);
    trip.keeps(links, &[Feature::WordBreaks]);
    trip.keeps(lines, &[Feature::WordBreaks]);
    trip.keeps(drafts, &[Feature::Drafts]);
    trip.keeps(apostrophes, &[Feature::Spellings]);
}

fn check_word_search(trip: &Trip<WordSearch>) {
    fn words<T>(part: fn(&HiddenWord) -> T) -> impl Fn(&WordSearch) -> Vec<T> {
        move |it| it.words.iter().filter(|word| !word.entry.word.is_empty()).map(part).collect()
    }
    let clues = |it: &WordSearch| {
        let clue = |word| (it.is_clued(word), word.entry.clue.clone());
        it.words.iter().map(clue).collect::<Vec<_>>()
    };
    trip.keeps(|it| it.grid.clone(), &[]);
    trip.keeps(|it| it.info.clone(), &[Feature::Info]);
    trip.keeps(words(|it| it.entry.word.clone()), &[]);
    trip.keeps(clues, &[Feature::WordSearchClues]);
    trip.keeps(|it| it.lower_case, &[Feature::LowerCase]);
    trip.keeps(|it| it.message.clone(), &[Feature::Message]);
    // Text never has places, so its reader looks for the words.
    if trip.format != Format::Text || trip.before.has_answers() {
        trip.keeps(words(|it| it.places.first().copied()), &[]);
        trip.keeps(words(|it| it.places.clone()), &[Feature::RepeatedPlaces]);
    }
}

fn check_target(trip: &Trip<TargetPuzzle>) {
    trip.keeps(|it| it.info.clone(), &[Feature::Info]);
    trip.keeps(|it| (it.arranged(), it.letters[it.centre]), &[]);
    trip.keeps(|it| (it.shortest, it.plurals, it.rules.clone()), &[]);
    trip.keeps(|it| (it.targets, it.answers.clone()), &[]);
}

/// The answers that the solver is neither shown nor given in a bank.
fn secrets(puzzle: &Puzzle) -> Vec<String> {
    match puzzle {
        Puzzle::Crossword(it) if !it.has_clues() || it.lights().any(|(_, it)| it.given) => vec![],
        Puzzle::Crossword(it) => it.written_answers().into_iter().map(|(_, it)| it).collect(),
        Puzzle::WordSearch(it) => {
            let clued = it.words.iter().filter(|word| it.is_clued(word));
            clued.map(|word| word.entry.word.clone()).chain([MESSAGE.into()]).collect()
        }
        Puzzle::FillIn(_) | Puzzle::Matching(_) => vec![],
        Puzzle::Scramble(it) => it.key_lines(),
        Puzzle::Codeword(it) => it.words(),
        Puzzle::Target(it) => it.answers.clone(),
    }
}

/// Says how many files were written, since a format may refuse a puzzle outright.
fn send_through_every_format(make: fn(&mut Dice) -> Puzzle) -> u64 {
    let mut files = 0;
    for (seed, format) in (0..CASES).flat_map(|seed| FORMATS.map(|format| (seed, format))) {
        let whole = make(&mut Dice(Pcg64::seed_from_u64(seed)));
        let withheld = (whole.without_answers(), secrets(&whole));
        for (puzzle, secrets) in [(whole, Vec::new()), withheld] {
            let Ok((bytes, notices)) = export::write(&puzzle, format) else { continue };
            let text = String::from_utf8_lossy(&bytes);
            let case = &format!("seed {seed} as {format}:\n{text}");
            for secret in secrets.iter().filter(|secret| secret.chars().count() > 3) {
                assert!(!text.contains(secret), "{secret} is in {case}");
            }
            let (copy, _) = open_puzzle(&format!("puzzle{format}"), &bytes)
                .unwrap_or_else(|error| panic!("{error} {case}"));
            let notices = &notices;
            let as_written = |puzzle: &Puzzle| match puzzle {
                Puzzle::FillIn(it) => Puzzle::Crossword(it.with_bank_in_notes()),
                other => other.clone(),
            };
            match (&as_written(&puzzle), &as_written(&copy)) {
                (Puzzle::Crossword(before), Puzzle::Crossword(after)) => {
                    check_crossword(&Trip { before, after, format, notices, case })
                }
                (Puzzle::WordSearch(before), Puzzle::WordSearch(after)) => {
                    check_word_search(&Trip { before, after, format, notices, case })
                }
                (Puzzle::Target(before), Puzzle::Target(after)) => {
                    check_target(&Trip { before, after, format, notices, case })
                }
                _ => panic!("a {} came back from {case}", copy.kind()),
            }
            files += 1;
        }
    }
    files
}

#[test]
fn a_crossword_comes_back_from_every_format() {
    // Only bars are refused, and by only two formats.
    assert!(send_through_every_format(|dice| Puzzle::Crossword(dice.crossword())) > 7 * CASES);
}

#[test]
fn a_word_search_comes_back_from_both_its_formats() {
    assert_eq!(send_through_every_format(|dice| Puzzle::WordSearch(dice.word_search())), 4 * CASES);
}

#[test]
fn a_target_comes_back_from_text() {
    assert_eq!(send_through_every_format(|dice| Puzzle::Target(dice.target())), 2 * CASES);
}
