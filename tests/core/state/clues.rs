//! Choosing clues for a list, and remembering the user's own.

use std::rc::Rc;

use gridwright::lexicon::bank::Bank;
use gridwright::lexicon::clues::{ClueSource, Level, OwnClues};
use gridwright::lexicon::meanings::Meanings;
use gridwright::session::drafts::{Clueing, Drafts};
use gridwright::session::own_clues::{Action, ClueMemory};
use gridwright::session::records::Saved;
use gridwright::text::Entry;

use crate::support::{project_file, sample_words};

pub fn clueing(level: Level) -> Clueing {
    let bank = "# A comment\nbrew | Make tea | Ferment\ncafé | Coffee shop\n\
                cup | Trophy | child: You drink from it\nice cream | Cold treat\n\
                mug | Trophy | Big cup | Ice cream fool\ntea | Afternoon drink\n";
    let meanings = Meanings::new("URN\tnoun\ta large pot\nURN\tnoun\ta vase\n".into());
    let source = Rc::new(ClueSource { bank: Bank::new(bank.into()), meanings });
    Clueing { source, level, ..Clueing::default() }
}

fn clued(clueing: &Clueing, words: &[&str]) -> (Vec<String>, String, Drafts) {
    let (mut drafts, mut entries) =
        (Drafts::default(), Vec::from_iter(words.iter().map(|it| Entry::new(*it, ""))));
    let remark = drafts.fill_in(clueing, &mut entries);
    (entries.into_iter().map(|entry| entry.clue).collect(), remark, drafts)
}

#[test]
fn a_clue_holds_no_other_answer_and_repeats_no_other_clue_where_there_is_a_choice() {
    let adult = clueing(Level::Adult);
    for filler in ["cafe", "urn", "icecream"] {
        assert_eq!(clued(&adult, &["brew", "tea", filler]).0[0], "Ferment");
    }
    assert_eq!(clued(&adult, &["cup", "mug"]).0, ["Trophy", "Ice cream fool"]);
    assert_eq!(clued(&adult, &["mug", "cup", "ICECREAM"]).0[0], "Trophy");
}

#[test]
fn each_source_has_its_turn_and_only_the_dictionary_gives_drafts() {
    let mut own = OwnClues::default();
    own.set("Tea", "Gran's tipple", &[]);
    let child = Clueing { own: Rc::new(own), ..clueing(Level::Child) };
    let (clues, remark, mut drafts) = clued(&child, &["tea", "cup", "café", "urn", "zzz"]);
    assert_eq!(clues, ["Gran's tipple", "You drink from it", "Coffee shop", "A large pot", ""]);
    assert_eq!(
        remark,
        "Added 4 clues. Your own came first for 1 word. Read the draft from the dictionary for \
         1 word. No clue was found for 1 word. There is only an adult's clue for café."
    );
    assert_eq!(
        clues.iter().filter(|clue| drafts.contains(clue)).collect::<Vec<_>>(),
        ["A large pot"]
    );

    let entries = [Entry::new("tea", "Gran's tipple"), Entry::new("café", "Coffee shop")];
    let [tea, cafe] = entries.each_ref().map(|it| drafts.next(&child.chooser(&entries), it));
    assert_eq!(
        (tea, cafe),
        (Ok("Afternoon drink".into()), Err("There is no other clue for CAFÉ.".into()))
    );
}

#[test]
fn a_list_in_another_language_gets_no_english_clues() {
    let bank = Bank::new(project_file("static/words/bank.txt"));
    let source = Rc::new(ClueSource { bank, ..ClueSource::default() });
    let clueing = Clueing { source, ..Clueing::default() };
    let clue_count = |words: &[String]| {
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        clued(&clueing, &words).0.iter().filter(|clue| !clue.is_empty()).count()
    };
    let french =
        ["chat", "pain", "table", "chien", "maison", "thé", "lit", "fromage"].map(String::from);
    for list in [french.to_vec(), sample_words("german"), sample_words("spanish")] {
        assert_eq!(clue_count(&list), 0, "{list:?}");
    }
    for name in ["animals", "planets", "spelling", "countries", "common-a"] {
        let list = sample_words(name);
        assert!(3 * clue_count(&list) > 2 * list.len(), "{name}: {}", clue_count(&list));
    }
}

#[test]
fn only_finished_clues_are_remembered_newest_first() {
    let mut memory = ClueMemory::default();
    let mut type_in = |word: &str, keystrokes: &[&str]| {
        keystrokes.iter().for_each(|clue| memory.apply(Action::Typed(Entry::new(word, *clue))));
        (*memory.clues).clone()
    };
    type_in("cat", &["M", "Mouse", "Mouser"]);
    type_in("dog", &["B", ""]);
    let clues = type_in("CAT", &["", "P", "Purrer"]);
    assert_eq!(clues.0, [("CAT".into(), vec!["Purrer".into(), "Mouser".into()])].into());

    let mut restored = OwnClues::default();
    restored.set("cat", "Tom", &[]);
    let both = clues.merged(&OwnClues::default(), &restored).unwrap();
    assert_eq!(both.of("cat"), ["Purrer", "Mouser", "Tom"]);
}

#[test]
fn a_grid_that_is_kept_clued_clues_each_new_entry_once() {
    use gridwright::tools::fill::{Action, Edit, FillTool};
    let clue = |tool: &FillTool| {
        let clue = &tool.session.work.crossword.clues[0];
        format!("{} ({})", clue.text, clue.enumeration)
    };
    let mut bench = super::filler::editing("ICECREAM");
    assert_eq!(clue(bench.act(Action::Clueing(clueing(Level::Adult)))), " (3,5)");

    bench.act(Action::Load("...".into()));
    bench.act(Action::KeepClued(true));
    assert_eq!(clue(bench.act(Action::Edit(Edit::Type("TEA".into())))), "Afternoon drink (3)");
    let slot = bench.tool.view.slots[0].name;
    assert_eq!(clue(bench.act(Action::Clue(slot, String::new()))), " (3)");
    assert_eq!(clue(bench.undo()), "Afternoon drink (3)");
}
