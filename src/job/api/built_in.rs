//! The word lists that are compiled in.

use std::sync::LazyLock;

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

const TESTED: &str = "the tests read every built-in list";

pub static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_front_coded(words!("dictionary")).expect(TESTED));

pub static LONG_WORDS: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_front_coded(words!("long-words")).expect(TESTED));

/// The dictionary's definitions are not compiled in, so only the bank has clues here.
pub static CLUES: LazyLock<ClueSource> =
    LazyLock::new(|| ClueSource { bank: Bank::new(words!("bank").into()), ..Default::default() });

pub fn topics() -> Vec<Topic> {
    topics::read(words!("topics"))
}

pub fn offensive() -> OffensiveWords {
    OffensiveWords::parse(words!("offensive"))
}

pub fn fill_list(spelling: Region) -> ScoredList {
    ScoredList::built_in(words!("fill"), &CLUES.bank, spelling).expect(TESTED)
}
