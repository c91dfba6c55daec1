//! The word lists that are compiled in.

use std::sync::LazyLock;

use crate::job::worker::Supply;
use crate::lexicon::bank::{Bank, Region};
use crate::lexicon::clues::ClueSource;
use crate::lexicon::dictionary::Dictionary;
use crate::lexicon::offensive::OffensiveWords;
use crate::lexicon::scored::ScoredList;
use crate::lexicon::topics;
use crate::lexicon::topics::Topic;

macro_rules! words {
    ($name:literal) => {
        include_str!(concat!("../../../static/words/", $name, ".txt"))
    };
}

// Statics, so that a list that is used twice is compiled in once.
static DICTIONARY_TEXT: &str = words!("dictionary");
static LONG_WORDS_TEXT: &str = words!("long-words");
static OFFENSIVE_TEXT: &str = words!("offensive");
static FILL_TEXT: &str = words!("fill");
static BANK_TEXT: &str = words!("bank");
static THESAURUS_TEXT: &str = words!("thesaurus");
static TOPICS_TEXT: &str = words!("topics");

const TESTED: &str = "the tests read every built-in list";

pub static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_front_coded(DICTIONARY_TEXT).expect(TESTED));

pub static LONG_WORDS: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_front_coded(LONG_WORDS_TEXT).expect(TESTED));

/// The dictionary's definitions are not compiled in, so only the bank has clues here.
pub static CLUES: LazyLock<ClueSource> =
    LazyLock::new(|| ClueSource { bank: Bank::new(BANK_TEXT.into()), ..Default::default() });

pub fn topics() -> Vec<Topic> {
    topics::read(TOPICS_TEXT)
}

pub fn offensive() -> OffensiveWords {
    OffensiveWords::parse(OFFENSIVE_TEXT)
}

pub fn fill_list(spelling: Region) -> ScoredList {
    ScoredList::built_in(FILL_TEXT, &CLUES.bank, spelling).expect(TESTED)
}

/// What the page would fetch for its worker.
pub fn text(supply: &Supply) -> &'static str {
    match supply {
        Supply::Dictionary => DICTIONARY_TEXT,
        Supply::LongWords => LONG_WORDS_TEXT,
        Supply::Offensive => OFFENSIVE_TEXT,
        Supply::FillList => FILL_TEXT,
        Supply::Bank => BANK_TEXT,
        Supply::Topics => TOPICS_TEXT,
        Supply::Thesaurus => THESAURUS_TEXT,
        Supply::Meanings | Supply::Models | Supply::Photo(..) | Supply::OwnList(_) => "",
    }
}
