//! The built-in fill list: the word bank, with the wide list behind it.
//!
//! A line of the wide list has a score, `a` or `b` for an American or a British spelling, and for
//! an inflected form `;` and its base: one digit for the letters to drop from the end, then the
//! letters to add. EATS has `60;1`, ATE has `60;3EAT` and COLOURS has `56b;1`.

use std::ops::Range;

use super::builder::Repeats;
use super::{Builder, ScoredList, TOP_SCORE};
use crate::lexicon::bank::{Bank, BankEntry, Region, is_small, words_of};
use crate::lexicon::front_coding::{DamagedList, decode_base, for_each_word};

/// Every entry of the bank that suits the spelling scores this or more, and no other entry does.
pub const BANK_SCORE: u8 = 60;
/// The other region's words are below the default floor, but can still be had.
const OTHER_REGION_SCORE: u8 = 40;

/// Every letter that front coding allows. Met first and in order, they keep their codes.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What the wide list says of a word.
pub struct Listing {
    pub score: u8,
    pub region: Option<Region>,
    pub base: Option<String>,
}

impl Listing {
    pub fn parse(word: &str, fields: &str) -> Option<Self> {
        let (score, rest) = fields.split_at(fields.bytes().take_while(u8::is_ascii_digit).count());
        let (region, rest) = match rest.split_at_checked(1) {
            Some(("a", rest)) => (Some(Region::American), rest),
            Some(("b", rest)) => (Some(Region::British), rest),
            _ => (None, rest),
        };
        let base = match rest {
            "" => None,
            _ => Some(decode_base(word, rest.strip_prefix(';').filter(|code| !code.is_empty())?)?),
        };
        Some(Self { score: score.parse().ok().filter(|&score| score <= TOP_SCORE)?, region, base })
    }

    /// Scores from 50 keep their order, in the room that is left under the bank's.
    fn score_outside_bank(&self) -> u8 {
        self.score.min(50 + self.score.saturating_sub(50) / 4).min(BANK_SCORE - 1)
    }
}

/// From 70 for what the wide list thinks little of, to 85 for an everyday word.
fn score_in_bank(entry: &BankEntry, listing: Option<&Listing>) -> u8 {
    match entry.is_seldom_used {
        true => BANK_SCORE,
        false => 20 + listing.map_or(0, |listing| listing.score).clamp(50, 65),
    }
}

/// A word and one of its roots, as ranges of one buffer of codes.
struct Descent {
    word: Range<usize>,
    root: Range<usize>,
}

struct Gatherer<'a> {
    bank: &'a Bank,
    spelling: Region,
    builder: Builder,
    codes: Vec<u8>,
    descents: Vec<Descent>,
    /// A phrase with one of its small words. SAME TO YOU keeps out YOU, but not THANK YOU.
    pairs: Vec<Descent>,
}

impl<'a> Gatherer<'a> {
    fn new(bank: &'a Bank, spelling: Region) -> Self {
        let mut builder = Builder::new();
        builder.encode(LETTERS, &mut Vec::new()).expect("26 letters fit an alphabet");
        let (codes, descents, pairs) = Default::default();
        Self { bank, spelling, builder, codes, descents, pairs }
    }

    fn encode(&mut self, word: &str) -> Option<Range<usize>> {
        let start = self.codes.len();
        word.bytes().all(|byte| byte.is_ascii_uppercase()).then_some(())?;
        self.codes.extend(word.bytes().map(|byte| byte - b'A'));
        Some(start..self.codes.len())
    }

    /// `None` if the word could not be in a grid.
    fn add(&mut self, key: &str, listing: Option<Listing>, entry: Option<BankEntry>) -> Option<()> {
        let (score, region) = match &entry {
            Some(entry) => (score_in_bank(entry, listing.as_ref()), entry.region),
            None => listing.as_ref().map(|it| (it.score_outside_bank(), it.region))?,
        };
        let is_foreign = region.is_some_and(|region| region != self.spelling);
        let score = if is_foreign { score.min(OTHER_REGION_SCORE) } else { score };
        self.add_scored(key, score, listing, entry)
    }

    fn add_scored(
        &mut self,
        key: &str,
        score: u8,
        listing: Option<Listing>,
        entry: Option<BankEntry>,
    ) -> Option<()> {
        let word = self.encode(key)?;
        self.builder.add(&self.codes[word.clone()], score).then_some(())?;

        // The wide list takes the name Ares for a plural.
        let is_name = entry.as_ref().is_some_and(|it| it.written.starts_with(char::is_uppercase));
        let base = listing.and_then(|listing| listing.base).filter(|_| !is_name);
        let parts =
            entry.iter().filter(|it| it.is_phrase()).flat_map(|entry| words_of(entry.written));
        let small: Vec<_> = parts.filter(|part| part != key && is_small(part)).collect();
        let mut roots = entry.map(|entry| self.bank.family_of(&entry)).unwrap_or_default();
        roots.extend(base.filter(|base| !roots.contains(base)).into_iter().flat_map(|base| {
            self.bank.find(&base).map_or(vec![base], |entry| self.bank.family_of(&entry))
        }));
        roots.retain(|root| root != key);
        if roots.is_empty() && small.is_empty() {
            self.codes.truncate(word.start);
        }
        for part in small {
            let root = self.encode(&part)?;
            self.pairs.push(Descent { word: word.clone(), root });
        }
        for root in roots {
            let root = self.encode(&root)?;
            self.descents.push(Descent { word: word.clone(), root });
        }
        Some(())
    }

    /// The words of each root are a family, with the root itself if it is listed.
    fn finish(self) -> ScoredList {
        let Self { builder, codes, mut descents, pairs, .. } = self;
        let (mut list, alphabetical) = builder.build_with_ranks(Repeats::Highest);
        let root = |descent: &Descent| &codes[descent.root.clone()];
        descents.sort_unstable_by_key(|it| (root(it), it.word.start));
        let families = descents.chunk_by(|a, b| root(a) == root(b));
        for family in families.chain(pairs.chunks(1)) {
            let words = family.iter().map(|it| &codes[it.word.clone()]).chain([root(&family[0])]);
            let find = |word| ScoredList::find_codes(&list.buckets, &alphabetical, word);
            list.families.add(words.filter_map(find));
        }
        list
    }
}

impl ScoredList {
    /// Only the entries of the bank that are given a score.
    pub fn of_bank(bank: &Bank, score: impl Fn(&BankEntry) -> Option<u8>) -> Self {
        let mut gatherer = Gatherer::new(bank, Region::default());
        for (key, entry) in bank.keys().zip(bank.entries()) {
            if let Some(score) = score(&entry) {
                gatherer.add_scored(key, score, None, Some(entry));
            }
        }
        gatherer.finish()
    }

    pub fn built_in(wide: &str, bank: &Bank, spelling: Region) -> Result<Self, DamagedList> {
        let mut gatherer = Gatherer::new(bank, spelling);
        // Both lists are in order, so one pass pairs their entries.
        let mut entries = bank.keys().zip(bank.entries()).peekable();
        for_each_word(wide, |word, fields| {
            while let Some((key, entry)) = entries.next_if(|&(key, _)| key < word) {
                gatherer.add(key, None, Some(entry));
            }
            let entry = entries.next_if(|&(key, _)| key == word).map(|(_, entry)| entry);
            gatherer.add(word, Some(Listing::parse(word, fields)?), entry)
        })?;
        for (key, entry) in entries {
            gatherer.add(key, None, Some(entry));
        }
        Ok(gatherer.finish())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::text::{Accents, letters, spell};

    fn list(wide: &str, bank: &str, spelling: Region) -> Result<ScoredList, DamagedList> {
        ScoredList::built_in(wide, &Bank::new(bank.into()), spelling)
    }

    #[test]
    fn words_are_related_by_any_root_whether_or_not_it_is_listed() {
        let wide = "0AGE;60\n0ATE;60;3EAT\n0EAT;65\n3ERS;55;1\n0ICE;50\n0RAN;50;2UN\n1UNS;50;1";
        let bank = "eater | Diner | family: eat\nice age | Cold spell\n\
                    see you | Bye\nthank you | Ta\nyou | Reader";
        let list = list(wide, bank, Region::British).unwrap();
        let relatives = |word| {
            let word = list.find(&letters(word, Accents::Keep)).unwrap();
            let spelt = |it| spell(&list.letters(it).cloned().collect::<Vec<_>>());
            Vec::from_iter(list.relatives(word).map(spelt).collect::<BTreeSet<_>>())
        };
        assert_eq!(relatives("ATE"), ["ATE", "EAT", "EATER", "EATERS"]);
        assert_eq!(relatives("RUNS"), ["RAN", "RUNS"]);
        assert_eq!(relatives("ICEAGE"), ["AGE", "ICE", "ICEAGE"]);
        assert_eq!(relatives("SEEYOU"), ["SEEYOU", "YOU"]);
        assert_eq!(relatives("ICE"), ["ICE", "ICEAGE"]);
    }

    #[test]
    fn the_bank_outscores_the_wide_list_and_the_other_spelling_falls_below_both() {
        let wide = "0CAT;65\n1OLOR;65a\n0DOG;70\n0ODOUR;54b\n0PUP;45";
        let bank =
            "cat | Pet\ncolor | Hue | region: American\nere | Before | use: seldom\nzoo | Ark";
        let scores = |spelling| {
            let list = list(wide, bank, spelling).unwrap();
            ["CAT", "ZOO", "ERE", "DOG", "PUP", "COLOR", "ODOUR"]
                .map(|word| list.score_of(&letters(word, Accents::Keep)).unwrap())
        };
        assert_eq!(scores(Region::American), [85, 70, 60, 55, 45, 85, 40]);
        assert_eq!(scores(Region::British), [85, 70, 60, 55, 45, 40, 51]);
    }

    #[test]
    fn a_damaged_line_is_named() {
        for line in ["0DOG;", "0DOG;101", "0DOG;50;", "0DOG;50;4", "0DOG;50;1é", "0D;50", "0DOG;5c"]
        {
            let outcome = list(&format!("0CAT;50\n{line}"), "", Region::British);
            assert_eq!(outcome.err(), Some(DamagedList { line: 2 }), "{line}");
        }
    }
}
