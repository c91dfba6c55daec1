//! Conflict-directed backjumping: finds the decisions that left a slot without a word, so that the
//! search goes straight back to the last of them and does not rework corners that had no part.
//!
//! The trail is read backwards, keeping for each slot the positions whose lost letters still need
//! explaining. An event that explains one brings in its own causes.

use super::ids::SlotId;
use super::structure::Structure;
use super::trail::{Blame, Cause, Event, Trail};

/// Beside a slot's positions, the bit that stands for the words it lost to other slots' claims.
const BANS: u64 = 1 << 63;
const EVERYTHING: u64 = u64::MAX;

/// Levels whose decisions are together enough to leave `failed` without a word.
pub fn blame(structure: &Structure, trail: &Trail, failed: SlotId) -> Blame {
    let mut blame = Blame::default();
    let mut unexplained = vec![0; structure.slots.len()];
    unexplained[failed] = EVERYTHING;
    let mut level = trail.levels.len();
    for &event in trail.events.iter().rev() {
        match event {
            Event::Banned { slot, owner } => {
                if unexplained[slot] & BANS != 0 {
                    unexplained[owner] = EVERYTHING;
                }
            }
            Event::Narrowed { cell, cause: Cause::Slot(slot), .. } => {
                // A slot loses no words by narrowing its own cell: only the crossing slot does.
                let [Some(across), Some(down)] = structure.seats[cell] else { continue };
                let (own, crossing) =
                    if across.slot == slot { (across, down) } else { (down, across) };
                if unexplained[crossing.slot] >> crossing.position & 1 != 0 {
                    unexplained[slot] |= !(1 << own.position);
                }
            }
            Event::Narrowed { cell, cause: Cause::Refutation(index), .. } => {
                if structure
                    .seats(cell)
                    .any(|seat| unexplained[seat.slot] >> seat.position & 1 != 0)
                {
                    blame.include(&trail.blames[index as usize]);
                }
            }
            Event::Narrowed { cell, cause: Cause::Decision, .. } => {
                level -= 1;
                for seat in structure.seats(cell) {
                    if unexplained[seat.slot] >> seat.position & 1 != 0 {
                        blame.insert(level);
                        // The decision alone rules out every other letter, whatever went before.
                        unexplained[seat.slot] ^= 1 << seat.position;
                    }
                }
            }
        }
    }
    blame
}
