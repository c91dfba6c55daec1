//! Making a booklet's puzzles.

use std::collections::{BTreeMap, BTreeSet};

use gridwright::engines::word_search::Difficulty;
use gridwright::job::booklet::{Brief, Collector, Recipe, Subject, Taken};
use gridwright::job::worker::{EngineWorker, Message, Outcome, Request, Supply};
use gridwright::job::{self, shares};
use gridwright::kinds::Puzzle;
use gridwright::lexicon::bank::key_of;
use gridwright::limits::BOOKLET_PUZZLES;

use crate::bank::BANK;
use crate::support::project_file;

const CLOCK: fn() -> f64 = || 0.0;

fn list(text: &str) -> Subject {
    job::list_subject(text, None).unwrap().0
}

fn brief(subject: Subject, recipes: &[Recipe], count: usize) -> Brief {
    Brief { subjects: vec![subject], recipes: recipes.into(), count, seed: 7, ..Brief::default() }
}

fn made(brief: Brief) -> (Vec<Puzzle>, Vec<String>) {
    job::book_puzzles(Vec::new(), brief, &CLOCK).unwrap()
}

fn words(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle.entries().iter().map(|entry| key_of(&entry.word)).collect()
}

#[test]
fn a_mix_has_every_kind_and_topics_of_its_own_and_is_all_in_large_print() {
    let count = Recipe::MIX.len();
    let brief =
        Brief { count, difficulty: Difficulty::Easy, is_large_print: true, ..Brief::default() };
    let (folded, _) = made(Brief { is_folded: true, count: 4, ..brief.clone() });
    assert_eq!(Recipe::of(&folded[3]), Recipe::Newspaper, "half a sheet has no room for a Target");
    let (puzzles, notices) = made(brief);
    assert_eq!(notices, [""; 0]);
    assert_eq!(puzzles.iter().map(Recipe::of).collect::<Vec<_>>(), Recipe::MIX);
    assert!(puzzles.iter().all(|it| it.has_answers() && it.warnings().is_empty()));
    let topics = job::topics(None).unwrap().topics;
    let topic_of = |puzzle: &Puzzle| {
        let title = puzzle.name().to_lowercase();
        let topic = topics.iter().find(|topic| title == topic.name)?;
        let listed = topic.words.iter().filter(|it| words(puzzle).contains(&it.word)).count();
        assert!(listed >= 4, "{title} has {listed} of its topic's words");
        Some(&topic.name)
    };
    let subjects = Recipe::MIX.iter().filter(|recipe| recipe.has_subject()).count();
    assert_eq!(puzzles.iter().filter_map(topic_of).collect::<BTreeSet<_>>().len(), subjects);

    let options = gridwright::print::Options { large_print: true, ..Default::default() };
    let [title, subtitle, author] = Default::default();
    let edition = job::documents::BookletEdition {
        title,
        subtitle,
        author,
        puzzles,
        options,
        is_folded: true,
        is_arranged: false,
    };
    assert_eq!(edition.lay_out().notices, [""; 0]);
}

#[test]
fn a_topics_words_are_spread_and_no_clue_returns_while_there_is_another() {
    let topic = job::topics(Some("gardening")).unwrap().topics.remove(0);
    let brief = brief(job::topic_subject("gardening").unwrap(), &[Recipe::Crossword], 7);
    let (puzzles, _) = made(Brief { is_large_print: true, ..brief });
    assert_eq!(puzzles.iter().map(Puzzle::name).collect::<BTreeSet<_>>().len(), 7);
    let first: Vec<_> = puzzles[..3].iter().flat_map(words).collect();
    assert_eq!(first.len(), first.iter().collect::<BTreeSet<_>>().len());

    let mut clues = BTreeMap::<_, Vec<_>>::new();
    for entry in puzzles.iter().flat_map(Puzzle::entries) {
        clues.entry(key_of(&entry.word)).or_default().push(entry.clue);
    }
    let mut varied = 0;
    for (word, used) in clues {
        let topical = topic.words.iter().find(|it| it.word == word).unwrap().clue.as_str();
        let banked = BANK.find(&word).into_iter();
        let banked = banked.flat_map(|it| it.clues.into_iter().chain(it.child_clue));
        let offered: BTreeSet<_> = banked.chain([topical]).collect();
        let different: BTreeSet<_> = used.iter().map(String::as_str).collect();
        assert!(different.is_subset(&offered), "{word}");
        assert_eq!(different.len(), used.len().min(offered.len()), "{word}: {used:?}");
        varied += usize::from(different.len() > 1);
    }
    assert!(varied >= 10, "only {varied} words came up twice");
}

#[test]
fn a_brief_decides_its_puzzles_however_many_workers_share_them() {
    let subject = list("Woods\n\nheron\notter\nstoat\nbadger\nsquirrel\nweasel");
    let brief = brief(subject, &[Recipe::WordSearch, Recipe::Crossword], 5);
    let mut collector = Collector::new(brief.clone(), Taken::default());
    let mut worker = EngineWorker::default();
    for (supply, name) in [(Supply::Bank, "bank"), (Supply::Offensive, "offensive")] {
        let text = project_file(&format!("static/words/{name}.txt"));
        worker.receive(Message::Supply(supply), text.as_bytes(), &CLOCK);
    }
    while let Some(round) = collector.next_round() {
        let shares = shares::shares(&Request::Booklet(Box::new(round)), 3);
        let mut left = shares.len();
        for (at, share) in shares.into_iter().enumerate().rev() {
            worker.receive(Message::Job(0, Box::new(share)), &[], &CLOCK);
            let reply = shares::of_whole(worker.work(&CLOCK).unwrap(), &mut left);
            assert_eq!(reply.is_final, at == 0);
            let Outcome::Made(made) = reply.outcome else { panic!("{reply:?}") };
            collector.hear(made);
        }
        collector.end_round(true);
    }
    let shared: Vec<_> = collector.into_puzzles().into_iter().map(|(puzzle, _)| puzzle).collect();
    assert_eq!(shared.len(), 5);
    assert!(shared.iter().all(|puzzle| words(puzzle).len() == 6));
    assert_eq!(shared, made(brief.clone()).0);
    assert_ne!(shared, made(Brief { seed: 8, ..brief }).0);
}

#[test]
fn too_few_words_give_fewer_puzzles_and_never_the_same_one_twice() {
    let (puzzles, notices) = made(brief(list("cat\ntoe\nbumpy"), &[Recipe::Crossword], 9));
    // CAT and TOE cross at the T, with either of them across.
    assert_eq!(puzzles.len(), 2);
    assert_ne!(puzzles[0].thumbnail(), puzzles[1].thumbnail());
    assert!(notices[0].contains("only 2 different puzzles, not 9"), "{notices:?}");
    assert!(notices[1].ends_with(": bumpy."), "{notices:?}");
}

#[test]
fn a_list_in_another_language_gets_only_what_can_be_made_of_it() {
    let subject = list("el niño\nla araña\nel pájaro\nla montaña\nel corazón\nla mañana");
    let (puzzles, _) = made(brief(subject.clone(), &[], 4));
    let listed = ["NINO", "ARANA", "PAJARO", "MONTANA", "CORAZON", "MANANA"];
    for puzzle in &puzzles {
        assert!(puzzle.entries().iter().all(|entry| entry.clue.is_empty()));
        assert!(words(puzzle).iter().all(|word| listed.iter().any(|it| word.ends_with(it))));
    }
    assert_eq!((puzzles.len(), puzzles[0].name()), (4, "Sopa de letras"));

    let refusal = |brief| job::book_puzzles(Vec::new(), brief, &CLOCK).unwrap_err().to_string();
    assert!(refusal(brief(subject.clone(), &[Recipe::Crossword], 1)).ends_with("have no clues."));
    assert!(refusal(brief(subject, &[], BOOKLET_PUZZLES + 1)).contains("at most 250"));
}

#[test]
fn each_language_has_its_own_instructions_and_an_unused_topic_is_named() {
    let subjects = vec![
        list("el niño\nla araña\nla montaña\nla mañana"),
        job::topic_subject("birds").unwrap(),
        job::topic_subject("dogs").unwrap(),
    ];
    let recipes = vec![Recipe::WordSearch];
    let (puzzles, notices) = made(Brief { subjects, recipes, count: 2, ..Brief::default() });
    assert_eq!(notices, ["None of the new puzzles is on: Dogs."]);
    let (title, subtitle, author, options, is_folded) = Default::default();
    let edition = job::documents::BookletEdition {
        title,
        subtitle,
        author,
        puzzles,
        options,
        is_folded,
        is_arranged: false,
    };
    let pages = edition.lay_out().pages;
    let text: String = pages.iter().map(|it| gridwright::print::svg(&it.page)).collect();
    assert_eq!(text.matches("Find each word").count(), 1);
}
