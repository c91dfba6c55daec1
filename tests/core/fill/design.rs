//! Patterns and finished grids from the designer.

use std::collections::BTreeSet;
use std::rc::Rc;

use gridwright::engines::fill::{DesignError, DesignProblem, Designer, Draft};
use gridwright::kinds::crossword::checks::Style;

use super::built_in::{self, BuiltIn};
use super::{finished, list};
use crate::support::advance;
use crate::validate::fill::check_listed;
use crate::validate::pattern::{Entries, check, clumps};

fn themed(theme: &str, style: Style) -> DesignProblem {
    let theme = theme.split_whitespace().map(String::from).collect();
    DesignProblem { theme, ..DesignProblem::pattern(15, style) }
}

/// The drafts, each checked as a pattern and as a fill.
fn design(built_in: &BuiltIn, problem: &DesignProblem, seed: u64) -> Vec<(Draft, Entries)> {
    let designer = finished(Designer::new(Rc::clone(&built_in.list), problem, seed).unwrap());
    let checked = |draft: &Draft| {
        let rows = draft.pattern.lines();
        assert_eq!(rows.len(), problem.side);
        built_in.check(&rows.join("\n"), &draft.fill, problem.min_score);
        let DesignProblem { theme, min_score, .. } = problem;
        check_listed(&draft.fill.grid.lines(), theme, &built_in.scores, *min_score);
        (draft.clone(), check(&rows, problem.style == Style::British))
    };
    designer.drafts().iter().map(checked).collect()
}

#[test]
fn everyday_patterns_are_valid_varied_and_free_of_clumps() {
    let built_in = BuiltIn::load();
    let kinds = [
        (5, Style::American, 10),
        (7, Style::American, 22),
        (15, Style::American, 78),
        (15, Style::British, 32),
        (21, Style::American, 144),
    ];
    for (side, style, most_words) in kinds {
        let drafts = design(
            &built_in,
            &DesignProblem { wanted: 4, ..DesignProblem::pattern(side, style) },
            1,
        );
        let patterns: BTreeSet<_> = drafts.iter().map(|(draft, _)| draft.pattern.lines()).collect();
        assert!(patterns.len() > 1, "{patterns:#?}");
        assert!(drafts.iter().all(|(_, entries)| entries.count <= most_words));
        assert!(side < 15 || patterns.iter().all(|rows| clumps(rows) == 0), "{patterns:#?}");
    }
}

#[test]
fn themeless_grids_have_at_most_72_words_and_come_best_first() {
    let problem = DesignProblem { themeless: true, wanted: 3, ..themed("", Style::American) };
    let drafts = design(&BuiltIn::load(), &problem, 1);
    assert_eq!(drafts.len(), 3);
    assert!(drafts.iter().all(|(_, entries)| entries.count <= 72));
    assert!(drafts.is_sorted_by(|(a, _), (b, _)| a.fill.mean_score() >= b.fill.mean_score()));
}

#[test]
fn theme_entries_lie_across_in_pairs_and_are_the_longest() {
    let built_in = BuiltIn::load();
    let themes = [
        "SNOWANGEL RAINDANCE THUNDERBOLT SUNSETSTRIP",
        "APPLEPIE LEMONADE STRAWBERRYFIELD",
        "ZORBLATTER",
    ];
    for style in [Style::American, Style::British] {
        for theme in themes {
            let problem = themed(theme, style);
            let (_, entries) = design(&built_in, &problem, 1).remove(0);
            assert!(entries.count <= 78);
            let lengths = || problem.theme.iter().map(String::len);
            // Reading order, reversed, leads from each entry to the one that mirrors it.
            for (entry, mirror) in entries.across.iter().zip(entries.across.iter().rev()) {
                let [is_theme, mirrors_theme] =
                    [entry, mirror].map(|it| problem.theme.contains(it));
                let has_twin = lengths().filter(|&length| length == entry.len()).count() == 2;
                assert!(is_theme || mirrors_theme || Some(entry.len()) <= lengths().min());
                assert!(!(is_theme && has_twin) || mirrors_theme, "{entry}");
            }
            assert!(problem.theme.iter().all(|entry| entries.across.contains(entry)));
        }
    }
}

#[test]
fn stacked_theme_entries_spell_only_listed_words() {
    let theme = "ABC DEF GHI";
    let drafts = |entries| {
        let problem = DesignProblem { side: 3, ..themed(theme, Style::American) };
        let mut designer = Designer::new(list(entries), &problem, 1).unwrap();
        advance(&mut designer, 5_000);
        designer.drafts().iter().map(|it| it.fill.grid.lines().join(" ")).collect::<Vec<_>>()
    };
    assert_eq!(drafts("ADG BEH CFI"), [theme]);
    assert_eq!(drafts("ADG BEH CFI;20"), [""; 0]);
    assert_eq!(drafts("ADG BEH IFC"), [""; 0]);
}

#[test]
fn no_side_or_theme_causes_a_panic_or_an_invalid_pattern() {
    let list = built_in::list();
    for side in 3..=50 {
        for style in [Style::American, Style::British] {
            for theme in ["", "CAT DOG EMU", &"A".repeat(side)] {
                let problem = DesignProblem { side, ..themed(theme, style) };
                let Ok(mut designer) = Designer::new(Rc::clone(&list), &problem, 1) else {
                    assert!(style == Style::British && side % 2 == 0);
                    continue;
                };
                advance(&mut designer, if side < 15 { 80 } else { 3 });
                for draft in designer.drafts() {
                    check(&draft.pattern.lines(), style == Style::British);
                }
            }
        }
    }
}

#[test]
fn a_bad_problem_is_refused_with_its_cause() {
    let refusal = |side, theme| {
        Designer::new(list("CAT"), &DesignProblem { side, ..themed(theme, Style::American) }, 1)
            .err()
    };
    assert_eq!(refusal(51, ""), Some(DesignError::BadSide(51)));
    assert_eq!(refusal(15, "OX"), Some(DesignError::TooShort("OX".into())));
    assert_eq!(refusal(15, "CAT cat"), Some(DesignError::Repeated("cat".into())));
    assert!(matches!(refusal(4, "HORSE"), Some(DesignError::TooLong { letters: 5, .. })));
    assert_eq!(refusal(15, &"CAT ".repeat(7)), Some(DesignError::TooManyEntries(7)));
}
