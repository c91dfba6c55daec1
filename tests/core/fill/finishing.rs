//! Other fills of a corner, the order of candidates, and bars.

use std::collections::BTreeSet;
use std::rc::Rc;

use gridwright::engines::fill::{Adviser, Alternatives, Options};
use gridwright::grid::{Axis, Position};
use gridwright::text::spell;
use proptest::prelude::*;

use super::built_in::BuiltIn;
use super::{drawn, filler, finished, list};
use crate::support::{project_file, seeded_cases};
use crate::validate::fill::entries;

#[test]
fn a_corner_has_several_really_different_fills_best_first() {
    let (built_in, grid) = (BuiltIn::load(), project_file("benches/inputs/grids/american-04.txt"));
    let options = Options { polish: false, ..Options::default() };
    let shown = finished(filler(&built_in.list, &grid, &options, 1)).best().unwrap().grid;
    let region: Vec<_> = shown.size().positions().filter(|at| at.row < 5 && at.col < 7).collect();
    let (mut pattern, empty) = (shown.clone(), drawn(&grid));
    region.iter().for_each(|&at| pattern[at] = empty[at].clone());
    let options = Options { keep: Some(shown.clone()), region: Some(region), ..Options::default() };
    let alternatives = finished(Alternatives::new(Rc::clone(&built_in.list), &pattern, &options));

    let fills = alternatives.fills();
    assert!(fills.len() >= 4 && fills.is_sorted_by(|a, b| a.mean_score() >= b.mean_score()));
    for (index, fill) in fills.iter().enumerate() {
        built_in.check(&pattern.lines().join("\n"), fill, 50);
        for other in fills[..index].iter().map(|it| &it.grid).chain([&shown]) {
            let pairs = entries(&fill.grid.lines()).into_iter().zip(entries(&other.lines()));
            assert!(pairs.filter(|(new, old)| new != old).count() >= 4);
        }
    }
}

fn candidates(words: &str, pattern: &str, shown: &str, filter: &str) -> Vec<String> {
    let (pattern, options) =
        (drawn(pattern), Options { keep: Some(drawn(shown)), ..Options::default() });
    let adviser = Adviser::new(list(words), &pattern, pattern.slots()[0].segment, filter, &options);
    adviser.candidates().iter().map(|it| spell(&it.letters)).collect()
}

#[test]
fn candidates_keep_the_letters_on_screen_and_then_leave_most_room() {
    assert_eq!(
        candidates("DOG;90 COT;60 CAT;70 CAB;80", "...", "C.T", "")[..3],
        ["CAT", "COT", "CAB"]
    );
    let words = "XAB YAB ZAB XOOO YOOO YOOI YOII ZOOO ZOOI";
    assert_eq!(candidates(words, ".../.##/.##/.##", ".../.##/.##/.##", ""), ["YAB", "ZAB", "XAB"]);
}

#[test]
fn a_filter_is_letters_to_contain_or_a_pattern_to_match() {
    let words = "SINGE;90 BRING;80 SPACE;70 REIGN;60";
    for (filter, kept) in [
        ("ing", "SINGE BRING"),
        ("s???e", "SINGE SPACE"),
        ("*G", "BRING"),
        ("r*n", "REIGN"),
        ("s?", ""),
        (" ", "SINGE BRING SPACE REIGN"),
    ] {
        assert_eq!(candidates(words, ".....", ".....", filter).join(" "), kept, "{filter}");
    }
}

/// The entries of a 3 × 3 of letters, with a bit for each bar after a cell: across, then down.
fn barred_entries(cells: &[char], bars: u32) -> Vec<String> {
    let mut text = String::new();
    for (axis, stride, step) in [(0, 3, 1), (9, 1, 3)] {
        for cell in (0..9).map(|index| index / 3 * stride + index % 3 * step).enumerate() {
            text.push(cells[cell.1]);
            text.extend((cell.0 % 3 == 2 || bars >> (axis + cell.1) & 1 == 1).then_some(' '));
        }
    }
    text.split(' ').filter(|word| word.len() > 1).map(String::from).collect()
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn a_barred_grid_fills_exactly_when_brute_force_can(
        words in prop::collection::btree_set("[AB]{2,3}", 4..12),
        (one, other) in (0_u32..1 << 18, 0_u32..1 << 18),
    ) {
        let bars = one & other;
        let is_fill = |cells: &[char]| {
            let entries = barred_entries(cells, bars);
            entries.iter().all(|it| words.contains(it)) && BTreeSet::from_iter(&entries).len() == entries.len()
        };
        let can_fill = (0..512).any(|bits| is_fill(&Vec::from_iter((0..9).map(|at| ['A', 'B'][bits >> at & 1]))));
        let set = (0..18).filter(|bit| bars >> bit & 1 == 1);
        let bars = set.map(|bit| (Position::new(bit % 9 / 3, bit % 3), Axis::BOTH[bit / 9])).collect();
        let list = list(&Vec::from_iter(words.iter().cloned()).join(" "));
        let fill = finished(filler(&list, ".../.../...", &Options { bars, ..Options::default() }, 1)).best();
        prop_assert_eq!(fill.is_some(), can_fill);
        prop_assert!(fill.is_none_or(|it| is_fill(&Vec::from_iter(it.grid.lines().concat().chars()))));
    }
}
