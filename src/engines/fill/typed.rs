//! Which of a pattern's complete entries someone meant, and which only their crossings spell.

use crate::grid::{Pattern, Segment, Slot, count_slots};

/// The complete entries, without those that are wholly made of the letters of *evident* ones.
///
/// An entry is evident if `is_known` to have been typed, or if it has a cell that no other
/// complete entry has. Inside a finished region neither direction is evident, and both count.
pub fn typed_entries(
    pattern: &Pattern,
    slots: &[Slot],
    is_known: impl Fn(Segment) -> bool,
) -> Vec<Segment> {
    let mut complete = slots.to_vec();
    complete.retain(|slot| slot.segment.positions().all(|at| pattern[at].letter().is_some()));
    let entries_at = count_slots(pattern.size(), &complete);
    let is_evident = |slot: &Slot| {
        is_known(slot.segment) || slot.segment.positions().any(|at| entries_at[at] == 1)
    };
    let (mut typed, mut others): (Vec<_>, Vec<_>) = complete.into_iter().partition(is_evident);
    let evident_at = count_slots(pattern.size(), &typed);
    others.retain(|slot| slot.segment.positions().any(|at| evident_at[at] == 0));
    typed.extend(others);
    typed.iter().map(|slot| slot.segment).collect()
}
