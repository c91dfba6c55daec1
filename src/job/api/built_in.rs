//! The word lists that are compiled in.

use std::sync::LazyLock;

use crate::lexicon::dictionary::Dictionary;
use crate::lexicon::offensive::OffensiveWords;
use crate::lexicon::scored::ScoredList;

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

pub fn offensive() -> OffensiveWords {
    OffensiveWords::parse(words!("offensive"))
}

pub fn fill_list() -> ScoredList {
    ScoredList::from_front_coded(words!("fill")).expect(TESTED)
}
