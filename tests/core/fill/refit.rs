//! Changes to a grid that has a fill already.

use std::rc::Rc;

use gridwright::engines::Engine;
use gridwright::engines::fill::{Adviser, Options, Outlook, Remedy, RemedyFinder, Repairer};
use gridwright::grid::{Pattern, Segment, Slot, Symmetry};
use gridwright::kinds::crossword::checks::Style;

use super::built_in::BuiltIn;
use super::{drawn, filler, finished, list};
use crate::support::{advance, project_file};
use crate::validate::fill::{check, check_listed, entries};

fn keeping(grid: &str) -> Options {
    Options { keep: Some(drawn(grid)), ..Options::default() }
}

#[test]
fn a_candidate_changes_only_what_it_must() {
    // EEL is poor and ZZZ unlisted, but neither is in the way.
    let (pattern, shown) = (drawn("...#.../.#.####/...#..."), "CAT#EEL/O#O####/WOE#ZZZ");
    let list = list("CAT COW TOE WOE EEL;10 CAR;90 RUE;60 RIB;99 WEB;99 DOG;99");
    let adviser =
        finished(Adviser::new(list, &pattern, pattern.slots()[0].segment, "", &keeping(shown)));
    let car = adviser.candidates().into_iter().find(|it| it.score == 90).unwrap();
    assert_eq!(car.outlook, Outlook::Fills(drawn("CAR#EEL/O#U####/WOE#ZZZ")));
}

/// A pattern of the benchmarks, and a lightly polished fill of it.
fn filled(built_in: &BuiltIn, name: &str) -> (Pattern, Pattern) {
    let text = project_file(&format!("benches/inputs/grids/{name}.txt"));
    let mut filler = filler(&built_in.list, &text, &Options::default(), 1);
    while !filler.has_fill() {
        filler.step();
    }
    advance(&mut filler, 300);
    (drawn(&text), filler.best().unwrap().grid)
}

/// For each candidate that fills, how many entries differ from those shown, the slot's included.
fn entries_changed(
    built_in: &BuiltIn,
    (pattern, shown): &(Pattern, Pattern),
    slot: Segment,
    keeps_fill: bool,
) -> Vec<usize> {
    let options = Options { keep: keeps_fill.then(|| shown.clone()), ..Options::default() };
    let mut adviser = Adviser::new(Rc::clone(&built_in.list), pattern, slot, "", &options);
    advance(&mut adviser, 20_000);
    let changes = adviser.candidates().into_iter().filter_map(|candidate| {
        let Outlook::Fills(fill) = candidate.outlook else { return None };
        assert_eq!(fill.word_along(slot), Some(candidate.letters));
        check(&pattern.lines(), &fill.lines(), &built_in.scores, 50);
        let pairs = entries(&shown.lines()).into_iter().zip(entries(&fill.lines()));
        (fill.word_along(slot) != shown.word_along(slot))
            .then(|| pairs.filter(|(old, new)| old != new).count())
    });
    changes.collect()
}

fn median(mut counts: Vec<usize>) -> usize {
    counts.sort_unstable();
    counts[counts.len() / 2]
}

#[test]
fn candidates_in_a_corner_leave_most_of_a_real_grid_alone() {
    let built_in = BuiltIn::load();
    let grid = filled(&built_in, "american-04");
    let changes = entries_changed(&built_in, &grid, grid.0.slots()[0].segment, true);
    assert!(changes.len() >= 20 && median(changes.clone()) <= 15, "{changes:?}");
}

#[test]
#[ignore = "prints the figures of docs/grid-filler.md"]
fn how_many_entries_a_candidate_changes() {
    let built_in = BuiltIn::load();
    for name in ["american-01", "american-04", "american-05", "themed-06", "british-01"] {
        let grid = filled(&built_in, name);
        let slots = grid.0.slots();
        let [afresh, kept] = [false, true].map(|keeps_fill| {
            let tried = slots.iter().step_by(slots.len() / 3 + 1);
            let changes = |slot: &Slot| entries_changed(&built_in, &grid, slot.segment, keeps_fill);
            let counts: Vec<_> = tried.flat_map(changes).collect();
            (counts.len(), counts.iter().copied().max().unwrap(), median(counts))
        });
        println!(
            "{name}, {} entries: (count, most, median) {afresh:?} afresh, {kept:?}",
            slots.len()
        );
        assert!(kept.2 < afresh.2);
    }
}

#[test]
fn a_repair_fills_gaps_and_replaces_bad_entries_and_no_others() {
    let list = list("CAT DOG;99 DIG;60 EMU;99 ANT;99 OWL;10");
    let (pattern, options) = (drawn("...#...#...#..."), keeping("CAT#D.G#OWL#EMU"));
    let repairer = finished(Repairer::new(list, &pattern, &options, 1));
    let fill = repairer.decisive().unwrap().best().unwrap();
    assert_eq!(fill.grid.lines(), ["CAT#DOG#ANT#EMU"]);
}

#[test]
fn a_repair_that_cannot_be_made_has_a_proof() {
    let repairer = finished(Repairer::new(list("CAT"), &drawn("...#..."), &keeping("CAT#ZZZ"), 1));
    assert!(repairer.decisive().unwrap().impossible().is_some());
}

#[test]
fn a_remedy_keeps_the_fill_that_is_not_in_its_way() {
    let list = list("CAT;99 TOE;99 DOG;99 EMU");
    let (pattern, options) = (drawn("CAB#.../##.####/##.####"), keeping("CAB#EMU/##O####/##E####"));
    let rules = (Style::British, Symmetry::Rotational);
    let found = finished(RemedyFinder::new(list, &pattern, &options, rules, None)).remedies();
    assert!(matches!(found[0].0, Remedy::Remove { .. }));
    assert_eq!(found[0].1, drawn("CAT#EMU/##O####/##E####"));
}

#[test]
fn an_unfinished_attempt_has_only_listed_entries() {
    let (built_in, text) = (BuiltIn::load(), project_file("benches/inputs/grids/themeless-01.txt"));
    let mut filler = filler(&built_in.list, &text, &Options::default(), 1);
    for _ in 0..500 {
        filler.step();
        check_listed(&filler.progress().grid.lines(), &[], &built_in.scores, 50);
    }
}
