//! The dictionary behind Target and the word finder.
//!
//! Words stand in alphabetical order in one string. A hash table chains together the words that
//! have the same set of letters, so that a Target needs at most 256 look-ups and no scan. All of it
//! is built in one pass, because the page loads it on its main thread.

mod letter_set;
mod own_words;

pub use letter_set::{LetterCounts, LetterSet};
pub use own_words::OwnWords;

use super::front_coding::{DamagedList, for_each_word};

/// The highest level of a word that most people know.
pub const COMMON_LEVEL: u8 = 50;
/// The highest level of a word that a newspaper is likely to print.
pub const MAIN_LEVEL: u8 = 70;

/// Ends a chain of the hash table.
const NO_WORD: u32 = u32::MAX;

/// How a word comes from another, where it is no headword itself and does not end in S.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Derived {
    Plural,
    VerbForm,
    /// One that ends in LY.
    Adverb,
    Comparative,
    Superlative,
}

/// What is known about a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// From 10 for the commonest words to 80 for the most obscure.
    pub level: u8,
    /// A plural or verb form that ends in S.
    pub is_s_form: bool,
    /// Spelt this way only in America.
    pub is_american: bool,
    pub is_offensive: bool,
    pub derived: Option<Derived>,
    /// Not spelt this way in America.
    pub is_british: bool,
    /// Not common, but known well enough in America for a bee to list it.
    pub is_known: bool,
    /// Struck out by the user. The word stays, so that a refusal can say why.
    pub is_struck: bool,
}

impl Traits {
    fn parse(fields: &str) -> Option<Self> {
        let (level, flags) = fields.split_at_checked(2)?;
        let mut traits = Self { level: level.parse().ok()?, ..Self::default() };
        for flag in flags.bytes() {
            match flag {
                b's' => traits.is_s_form = true,
                b'a' => traits.is_american = true,
                b'x' => traits.is_offensive = true,
                b'p' => traits.derived = Some(Derived::Plural),
                b'v' => traits.derived = Some(Derived::VerbForm),
                b'l' => traits.derived = Some(Derived::Adverb),
                b'c' => traits.derived = Some(Derived::Comparative),
                b't' => traits.derived = Some(Derived::Superlative),
                b'b' => traits.is_british = true,
                b'k' => traits.is_known = true,
                _ => return None,
            }
        }
        Some(traits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    pub text: &'a str,
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug)]
struct Record {
    start: u32,
    /// The next word in the same chain of the hash table.
    next: u32,
    letters: LetterSet,
    len: u8,
    traits: Traits,
}

/// Words of capitals from A to Z.
#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    text: String,
    records: Vec<Record>,
    /// The first word of each chain. Its length is a power of two.
    chains: Vec<u32>,
}

/// Whether a dictionary can hold `word` as it stands.
pub fn is_plain_word(word: &str) -> bool {
    (1..=crate::limits::WORD_LETTERS).contains(&word.len())
        && word.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// Reads a built-in dictionary in parts, for a page that must not pause for the whole.
#[derive(Default)]
pub struct Reader(Dictionary);

impl Reader {
    pub fn read(&mut self, sections: &str) -> Result<(), DamagedList> {
        for_each_word(sections, |text, fields| {
            let traits = Traits::parse(fields).filter(|_| is_plain_word(text))?;
            self.0.push(Word { text, traits });
            Some(())
        })
    }

    pub fn finish(self) -> Dictionary {
        self.0.indexed()
    }
}

impl Dictionary {
    /// Reads a built-in dictionary.
    pub fn from_front_coded(text: &str) -> Result<Self, DamagedList> {
        let mut reader = Reader::default();
        reader.read(text)?;
        Ok(reader.finish())
    }

    /// The user's dictionary, of a word a line, or this one if that is empty; with corrections.
    pub fn personalised(&self, own_dictionary: &str, corrections: &OwnWords) -> Self {
        match own_dictionary {
            "" => self.corrected(corrections),
            words => self.replaced_by(words.lines()).corrected(corrections),
        }
    }

    /// A dictionary of the user's `words` alone. They all count as common and as rightly spelt;
    /// this one only tells which of them are forms or offensive, and which are the commonest.
    pub fn replaced_by<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut words: Vec<_> = words.into_iter().filter(|word| is_plain_word(word)).collect();
        words.sort_unstable();
        words.dedup();
        let mut dictionary = Self::default();
        for text in words {
            let known = self.traits_up_to(COMMON_LEVEL, text);
            let traits = Traits { is_american: false, is_british: false, ..known };
            dictionary.push(Word { text, traits });
        }
        dictionary.indexed()
    }

    /// A copy with the user's corrections. An added word is a main answer under any rules.
    pub fn corrected(&self, own: &OwnWords) -> Self {
        let added = own.added().map(|text| {
            let Traits { level, is_offensive, .. } = self.traits_up_to(MAIN_LEVEL, text);
            Word {
                text,
                traits: Traits { level, is_offensive, is_known: true, ..Traits::default() },
            }
        });
        let struck = own.struck().map(|text| Word {
            text,
            traits: Traits { is_struck: true, ..self.traits_up_to(MAIN_LEVEL, text) },
        });
        let mut changes: Vec<_> = added.chain(struck).collect();
        changes.sort_by_key(|change| change.text);
        self.merged(&mut changes.into_iter())
    }

    /// These words and those of another dictionary.
    pub fn joined(&self, other: &Self) -> Self {
        self.merged(&mut other.words())
    }

    /// `changes` are in alphabetical order, and take the place of any word that is spelt the same.
    fn merged(&self, changes: &mut dyn Iterator<Item = Word<'_>>) -> Self {
        let mut dictionary = Self::default();
        let mut words = self.words().peekable();
        for change in changes {
            while let Some(word) = words.next_if(|word| word.text <= change.text) {
                if word.text != change.text {
                    dictionary.push(word);
                }
            }
            dictionary.push(change);
        }
        words.for_each(|word| dictionary.push(word));
        dictionary.indexed()
    }

    /// Every word, in alphabetical order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> {
        self.records.iter().map(|record| self.word(record))
    }

    pub fn get(&self, text: &str) -> Option<Word<'_>> {
        let index =
            self.records.binary_search_by(|record| self.word(record).text.cmp(text)).ok()?;
        Some(self.word(&self.records[index]))
    }

    /// The words that have each of `letters`, once or more, and no other.
    pub fn spelt_with(&self, letters: LetterSet) -> impl Iterator<Item = Word<'_>> {
        let record = |index: u32| self.records.get(index as usize);
        let chain = self.chains.len().checked_ilog2().map(|bits| self.chains[letters.hashed(bits)]);
        std::iter::successors(chain.and_then(record), move |before| record(before.next))
            .filter(move |record| record.letters == letters)
            .map(|record| self.word(record))
    }

    /// Words that most people know, commonest first: none offensive, American only or an S-form.
    pub fn common_words(&self) -> impl Iterator<Item = &str> {
        let mut by_level = vec![Vec::new(); usize::from(COMMON_LEVEL) + 1];
        for Word { text, traits } in self.words() {
            let Traits { is_s_form, is_american, is_offensive, is_struck, .. } = traits;
            if !(is_s_form || is_american || is_offensive || is_struck)
                && traits.level <= COMMON_LEVEL
            {
                by_level[usize::from(traits.level)].push(text);
            }
        }
        by_level.into_iter().flatten()
    }

    /// What this dictionary knows of a word, which is taken to be no rarer than `level`.
    fn traits_up_to(&self, level: u8, text: &str) -> Traits {
        match self.get(text) {
            Some(word) => Traits { level: word.traits.level.min(level), ..word.traits },
            None => Traits { level, ..Traits::default() },
        }
    }

    fn word(&self, record: &Record) -> Word<'_> {
        let start = record.start as usize;
        Word { text: &self.text[start..start + usize::from(record.len)], traits: record.traits }
    }

    /// Takes plain words in alphabetical order. The limits on their number and length keep the
    /// offsets within 32 bits.
    fn push(&mut self, word: Word<'_>) {
        self.records.push(Record {
            start: self.text.len() as u32,
            next: NO_WORD,
            letters: LetterSet::of(word.text.as_bytes()),
            len: word.text.len() as u8,
            traits: word.traits,
        });
        self.text.push_str(word.text);
    }

    fn indexed(mut self) -> Self {
        let chain_count = self.records.len().max(2).next_power_of_two();
        self.chains = vec![NO_WORD; chain_count];
        for (index, record) in (0..).zip(&mut self.records) {
            let first = &mut self.chains[record.letters.hashed(chain_count.ilog2())];
            record.next = std::mem::replace(first, index);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiny() -> Dictionary {
        let list = "0ACT;20\n0CAT;10\n3S;10s\n1OLOR;10a\n0DRAT;35x\n0TACT;70\n2T;80";
        Dictionary::from_front_coded(list).unwrap()
    }

    #[test]
    fn everyday_words_come_commonest_first() {
        assert_eq!(tiny().common_words().collect::<Vec<_>>(), ["CAT", "ACT"]);
    }

    #[test]
    fn words_are_found_by_their_set_of_letters() {
        let dictionary = tiny();
        let found: Vec<_> = dictionary.spelt_with(LetterSet::of(b"TAC")).map(|w| w.text).collect();
        assert_eq!(found, ["TACT", "CAT", "ACT"]);
        assert_eq!(Dictionary::default().spelt_with(LetterSet::of(b"TAC")).count(), 0);
    }

    #[test]
    fn an_unknown_flag_is_damage() {
        let outcome = Dictionary::from_front_coded("0CAT;10\n3S;10q");
        assert_eq!(outcome.err(), Some(DamagedList { line: 2 }));
    }

    #[test]
    fn corrections_override_the_dictionary() {
        let mut own = OwnWords::default();
        ["AARGH", "CATS", "TAT", "ZED", "not plain"].iter().for_each(|word| own.add(word));
        own.strike("CAT");
        let corrected = tiny().corrected(&own);
        assert_eq!(corrected.common_words().collect::<Vec<_>>(), ["CATS", "ACT"]);
        for added in ["AARGH", "TAT", "ZED"] {
            assert_eq!(corrected.get(added).unwrap().traits.level, MAIN_LEVEL);
        }
        assert!(corrected.get("CAT").unwrap().traits.is_struck);
    }

    #[test]
    fn a_replacement_keeps_what_is_known_about_plurals() {
        let own = tiny().replaced_by(["ZED", "CATS", "COLOR", "TAT", "ZED"]);
        assert_eq!(own.common_words().collect::<Vec<_>>(), ["COLOR", "TAT", "ZED"]);
        assert!(own.get("CATS").unwrap().traits.is_s_form);
        assert_eq!(own.get("CAT"), None);
    }
}
