//! Grids designed round a list, and round themes that do not pair up.

use std::rc::Rc;

use gridwright::engines::Engine;
use gridwright::engines::fill::{DesignError, DesignProblem, Designer, Draft};
use gridwright::kinds::crossword::checks::Style;
use gridwright::lexicon::bank::key_of;
use gridwright::lexicon::scored::BANK_SCORE;

use super::built_in::BuiltIn;
use super::{finished, list};
use crate::support::{advance, sample_words};
use crate::validate::fill::{check_listed, entries};
use crate::validate::pattern::{check, clumps};

fn round(words: &[String], side: usize, style: Style) -> DesignProblem {
    let (words, wanted_score) = (words.to_vec(), Some(BANK_SCORE));
    DesignProblem {
        words,
        are_words_own: true,
        wanted_score,
        ..DesignProblem::pattern(side, style)
    }
}

fn themed(theme: &str) -> DesignProblem {
    let theme = theme.split('|').map(String::from).collect();
    DesignProblem {
        theme,
        wanted_score: Some(BANK_SCORE),
        ..DesignProblem::pattern(15, Style::American)
    }
}

/// How many of the wanted words, entries and blocks a sound grid has.
fn counts(built_in: &BuiltIn, problem: &DesignProblem, draft: &Draft) -> [usize; 3] {
    let rows = draft.fill.grid.lines();
    let wanted: Vec<_> = problem.theme.iter().chain(&problem.words).map(|it| key_of(it)).collect();
    let count = check(&rows, problem.style == Style::British).count;
    check_listed(&rows, &wanted, &built_in.scores, BANK_SCORE);
    let mut words = entries(&rows);
    words.sort();
    words.dedup();
    assert_eq!((words.len(), clumps(&rows)), (count, 0), "{rows:#?}");
    let placed = words.iter().filter(|word| wanted.contains(word)).count();
    assert_eq!(placed, draft.words_placed());
    [placed, count, rows.concat().matches('#').count()]
}

#[test]
fn a_list_gives_a_sound_grid_that_only_ever_gains_words() {
    let built_in = BuiltIn::load();
    for (style, least, most_words) in [(Style::American, 13, 80), (Style::British, 15, 32)] {
        let problem = round(&sample_words("animals"), 15, style);
        let mut designer = Designer::new(Rc::clone(&built_in.list), &problem, 1).unwrap();
        let mut best = 0;
        for _ in 0..10 {
            advance(&mut designer, 400);
            let [placed, words, blocks] = counts(&built_in, &problem, &designer.drafts()[0]);
            assert!(placed >= best && words <= most_words, "{placed} of {words}");
            assert!(style == Style::British || blocks <= 44);
            best = placed;
        }
        assert!(best >= least, "{best}");
    }
}

#[test]
fn a_list_fits_any_size_and_the_same_steps_repeat_it() {
    let built_in = BuiltIn::load();
    for (side, style) in
        [(5, Style::American), (7, Style::British), (10, Style::American), (21, Style::British)]
    {
        let problem = round(&sample_words("animals"), side, style);
        let [one, other] = [0; 2].map(|_| {
            let mut designer = Designer::new(Rc::clone(&built_in.list), &problem, 2).unwrap();
            advance(&mut designer, 500);
            designer.drafts()[0].clone()
        });
        assert!(counts(&built_in, &problem, &one)[0] >= 2, "{side}");
        assert_eq!(one, other);
    }
}

#[test]
fn a_short_list_goes_in_whole_and_ends_the_search_even_with_a_theme() {
    let built_in = BuiltIn::load();
    let words = ["Zoë", "Kowalczyk", "ox", "tea urn", "50th"].map(String::from);
    let problem = DesignProblem {
        theme: vec!["Xavier".into()],
        wanted: 2,
        ..round(&words, 15, Style::British)
    };
    let designer = finished(Designer::new(Rc::clone(&built_in.list), &problem, 1).unwrap());
    let placed = designer.drafts().iter().map(|draft| counts(&built_in, &problem, draft)[0]);
    assert_eq!(Vec::from_iter(placed), [4, 4]);
}

#[test]
fn awkward_themes_give_sound_grids() {
    let built_in = BuiltIn::load();
    for theme in
        ["José|María|wedding day", "Mozambique|Zanzibar|Qatar|Iraq", "will you marry me|Jacqueline"]
    {
        let problem = themed(theme);
        let designer = finished(Designer::new(Rc::clone(&built_in.list), &problem, 1).unwrap());
        let [placed, words, blocks] = counts(&built_in, &problem, &designer.drafts()[0]);
        assert!(placed == problem.theme.len() && words <= 78 && blocks <= 44, "{theme}");
    }
}

#[test]
fn caps_hold_and_seeds_keep_a_themeless_at_72_words() {
    let built_in = BuiltIn::load();
    let animals = round(&sample_words("animals"), 15, Style::American);
    for (problem, most_words, most_blocks) in [
        (DesignProblem { themeless: true, ..themed("quiz night") }, 72, 44),
        (
            DesignProblem { most_words: Some(74), most_blocks: Some(36), ..themed("cat|horse") },
            74,
            36,
        ),
        (DesignProblem { most_words: Some(76), most_blocks: Some(40), ..animals }, 76, 40),
    ] {
        let mut designer = Designer::new(Rc::clone(&built_in.list), &problem, 1).unwrap();
        while designer.drafts().is_empty() {
            designer.step();
        }
        let [_, words, blocks] = counts(&built_in, &problem, &designer.drafts()[0]);
        assert!(words <= most_words && blocks <= most_blocks, "{words} and {blocks}");
    }
}

#[test]
fn what_cannot_go_in_is_named_at_once() {
    let refusal =
        |problem| Designer::new(list("HAPPY THE"), &problem, 1).err().map(|it| it.to_string());
    assert!(
        refusal(themed("happy 50th")).unwrap().starts_with("“happy 50th” has 5, 0, which no word")
    );
    assert_eq!(refusal(themed("thé")), None);
    let capped = DesignProblem { most_words: Some(20), ..themed("the") };
    assert!(refusal(capped).unwrap().contains("at least 30 entries"));
    let words = ["happy".into()];
    assert!(refusal(round(&words, 4, Style::American)).unwrap().contains("“happy” has 5 letters"));
    assert_eq!(
        refusal(round(&words, 26, Style::American)),
        Some(DesignError::TooLargeForList.to_string())
    );
}
