//! From each command's flags to its job.

use std::time::SystemTime;

use gridwright::engines::{target, word_search};
use gridwright::formats::import::{self, Contents};
use gridwright::job;
use gridwright::job::{Effort, FillStatus, ListOptions, TargetSource};
use gridwright::kinds::Puzzle;
use gridwright::lexicon::clues;
use serde::Serialize;

use crate::arguments::{
    Arguments, BoardArgs, BuildArgs, CodewordArgs, Command, DesignArgs, EffortArgs, FillArgs,
    HideArgs, Level, ListArgs, ScrambleArgs, SearchArgs, TargetArgs,
};
use crate::destination::Destination;
use crate::inputs::{Inputs, read_bytes};
use crate::stopwatch::Stopwatch;
use crate::{Failure, Printout, book, display, read, words};

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

pub fn run(Arguments { command, json, language }: Arguments) -> Result<Printout, Failure> {
    let session = Session { inputs: Inputs::default(), json, language };
    match command {
        Command::Target(arguments) => session.target(arguments),
        Command::Words(arguments) => session.words(arguments),
        Command::Search(arguments) => session.search(arguments),
        Command::Read(arguments) => {
            let report = read::run(arguments)?;
            Ok(session.printout(&report, read::display, [&report.notices, &[]]))
        }
        Command::Hide(arguments) => session.hide(arguments),
        Command::Build(arguments) => session.build(arguments),
        Command::Scramble(arguments) => session.scramble(arguments),
        Command::Fill(arguments) => session.fill(arguments),
        Command::Design(arguments) => session.design(arguments),
        Command::Codeword(arguments) => session.codeword(arguments),
        Command::Book(arguments) => session.book(arguments),
        Command::Clue { words, level } => {
            let level = [clues::Level::Adult, clues::Level::Child][level as usize];
            Ok(session.printout(&job::clue(&words, level)?, display::clues, [&[], &[]]))
        }
        Command::Topics { name } => {
            let name = Some(name.join(" ")).filter(|name| !name.is_empty());
            Ok(session.printout(&job::topics(name.as_deref())?, display::topics, [&[], &[]]))
        }
        Command::Convert { input, output, paper } => {
            let report = serde_json::json!({ "output": output.display().to_string() });
            let destination = Destination::new(Some(output), &paper, language)?;
            let (name, bytes) = read_bytes(&input)?;
            let (puzzle, mut notices) = import::open_puzzle(&name, &bytes)?;
            notices.extend(destination.write(&puzzle)?);
            Ok(session.printout(&report, |_| String::new(), [&notices, &[]]))
        }
    }
}

struct Session {
    inputs: Inputs,
    json: bool,
    language: Option<job::Language>,
}

impl Session {
    fn printout<R: Serialize>(
        self,
        report: &R,
        show: fn(&R) -> String,
        notices: [&[String]; 2],
    ) -> Printout {
        let json = || serde_json::to_string(report).expect("a report is plain data") + "\n";
        let notices = [&self.inputs.notices[..], notices[0], notices[1]].concat();
        Printout { text: if self.json { json() } else { show(report) }, notices, has_result: true }
    }

    fn target(mut self, arguments: TargetArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let typed = arguments.letters.join(" ");
        let mut options = job::TargetOptions::default();
        options.centre = arguments.centre;
        options.rules = arguments.rules;
        let letters = match (arguments.make, arguments.jumble, arguments.daily) {
            (Some(level), ..) => {
                use target::Difficulty::{Easy, Hard, Medium};
                let source = TargetSource::Random([Easy, Medium, Hard][level as usize]);
                job::new_target(source, &options, seed(arguments.seed)?)?
            }
            (_, true, _) => {
                job::new_target(TargetSource::Word(&typed), &options, seed(arguments.seed)?)?
            }
            (.., true) => {
                let day = SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / SECONDS_IN_A_DAY;
                job::new_target(TargetSource::Day(day), &options, 0)?
            }
            _ if typed == "-" => self.inputs.text(typed.as_ref())?,
            _ => typed,
        };
        options.shortest = arguments.shortest;
        options.american = arguments.american;
        options.words = self.inputs.optional_text(arguments.words)?;
        let report = job::target(&letters, &options)?;
        let written = destination.write(&report.puzzle)?;
        Ok(self.printout(&report, display::target, [&report.notices, &written]))
    }

    fn words(mut self, arguments: words::WordsArgs) -> Result<Printout, Failure> {
        let report = arguments.find(&mut self.inputs)?;
        Ok(self.printout(&report, words::display, [&report.notices, &[]]))
    }

    fn search(mut self, arguments: SearchArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let text = self.inputs.text(&arguments.file)?;
        let report =
            job::search(&text, &self.inputs.optional_text(arguments.words)?.unwrap_or_default())?;
        let written = destination.write(&report.puzzle)?;
        Ok(self.printout(&report, display::search, [&report.notices, &written]))
    }

    fn hide(mut self, arguments: HideArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let mut options = job::HideOptions::default();
        let list;
        (list, options.list) = self.list_on_board(arguments.list)?;
        options.effort = effort(&arguments.effort)?;
        options.directions = arguments.directions;
        options.shape = arguments.shape;
        options.message = arguments.message;
        options.difficulty =
            arguments.difficulty.map(|it: Level| word_search::Difficulty::ALL[it as usize]);
        options.lower_case = arguments.lower_case;
        options.by_clues = arguments.clues;
        let report =
            job::hide(&list, &options, &Stopwatch::start("Hiding words", options.effort.seconds))?;
        let written = destination.in_language(report.language).write(&report.puzzle)?;
        Ok(self.printout(&report, display::layout, [&report.notices, &written]))
    }

    fn build(mut self, arguments: BuildArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let mut options = job::BuildOptions::default();
        let list;
        (list, options.list) = self.list_on_board(arguments.list)?;
        options.effort = effort(&arguments.effort)?;
        options.attempts = arguments.attempts;
        let report = job::build(
            &list,
            &options,
            &Stopwatch::start("Laying out words", options.effort.seconds),
        )?;
        let written = destination.in_language(report.language).write(&report.puzzle)?;
        Ok(self.printout(&report, display::layout, [&report.notices, &written]))
    }

    fn scramble(mut self, arguments: ScrambleArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let mut options = job::ScrambleOptions::default();
        let list;
        (list, options.list) = self.list(arguments.list)?;
        options.seed = seed(arguments.seed)?;
        options.hides_clues = arguments.no_clues;
        options.first_letters = arguments.first_letters;
        options.phrase = arguments.phrase;
        let report = job::scramble(&list, &options)?;
        let has_result = !report.words.is_empty();
        let destination = destination.in_language(report.language);
        let written = if has_result { destination.write(&report.puzzle)? } else { Vec::new() };
        let printout = self.printout(&report, display::scramble, [&report.notices, &written]);
        Ok(Printout { has_result, ..printout })
    }

    /// A list's text, and how to read it.
    fn list(&mut self, arguments: ListArgs) -> Result<(String, ListOptions), Failure> {
        let text = self.inputs.optional_text(arguments.list.clone())?.unwrap_or_default();
        let mut options = list_options(arguments);
        options.language = self.language;
        Ok((text, options))
    }

    fn list_on_board(&mut self, arguments: BoardArgs) -> Result<(String, ListOptions), Failure> {
        let (text, mut options) = self.list(arguments.words)?;
        options.size = arguments.size;
        Ok((text, options))
    }

    fn book(mut self, arguments: book::BookArgs) -> Result<Printout, Failure> {
        let report = book::run(arguments, &mut self.inputs, self.language)?;
        let has_result = !report.puzzles.is_empty();
        Ok(Printout { has_result, ..self.printout(&report, book::display, [&[], &[]]) })
    }

    fn fill(mut self, arguments: FillArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let grid = self.inputs.contents(&arguments.grid)?;
        let mut options = job::FillOptions::default();
        options.words = self.inputs.optional_text(arguments.words.words)?;
        options.min_score = arguments.words.min_score;
        options.spelling = arguments.words.spelling.map(Into::into);
        options.effort = effort(&arguments.effort)?;
        options.polish_seconds = arguments.polish;
        options.banned = arguments.ban;
        options.preferred = arguments.prefer;
        let stopwatch = Stopwatch::start("Filling", options.effort.seconds);
        let report = match grid {
            Contents::Text(text) => job::fill(&text, &options, &stopwatch)?,
            Contents::Puzzle(puzzle) => match *puzzle {
                Puzzle::Crossword(crossword) => {
                    job::fill_crossword(crossword, &options, &stopwatch)?
                }
                _ => {
                    return Err("That puzzle is not a crossword, so it has no grid to fill.".into());
                }
            },
        };
        drop(stopwatch);
        let has_result = report.status == FillStatus::Filled;
        let written = if has_result { destination.write(&report.puzzle)? } else { Vec::new() };
        Ok(Printout {
            has_result,
            ..self.printout(&report, display::fill, [&report.notices, &written])
        })
    }

    fn codeword(mut self, arguments: CodewordArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let mut options = job::CodewordOptions::default();
        (options.size, options.given) = (arguments.size, arguments.given.map(usize::from));
        (options.topic, options.title) = (arguments.topic, arguments.title);
        options.from = self.inputs.optional_text(arguments.from)?;
        options.effort = effort(&arguments.effort)?;
        let report = job::codeword(&options, &Stopwatch::start("Coding", options.effort.seconds))?;
        let puzzle = report.puzzle.as_ref();
        let written = puzzle.map(|it| destination.write(it)).transpose()?.unwrap_or_default();
        let printout = self.printout(&report, display::codeword, [&report.notices, &written]);
        Ok(Printout { has_result: puzzle.is_some(), ..printout })
    }

    fn design(mut self, arguments: DesignArgs) -> Result<Printout, Failure> {
        let destination = Destination::of(arguments.output, self.language)?;
        let mut options = job::DesignOptions::default();
        options.size = arguments.size;
        options.topic = arguments.topic;
        options.from = self.inputs.optional_text(arguments.from)?;
        options.themeless = arguments.themeless;
        (options.max_words, options.max_blocks) = (arguments.max_words, arguments.max_blocks);
        options.british = arguments.british;
        options.count = arguments.count.map(usize::from);
        options.words = self.inputs.optional_text(arguments.words.words)?;
        options.min_score = arguments.words.min_score;
        options.spelling = arguments.words.spelling.map(Into::into);
        options.effort = effort(&arguments.effort)?;
        let report = job::design(
            &arguments.theme,
            &options,
            &Stopwatch::start("Designing", options.effort.seconds),
        )?;
        let best = report.puzzles.first();
        let written = best.map(|puzzle| destination.write(puzzle)).transpose()?.unwrap_or_default();
        let printout = self.printout(&report, display::design, [&report.notices, &written]);
        Ok(Printout { has_result: best.is_some(), ..printout })
    }
}

/// A random seed has 32 bits, which is short to type and exact in any reader of JSON.
pub fn seed(given: Option<u64>) -> Result<u64, Failure> {
    let random = || getrandom::u32().map(u64::from).map_err(|error| error.to_string().into());
    given.map_or_else(random, Ok)
}

fn effort(arguments: &EffortArgs) -> Result<Effort, Failure> {
    let mut effort = Effort::default();
    effort.seed = seed(arguments.seed)?;
    effort.seconds = arguments.time;
    effort.steps = arguments.steps;
    Ok(effort)
}

fn list_options(arguments: ListArgs) -> ListOptions {
    let mut options = ListOptions::default();
    options.topic = arguments.topic;
    options.title = arguments.title;
    options.keep_articles = arguments.keep_articles;
    options.ignore_accents = arguments.ignore_accents;
    options.overrides.separator = arguments.separator;
    options.overrides.clue_first = arguments.clue_first;
    options.overrides.header = arguments.header;
    options.overrides.title = arguments.title_line;
    options
}
