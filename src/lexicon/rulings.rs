//! What a word is when it is not a Target answer: a name, an abbreviation or an S-form.

use smol_str::SmolStr;

use super::front_coding::{DamagedList, decode_base, for_each_word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Name,
    Abbreviation,
    PluralOf(String),
    VerbFormOf(String),
}

/// Words with their coded rulings, in alphabetical order.
#[derive(Debug, Default)]
pub struct Rulings(Vec<(SmolStr, SmolStr)>);

impl Rulings {
    pub fn from_front_coded(text: &str) -> Result<Self, DamagedList> {
        let mut rulings = Vec::new();
        for_each_word(text, |word, field| {
            rulings.push((word.into(), field.into()));
            Some(())
        })?;
        Ok(Self(rulings))
    }

    pub fn get(&self, word: &str) -> Option<Ruling> {
        let index = self.0.binary_search_by(|(listed, _)| listed.as_str().cmp(word)).ok()?;
        match self.0[index].1.split_at_checked(1)? {
            ("n", _) => Some(Ruling::Name),
            ("b", _) => Some(Ruling::Abbreviation),
            ("p", base) => decode_base(word, base).map(Ruling::PluralOf),
            (_, base) => decode_base(word, base).map(Ruling::VerbFormOf),
        }
    }
}
