//! A crossword's clues as a solver reads them, on paper or in a format that has only plain text.

use std::collections::HashMap;

use super::one_line;
use crate::grid::{Segment, SlotName};
use crate::kinds::crossword::{Clue, Crossword};
use crate::text::enumeration;

pub struct ListedClue {
    pub name: SlotName,
    /// `None` if the clue names a slot that the grid lacks.
    pub segment: Option<Segment>,
    /// On one line. Empty if nobody has written it.
    pub text: String,
    /// With its brackets. Empty if there is none, or the text already ends with one.
    pub enumeration: String,
}

impl ListedClue {
    pub fn with_enumeration(&self) -> String {
        format!("{} {}", self.text, self.enumeration).trim().to_owned()
    }

    /// As a file has it. An unwritten clue stays empty, unless it has word breaks to give.
    pub fn for_file(&self) -> String {
        let evident = self.segment.is_some_and(|at| self.enumeration == format!("({})", at.len));
        if evident && self.text.is_empty() { String::new() } else { self.with_enumeration() }
    }
}

/// Every clue and every slot, in order. The later slots of a linked clue refer to its first.
pub fn listed_clues(crossword: &Crossword) -> Vec<ListedClue> {
    let segments: HashMap<_, _> =
        crossword.slots().into_iter().map(|slot| (slot.name, slot.segment)).collect();
    let mut listed = Vec::new();
    let mut unclued = segments.clone();
    let first_slots: HashMap<_, _> = crossword
        .clues
        .iter()
        .flat_map(|clue| clue.continued.iter().map(|&later| (later, clue.slot)))
        .collect();
    for clue in &crossword.clues {
        let text = linked_text(clue);
        if text.is_empty() && first_slots.contains_key(&clue.slot) {
            continue;
        }
        let mut enumeration = format!("({})", one_line(&clue.enumeration));
        let has_its_own = enumeration::split(&text).is_some_and(|(_, own)| {
            enumeration::total(own) == enumeration::total(&clue.enumeration)
        });
        if clue.enumeration.is_empty() || has_its_own || text.ends_with(&enumeration) {
            enumeration.clear();
        }
        let segment = segments.get(&clue.slot).copied();
        listed.push(ListedClue { name: clue.slot, segment, text, enumeration });
        unclued.remove(&clue.slot);
    }
    listed.extend(unclued.into_iter().map(|(name, segment)| ListedClue {
        name,
        segment: Some(segment),
        text: first_slots.get(&name).map(|first| format!("See {first}")).unwrap_or_default(),
        enumeration: String::new(),
    }));
    listed.sort_by_key(|clue| clue.name);
    listed
}

/// As in "& 3 Down: Arctic hunter", to follow the clue's own number.
fn linked_text(clue: &Clue) -> String {
    let text = one_line(&clue.text);
    if clue.continued.is_empty() {
        return text;
    }
    let later: Vec<_> = clue.continued.iter().map(|name| format!("& {name}")).collect();
    format!("{}: {text}", later.join(" ")).trim_end().to_owned()
}
