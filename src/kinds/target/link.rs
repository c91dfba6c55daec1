//! A Target in a link.

use serde::{Deserialize, Serialize};

use super::{TargetPuzzle, Targets};
use crate::kinds::Puzzle;
use crate::kinds::link::Linked;
use crate::kinds::link::parts::{WireInfo, info, wire_info};

/// Letters, centre and shortest length, plurals, rules, targets, answers and unlisted words.
#[derive(Serialize, Deserialize)]
pub struct Link(
    WireInfo,
    String,
    [usize; 2],
    bool,
    String,
    [usize; 3],
    Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<String>,
);

impl Linked for TargetPuzzle {
    type Link = Link;

    fn link(&self) -> Link {
        let Self { info, letters, centre, shortest, plurals, rules, targets, answers, unlisted } =
            self.clone();
        let (letters, targets) = (letters.iter().collect(), targets.named().map(|it| it.1));
        Link(
            wire_info(&info),
            letters,
            [centre, shortest],
            plurals,
            rules,
            targets,
            answers,
            unlisted,
        )
    }

    fn from_link(link: Link) -> Option<Puzzle> {
        let Link(about, letters, [centre, shortest], plurals, rules, targets, answers, unlisted) =
            link;
        let [good, very_good, excellent] = targets;
        Some(Puzzle::Target(Self {
            info: info(about),
            letters: letters.chars().collect::<Vec<_>>().try_into().ok()?,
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
