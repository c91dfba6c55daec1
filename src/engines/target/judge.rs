//! The ruling on a word that a player offers.

use thiserror::Error;

use crate::kinds::target::{Rules, Target, Variant};
use crate::lexicon::dictionary::{Derived, Dictionary, LetterCounts, is_plain_word};
use crate::lexicon::rulings::{Ruling, Rulings};
use crate::text::in_words;

/// Why a word does not count. The text completes a sentence that starts with the word.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    #[error("is not a plain word: hyphens, apostrophes, spaces and digits do not count")]
    NotPlain,
    #[error("is too short: a word needs {} letters or more", in_words(*.0))]
    TooShort(usize),
    #[error("has {0}, which is not in the grid")]
    NotInGrid(char),
    #[error("uses {letter} {}, but the grid has only {}", times(*used), in_words(*available))]
    Overused { letter: char, used: usize, available: usize },
    #[error("does not use the centre letter, {0}")]
    NoCentre(char),
    #[error("is a plural of {0}")]
    PluralOf(String),
    #[error("is a form of the verb {0} that ends in S")]
    VerbFormOf(String),
    #[error("is a plural or a verb form that ends in S")]
    EndsInS,
    #[error("is {}", described(*.0))]
    Derived(Derived),
    #[error("is a name")]
    Name,
    #[error("is an abbreviation")]
    Abbreviation,
    #[error("is an American spelling")]
    American,
    #[error("is not an American spelling")]
    British,
    #[error("is a word that you struck out")]
    Struck,
    #[error("is not in the dictionary")]
    Unknown,
}

impl Refusal {
    /// Whether the dictionary is the cause, so that adding the word would make it count.
    pub fn can_be_overruled(&self) -> bool {
        use Refusal::{NoCentre, NotInGrid, NotPlain, Overused, TooShort};
        !matches!(self, NotPlain | TooShort(_) | NotInGrid(_) | Overused { .. } | NoCentre(_))
    }
}

fn described(derived: Derived) -> &'static str {
    match derived {
        Derived::Plural => "a plural",
        Derived::VerbForm => "a conjugated verb",
        Derived::Adverb => "an adverb that ends in LY",
        Derived::Comparative => "a comparative",
        Derived::Superlative => "a superlative",
    }
}

fn times(count: usize) -> String {
    if count == 2 { "twice".into() } else { format!("{} times", in_words(count)) }
}

/// The rules that need no dictionary. `word` is in capitals.
pub fn check_letters(
    target: &Target,
    variant: Variant,
    shortest: usize,
    word: &str,
) -> Result<(), Refusal> {
    if !is_plain_word(word) {
        return Err(Refusal::NotPlain);
    }
    let counts = LetterCounts::of(target.letters());
    let lacking =
        counts.lacking(word).filter(|&it| variant != Variant::Bee || counts.count(it) == 0);
    if let Some(letter) = lacking.min_by_key(|&letter| counts.count(letter)) {
        let used = word.bytes().filter(|&other| other == letter).count();
        return Err(match counts.count(letter) {
            0 => Refusal::NotInGrid(letter.into()),
            available => Refusal::Overused { letter: letter.into(), used, available },
        });
    }
    if word.len() < shortest {
        return Err(Refusal::TooShort(shortest));
    }
    let centre = char::from(target.centre_letter());
    word.contains(centre).then_some(()).ok_or(Refusal::NoCentre(centre))
}

/// Accepts exactly the words that the solver finds.
pub fn judge(
    dictionary: &Dictionary,
    rulings: &Rulings,
    target: &Target,
    rules: Rules,
    word: &str,
) -> Result<(), Refusal> {
    check_letters(target, rules.variant, rules.shortest, word)?;
    let listed = dictionary.get(word);
    Err(match (listed, rulings.get(word)) {
        (Some(listed), _) if rules.allow(listed) => return Ok(()),
        (Some(listed), _) if listed.traits.is_struck => Refusal::Struck,
        (Some(listed), _) if rules.plurals || !listed.traits.is_s_form => {
            match (rules.variant, listed.traits.derived) {
                (Variant::Polygon, Some(derived)) => Refusal::Derived(derived),
                (Variant::Bee, _) if listed.traits.is_british => Refusal::British,
                _ => Refusal::American,
            }
        }
        (Some(_), Some(Ruling::PluralOf(base))) if base != word => Refusal::PluralOf(base),
        (Some(_), Some(Ruling::VerbFormOf(base))) => Refusal::VerbFormOf(base),
        (Some(_), _) => Refusal::EndsInS,
        (None, Some(Ruling::Name)) => Refusal::Name,
        (None, Some(Ruling::Abbreviation)) => Refusal::Abbreviation,
        (None, _) => Refusal::Unknown,
    })
}
