//! The word finder as the page sees it: the text in the box, and what to show for it.
//!
//! The worker does all the wording, and withholds the answers from someone who wants a nudge.

use serde::{Deserialize, Serialize};

use crate::engines::finder::{
    Finder, Match, Matches, Query, QueryError, Search, Sources, Understanding, Vocabulary,
    understand,
};
use crate::formats::own_words::{self, WordFile};
use crate::lexicon::bank::key_of;

/// Nobody reads further, and the rest would only slow the typing.
const MOST_SHOWN: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    /// For a nudge, how many letters of the likeliest answer to give.
    pub nudge: Option<usize>,
    /// The user's words as they are exported, or empty for none. `None` means the same as last time.
    pub own_words: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// How the text was understood, or why it was not. Empty if there is nothing to look for yet.
    pub reading: String,
    pub is_refused: bool,
    /// The name of each other reading, and the text that asks for it.
    pub others: Vec<(String, String)>,
    /// How many answers there are, and whether these are all.
    pub summary: String,
    pub answers: Vec<Answer>,
    /// In place of the answers: the likeliest, with `?` for each letter that is withheld.
    pub nudge: String,
    pub has_more_letters: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub written: String,
    /// The keys to look its meaning up by, with spaces between.
    pub keys: String,
    /// 0 for a common one, 1 for a less common one and 2 for an obscure one.
    pub rarity: usize,
    pub is_backwards: bool,
}

/// A finder for the built-in words and the user's.
pub fn finder(sources: &Sources, own: &WordFile) -> Result<Finder, String> {
    let vocabulary = Vocabulary::new(sources, &own.dictionary, &own.corrections);
    vocabulary.map(Finder::new).map_err(|error| error.to_string())
}

/// A worker's finder, with the user's words that it was made for.
#[derive(Default)]
pub struct Finding(Option<(String, Finder)>);

impl Finding {
    pub fn answer(&mut self, question: Question, sources: &Sources) -> Result<Found, String> {
        let is_new = |own: &String| self.0.as_ref().is_none_or(|(known, _)| known != own);
        if let Some(own) = question.own_words.filter(is_new) {
            self.0 = None;
            let file = match own_words::read(&own) {
                Err(own_words::Error::Empty) => WordFile::default(),
                file => file.map_err(|error| error.to_string())?,
            };
            self.0 = Some((own, finder(sources, &file)?));
        }
        let (_, finder) = self.0.as_mut().ok_or("The word finder had to start again.")?;
        let Understanding { query, others } = understand(&question.text, finder);
        // An empty box is the time to get ready.
        if question.text.is_empty() || query.as_ref().is_ok_and(|it| it.meaning.is_some()) {
            finder.index_meanings(sources);
        }
        Ok(match query {
            Ok(query) => Found { others, ..found(finder, &query, question.nudge) },
            Err(QueryError::Empty) => Found::default(),
            Err(refusal) => {
                Found { reading: refusal.to_string(), is_refused: true, others, ..Found::default() }
            }
        })
    }
}

fn found(finder: &Finder, query: &Query, nudge: Option<usize>) -> Found {
    let mut matches = finder.find(query);
    let first_entry = |it: &Match| &finder.vocabulary[it.ids()[0]];
    if let Search::Anagram { rack, .. } = &query.search {
        // The word that was typed is no news, but its meaning may be wanted.
        let typed = rack.to_string();
        let is_typed = |it: &Match| finder.keys(it.ids()).concat() == typed;
        let itself: Vec<_> = matches.list.extract_if(.., |it| is_typed(it)).collect();
        let at = matches.list.iter().take_while(|it| it.ids().len() == 1).count();
        let itself = itself.into_iter().filter(|it| nudge.is_none() && it.ids().len() == 1);
        matches.list.splice(at..at, itself);
    }
    matches.list.retain(|it| nudge.is_none() || !first_entry(it).is_offensive);
    let (reading, summary) = (format!("{query}."), summary(&matches, query, nudge.is_some()));
    let mut found = Found { reading, summary, ..Found::default() };
    let answer = |it: &Match| {
        let entry = first_entry(it);
        let is_common = entry.is_common() && it.ids().len() == 1;
        Answer {
            written: finder.written(it, &query.shape),
            keys: finder.keys(it.ids()).join(" "),
            rarity: if entry.is_obscure() { 2 } else { usize::from(!is_common) },
            is_backwards: matches!(it, Match::Backwards(_)),
        }
    };
    match (nudge, matches.list.first()) {
        (None, _) => found.answers = matches.list.iter().take(MOST_SHOWN).map(answer).collect(),
        (Some(0), best) => found.has_more_letters = best.is_some(),
        (Some(letters), Some(best)) => {
            found.nudge = masked(&finder.written(best, &query.shape), query, letters);
            found.has_more_letters = found.nudge.contains('?');
        }
        (Some(_), None) => {}
    }
    found
}

/// Shows the letters that the query gives, and the first `count` of the others.
fn masked(written: &str, query: &Query, mut count: usize) -> String {
    let (length, mut places) = (key_of(written).len(), 0..);
    let shown = |character: char| {
        let is_letter = character.is_ascii_uppercase();
        if !is_letter || places.next().is_some_and(|at| query.gives_letter(at, length)) {
            return character;
        }
        let shown = if count > 0 { character } else { '?' };
        count = count.saturating_sub(1);
        shown
    };
    written.chars().map(shown).collect()
}

fn summary(
    Matches { list, is_cut_short, unknown }: &Matches,
    query: &Query,
    is_nudge: bool,
) -> String {
    let mut summary = match (list.len(), is_cut_short) {
        (0, false) => "No matches.".into(),
        (0, true) => "No matches yet, and there are too many ways to try them all.".into(),
        (1, false) => "1 match.".into(),
        (count, false) => format!("{count} matches."),
        (count, true) => format!("At least {count} matches, with too many ways to try them all."),
    };
    if list.len() > MOST_SHOWN && !is_nudge {
        summary += &format!(" These are the first {MOST_SHOWN}.");
    }
    if *is_cut_short || list.len() > MOST_SHOWN {
        summary += match &query.search {
            Search::Anagram { .. } => " Add lengths, such as (5,4), to narrow it.",
            Search::Within { required, .. } if required.size() == 0 => {
                " Add a length, or + and a letter that must be used."
            }
            _ => " More letters will narrow it.",
        };
    }
    if !unknown.is_empty() {
        summary += &format!(" No meaning is known for {}.", unknown.join(", "));
    }
    summary
}
