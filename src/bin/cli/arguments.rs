//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use gridwright::formats::list::Separator;
use gridwright::job::{Language, Region};
use gridwright::limits::CLUE_CHARACTERS;

use crate::book::BookArgs;
use crate::examples;
use crate::read::ReadArgs;

/// A word-puzzle workshop: Target, word searches, freeform crosswords and newspaper grids.
#[derive(Parser)]
#[command(name = "gridwright", version, after_help = examples::ALL)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print JSON, in which rows and columns count from 0
    #[arg(long, global = true)]
    pub json: bool,
    /// Of a list's letters and a sheet's headings: en, es, fr, de, it, pt, nl, ca, tr or el
    /// [default: as the words tell, or else en]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub language: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a Target, wheel, polygon or bee, or make one
    #[command(after_help = examples::TARGET)]
    Target(TargetArgs),
    /// Find words by pattern, meaning, anagram or codeword numbers, or hidden in a text
    #[command(after_help = examples::WORDS)]
    Words(crate::words::WordsArgs),
    /// Find the words in a word search
    #[command(after_help = examples::SEARCH)]
    Search(SearchArgs),
    /// Read a word search, or a crossword's pattern, from a picture
    #[command(after_help = examples::READ)]
    Read(ReadArgs),
    /// Make a word search from a list
    #[command(after_help = examples::HIDE)]
    Hide(HideArgs),
    /// Make a freeform crossword from a list
    #[command(after_help = examples::BUILD)]
    Build(BuildArgs),
    /// Make a word scramble from a list
    #[command(after_help = examples::SCRAMBLE)]
    Scramble(ScrambleArgs),
    /// Fill a newspaper-style grid
    #[command(after_help = examples::FILL)]
    Fill(FillArgs),
    /// Design and fill a newspaper-style grid round a theme, or a themeless one
    #[command(after_help = examples::DESIGN)]
    Design(DesignArgs),
    /// Make a codeword, by itself or round the words of a topic or a list
    #[command(after_help = examples::CODEWORD)]
    Codeword(CodewordArgs),
    /// Make a booklet of given or new puzzles, with a cover, contents and answers
    #[command(after_help = examples::BOOK)]
    Book(BookArgs),
    /// Give clues for words
    #[command(after_help = examples::CLUE)]
    Clue {
        /// Words or phrases
        #[arg(required = true, value_name = "WORD")]
        words: Vec<String>,
        /// Whose clue comes first
        #[arg(long, ignore_case = true, default_value = "adult")]
        level: Reader,
    },
    /// List the built-in topics, or give the words and clues of one
    #[command(after_help = examples::TOPICS)]
    Topics {
        /// A topic, by its name or a word of that
        name: Vec<String>,
    },
    /// Convert a puzzle file: from puz, ipuz, jpz, xd or txt, to ipuz, puz, xd, txt, svg or pdf
    #[command(after_help = examples::CONVERT)]
    Convert {
        /// The puzzle, in any of those formats
        #[arg(value_name = "IN")]
        input: PathBuf,
        /// The file to write, in the format of its extension
        #[arg(value_name = "OUT")]
        output: PathBuf,
        #[command(flatten)]
        paper: PaperArgs,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Reader {
    Adult,
    Child,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Spelling {
    British,
    American,
}

impl From<Spelling> for Region {
    fn from(spelling: Spelling) -> Self {
        match spelling {
            Spelling::British => Self::British,
            Spelling::American => Self::American,
        }
    }
}

#[derive(Args)]
pub struct TargetArgs {
    /// A Target's nine letters in reading order, a bee's 7, or 6 to 12 of a wheel or polygon
    #[arg(required_unless_present_any = ["make", "daily"])]
    pub letters: Vec<String>,
    /// The letter that every answer must use [default: the fifth of nine, else the first]
    #[arg(long, visible_alias = "center", value_name = "L")]
    pub centre: Option<String>,
    /// target, wheel, polygon or bee [default: target]
    #[arg(long, value_name = "NAME")]
    pub rules: Option<String>,
    /// The fewest letters in an answer [default: 4]
    #[arg(long, value_name = "N")]
    pub shortest: Option<usize>,
    /// Count American spellings too
    #[arg(long)]
    pub american: bool,
    /// A dictionary to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Make a new puzzle
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["letters", "daily", "centre"])]
    pub make: Option<Level>,
    /// Make a puzzle by jumbling LETTERS, a word that will use every letter
    #[arg(long, requires = "letters", conflicts_with = "centre")]
    pub jumble: bool,
    /// Take the puzzle of the day, by UTC
    #[arg(long, conflicts_with_all = ["letters", "centre"])]
    pub daily: bool,
    /// The seed for --make and --jumble [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct SearchArgs {
    /// A grid, with the words below it. With no words, those of the dictionary are found
    pub file: PathBuf,
    /// More words to find
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct HideArgs {
    #[command(flatten)]
    pub list: BoardArgs,
    /// Sets the directions and the overlap [default: all eight directions]
    #[arg(long, value_name = "LEVEL")]
    pub difficulty: Option<Level>,
    /// Some of E,SE,S,SW,W,NW,N,NE
    #[arg(long, value_delimiter = ',', value_name = "LIST")]
    pub directions: Vec<String>,
    /// circle, heart, star, diamond or tree [default: square]
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,
    /// What the first unused cells spell
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    pub message: String,
    /// Print the puzzle in lower case
    #[arg(long)]
    pub lower_case: bool,
    /// Print clues in place of the word bank
    #[arg(long)]
    pub clues: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct BuildArgs {
    #[command(flatten)]
    pub list: BoardArgs,
    /// Stop after this many independent restarts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub attempts: Option<u64>,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct ScrambleArgs {
    #[command(flatten)]
    pub list: ListArgs,
    /// Leave the list's clues off the puzzle
    #[arg(long)]
    pub no_clues: bool,
    /// Give the first letter of each answer
    #[arg(long)]
    pub first_letters: bool,
    /// A final phrase, for circled letters to spell
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    pub phrase: String,
    /// Decides every random choice [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct BoardArgs {
    #[command(flatten)]
    pub words: ListArgs,
    /// The side of the board, or WIDTHxHEIGHT [default: a small one that holds every word]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<(usize, usize)>,
}

#[derive(Args)]
pub struct ListArgs {
    /// Words, with or without clues: text, CSV, TSV, XLSX or ODS
    #[arg(required_unless_present = "topic")]
    pub list: Option<PathBuf>,
    /// A built-in topic, in place of a list
    #[arg(long, value_name = "NAME", conflicts_with = "list")]
    pub topic: Option<String>,
    /// The puzzle's title [default: the list's own]
    #[arg(long, value_name = "TEXT", value_parser = title)]
    pub title: Option<String>,
    /// Take accented letters as plain ones
    #[arg(long)]
    pub ignore_accents: bool,
    /// Put a leading article, as in "el corazón", into the grid too
    #[arg(long)]
    pub keep_articles: bool,
    /// What parts a word from its clue: tab, comma, semicolon, colon, equals, dash, bar,
    /// brackets, space, next-line, no-clues or spaced-words [default: guessed]
    #[arg(long, value_name = "NAME", value_parser = separator)]
    pub separator: Option<Separator>,
    /// Whether the clue comes before the word [default: guessed]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub clue_first: Option<bool>,
    /// Whether a row names the columns [default: guessed]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub header: Option<bool>,
    /// Whether the first line is a title [default: guessed]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub title_line: Option<bool>,
}

#[derive(Args)]
pub struct FillArgs {
    /// Rows with # for a block, . for an empty cell, and letters
    pub grid: PathBuf,
    #[command(flatten)]
    pub words: ScoredArgs,
    /// How long to raise the score of the first fill; 0 stops at it [default: 0.5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub polish: Option<f64>,
    /// Words never to use
    #[arg(long, value_delimiter = ',', value_name = "WORDS")]
    pub ban: Vec<String>,
    /// Words to use where they can go
    #[arg(long, value_delimiter = ',', value_name = "WORDS")]
    pub prefer: Vec<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct DesignArgs {
    /// Up to six theme entries
    pub theme: Vec<String>,
    /// A built-in topic: as many of its words as will go in
    #[arg(long, value_name = "NAME")]
    pub topic: Option<String>,
    /// The same from a list of words, with or without clues: text, CSV, TSV, XLSX or ODS
    #[arg(long, value_name = "LIST", conflicts_with = "topic")]
    pub from: Option<PathBuf>,
    /// Take the entries as the seeds of a themeless, which has 72 words at 15 × 15
    #[arg(long)]
    pub themeless: bool,
    /// The most entries [default: as is customary for the size and style]
    #[arg(long, value_name = "N")]
    pub max_words: Option<usize>,
    /// The most blocks [default: likewise]
    #[arg(long, value_name = "N")]
    pub max_blocks: Option<usize>,
    /// The side of the grid [default: 15]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// Make a British lattice
    #[arg(long)]
    pub british: bool,
    /// How many grids to make; -o writes the best [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub count: Option<u8>,
    #[command(flatten)]
    pub words: ScoredArgs,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct CodewordArgs {
    /// The side of the grid: 11, 13 or 15 [default: 13]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// Give at least this many letters; 0 gives only those that one solution needs [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=20))]
    pub given: Option<u8>,
    /// A built-in topic: as many of its words as will go in
    #[arg(long, value_name = "NAME")]
    pub topic: Option<String>,
    /// The same from a list of words: text, CSV, TSV, XLSX or ODS
    #[arg(long, value_name = "LIST", conflicts_with = "topic")]
    pub from: Option<PathBuf>,
    /// The puzzle's title [default: the list's own]
    #[arg(long, value_name = "TEXT", value_parser = title)]
    pub title: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct ScoredArgs {
    /// Lines of WORD or WORD;SCORE, in place of the built-in list
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Use no word that scores less [default: 50, or 0 with --words]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=100))]
    pub min_score: Option<u8>,
    /// Whose spellings to use [default: british in a lattice, and otherwise american]
    #[arg(long, ignore_case = true, conflicts_with = "words")]
    pub spelling: Option<Spelling>,
}

#[derive(Args)]
pub struct EffortArgs {
    /// Decides every random choice [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The time limit [default: 10 for a grid; 2, and 1 more for each 250 words, for a list]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<f64>,
    /// Stop after this many steps. With --seed, it repeats a result exactly
    #[arg(long, value_name = "N")]
    pub steps: Option<u64>,
}

#[derive(Args)]
pub struct OutputArgs {
    /// Also write the puzzle, as .ipuz, .puz, .xd, .txt, .svg or .pdf
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub paper: PaperArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PaperName {
    A4,
    Letter,
}

#[derive(Args)]
#[command(next_help_heading = "PDF and SVG")]
pub struct PaperArgs {
    /// The size of the page [default: by the locale]
    #[arg(long, ignore_case = true)]
    pub paper: Option<PaperName>,
    /// Leave out the page of answers
    #[arg(long)]
    pub no_key: bool,
    /// List a crossword's answers after its clues
    #[arg(long)]
    pub word_bank: bool,
    /// Use larger type
    #[arg(long)]
    pub large_print: bool,
    /// Print black squares grey
    #[arg(long)]
    pub ink_saver: bool,
    /// Write a crossword as a PDF for an editor: the solution, then clues beside their answers
    #[arg(long)]
    pub manuscript: bool,
    /// A line of the author's details in a manuscript. Give it once for each line
    #[arg(long, value_name = "TEXT", requires = "manuscript")]
    pub contact: Vec<String>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or("give a number of seconds, such as 0.5")
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width
        .trim()
        .parse()
        .ok()
        .zip(height.trim().parse().ok())
        .ok_or("give a side such as 15, or 20x12")
}

pub fn title(text: &str) -> Result<String, String> {
    let fits = text.chars().count() <= CLUE_CHARACTERS;
    fits.then(|| text.into()).ok_or(format!("it is over the limit of {CLUE_CHARACTERS} characters"))
}

fn language(code: &str) -> Result<Language, &'static str> {
    Language::of_code(code).ok_or("--help lists the languages")
}

fn separator(name: &str) -> Result<Separator, &'static str> {
    let name = serde_json::Value::from(name.to_lowercase().replace('-', "_"));
    serde_json::from_value(name).map_err(|_| "--help lists the separators")
}
