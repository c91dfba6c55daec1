//! Taking apart the clues of .puz, .xd and text, where the links and the enumeration of each are
//! written into its one line.

use std::collections::{HashMap, HashSet};

use crate::grid::{Axis, Segment, SlotName};
use crate::kinds::crossword::{Clue, Crossword};
use crate::text::enumeration;

type Segments = HashMap<SlotName, Segment>;

pub fn take_apart(crossword: &mut Crossword) {
    let segments: Segments = crossword.slots().iter().map(|it| (it.name, it.segment)).collect();
    for clue in &mut crossword.clues {
        if let Some((later, text)) = links(clue, &segments) {
            (clue.continued, clue.text) = (later, text);
        }
    }
    let references = |clue: &Clue| {
        let text = format!("See {}", clue.slot);
        clue.continued.iter().map(|&later| (later, text.clone())).collect::<Vec<_>>()
    };
    let references: HashSet<_> = crossword.clues.iter().flat_map(references).collect();
    crossword.clues.retain(|clue| !references.contains(&(clue.slot, clue.text.clone())));

    if is_enumerated(crossword, &segments) {
        for clue in &mut crossword.clues {
            if let Some((text, lengths)) = enumeration::split(&clue.text) {
                (clue.text, clue.enumeration) = (text.into(), lengths.into());
            }
        }
    }
}

/// The later slots and the text of a clue such as "& 3 Down: Arctic hunter".
fn links(clue: &Clue, segments: &Segments) -> Option<(Vec<SlotName>, String)> {
    let (names, text) = clue.text.strip_prefix("& ")?.split_once(':')?;
    let slot = |name: &str| {
        let (number, axis) = name.split_once(' ')?;
        let axis = Axis::BOTH.into_iter().find(|it| it.to_string() == axis)?;
        Some(SlotName { axis, number: number.parse().ok()? }).filter(|it| segments.contains_key(it))
    };
    Some((names.split(" & ").map(slot).collect::<Option<_>>()?, text.trim().into()))
}

/// Whether most clues end with the length of their answer. In any other puzzle, a number in
/// brackets is a year or a remark.
fn is_enumerated(crossword: &Crossword, segments: &Segments) -> bool {
    let ends_with_length = |clue: &&Clue| {
        let cells =
            || clue.slots().filter_map(|it| segments.get(&it)).flat_map(|it| it.positions());
        let lights = cells().filter_map(|at| crossword.grid[at].light());
        let letters = lights.map(|light| light.solution.chars().count().max(1)).sum();
        let counted = enumeration::split(&clue.text).map(|(_, it)| enumeration::total(it));
        counted.is_some_and(|counted| [cells().count(), letters].contains(&counted))
    };
    let written = || crossword.clues.iter().filter(|clue| !clue.text.is_empty());
    2 * written().filter(ends_with_length).count() > written().count()
}
