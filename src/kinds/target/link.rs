//! A Target in a link.

use serde::{Deserialize, Serialize};

use super::{TargetPuzzle, Targets, Variant};
use crate::kinds::Puzzle;
use crate::kinds::link::Linked;
use crate::kinds::link::parts::{WireInfo, info, wire_info};

/// Letters; centre, shortest length and, for a cousin, its variant; plurals, rules, targets,
/// answers and unlisted words.
#[derive(Serialize, Deserialize)]
pub struct Link(
    WireInfo,
    String,
    Vec<usize>,
    bool,
    String,
    [usize; 3],
    Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<String>,
);

impl Linked for TargetPuzzle {
    type Link = Link;

    fn link(&self) -> Link {
        let Self {
            info,
            variant,
            letters,
            centre,
            shortest,
            plurals,
            rules,
            targets,
            answers,
            unlisted,
        } = self.clone();
        let mut numbers = vec![centre, shortest];
        numbers.extend((variant != Variant::Target).then_some(variant as usize));
        let (letters, targets) = (letters.iter().collect(), targets.named().map(|it| it.1));
        Link(wire_info(&info), letters, numbers, plurals, rules, targets, answers, unlisted)
    }

    fn from_link(link: Link) -> Option<Puzzle> {
        let Link(about, letters, numbers, plurals, rules, targets, answers, unlisted) = link;
        let (centre, shortest, variant) = match numbers[..] {
            [centre, shortest] => (centre, shortest, Variant::Target),
            [centre, shortest, variant] => (centre, shortest, *Variant::ALL.get(variant)?),
            _ => return None,
        };
        let [good, very_good, excellent] = targets;
        Some(Puzzle::Target(Self {
            info: info(about),
            variant,
            letters: letters.chars().collect(),
            targets: Targets { good, very_good, excellent },
            centre,
            shortest,
            plurals,
            rules,
            answers,
            unlisted,
        }))
    }
}
