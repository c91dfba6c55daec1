//! What a word is when it is not a Target answer: a name, an abbreviation or an S-form.

use super::front_coding::{decode_base, for_each_word, sections};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Name,
    Abbreviation,
    PluralOf(String),
    VerbFormOf(String),
}

/// The list's sections, searched where they lie, since one is needed only when a word is refused.
#[derive(Debug, Default)]
pub struct Rulings(Vec<String>);

impl Rulings {
    pub fn from_front_coded(text: &str) -> Self {
        Self(sections(text).map(String::from).collect())
    }

    pub fn get(&self, word: &str) -> Option<Ruling> {
        let start = format!("0{}", word.get(..1)?);
        let mut code = String::new();
        for_each_word(self.0.iter().find(|it| it.starts_with(&start))?, |listed, field| {
            if listed == word {
                code = field.into();
            }
            Some(())
        })
        .ok()?;
        match code.split_at_checked(1)? {
            ("n", _) => Some(Ruling::Name),
            ("b", _) => Some(Ruling::Abbreviation),
            ("p", base) => decode_base(word, base).map(Ruling::PluralOf),
            (_, base) => decode_base(word, base).map(Ruling::VerbFormOf),
        }
    }
}
