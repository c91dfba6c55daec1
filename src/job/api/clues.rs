//! Clues for words, and the built-in topics.

use serde::Serialize;

use super::{Error, built_in};
use crate::formats::list::{self, Overrides};
use crate::kinds::crossword::Crossword;
use crate::lexicon::bank::key_of;
use crate::lexicon::clues::{Chooser, Level, OwnClues, Source};
use crate::lexicon::topics;
use crate::lexicon::topics::Topic;
use crate::text::Entry;

/// The clues for some words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ClueReport {
    /// In the order asked.
    pub words: Vec<CluedWord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CluedWord {
    /// As it stands in a grid.
    pub word: String,
    pub enumeration: String,
    /// `bank`, `dictionary` or `none`.
    pub source: &'static str,
    /// Best first.
    pub clues: Vec<String>,
}

/// The bank's clues for each word, with those for `level` first.
pub fn clue(words: &[String], level: Level) -> Result<ClueReport, Error> {
    let source = &built_in::CLUES;
    let clued = |typed: &String| {
        let word = key_of(typed);
        if word.is_empty() {
            return Err(Error(format!("“{typed}” has no letters.")));
        }
        let offers = source.offers(typed, level);
        Ok(CluedWord {
            enumeration: Entry::new(source.written(&word).unwrap_or(typed), "").enumeration(),
            source: match offers.first().map(|offer| offer.source) {
                Some(Source::Dictionary) => "dictionary",
                Some(Source::Own | Source::Child | Source::Bank) => "bank",
                None => "none",
            },
            clues: offers.into_iter().map(|offer| offer.text).collect(),
            word,
        })
    };
    Ok(ClueReport { words: words.iter().map(clued).collect::<Result<_, _>>()? })
}

/// Counts the words of each answer, as the caller wrote it or else as the bank does.
pub(super) fn enumerate(crossword: &mut Crossword, written: &[String]) {
    for clue in crossword.clues.iter_mut().filter(|clue| clue.text.is_empty()) {
        let given =
            written.iter().find(|it| key_of(it) == key_of(&clue.answer) && it.contains([' ', '-']));
        if let Some(written) = given.map(String::as_str).or(built_in::CLUES.written(&clue.answer)) {
            clue.enumeration = Entry::new(written, "").enumeration();
        }
    }
}

/// Clues a full grid from a topic's entries or the caller's own, and then from the bank.
pub(super) fn add_clues(
    crossword: &mut Crossword,
    topic: &[Entry],
    is_own: bool,
    is_english: bool,
) {
    let entries: Vec<_> = crossword.clues.iter().map(|it| Entry::new(&it.answer, "")).collect();
    let own = OwnClues::default();
    let mut chooser = Chooser::new(&built_in::CLUES, &own, Level::Adult, &entries);
    if is_english {
        chooser = chooser.in_english();
    }
    for clue in &mut crossword.clues {
        let in_topic = topic.iter().find(|entry| key_of(&entry.word) == key_of(&clue.answer));
        let in_topic = in_topic.filter(|it| {
            !it.clue.is_empty() && (is_own || chooser.prefers(&clue.answer, &it.clue))
        });
        let offered = || chooser.choose(&clue.answer).map(|offer| offer.text);
        clue.text = in_topic.map(|it| it.clue.clone()).or_else(offered).unwrap_or_default();
    }
}

/// Some of the built-in topics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TopicsReport {
    /// By name.
    pub topics: Vec<ListedTopic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ListedTopic {
    /// In lower case.
    pub name: String,
    pub children: bool,
    pub words: Vec<TopicWord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TopicWord {
    /// As it stands in a grid.
    pub word: String,
    pub written: String,
    pub clue: String,
}

/// Every topic, or the one with this name.
pub fn topics(name: Option<&str>) -> Result<TopicsReport, Error> {
    let topics = match name {
        Some(name) => vec![topic(name)?],
        None => built_in::topics(),
    };
    let word = |Entry { word, clue }| TopicWord { word: key_of(&word), written: word, clue };
    let listed = |topic: Topic| ListedTopic {
        name: topic.name.to_lowercase(),
        children: topic.suits_children,
        words: topic.entries.into_iter().map(word).collect(),
    };
    Ok(TopicsReport { topics: topics.into_iter().map(listed).collect() })
}

/// The topic that a name means, if it can mean only one.
pub(super) fn topic(name: &str) -> Result<Topic, Error> {
    let all = built_in::topics();
    match topics::best_matches(&all, name)[..] {
        [only] => Ok(only.clone()),
        [] => Err(Error(format!(
            "There is no topic called “{name}”. `gridwright topics` lists them."
        ))),
        ref several => {
            let names: Vec<_> = several.iter().map(|topic| topic.name.to_lowercase()).collect();
            Err(Error(format!("“{name}” could mean any of these topics: {}.", names.join(", "))))
        }
    }
}

/// The text of a list as a topic, with remarks on how it was read. Failing that, a built-in topic,
/// or else an empty one.
pub(super) fn topic_or_list(
    name: Option<&str>,
    text: Option<&str>,
) -> Result<(Topic, Vec<String>), Error> {
    let Some(text) = text else {
        return Ok((name.map(topic).transpose()?.unwrap_or_default(), Vec::new()));
    };
    let list = list::read(text, &Overrides::default()).map_err(Error::of)?;
    let (name, entries) = (list.title.clone(), list.without_articles());
    Ok((Topic { name, entries, ..Topic::default() }, list.remarks()))
}
