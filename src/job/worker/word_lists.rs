//! The word lists and other supplies that a worker has been sent, kept between requests.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{ListChoice, Supply};
use crate::engines::fill::codeword;
use crate::engines::finder::Sources;
use crate::engines::picture::{Grey, Models};
use crate::formats::scored_list;
use crate::grid::{Pattern, Square};
use crate::job::booklet::{Materials, Recipe, Round};
use crate::job::finding::{Finding, Found, Question};
use crate::lexicon::bank::{Bank, Region};
use crate::lexicon::clues::ClueSource;
use crate::lexicon::dictionary::Dictionary;
use crate::lexicon::meanings::Meanings;
use crate::lexicon::offensive::OffensiveWords;
use crate::lexicon::scored::{Layers, ScoredList};
use crate::lexicon::topics::{self, Topic};
use crate::limits::FILL_ALPHABET;
use crate::text::Letter;

/// A list with the notices from reading it, or why it could not be read.
type Scored = Result<(Rc<ScoredList>, Vec<String>), String>;

type Ingredients = (ListChoice, BTreeSet<Letter>);

#[derive(Default)]
pub struct WordLists {
    pub dictionary: Rc<Dictionary>,
    pub long_words: Dictionary,
    pub offensive: OffensiveWords,
    pub models: Option<Models>,
    pub photo: Option<Grey>,
    topics: Rc<[Topic]>,
    wide_list: String,
    thesaurus: String,
    meanings: Meanings,
    finding: Finding,
    /// The bank alone.
    clues: Rc<ClueSource>,
    /// Those two as one, in the spelling that was last asked for.
    built_in: Option<(Region, Rc<ScoredList>)>,
    /// The bank as codewords use it, once one has been asked for.
    codeword_words: Option<codeword::Words>,
    /// By id.
    own: BTreeMap<String, Scored>,
    /// The last list that had to be merged, with what it was merged from.
    merged: Option<(Ingredients, Rc<ScoredList>)>,
}

impl WordLists {
    /// `None` if a built-in dictionary is damaged, which leaves it empty.
    pub fn take_in(&mut self, supply: Supply, bytes: &[u8]) -> Option<()> {
        let text = || String::from_utf8_lossy(bytes);
        match supply {
            Supply::Models => self.models = Models::from_bytes(bytes),
            Supply::Photo(_, width) => self.photo = Grey::of_rgba(width, bytes),
            Supply::Dictionary => {
                self.dictionary = Dictionary::from_front_coded(&text()).ok()?.into()
            }
            Supply::LongWords => self.long_words = Dictionary::from_front_coded(&text()).ok()?,
            Supply::Offensive => self.offensive = OffensiveWords::parse(&text()),
            Supply::FillList => self.wide_list = text().into_owned(),
            Supply::Bank => {
                let bank = Bank::new(text().into_owned());
                self.clues = Rc::new(ClueSource { bank, ..ClueSource::default() });
            }
            Supply::Topics => self.topics = topics::read(&text()).into(),
            Supply::Thesaurus => self.thesaurus = text().into_owned(),
            Supply::Meanings => self.meanings = Meanings::new(text().into_owned()),
            Supply::OwnList(id) => {
                let list = scored_list::read(&text()).map(|(list, it)| {
                    (Rc::new(list), it.iter().map(ToString::to_string).collect())
                });
                self.own.insert(id, list.map_err(|error| error.to_string()));
            }
        }
        Some(())
    }

    pub fn find(&mut self, question: Question) -> Result<Found, String> {
        let sources = Sources {
            dictionaries: [&self.dictionary, &self.long_words],
            bank: &self.clues.bank,
            topics: &self.topics,
            thesaurus: &self.thesaurus,
            wide_list: &self.wide_list,
            meanings: &self.meanings,
        };
        self.finding.answer(question, &sources)
    }

    pub fn codeword_words(&mut self) -> codeword::Words {
        self.codeword_words
            .get_or_insert_with(|| codeword::Words::of_bank(&self.clues.bank))
            .clone()
    }

    pub fn own_list(&self, id: &str) -> Scored {
        let missing = || Err("A word list is missing from this device. Add it again.".into());
        self.own.get(id).cloned().unwrap_or_else(missing)
    }

    fn built_in(&mut self, spelling: Region) -> Result<Rc<ScoredList>, String> {
        let list = match self.built_in.take().filter(|(made_for, _)| *made_for == spelling) {
            Some((_, list)) => list,
            None => ScoredList::built_in(&self.wide_list, &self.clues.bank, spelling)
                .map_err(|error| error.to_string())?
                .into(),
        };
        self.built_in = Some((spelling, Rc::clone(&list)));
        Ok(list)
    }

    pub fn materials(&mut self, round: &Round) -> Result<Materials, String> {
        let fills = round.may_use(Recipe::Newspaper);
        Ok(Materials {
            fill_list: fills.then(|| self.built_in(round.brief.spelling)).transpose()?,
            codeword_words: round.may_use(Recipe::Codeword).then(|| self.codeword_words()),
            clues: Rc::clone(&self.clues),
            topics: Rc::clone(&self.topics),
            dictionary: match round.may_use(Recipe::Bee) {
                true => Rc::new(self.dictionary.joined(&self.long_words)),
                false => Rc::clone(&self.dictionary),
            },
            offensive: self.offensive.clone(),
        })
    }

    /// The chosen lists as one, able to spell the rebus cells of `pattern`.
    pub fn fill_list(
        &mut self,
        choice: &ListChoice,
        pattern: Option<&Pattern>,
    ) -> Result<Rc<ScoredList>, String> {
        let own = choice.own.iter().map(|id| self.own_list(id).map(|(list, _)| list));
        let mut lists = own.collect::<Result<Vec<_>, _>>()?;
        if choice.built_in {
            lists.push(self.built_in(choice.spelling)?);
        }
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
