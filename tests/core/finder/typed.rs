//! What the one box makes of what people type, and what the page is told.

use gridwright::engines::finder::understand;
use gridwright::job::finding::{Finding, Found, Question};
use gridwright::job::worker::{Outcome, Reply, Request};
use gridwright::session::{Event, Session, Tool};
use gridwright::tools::finder::{Action, FinderTool};
use proptest::prelude::*;

use super::{BUILT_IN, finder, tiny_sources, written};
use crate::support::seeded_cases;

fn reading(text: &str) -> String {
    understand(text, &BUILT_IN).query.map_or_else(|error| error.to_string(), |it| it.to_string())
}

#[test]
fn plain_words_ask_the_same_as_marks() {
    for (plain, marked) in [
        ("Stubborn 9 letters starts with O", "Stubborn o* (9)"),
        ("Stubborn, nine letters, beginning with o and ending in ATE.", "Stubborn o*ate (9)"),
        ("starts with ic (3,5)", "ic* (3,5)"),
        ("IC (3,5)", "ic* (3,5)"),
        ("ic(3, 5)", "ic* (3,5)"),
        ("Anagram of dormitory", "dormitory"),
        ("dormitory in two words", "dormitory"),
        ("anagram of (5)", "anagram: (5)"),
    ] {
        assert_eq!(reading(plain), reading(marked), "{plain}");
    }
    for clue in ["Starts with a bang", "It ends in tears", "Men of letters", "Has words"] {
        assert!(reading(clue).contains(&format!("“{clue}”")), "{}", reading(clue));
    }
}

#[test]
fn the_box_understands_each_way_of_typing() {
    let nearest =
        |start: &str, meaning: &str| format!("{start}, nearest in meaning to “{meaning}” first");
    let camel = nearest("Answers that fit ?A?E? (5)", "desert animal");
    let cases: [(&[&str], &str); 21] = [
        (
            &["C?M?L", "c.m.l", "c_m_l", "c-m-l", "c _ m _ l", "‘ç?m?l’", "c–m–l (5)", "c?m?l 5"],
            "Answers that fit C?M?L (5)",
        ),
        (&["c…l", "c...l", "c—-l", "c ___ l", "c???l (5"], "Answers that fit C???L (5)"),
        (
            &["i?e c???m", "i?ec???m (3,5)", "I?EC???M(3-5)", "i?ec???m 3,5", "i?e/c???m"],
            "Answers that fit I?EC???M (3,5)",
        ),
        (&["ice cr??m"], "Answers that fit ICECR??M (3,5)"),
        (&["(3,5)", "??? ?????", "3,5"], "Answers (3,5)"),
        (
            &[
                "?A?E? desert animal",
                "desert animal .a.e.",
                "_ a _ e _ “desert animal” (5)",
                "-a-e-, desert animal",
            ],
            &camel,
        ),
        (&["Desert animal? (7)"], &nearest("Answers with 7 letters", "Desert animal?")),
        (&["Hard-working (8)"], &nearest("Answers with 8 letters", "Hard-working")),
        (&["St. Paul’s city"], &nearest("Answers", "St. Paul’s city")),
        (&["___ keepers (7)"], &nearest("Answers with 7 letters", "___ keepers")),
        (&["stubborn (8)", "stubborn ????????"], &nearest("Answers with 8 letters", "stubborn")),
        (&["listen", "L I S T E N", "Anagrams: lis ten"], "Anagrams of LISTEN"),
        (&["listen s?????"], "Anagrams of LISTEN that fit S????? (6)"),
        (&["dormitory (5,4)"], "Anagrams of DORMITORY (5,4)"),
        (&["anagram: retain?"], "Anagrams of RETAIN?"),
        (
            &["hurricane +h", "+ H hurricane", "hurricane+h"],
            "Words made from some of HURRICANE (always using H)",
        ),
        (
            &["1 2 3 3 2 4 S", "1,2,3,3,2,4,s", "1-2-3-3-2-4-s", "123324s", "1 2 3 3 2 4 5 5 = s"],
            "Codeword answers for 1 2 3 3 2 4 S",
        ),
        (&["12 2=e 26 9=t"], "Codeword answers for 12 E 26, with no T"),
        (&["hidden: became less (5)"], "Words hidden either way in “became less” with 5 letters"),
        (&["c?t (5)", "c?t pet (5)"], "The pattern has 3 letters, but the length given is 5."),
        (&["к?т"], "“к” is not a letter from A to Z, or ? for any letter."),
    ];
    let all = cases.iter().flat_map(|(texts, expected)| texts.iter().map(move |it| (it, expected)));
    let wrong = all.filter(|(text, expected)| reading(text) != **expected);
    assert_eq!(Vec::from_iter(wrong.map(|(text, _)| (*text, reading(text)))), []);
}

#[test]
fn the_expected_answer_comes_first() {
    for (text, first) in [
        ("L?NDON", "LONDON"),
        ("IC?CREAM", "ICE CREAM"),
        ("?A?E? desert animal", "CAMEL"),
        ("desert animal", "CAMEL"),
        ("dormitory (5,4)", "DIRTY ROOM"),
        ("dormitory d???y????", "DIRTY ROOM"),
        ("1 2 3 3 2 4 S 1=l", "LETTERS"),
        ("hidden: became less (5)", "CAMEL"),
        ("hurricane +h", "HURRICANE"),
    ] {
        let query = understand(text, &BUILT_IN).query.unwrap();
        assert_eq!(written(&BUILT_IN, &query)[0], first, "{text}");
    }
    let anagrams = written(&BUILT_IN, &understand("DORMITORY", &BUILT_IN).query.unwrap());
    assert!(anagrams[..4].contains(&"DIRTY ROOM".into()), "{anagrams:?}");
}

#[test]
fn a_vast_anagram_is_cut_short() {
    let query = understand("anagram: the quick brown fox jumps over a lazy dog", &BUILT_IN).query;
    assert!(BUILT_IN.find(&query.unwrap()).is_cut_short);
}

#[test]
fn the_other_readings_lead_back() {
    let others = understand("listen", &BUILT_IN).others;
    let texts = Vec::from_iter(others.iter().map(|(_, text)| text.as_str()));
    assert_eq!(texts, ["meaning: listen", "within: listen", "hidden: listen"]);
    assert_eq!(reading(texts[1]), "Words made from some of LISTEN");
    assert!(understand(texts[1], &BUILT_IN).others.iter().any(|it| it.1 == "anagram: listen"));
}

#[test]
fn nothing_that_is_typed_breaks_it() {
    let tiny = finder(&tiny_sources(), "", &Default::default());
    let texts = "(meaning:|within:|codeword:|hidden:|anagram:|pattern:)?\
                 (cat|hot|99999999999999999999|[-a-cßé0-3 ?*.…—_+=(),'’к]){0,12}";
    proptest!(seeded_cases(3000), |(text in texts)| {
        if let Ok(query) = understand(&text, &tiny).query {
            prop_assert!(written(&tiny, &query).iter().all(|it| !it.is_empty()));
        }
    });
}

/// The tool, with a worker that has a few words.
struct Page(FinderTool, Finding);

impl Page {
    fn new() -> Self {
        let mut page = Self(FinderTool::new(Session::new(None, 1)), Finding::default());
        page.act(Action::UseWords(String::new()));
        page
    }

    fn reply(&mut self) -> Reply {
        let job = self.0.session.job.clone().unwrap();
        let Request::Find(question) = &*job.request else { panic!() };
        let found = self.1.answer(Question::clone(question), &tiny_sources());
        let outcome = found.map_or_else(Outcome::Refused, |it| Outcome::Found(it.into()));
        Reply { id: job.id, outcome, is_final: true, elapsed_ms: 0.0, steps: 0 }
    }

    fn act(&mut self, action: Action) -> Found {
        self.0.apply(Event::Act(action));
        let reply = self.reply();
        self.0.apply(Event::Reply(reply));
        self.0.found.as_deref().cloned().unwrap_or_default()
    }
}

fn answers(found: &Found) -> Vec<&str> {
    found.answers.iter().map(|it| it.written.as_str()).collect()
}

#[test]
fn answers_to_an_earlier_text_are_never_shown() {
    let mut page = Page::new();
    assert_eq!(answers(&page.act(Action::Type("c?t".into()))), ["CAT", "CUT", "COT"]);
    page.0.apply(Event::Act(Action::Type("c?t?".into())));
    assert_eq!(page.0.found, None);
    let late = page.reply();
    page.0.apply(Event::Act(Action::WantNudge(true)));
    page.0.apply(Event::Reply(late));
    assert_eq!(page.0.found, None);
}

#[test]
fn a_nudge_gives_the_count_and_then_a_letter_at_a_time() {
    let mut page = Page::new();
    page.act(Action::WantNudge(true));
    let found = page.act(Action::Type("?a?e? desert".into()));
    assert_eq!((found.summary.as_str(), found.has_more_letters), ("2 matches.", true));
    assert!(found.nudge.is_empty() && !format!("{found:?}").contains("CAMEL"));
    let steps = [(); 3].map(|()| page.act(Action::ShowLetter));
    assert_eq!(steps.each_ref().map(|it| it.nudge.as_str()), ["CA?E?", "CAME?", "CAMEL"]);
    assert!(steps.iter().all(|it| it.answers.is_empty()) && !steps[2].has_more_letters);
    assert_eq!(page.act(Action::Type("c?t".into())).nudge, "");

    page.act(Action::Type("dart".into()));
    assert_eq!(page.act(Action::ShowLetter).summary, "No matches.", "DRAT is offensive");
    assert_eq!(answers(&page.act(Action::WantNudge(false))), ["DRAT", "DART"]);
}

#[test]
fn the_users_words_reach_a_worker_that_was_replaced() {
    let mut page = Page::new();
    page.act(Action::UseWords("# Gridwright words, version 1\n+CIT\n-CUT\n".into()));
    page.1 = Finding::default();
    page.act(Action::Type("c?t".into()));
    assert!(page.0.failure.is_some() && page.0.found.is_none());
    assert_eq!(answers(&page.act(Action::Retry)), ["CAT", "COT", "CIT"]);
    assert_eq!(page.0.failure, None);
}
