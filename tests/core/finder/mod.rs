//! Tests of the word finder.

mod letters;
mod meanings;
mod typed;

use std::sync::LazyLock;

use gridwright::engines::finder::{Finder, Query, Sources, Vocabulary};
use gridwright::lexicon::bank::Bank;
use gridwright::lexicon::dictionary::{Dictionary, OwnWords};
use gridwright::lexicon::meanings::Meanings;
use gridwright::lexicon::topics::{self, Topic};

use crate::bank::BANK;
use crate::support::project_file;

fn list(name: &str) -> String {
    project_file(&format!("static/words/{name}.txt"))
}

#[derive(Default)]
struct Lists {
    dictionaries: [Dictionary; 2],
    topics: Vec<Topic>,
    thesaurus: String,
    wide_list: String,
    meanings: Meanings,
}

impl Lists {
    fn sources<'a>(&'a self, bank: &'a Bank) -> Sources<'a> {
        Sources {
            dictionaries: self.dictionaries.each_ref(),
            bank,
            topics: &self.topics,
            thesaurus: &self.thesaurus,
            wide_list: &self.wide_list,
            meanings: &self.meanings,
        }
    }
}

fn finder(sources: &Sources, own_dictionary: &str, corrections: &OwnWords) -> Finder {
    let mut finder = Finder::new(Vocabulary::new(sources, own_dictionary, corrections).unwrap());
    finder.index_meanings(sources);
    finder
}

static LISTS: LazyLock<Lists> = LazyLock::new(|| Lists {
    dictionaries: ["dictionary", "long-words"]
        .map(|name| Dictionary::from_front_coded(&list(name)).unwrap()),
    topics: topics::read(&list("topics")),
    thesaurus: list("thesaurus"),
    wide_list: list("fill"),
    meanings: Meanings::default(),
});

/// As the command line has it.
static BUILT_IN: LazyLock<Finder> =
    LazyLock::new(|| finder(&LISTS.sources(&BANK), "", &OwnWords::default()));

/// A few words of each sort.
static TINY: LazyLock<(Lists, Bank)> = LazyLock::new(|| {
    let coded = |lines: &str| lines.split(' ').map(|it| format!("0{it}\n")).collect::<String>();
    let short = "CAMEL;35 CAMELS;35s CARPET;20 CAT;10 COT;20 CUT;10 DART;20 DESERT;20 DRAT;10x \
                 GOAT;20 HOT;10 ICE;10 LAKES;20s MEAL;10 OASIS;35 PARIS;80 PET;10 SAND;10 TEA;10";
    let lists = Lists {
        dictionaries: [short, "CONSERVATION;20 CONVERSATION;10"]
            .map(|lines| Dictionary::from_front_coded(&coded(lines)).unwrap()),
        thesaurus: "0ruminant\n1camel,dromedary\n0go at,attack\n".into(),
        wide_list: coded("CAMELS;56;1 HOT;60 HOTMEAL;44 HOTTEA;35 MEAL;60 TEA;60"),
        meanings: Meanings::new("OASIS\tnoun\ta fertile tract\nSAND\tnoun\t>OASIS 0\n".into()),
        ..Lists::default()
    };
    let bank = "camel | Desert ship\nice cream | Cold sweet\nParis | French city\nX-ray | Scan\n";
    (lists, Bank::new(bank.into()))
});

fn tiny_sources() -> Sources<'static> {
    TINY.0.sources(&TINY.1)
}

fn written(finder: &Finder, query: &Query) -> Vec<String> {
    finder.find(query).list.iter().map(|it| finder.written(it, &query.shape)).collect()
}
