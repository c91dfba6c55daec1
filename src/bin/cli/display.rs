//! Reports as people read them. Colour is stripped on the way out where it is not wanted.

use std::collections::BTreeMap;

use clap::builder::styling::{AnsiColor, Style};
use gridwright::formats::export;
use gridwright::job::{
    ClueReport, CluedEntry, CodewordReport, DesignReport, FillReport, LayoutReport, ScrambleReport,
    SearchReport, TargetReport, TopicsReport,
};
use gridwright::kinds::Puzzle;
use gridwright::kinds::target::Variant;
use gridwright::kinds::word_search::WordSearch;
use gridwright::text::counted;
use unicode_segmentation::UnicodeSegmentation;

const LINE_WIDTH: usize = 78;
const COLOURS: [AnsiColor; 6] = {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    [Red, Green, Blue, Magenta, Cyan, Yellow]
};

/// Text from a file with no control characters, which a terminal would obey.
pub fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

pub fn paragraph(heading: &str, words: &[impl AsRef<str>]) -> String {
    let mut lines = vec![format!("{heading} ({}):", words.len())];
    for word in words.iter().map(AsRef::as_ref) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("  {word}")),
        }
    }
    if words.is_empty() { String::new() } else { lines.join("\n") + "\n" }
}

pub fn target(report: &TargetReport) -> String {
    let mut text = String::new();
    if let Puzzle::Target(target) = &report.puzzle {
        text += &match (target.variant, &target.arranged()[..]) {
            (Variant::Target, [a, b, c, d, e, f, g, h, i]) => {
                format!("{a}  {b}  {c}\n{d} [{e}] {f}\n{g}  {h}  {i}\n\n")
            }
            _ => target.rows().concat().join(" ") + "\n\n",
        };
    }
    let mut by_length: BTreeMap<_, Vec<_>> = BTreeMap::new();
    report.words.iter().for_each(|word| by_length.entry(word.len()).or_default().push(word));
    for (length, words) in by_length.iter().rev() {
        text += &paragraph(&format!("{length} letters"), words);
    }
    let targets = report.targets;
    let mut total = counted(report.words.len(), "word");
    if let Some(points) = report.points {
        text += &paragraph("Pangrams", &report.full);
        total += &format!(", for {}", counted(points, "point"));
    }
    text + &paragraph("Obscure", &report.obscure)
        + &format!(
            "\n{total}. Good {}, very good {}, excellent {}.\n",
            targets.good, targets.very_good, targets.excellent
        )
}

pub fn clues(report: &ClueReport) -> String {
    let mut text = String::new();
    for word in &report.words {
        text += &format!("{} ({})\n", word.word, word.enumeration);
        text.extend(word.clues.iter().map(|clue| format!("  {clue}\n")));
        text.extend(word.clues.is_empty().then_some("  Not in the word bank.\n"));
    }
    text
}

/// One topic is shown as a list that `build` and `hide` can read, after any editing.
pub fn topics(report: &TopicsReport) -> String {
    if let [topic] = &report.topics[..] {
        return topic
            .words
            .iter()
            .map(|word| format!("{}\t{}\n", word.written, word.clue))
            .collect();
    }
    let lines = report.topics.iter().map(|topic| {
        let audience = if topic.children { ", suits children" } else { "" };
        format!("{} ({}{audience})\n", topic.name, counted(topic.words.len(), "word"))
    });
    lines.collect()
}

fn style_of(word: usize) -> Style {
    COLOURS[word % COLOURS.len()].on_default().bold()
}

/// The words' letters are capitals, each word in its colour, and the others are small and dim.
fn highlighted(search: &WordSearch) -> String {
    let mut owners = search.grid.map(|_| None);
    for (index, word) in search.words.iter().enumerate().rev() {
        word.places.iter().flat_map(|it| it.positions()).for_each(|at| owners[at] = Some(index));
    }
    let mut text = String::new();
    for (position, letter) in search.grid.iter() {
        let (style, letter) = match owners[position] {
            Some(word) => (style_of(word), letter.to_string()),
            None => (Style::new().dimmed(), letter.as_str().to_lowercase()),
        };
        let gap = if position.col + 1 == search.grid.size().cols { '\n' } else { ' ' };
        text += &format!("{style}{letter}{style:#}{gap}");
    }
    text
}

fn word_lines(search: &WordSearch, missing: impl Fn(usize) -> String) -> String {
    let mut text = String::new();
    for (index, word) in search.words.iter().enumerate() {
        let places =
            word.places.iter().map(|it| format!("{}, {}", it.start, it.direction.in_words()));
        let places: Vec<_> = places.collect();
        let whereabouts = if places.is_empty() { missing(index) } else { places.join("; ") };
        let style = style_of(index);
        text += &format!("{style}{}{style:#}: {whereabouts}\n", harmless(&word.entry.word));
    }
    text
}

pub fn search(report: &SearchReport) -> String {
    let Puzzle::WordSearch(search) = &report.puzzle else { return String::new() };
    let missing = |word: usize| match &report.words[word].nearest {
        Some(nearest) => format!("not found. Nearest is {nearest}"),
        None => "not found".into(),
    };
    let mut text = format!("{}\n{}", highlighted(search), word_lines(search, missing));
    // Where most of the grid is left over, it is filler and not a message.
    if (1..=search.cells().count() / 2).contains(&report.left_over.chars().count()) {
        text += &format!("\nLetters left over: {}\n", report.left_over);
    }
    text
}

fn spaced(rows: &[String], block: &str) -> String {
    let spaced =
        |row: &String| row.replace('#', block).graphemes(true).collect::<Vec<_>>().join(" ");
    rows.iter().map(|row| spaced(row) + "\n").collect()
}

pub fn layout(report: &LayoutReport) -> String {
    let mut text = match &report.puzzle {
        Puzzle::WordSearch(_) => harmless(&export::text(&report.puzzle)),
        puzzle => {
            let written = harmless(&export::text(puzzle));
            let clues = written.split_once("\n\n").map(|(_, clues)| format!("\n{clues}"));
            spaced(&report.grid, "·") + &clues.unwrap_or_default()
        }
    };
    if !report.left_out.is_empty() {
        text += "\nLeft out\n";
        text.extend(report.left_out.iter().map(|word| format!("{}\n", word.reason)));
    }
    let (placed, all) = (report.placed.len(), report.placed.len() + report.left_out.len());
    text + &format!(
        "\n{placed} of {} placed. {}\n",
        counted(all, "word"),
        repeat(report.seed, report.steps)
    )
}

pub fn scramble(report: &ScrambleReport) -> String {
    let (made, all) = (report.words.len(), report.words.len() + report.left_out.len());
    let puzzle =
        if made > 0 { harmless(&export::text(&report.puzzle)) + "\n" } else { String::new() };
    format!(
        "{puzzle}{made} of {} scrambled. To repeat: --seed {}.\n",
        counted(all, "word"),
        report.seed
    )
}

pub fn fill(report: &FillReport) -> String {
    let again = repeat(report.seed, report.steps);
    if let Some(reason) = &report.reason {
        return format!("{reason} {again}\n");
    }
    let score = report.mean_score.map(|mean| format!(", mean score {mean:.1}")).unwrap_or_default();
    format!("{}\nFilled in {:.0} ms{score}. {again}\n", spaced(&report.grid, "#"), report.search_ms)
}

pub fn design(report: &DesignReport) -> String {
    let line = |entry: &CluedEntry| {
        let CluedEntry { slot, word, enumeration, clue, .. } = entry;
        format!("{slot:<9}  {word:<15}  {clue} ({enumeration})\n")
    };
    let puzzle = |(rows, entries): (&Vec<String>, &Vec<CluedEntry>)| {
        format!("{}\n{}\n", spaced(rows, "#"), entries.iter().map(line).collect::<String>())
    };
    let grids: String = report.grids.iter().zip(&report.entries).map(puzzle).collect();
    let summary = match report.grids.len() {
        0 => "No grid was finished in time. Allow longer, a larger --size, or fewer entries or limits.".into(),
        count => format!("{} in {:.0} ms.", counted(count, "grid"), report.search_ms),
    };
    let (placed, left_out) = (&report.placed, &report.left_out);
    let words = match (placed.len(), left_out.len()) {
        (0, _) => String::new(),
        (_, 0) => "Every word is in the grid.\n".into(),
        (count, rest) => format!(
            "{count} of {} words are in the grid. Left over: {}.\n",
            count + rest,
            left_out.join(", ")
        ),
    };
    format!("{grids}{words}{summary} {}\n", repeat(report.seed, report.steps))
}

pub fn codeword(report: &CodewordReport) -> String {
    let again = repeat(report.seed, report.steps);
    let Some(puzzle) = &report.puzzle else {
        return format!("No codeword was finished in time. Allow longer. {again}\n");
    };
    let left_out: Vec<_> = report.left_out.iter().map(|it| harmless(&it.word)).collect();
    let words = paragraph("From the list", &report.placed) + &paragraph("Left out", &left_out);
    format!("{}\n{words}Made in {:.0} ms. {again}\n", export::text(puzzle), report.search_ms)
}

fn repeat(seed: u64, steps: u64) -> String {
    format!("To repeat: --seed {seed} --steps {steps}")
}
