//! The `book` command.

use std::path::PathBuf;

use clap::Args;
use gridwright::engines::word_search::Difficulty;
use gridwright::formats::import::Contents;
use gridwright::job::booklet::{self, Brief, Recipe, USUAL_COUNT};
use gridwright::job::documents::booklet::places;
use gridwright::job::documents::{self, BookletEdition, Output};
use gridwright::job::{self, Language, Region};
use gridwright::print::{Options, Paper};
use gridwright::text::counted;
use serde::Serialize;

use crate::Failure;
use crate::arguments::{Level, PaperArgs, Spelling, title};
use crate::commands::seed;
use crate::destination::Destination;
use crate::inputs::Inputs;
use crate::stopwatch::Stopwatch;

#[derive(Args)]
pub struct BookArgs {
    /// Puzzle files to include as they are, and word lists to make puzzles from
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A built-in topic to make puzzles from. Give it once for each [default: everyday topics]
    #[arg(long, value_name = "NAME")]
    topic: Vec<String>,
    /// How many puzzles to make, beside any that are given [default: 12, or 0 with only puzzle files]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Some of search, crossword, scramble, target, newspaper, shaped, fill-in, codeword and
    /// matching, taken in turn [default: all that suit]
    #[arg(long, value_delimiter = ',', value_name = "LIST", value_parser = Recipe::named)]
    kinds: Vec<Recipe>,
    /// Sets the sizes of the grids, and how well words are hidden
    #[arg(long, value_name = "LEVEL", ignore_case = true, default_value = "medium")]
    difficulty: Level,
    /// Whose spellings fill a grid [default: american on Letter paper, and otherwise british]
    #[arg(long, ignore_case = true)]
    spelling: Option<Spelling>,
    /// Decides every random choice [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// On the cover [default: the topic's or list's, if there is just one]
    #[arg(long, value_name = "TEXT", value_parser = title)]
    title: Option<String>,
    /// Under the title
    #[arg(long, value_name = "TEXT", value_parser = title)]
    subtitle: Option<String>,
    /// Who made it, on the cover
    #[arg(long, value_name = "TEXT", value_parser = title)]
    author: Option<String>,
    /// Two pages to a side, in the order for printing on both sides and folding
    #[arg(long)]
    folded: bool,
    /// The file to write, as .pdf or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    paper: PaperArgs,
}

#[derive(Serialize)]
pub struct Report {
    output: String,
    /// Of the file, where a folded booklet has two of its own on each.
    pages: usize,
    pub puzzles: Vec<Listed>,
    seed: u64,
}

#[derive(Serialize)]
pub struct Listed {
    number: usize,
    title: String,
    kind: &'static str,
    page: usize,
}

/// Nothing is written if no puzzle could be made. Its notices go to `inputs`.
pub fn run(
    arguments: BookArgs,
    inputs: &mut Inputs,
    language: Option<Language>,
) -> Result<Report, Failure> {
    let extension = arguments.output.extension().and_then(|it| it.to_str());
    let output = match extension.and_then(Output::from_extension) {
        _ if arguments.paper.manuscript => return Err("Only a crossword has a manuscript.".into()),
        Some(output @ (Output::Pdf | Output::Svg)) => output,
        _ => return Err(format!("{} must end in .pdf or .svg.", arguments.output.display()).into()),
    };
    let destination = Destination::new(Some(arguments.output.clone()), &arguments.paper, language)?;
    booklet::within_limit(arguments.count.unwrap_or(0))?;

    let (mut given, mut subjects) = (Vec::new(), Vec::new());
    for path in &arguments.files {
        match inputs.puzzle_or_list(path)? {
            Contents::Puzzle(puzzle) => given.push(*puzzle),
            Contents::Text(text) => {
                let about = |remark| format!("{}: {remark}", path.display());
                let list = job::list_subject(&text, language);
                let (subject, notices) = list.map_err(|error| about(error.to_string()))?;
                inputs.notices.extend(notices.into_iter().map(about));
                subjects.push(subject);
            }
        }
        booklet::within_limit(given.len())?;
    }
    for name in &arguments.topic {
        let topic = job::topic_subject(name)?;
        subjects.extend(Some(topic).filter(|topic| !subjects.contains(topic)));
    }
    let wants_new = given.is_empty() || !subjects.is_empty() || !arguments.kinds.is_empty();
    let count = arguments.count.unwrap_or(if wants_new { USUAL_COUNT } else { 0 });
    if count == 0 && wants_new {
        return Err("To make puzzles, give a --count of 1 or more.".into());
    }

    let language = language.unwrap_or_else(|| booklet::language_of(&subjects, given.iter()));
    let options = Options { language, ..destination.options().clone() };
    let title = arguments.title.unwrap_or_else(|| booklet::title_of(&subjects, language));
    let usual = if options.paper == Paper::Letter { Region::American } else { Region::British };
    let seed = seed(arguments.seed)?;
    let brief = Brief {
        recipes: arguments.kinds,
        difficulty: Difficulty::ALL[arguments.difficulty as usize],
        is_large_print: options.large_print,
        is_folded: arguments.folded,
        spelling: arguments.spelling.map_or(usual, Into::into),
        subjects,
        count,
        seed,
    };
    let (puzzles, notices) =
        job::book_puzzles(given, brief, &Stopwatch::start("Making puzzles", None))?;
    inputs.notices.extend(notices);
    if puzzles.is_empty() {
        return Ok(Report { output: String::new(), pages: 0, puzzles: Vec::new(), seed });
    }

    let [subtitle, author] = [arguments.subtitle, arguments.author].map(Option::unwrap_or_default);
    let edition = BookletEdition {
        title,
        subtitle,
        author,
        puzzles,
        options,
        is_folded: arguments.folded,
        is_arranged: false,
    };
    let booklet = edition.lay_out();
    destination.write_bytes(&documents::booklet::file(&booklet, output)?)?;
    inputs.notices.extend(booklet.notices.iter().cloned());
    let listed =
        edition.puzzles.iter().zip(places(&booklet)).map(|(puzzle, (number, page))| Listed {
            number,
            title: puzzle.name().into(),
            kind: Recipe::of(puzzle).flag(),
            page: page + 1,
        });
    let mut puzzles: Vec<_> = listed.collect();
    puzzles.sort_by_key(|puzzle| puzzle.number);
    let pages = booklet.pages.len() / if arguments.folded { 2 } else { 1 };
    Ok(Report { output: arguments.output.display().to_string(), pages, puzzles, seed })
}

pub fn display(Report { output, pages, puzzles, seed }: &Report) -> String {
    if puzzles.is_empty() {
        return String::new();
    }
    let line = |Listed { number, title, kind, page }: &Listed| {
        format!("{number:>3}. {} ({kind}), page {page}\n", crate::display::harmless(title))
    };
    let (count, pages) = (counted(puzzles.len(), "puzzle"), counted(*pages, "page"));
    let output = crate::display::harmless(output);
    puzzles.iter().map(line).collect::<String>()
        + &format!("\nWrote {count} on {pages} to {output}. Seed {seed}.\n")
}
