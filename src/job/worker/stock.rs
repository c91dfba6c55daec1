//! The word lists that a worker has been sent, indexed once and kept between orders.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{ListChoice, Supply};
use crate::formats::scored_list;
use crate::lexicon::dictionary::Dictionary;
use crate::lexicon::offensive::OffensiveWords;
use crate::lexicon::scored::{Layers, ScoredList};
use crate::limits::FILL_ALPHABET;
use crate::puzzle::{Pattern, Square};
use crate::text::Letter;

/// A list with the notices from reading it, or why it could not be read.
type Scored = Result<(Rc<ScoredList>, Vec<String>), String>;

type Ingredients = (ListChoice, BTreeSet<Letter>);

#[derive(Default)]
pub struct Stock {
    pub dictionary: Dictionary,
    pub long_words: Dictionary,
    pub offensive: OffensiveWords,
    scored: BTreeMap<Supply, Scored>,
    /// The last list that had to be merged, with what it was merged from.
    merged: Option<(Ingredients, Rc<ScoredList>)>,
}

impl Stock {
    /// `None` if a built-in dictionary is damaged, which leaves it empty.
    pub fn take_in(&mut self, supply: Supply, bytes: &[u8]) -> Option<()> {
        let text = String::from_utf8_lossy(bytes);
        let scored = match supply {
            Supply::Dictionary => {
                return Dictionary::from_front_coded(&text).map(|it| self.dictionary = it).ok();
            }
            Supply::LongWords => {
                return Dictionary::from_front_coded(&text).map(|it| self.long_words = it).ok();
            }
            Supply::Offensive => {
                self.offensive = OffensiveWords::parse(&text);
                return Some(());
            }
            Supply::FillList => ScoredList::from_front_coded(&text)
                .map(|list| (Rc::new(list), Vec::new()))
                .map_err(|error| error.to_string()),
            Supply::OwnList(_) => scored_list::read(&text)
                .map(|(list, it)| (Rc::new(list), it.iter().map(ToString::to_string).collect()))
                .map_err(|error| error.to_string()),
        };
        self.scored.insert(supply, scored);
        Some(())
    }

    pub fn scored(&self, supply: &Supply) -> Scored {
        let missing = || Err("A word list is missing from this device. Add it again.".into());
        self.scored.get(supply).cloned().unwrap_or_else(missing)
    }

    /// The chosen lists as one, able to spell the rebus cells of `pattern`.
    pub fn fill_list(
        &mut self,
        choice: &ListChoice,
        pattern: Option<&Pattern>,
    ) -> Result<Rc<ScoredList>, String> {
        let lists = choice.supplies().map(|supply| self.scored(&supply).map(|(list, _)| list));
        let lists = lists.collect::<Result<Vec<_>, _>>()?;
        let key = (choice.clone(), pattern.map(rebuses).unwrap_or_default());
        match (&lists[..], &self.merged) {
            ([], _) => {
                return Err("No word list is switched on. Choose one under Word lists.".into());
            }
            ([only], _) if choice.scores.is_empty() && key.1.is_empty() => return Ok(only.clone()),
            (_, Some((merged_from, list))) if *merged_from == key => return Ok(list.clone()),
            _ => self.merged = None,
        }
        let lists = lists.iter().map(Rc::as_ref).collect();
        let merged = Layers { lists, scores: &choice.scores, rebuses: &key.1 }.merge();
        let list = Rc::new(merged.map_err(|_| {
            format!(
                "These lists have more than {FILL_ALPHABET} different letters, which is the limit."
            )
        })?);
        self.merged = Some((key, list.clone()));
        Ok(list)
    }
}

fn rebuses(pattern: &Pattern) -> BTreeSet<Letter> {
    let letters = pattern.cells().iter().filter_map(|square| match square {
        Square::Letter(letter) if letter.is_rebus() => Some(letter.clone()),
        _ => None,
    });
    letters.collect()
}
