//! The `words` command: its flags, and what it prints.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use gridwright::job::{self, WordsOptions, WordsReport};

use crate::Failure;
use crate::display::paragraph;
use crate::inputs::Inputs;

const SEARCHES: [&str; 4] = ["anagram", "within", "codeword", "hidden"];

#[derive(Args)]
#[command(
    group(ArgGroup::new("search").args(SEARCHES)),
    group(ArgGroup::new("query").args(SEARCHES).args(["pattern", "meaning"]).required(true).multiple(true)),
)]
pub struct WordsArgs {
    /// Answers that fit, where ? is any letter and * any run of letters. It may end with lengths,
    /// such as (3,5), and may go with any other search
    #[arg(long, allow_hyphen_values = true)]
    pattern: Option<String>,
    /// Answers to a quick clue, nearest first. It may go with any other search
    #[arg(long, value_name = "TEXT")]
    meaning: Option<String>,
    /// Answers that use all these letters; ? is a blank
    #[arg(long, value_name = "LETTERS")]
    anagram: Option<String>,
    /// With --anagram: anagrams of several words too
    #[arg(long, requires = "anagram", conflicts_with_all = ["within", "codeword", "hidden"])]
    multi: bool,
    /// Answers that use some of these letters; ? is a blank
    #[arg(long, value_name = "LETTERS")]
    within: Option<String>,
    /// With --within: letters that must be used
    #[arg(long, value_name = "LETTERS", requires = "within", conflicts_with_all = ["anagram", "codeword", "hidden"])]
    require: Option<String>,
    /// Answers for a codeword's numbers and known letters, such as "1 2 3 3 2 4 S" or "1 2 3 2=A"
    #[arg(long, value_name = "NUMBERS")]
    codeword: Option<String>,
    /// Answers hidden in a text, forwards or backwards
    #[arg(long, value_name = "TEXT")]
    hidden: Option<String>,
    /// A dictionary to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl WordsArgs {
    pub fn find(self, inputs: &mut Inputs) -> Result<WordsReport, Failure> {
        let Self { pattern, meaning, anagram, multi, within, require, codeword, hidden, words } =
            self;
        let (require, words) = (require.unwrap_or_default(), inputs.optional_text(words)?);
        Ok(job::words(&WordsOptions {
            anagram,
            multi,
            within,
            require,
            codeword,
            hidden,
            pattern,
            meaning,
            words,
        })?)
    }
}

pub fn display(report: &WordsReport) -> String {
    let text = match &report.ranked {
        Some(ranked) => paragraph("Nearest first", &with_commas(ranked)),
        None => [
            paragraph("Words", &report.words),
            paragraph("Names and phrases", &with_commas(&report.phrases)),
            paragraph("Obscure", &report.obscure),
        ]
        .concat(),
    };
    let backwards = with_commas(report.backwards.as_deref().unwrap_or_default());
    match text.is_empty() {
        true => "No word fits.\n".into(),
        false => text + &paragraph("Of these, backwards", &backwards),
    }
}

/// Spaces alone would not tell where a phrase ends.
fn with_commas(phrases: &[String]) -> Vec<String> {
    let comma = |at: usize| if at + 1 < phrases.len() { "," } else { "" };
    phrases.iter().enumerate().map(|(at, phrase)| format!("{phrase}{}", comma(at))).collect()
}
