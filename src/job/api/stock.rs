//! The words that a grid is filled from.

use std::rc::Rc;

use super::{Error, built_in, strings};
use crate::fill::DEFAULT_MIN_SCORE;
use crate::formats::scored_list;
use crate::lexicon::scored::ScoredList;

pub struct Stock {
    pub list: Rc<ScoredList>,
    pub min_score: u8,
    pub notices: Vec<String>,
}

impl Stock {
    /// The caller's own list has no floor unless it is given one, since it may have no scores.
    pub fn load(own: Option<&str>, floor: Option<u8>) -> Result<Self, Error> {
        let Some(text) = own else {
            let min_score = floor.unwrap_or(DEFAULT_MIN_SCORE);
            return Ok(Self {
                list: Rc::new(built_in::fill_list()),
                min_score,
                notices: Vec::new(),
            });
        };
        let (list, notices) = scored_list::read(text).map_err(Error::of)?;
        Ok(Self { list: Rc::new(list), min_score: floor.unwrap_or(0), notices: strings(&notices) })
    }
}
