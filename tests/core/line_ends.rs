//! The word lists are compiled in as they were checked out, which may be with Windows line ends.

use gridwright::lexicon::bank::{Bank, Region};
use gridwright::lexicon::dictionary::Dictionary;
use gridwright::lexicon::offensive::OffensiveWords;
use gridwright::lexicon::scored::ScoredList;
use gridwright::lexicon::topics;

use crate::bank::BANK;
use crate::support::project_file;

#[test]
fn the_built_in_lists_read_the_same_with_either_line_end() {
    let same = |name: &str, read: fn(&str) -> String| {
        let text = project_file(&format!("static/words/{name}.txt"));
        let [unix, windows] = ["\n", "\r\n"]
            .map(|end| read(&text.lines().flat_map(|it| [it, end]).collect::<String>()));
        assert!(unix == windows, "{name}");
    };
    let words = |text: &str| {
        format!("{:?}", Dictionary::from_front_coded(text).unwrap().words().collect::<Vec<_>>())
    };
    same("dictionary", words);
    same("long-words", words);
    same("offensive", |text| format!("{:?}", OffensiveWords::parse(text).words()));
    same("fill", |text| {
        ScoredList::built_in(text, &BANK, Region::British).unwrap().count_from(50).to_string()
    });
    same("bank", |text| format!("{:?}", Bank::new(text.into()).entries().collect::<Vec<_>>()));
    same("topics", |text| format!("{:?}", topics::read(text)));
}
