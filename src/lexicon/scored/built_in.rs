//! Reads the built-in fill list, which knows the base of each inflected word.
//!
//! A word's fields are its score and, for an inflected form, `;` and its base: one digit for the
//! letters to drop from the end, then the letters to add. EATS has `60;1` and ATE has `60;3EAT`.

use std::ops::Range;

use super::builder::Repeats;
use super::{Builder, ScoredList, TOP_SCORE, WordId};
use crate::lexicon::front_coding::{DamagedList, for_each_word};

/// Every letter that front coding allows. Met first and in order, they keep their codes.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// An inflected word and its base, as ranges of one buffer of codes.
pub(super) struct Inflection {
    pub form: Range<usize>,
    pub base: Range<usize>,
}

impl ScoredList {
    pub fn from_front_coded(text: &str) -> Result<Self, DamagedList> {
        let mut builder = Builder::new();
        builder.encode(LETTERS, &mut Vec::new()).expect("26 letters fit an alphabet");
        let mut codes = Vec::new();
        let mut inflections = Vec::new();
        for_each_word(text, |word, fields| {
            let (score, base) = fields.split_at(fields.bytes().take_while(|&b| b != b';').count());
            let score = score.parse().ok().filter(|&score| score <= TOP_SCORE)?;
            let form = codes.len()..codes.len() + word.len();
            builder.encode(word, &mut codes).ok()?;
            builder.add(&codes[form.clone()], score).then_some(())?;
            let Some(base) = base.strip_prefix(';') else {
                codes.truncate(form.start);
                return Some(());
            };
            let (dropped, added) = base.split_at_checked(1)?;
            let stem = word.len().checked_sub(dropped.parse().ok()?)?;
            added.bytes().all(|byte| byte.is_ascii_uppercase()).then_some(())?;
            codes.extend_from_within(form.start..form.start + stem);
            builder.encode(added, &mut codes).ok()?;
            inflections.push(Inflection { base: form.end..codes.len(), form });
            Some(())
        })?;
        let (mut list, alphabetical) = builder.build_with_ranks(Repeats::Highest);
        list.link_forms(&codes, inflections, &alphabetical);
        Ok(list)
    }

    /// Joins the forms of each base in a ring, with the base itself if it is listed.
    pub(super) fn link_forms(
        &mut self,
        codes: &[u8],
        mut inflections: Vec<Inflection>,
        alphabetical: &[Vec<u32>],
    ) {
        let base = |inflection: &Inflection| &codes[inflection.base.clone()];
        let find = |word: &[u8]| {
            let (bucket, ranks) = (self.buckets.get(word.len())?, &alphabetical[word.len()]);
            let place = ranks.binary_search_by_key(&word, |&rank| bucket.codes(rank as usize));
            Some(WordId::new(word.len(), ranks[place.ok()?] as usize))
        };
        inflections.sort_by_key(base);
        for family in inflections.chunk_by(|a, b| base(a) == base(b)) {
            let forms = family.iter().map(|inflection| &codes[inflection.form.clone()]);
            let mut words = forms.chain([base(&family[0])]).filter_map(find);
            let Some(first) = words.next() else { continue };
            for word in words {
                // Swapping what follows two words splices their rings into one.
                let after_first = self.next_form[first.length()][first.rank()];
                let after_word = &mut self.next_form[word.length()][word.rank()];
                self.next_form[first.length()][first.rank()] =
                    std::mem::replace(after_word, after_first);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Accents, letters};

    #[test]
    fn forms_are_linked_whether_or_not_their_base_is_listed() {
        let text = "0ATE;60;3EAT\n0EAT;65\n3S;55;1\n0OAT;50\n0RAN;50;2UN\n1UNS;50;1";
        let list = ScoredList::from_front_coded(text).unwrap();
        let forms = |word| {
            let word = list.find(&letters(word, Accents::Keep)).unwrap();
            let spell = |form| list.codes(form).iter().map(|code| char::from(b'A' + code));
            let mut forms: Vec<String> = list.forms(word).map(|f| spell(f).collect()).collect();
            forms.sort();
            forms
        };
        assert_eq!(forms("ATE"), ["ATE", "EAT", "EATS"]);
        assert_eq!(forms("RUNS"), ["RAN", "RUNS"]);
        assert_eq!(forms("OAT"), ["OAT"]);
        assert_eq!([0, 51, 65, 66].map(|score| list.count_from(score)), [6, 3, 1, 0]);
    }

    #[test]
    fn a_damaged_line_is_named() {
        for line in ["0DOG;", "0DOG;101", "0DOG;50;", "0DOG;50;4", "0DOG;50;1é", "0D;50"] {
            let outcome = ScoredList::from_front_coded(&format!("0CAT;50\n{line}"));
            assert_eq!(outcome.err(), Some(DamagedList { line: 2 }), "{line}");
        }
    }
}
