//! The word finder.

use serde::Serialize;

use super::Error;
use super::built_in::{self, CLUES, DICTIONARY, LONG_WORDS};
use crate::engines::finder::{Code, Finder, Match, Query, QueryError, Search, Shape, Sources};
use crate::formats::own_words::{self, WordFile};
use crate::job::finding;
use crate::job::worker::Supply;
use crate::lexicon::dictionary::MAIN_LEVEL;

/// What to look for. Only the first of `anagram`, `within`, `codeword` and `hidden` counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordsOptions {
    /// Letters that must all be used.
    pub anagram: Option<String>,
    /// Whether an anagram may be several words.
    pub multi: bool,
    /// Letters of which some are used.
    pub within: Option<String>,
    /// Letters that a word within must use.
    pub require: String,
    /// Numbers and known letters, such as `1 2 3 3 2 4 S`.
    pub codeword: Option<String>,
    /// A text that the answer is hidden in.
    pub hidden: Option<String>,
    /// Letters, with `?` for any letter and `*` for any run.
    pub pattern: Option<String>,
    /// A quick clue, which puts the answers in order.
    pub meaning: Option<String>,
    /// The text of a word list that replaces the dictionary, or of words exported from the app.
    pub words: Option<String>,
}

/// Each list is best first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct WordsReport {
    /// The dictionary's main words.
    pub words: Vec<String>,
    /// The dictionary's other words.
    pub obscure: Vec<String>,
    /// Names, phrases and whatever else the dictionary lacks, with any spaces and hyphens.
    pub phrases: Vec<String>,
    /// For a meaning, all three lists as one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranked: Option<Vec<String>>,
    /// For hidden words, those that are hidden backwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backwards: Option<Vec<String>>,
    /// Remarks on the input.
    #[serde(skip)]
    pub notices: Vec<String>,
}

/// Finds words, names and phrases. Every call indexes the word lists afresh.
pub fn words(options: &WordsOptions) -> Result<WordsReport, Error> {
    let own = options.words.as_deref().map_or(Ok(WordFile::default()), own_words::read);
    let (own, topics) = (own.map_err(Error::of)?, built_in::topics());
    let sources = Sources {
        dictionaries: [&DICTIONARY, &LONG_WORDS],
        bank: &CLUES.bank,
        topics: &topics,
        thesaurus: built_in::text(&Supply::Thesaurus),
        wide_list: built_in::text(&Supply::FillList),
        meanings: &CLUES.meanings,
    };
    let mut finder = finding::finder(&sources, &own).map_err(Error)?;
    let query = query(options, &finder).map_err(Error::of)?;
    if query.meaning.is_some() {
        finder.index_meanings(&sources);
    }
    Ok(report(&finder, &query, own.notices))
}

/// An enumeration may end any of the texts.
fn query(options: &WordsOptions, finder: &Finder) -> Result<Query, QueryError> {
    let mut lengths = Vec::new();
    let mut text_of = |option: &Option<String>| {
        let (text, given) = Shape::split_enumeration(option.as_ref()?);
        if !given.is_empty() {
            lengths = given;
        }
        Some(text)
    };
    let search = if let Some(letters) = text_of(&options.anagram) {
        Search::anagram(&letters, options.multi)?
    } else if let Some(letters) = text_of(&options.within) {
        Search::within(&letters, &options.require)?
    } else if let Some(numbers) = text_of(&options.codeword) {
        Search::Codeword(Code::read(&numbers)?)
    } else if let Some(text) = text_of(&options.hidden) {
        Search::hidden(&text)?
    } else {
        Search::Any
    };
    let (meaning, pattern) = (text_of(&options.meaning), text_of(&options.pattern));
    let shape = Shape::new(&pattern.unwrap_or_default(), &lengths, &finder.vocabulary)?;
    match (Query::new(search, shape), meaning) {
        (query, Some(meaning)) => query.meaning(&meaning),
        (query, None) if query == Query::default() => Err(QueryError::Empty),
        (query, None) => Ok(query),
    }
}

fn report(finder: &Finder, query: &Query, mut notices: Vec<String>) -> WordsReport {
    let found = finder.find(query);
    if found.is_cut_short {
        notices.push(
            "There are too many anagrams of several words to try them all. \
             Lengths narrow them, as in --pattern '(5,4)'."
                .into(),
        );
    }
    if !found.unknown.is_empty() {
        notices.push(format!("No meaning is known for {}.", found.unknown.join(", ")));
    }
    let written = |it: &Match| finder.written(it, &query.shape);
    let backwards = found.list.iter().filter(|it| matches!(it, Match::Backwards(_)));
    let mut report = WordsReport {
        ranked: query.meaning.as_ref().map(|_| found.list.iter().map(written).collect()),
        backwards: matches!(query.search, Search::Hidden(_))
            .then(|| backwards.map(written).collect()),
        notices,
        ..WordsReport::default()
    };
    for it in &found.list {
        let (entry, written) = (&finder.vocabulary[it.ids()[0]], written(it));
        // PARIS is both a name and an obscure word, but no word fits (3,5).
        let level = entry.level.filter(|_| it.ids().len() == 1 && query.shape.lengths().len() < 2);
        match level {
            Some(..=MAIN_LEVEL) => report.words.push(entry.key.to_string()),
            Some(_) => report.obscure.push(entry.key.to_string()),
            None => {}
        }
        if level.is_none() || entry.is_name_or_phrase {
            report.phrases.push(written);
        }
    }
    report
}
