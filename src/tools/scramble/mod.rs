//! Making a word scramble. A word keeps its scramble while the rest of the list is edited.

#[cfg(feature = "app")]
mod page;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::worksheet::{Need, Words, Work, Worksheet, WorksheetTool};
use crate::engines::scramble::{Parts, is_arrangement};
use crate::job::worker::{Outcome, Request};
use crate::kinds::scramble::{Scramble, ScrambleOptions, ScrambleSpec, Scrambled};
use crate::kinds::{Kind, Puzzle};
use crate::text::{Entry, Spelling};

pub type ScrambleTool = WorksheetTool<Scrambles>;

/// The letters of each word, with its scramble if it can have one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scrambles(Vec<(Parts, Option<Parts>)>);

fn spec(words: &Words, options: ScrambleOptions) -> ScrambleSpec {
    let Words { info, entries, spelling } = words;
    ScrambleSpec { info: info.clone(), entries: entries.clone(), spelling: *spelling, options }
}

impl Scrambles {
    /// For each of some words, what was made of it, if it was in the list then.
    fn of(&self, words: &[Parts]) -> Vec<Option<Option<Parts>>> {
        // A backup can hold anything.
        let sound = self.0.iter().filter(|(word, it)| it.iter().all(|it| is_arrangement(it, word)));
        let known: HashMap<_, _> = sound.map(|(word, scrambled)| (word, scrambled)).collect();
        words.iter().map(|word| known.get(word).copied().cloned()).collect()
    }
}

impl Worksheet for Scrambles {
    const COLLECTION: &str = "scramble";
    const KIND: &str = Scramble::NAME;
    const NEEDS_CLUES: bool = false;

    type Options = ScrambleOptions;

    fn need(&self, words: &Words, is_afresh: bool, seed: u64) -> Need<Self> {
        let words = spec(words, ScrambleOptions::default()).words();
        let known = self.of(&words);
        let is_made = words.len() == self.0.len() && known.iter().all(Option::is_some);
        if words.is_empty() || is_made && !is_afresh {
            return Need::Nothing;
        }
        let kept = known.into_iter().filter(|_| !is_afresh).map(Option::flatten).collect();
        Need::Ask(Box::new(Request::Scramble { words, kept, seed }))
    }

    fn of_reply(request: &Request, outcome: Outcome) -> Option<Self> {
        let (Request::Scramble { words, .. }, Outcome::Scrambles(made)) = (request, outcome) else {
            return None;
        };
        Some(Self(words.iter().cloned().zip(made).collect()))
    }

    fn puzzle(&self, words: &Words, options: &ScrambleOptions) -> (Option<Puzzle>, Vec<String>) {
        let mut spec = spec(words, options.clone());
        let known = self.of(&spec.words());
        let answered =
            spec.entries.into_iter().zip(known).filter_map(|(it, made)| Some((it, made?)));
        let scrambles: Vec<_>;
        (spec.entries, scrambles) = answered.unzip();
        let (puzzle, notices) = spec.puzzle(&scrambles);
        ((!puzzle.words.is_empty()).then_some(Puzzle::Scramble(puzzle)), notices)
    }

    fn work_of(puzzle: &Puzzle) -> Option<Work<Self>> {
        let Puzzle::Scramble(Scramble { info, language, words, phrase }) = puzzle else {
            return None;
        };
        let answers: Vec<_> = words.iter().map(|it| it.answer.as_ref()).collect::<Option<_>>()?;
        let cells: Vec<_> = answers.iter().map(|it| (&*it.written, it.letters.clone())).collect();
        let in_language = Spelling::all().filter(|it| it.language == Some(*language));
        let spelling = in_language
            .into_iter()
            .find(|it| cells.iter().all(|(word, letters)| it.cells(word) == *letters))
            .unwrap_or_else(|| Spelling::of_grid(&cells));
        let entry =
            |(word, (written, _)): (&Scrambled, &(&str, _))| Entry::new(*written, &word.clue);
        let entries = words.iter().zip(&cells).map(entry).collect();
        let list = Words { info: info.clone(), entries, spelling };
        let options = ScrambleOptions {
            first_letters: words.iter().any(|word| word.first.is_some()),
            phrase: phrase.written.clone(),
            ..ScrambleOptions::default()
        };
        let scrambles = words.iter().map(|word| Some(word.parts.clone()));
        let made = Self(spec(&list, options.clone()).words().into_iter().zip(scrambles).collect());
        Some(Work { options, made, ..Work::of_words(list) })
    }
}
