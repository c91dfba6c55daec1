//! From a list and its options to a scramble.

use serde::{Deserialize, Serialize};

use super::{Answer, Phrase, PhraseCell, Scramble, Scrambled};
use crate::engines::scramble::{Parts, scramble};
use crate::kinds::{Info, some_of};
use crate::lexicon::offensive::OffensiveWords;
use crate::limits::WORD_LETTERS;
use crate::text::{Entry, Letter, Spelling, letters, spell};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScrambleOptions {
    /// Whether the words that have clues show them.
    pub clues: bool,
    pub first_letters: bool,
    /// What circled letters are to spell. Empty for nothing.
    pub phrase: String,
}

impl Default for ScrambleOptions {
    fn default() -> Self {
        Self { clues: true, first_letters: false, phrase: String::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScrambleSpec {
    pub info: Info,
    pub entries: Vec<Entry>,
    pub spelling: Spelling,
    pub options: ScrambleOptions,
}

impl ScrambleSpec {
    /// The puzzle, with notices of whatever was left out. It may have no words.
    pub fn make(&self, offensive: &OffensiveWords, seed: u64) -> (Scramble, Vec<String>) {
        self.puzzle(&scramble(&self.words(), &[], offensive, seed))
    }

    /// What there is to scramble, by entry.
    pub fn words(&self) -> Vec<Parts> {
        let parts = |entry: &Entry| self.parts(self.spelling.in_grid(&entry.word));
        self.entries.iter().map(parts).collect()
    }

    fn parts(&self, text: &str) -> Parts {
        let is_break = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let parts = text.split(is_break).map(|part| letters(part, self.spelling));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// As [`Self::make`], with the scrambles of [`Self::words`] given.
    pub fn puzzle(&self, scrambles: &[Option<Parts>]) -> (Scramble, Vec<String>) {
        let (mut words, mut notices) = (Vec::new(), Vec::new());
        for ((entry, word), parts) in self.entries.iter().zip(self.words()).zip(scrambles) {
            match parts {
                Some(parts) => words.push(self.scrambled(entry, word.concat(), parts.clone())),
                None => notices.push(format!("{} {}", entry.word, Self::why_left_out(&word))),
            }
        }
        let (info, language) = (self.info.clone(), self.spelling.language.unwrap_or_default());
        let mut puzzle = Scramble { info, language, words, phrase: Phrase::default() };
        notices.extend(self.add_phrase(&mut puzzle));
        (puzzle, notices)
    }

    /// The rest of a sentence that starts with the word.
    pub fn why_left_out(word: &Parts) -> &'static str {
        match word.iter().all(|part| part.iter().all(|letter| *letter == part[0])) {
            true => "is left out: its letters have no other order.",
            false => "is left out: the other orders of its letters are listed words, or are rude.",
        }
    }

    fn scrambled(&self, entry: &Entry, letters: Vec<Letter>, parts: Parts) -> Scrambled {
        let article = entry.word.strip_suffix(self.spelling.in_grid(&entry.word));
        Scrambled {
            parts,
            article: article.unwrap_or_default().trim().into(),
            clue: if self.options.clues { entry.clue.trim().into() } else { String::new() },
            first: letters.first().filter(|_| self.options.first_letters).cloned(),
            answer: Some(Answer { written: entry.word.clone(), letters }),
        }
    }

    /// Circles a letter for each of the phrase's, spread over the words. Returns any notice.
    fn add_phrase(&self, puzzle: &mut Scramble) -> Option<String> {
        let wanted = self.parts(&self.options.phrase);
        if wanted.concat().len() > WORD_LETTERS {
            let limit = format!("over the limit of {WORD_LETTERS} letters");
            return Some(format!("The final phrase is {limit}, so it is left out."));
        }
        let (mut free, mut lacking) = (free_letters(puzzle), Vec::new());
        let mut circled = vec![0; puzzle.words.len()];
        let mut cell = |letter: &Letter| {
            let places = free.iter().enumerate().filter(|(_, it)| it.0 == letter);
            let Some((index, _)) = places.min_by_key(|(_, it)| circled[it.1]) else {
                lacking.push(letter.clone());
                return PhraseCell::Given(letter.clone());
            };
            let (_, word, at) = free.remove(index);
            circled[word] += 1;
            PhraseCell::Circled(word, at)
        };
        let parts = wanted.iter().map(|part| part.iter().map(&mut cell).collect()).collect();
        let phrase = Phrase { written: self.options.phrase.trim().into(), parts };
        lacking.sort();
        let tally = |same: &[Letter]| match same.len() {
            1 => spell(same),
            count => format!("{} ({count} times)", same[0]),
        };
        let lacking = some_of(lacking.chunk_by(PartialEq::eq).map(tally).collect());
        if phrase.circles().is_empty() {
            return lacking.map(|it| format!("The final phrase is left out. The words lack {it}."));
        }
        puzzle.phrase = phrase;
        lacking.map(|it| format!("The words lack {it}, so the final phrase has that filled in."))
    }
}

/// Each letter that may be circled, with its word and place. It is not one that is given, and it
/// is the same whichever of its twins' answers the solver writes there.
fn free_letters(puzzle: &Scramble) -> Vec<(&Letter, usize, usize)> {
    let letter = |word: usize, at: usize| puzzle.words[word].answer.as_ref()?.letters.get(at);
    let mut free = Vec::new();
    for group in puzzle.twins() {
        let model = &puzzle.words[group[0]];
        for at in usize::from(model.first.is_some())..model.length() {
            if group.iter().all(|&word| letter(word, at) == letter(group[0], at)) {
                free.extend(group.iter().filter_map(|&word| Some((letter(word, at)?, word, at))));
            }
        }
    }
    free
}
