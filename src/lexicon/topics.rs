//! Ready-made word lists, each clued in the sense of its subject.
//!
//! A topic is a line `= Name | children | other, words`, where the second field may be `adults`,
//! and then a line `as written | clue` for each entry.

use rand::seq::IndexedRandom;

use crate::engines::seeded;
use crate::text::Entry;

/// The entries for one worksheet.
pub const HANDFUL: usize = 15;
/// A subject that starts with so many letters of a topic's name is probably that, mistyped.
const NEAR_START: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Topic {
    pub name: String,
    pub suits_children: bool,
    /// What else somebody might look for it by.
    pub other_names: Vec<String>,
    pub entries: Vec<Entry>,
}

impl Topic {
    pub fn handful(&self, seed: u64) -> Vec<Entry> {
        self.entries.sample(&mut seeded(seed), HANDFUL).cloned().collect()
    }

    pub fn words(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.word.clone()).collect()
    }

    /// How well it answers to some text in lower case. Less is better.
    fn distance(&self, wanted: &str) -> Option<usize> {
        let starts_a_word =
            |text: &str| format!(" {}", text.to_lowercase()).contains(&format!(" {wanted}"));
        let is_it = |text: &str| text.to_lowercase() == wanted;
        let tests = [
            is_it(&self.name),
            starts_a_word(&self.name),
            self.other_names.iter().any(|name| is_it(name)),
            self.other_names.iter().any(|name| starts_a_word(name)),
            self.entries.iter().any(|entry| is_it(&entry.word)),
        ];
        let singular = wanted.strip_suffix('s').filter(|singular| singular.len() > 2);
        let as_singular = || Some(tests.len() + self.distance(singular?)?);
        tests.iter().position(|&passes| passes).or_else(as_singular)
    }
}

pub fn read(text: &str) -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        match (&fields[..], topics.last_mut()) {
            ([name, audience, other_names], _) => topics.push(Topic {
                name: name.trim_start_matches(['=', ' ']).into(),
                suits_children: *audience == "children",
                other_names: other_names.split(',').map(|name| name.trim().into()).collect(),
                entries: Vec::new(),
            }),
            ([word, clue], Some(topic)) => topic.entries.push(Entry::new(*word, *clue)),
            _ => {}
        }
    }
    topics
}

fn ranked<'a>(topics: &'a [Topic], query: &str) -> Vec<(usize, &'a Topic)> {
    let wanted = query.trim().to_lowercase();
    let mut found: Vec<_> =
        topics.iter().filter_map(|topic| Some((topic.distance(&wanted)?, topic))).collect();
    found.sort_by_key(|&(distance, _)| distance);
    found
}

/// The topics that answer to a search, best first. An empty one finds them all.
pub fn search<'a>(topics: &'a [Topic], query: &str) -> Vec<&'a Topic> {
    ranked(topics, query).into_iter().map(|(_, topic)| topic).collect()
}

/// The topic that is called this, under any of its names and in the singular or the plural.
pub fn called<'a>(topics: &'a [Topic], subject: &str) -> Option<&'a Topic> {
    let stem = |name: &str| name.trim().to_lowercase().trim_end_matches('s').to_owned();
    let subject = Some(stem(subject)).filter(|it| !it.is_empty())?;
    let by_other_name =
        || topics.iter().find(|it| it.other_names.iter().any(|name| stem(name) == subject));
    topics.iter().find(|topic| stem(&topic.name) == subject).or_else(by_other_name)
}

/// The topics that come nearest to a subject that none is called: by a slip of a letter or two, or
/// by any of its words.
pub fn near<'a>(topics: &'a [Topic], subject: &str) -> Vec<&'a Topic> {
    let sorted = |text: &str| {
        let mut letters: Vec<_> = text.to_lowercase().chars().collect();
        letters.sort_unstable();
        letters
    };
    let start = |text: &str| text.to_lowercase().chars().take(NEAR_START).collect::<String>();
    let is_slip = |topic: &&Topic| {
        sorted(&topic.name) == sorted(subject) || start(&topic.name) == start(subject)
    };
    let words = subject.split_whitespace().filter(|word| word.len() > 3);
    let mut by_word: Vec<_> = words.flat_map(|word| ranked(topics, word)).collect();
    by_word.sort_by_key(|&(distance, _)| distance);
    let found = search(topics, subject)
        .into_iter()
        .chain(topics.iter().filter(is_slip))
        .chain(by_word.into_iter().map(|it| it.1));
    found.fold(Vec::new(), |mut near, topic| {
        near.extend(Some(topic).filter(|it| !near.contains(it)));
        near
    })
}

/// Those that answer to it best, and equally well.
pub fn best_matches<'a>(topics: &'a [Topic], query: &str) -> Vec<&'a Topic> {
    let ranked = ranked(topics, query);
    ranked.iter().take_while(|it| it.0 == ranked[0].0).map(|&(_, topic)| topic).collect()
}
