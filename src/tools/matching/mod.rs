//! Making a matching puzzle. Its clues keep their order for as long as that is fair.

#[cfg(feature = "app")]
mod page;

use serde::{Deserialize, Serialize};

use super::worksheet::{Need, Words, Work, Worksheet, WorksheetTool};
use crate::job::worker::{Outcome, Request};
use crate::kinds::matching::{Matching, MatchingSpec};
use crate::kinds::{Kind, Puzzle};
use crate::text::{Entry, Spelling};

pub type MatchingTool = WorksheetTool<ClueOrder>;

/// By row, which of the list's different clues stands there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClueOrder(Vec<usize>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NoOptions {}

fn spec(Words { info, entries, spelling }: &Words) -> MatchingSpec {
    let language = spelling.language.unwrap_or_default();
    MatchingSpec { info: info.clone(), entries: entries.clone(), language }
}

impl Worksheet for ClueOrder {
    const COLLECTION: &str = "matching";
    const KIND: &str = Matching::NAME;
    const NEEDS_CLUES: bool = true;

    type Options = NoOptions;

    fn need(&self, words: &Words, is_afresh: bool, seed: u64) -> Need<Self> {
        let spec = spec(words);
        let order = (is_afresh || spec.puzzle(&self.0).is_none()).then(|| spec.order(seed));
        order.filter(|it| *it != self.0).map_or(Need::Nothing, |it| Need::Become(Self(it)))
    }

    fn of_reply(_: &Request, _: Outcome) -> Option<Self> {
        None
    }

    fn puzzle(&self, words: &Words, _: &NoOptions) -> (Option<Puzzle>, Vec<String>) {
        let spec = spec(words);
        let puzzle = spec.puzzle(&self.0).map(Puzzle::Matching);
        let notices = Vec::from_iter(spec.left_out().filter(|_| puzzle.is_some()));
        (puzzle, notices)
    }

    fn work_of(puzzle: &Puzzle) -> Option<Work<Self>> {
        let Puzzle::Matching(it) = puzzle else { return None };
        let entry = |(word, &clue): (&String, &usize)| Entry::new(word, &it.clues[clue]);
        let entries: Vec<_> = it.words.iter().zip(&it.answers).map(entry).collect();
        // The list will number its clues as it first meets them.
        let (mut numbers, mut met) = (vec![None; it.clues.len()], 0..);
        for &clue in &it.answers {
            numbers[clue] = numbers[clue].or_else(|| met.next());
        }
        let made = Self(numbers.into_iter().flatten().collect());
        let spelling = Spelling { language: Some(it.language), ..Spelling::default() };
        let words = Words { info: it.info.clone(), entries, spelling };
        it.has_answers().then(|| Work { made, ..Work::of_words(words) })
    }
}
