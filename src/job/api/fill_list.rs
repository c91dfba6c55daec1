//! The words that a grid is filled from.

use std::rc::Rc;

use super::{Error, built_in, strings};
use crate::engines::fill::{DEFAULT_MIN_SCORE, Fill};
use crate::formats::scored_list;
use crate::grid::Pattern;
use crate::lexicon::bank::Region;
use crate::lexicon::scored::{BANK_SCORE, ScoredList};

pub struct FillList {
    pub list: Rc<ScoredList>,
    pub min_score: u8,
    /// The bank's score, if the list is the built-in one.
    pub wanted_score: Option<u8>,
    pub notices: Vec<String>,
}

impl FillList {
    /// The caller's own list has no floor unless it is given one, since it may have no scores.
    pub fn load(own: Option<&str>, floor: Option<u8>, spelling: Region) -> Result<Self, Error> {
        let Some(text) = own else {
            return Ok(Self {
                list: Rc::new(built_in::fill_list(spelling)),
                min_score: floor.unwrap_or(DEFAULT_MIN_SCORE),
                wanted_score: Some(BANK_SCORE),
                notices: Vec::new(),
            });
        };
        let (list, notices) = scored_list::read(text).map_err(Error::of)?;
        let (list, notices) = (Rc::new(list), strings(&notices));
        Ok(Self { list, min_score: floor.unwrap_or(0), wanted_score: None, notices })
    }
}

/// The entries that the filler chose for a pattern, and that the bank lacks.
pub fn outside_bank(pattern: &Pattern, fill: &Fill) -> Vec<String> {
    let chosen = fill.entries.iter().filter(|it| pattern.word_along(it.slot.segment).is_none());
    let outside =
        chosen.filter(|it| !it.preferred && built_in::CLUES.bank.find(&it.word).is_none());
    outside.map(|entry| entry.word.clone()).collect()
}
