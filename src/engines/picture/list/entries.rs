//! Groups a line's words into what might be entries of a list. The grid tells a phrase from
//! neighbouring words, and both from a sentence.

use std::ops::Range;

use super::matching::{Matcher, Placement};
use super::page::Area;
use super::signs::{CLEAR, Sign, Word};

const MOST_WORDS: usize = 5;

#[derive(Clone, Debug)]
pub struct Entry {
    /// With the spaces of a phrase.
    pub signs: Vec<Sign>,
    pub area: Area,
    pub placement: Option<Placement>,
    pub is_clipped: bool,
    /// It is one of several that only spaces or commas divide.
    pub is_run_on: bool,
}

impl Entry {
    fn of(words: &[Word], matcher: &Matcher) -> Self {
        let signs = signs_of(words);
        Self {
            placement: matcher.place(&signs),
            signs,
            area: words.iter().fold(words[0].area, |area, word| area.with(word.area)),
            is_clipped: words.iter().any(|word| word.is_clipped),
            is_run_on: false,
        }
    }

    pub fn letters(&self) -> impl Iterator<Item = &Sign> {
        self.signs.iter().filter(|sign| sign.is_letter())
    }

    /// As it was read, without bullets, numbers or the punctuation round it.
    pub fn text(&self) -> String {
        tidy(self.signs.iter().map(|sign| sign.character))
    }

    pub fn evidence(&self) -> f32 {
        self.placement.as_ref().map_or(f32::MIN, |placement| placement.evidence)
    }
}

pub fn tidy(characters: impl Iterator<Item = char>) -> String {
    let kept: String = characters.filter(|&it| it.is_alphabetic() || " -'.".contains(it)).collect();
    let trimmed = kept.trim_matches(|it: char| !it.is_alphabetic());
    trimmed.replace("- ", "-").replace(" -", "-").replace("--", "-")
}

pub fn of_lines(lines: &[Vec<Word>], matcher: &Matcher) -> Vec<Entry> {
    let mut phrases = Vec::new();
    for line in lines {
        let has_commas = line.iter().filter(|word| ends_with(word, ",")).count() >= 2;
        let parts = line.chunk_by(|word, next| !is_break(word, next)).map(without_marks);
        let whole = parts.filter(|it| !it.is_empty() && !it.iter().any(|word| word.is_cut_short));
        phrases.extend(whole.map(|words| (words.to_vec(), has_commas)));
    }
    unmask_tick_boxes(phrases.iter_mut().map(|phrase| &mut phrase.0[..]), matcher);
    let readings: Vec<_> = phrases
        .iter()
        .map(|(words, has_commas)| (&words[..], divide(words, matcher), *has_commas))
        .collect();
    let runs_on =
        readings.iter().any(|(_, parts, _)| parts.iter().filter(|it| is_sure(it)).count() >= 3);

    let mut entries = Vec::new();
    for (words, parts, has_commas) in readings {
        if parts.len() == 1 || are_separate(&parts, runs_on) {
            let parts: Vec<_> =
                parts.into_iter().filter(|part| part.letters().count() > 1).collect();
            let is_run_on = has_commas || parts.len() > 1;
            entries.extend(parts.into_iter().map(|part| Entry { is_run_on, ..part }));
        } else if words.len() <= 3 {
            entries.push(Entry { is_run_on: has_commas, ..Entry::of(words, matcher) });
        }
    }
    entries
}

fn is_sure(entry: &Entry) -> bool {
    entry.evidence() > 1.0
}

/// Whether enough of the parts are in the grid for each to be an entry. Otherwise they are a phrase
/// that is not there, or a sentence. Less will do on a page whose list is known to run on.
fn are_separate(parts: &[Entry], runs_on: bool) -> bool {
    let letters = |part: &Entry| part.letters().count();
    let found: usize = parts.iter().filter(|part| part.placement.is_some()).map(letters).sum();
    let all: usize = parts.iter().map(letters).filter(|&count| count > 1).sum();
    let percent = match (runs_on, parts.len()) {
        (true, _) => 45,
        (false, 3..) => 65,
        (false, _) => 100,
    };
    found >= all || 100 * found >= percent * all && parts.iter().any(is_sure)
}

/// A tick box may be read as a round letter. It is not one, if most such phrases suit the grid better
/// without it.
fn unmask_tick_boxes<'a>(phrases: impl Iterator<Item = &'a mut [Word]>, matcher: &Matcher) {
    let mut votes = 0;
    let mut round = Vec::new();
    for words in phrases.filter(|words| words.len() <= MOST_WORDS) {
        let signs = signs_of(words);
        if "OCDQ".contains(signs[0].character) {
            let [with, without] = [&signs[..], &signs[1..]].map(|signs| {
                let exact = matcher.place(signs).filter(|placement| placement.clashes.is_empty());
                exact.map_or(0.0, |placement| placement.evidence.max(0.0))
            });
            votes += i32::from(without > 0.0) * if without >= with { 1 } else { -1 };
            round.extend((without >= with).then_some(&mut words[0].signs[0]));
        }
    }
    for sign in round.into_iter().filter(|_| votes >= 3) {
        *sign = Sign { character: '•', instead: [CLEAR; 26], spurious: 0.0, ..*sign };
    }
}

fn signs_of(words: &[Word]) -> Vec<Sign> {
    let mut signs = words[0].signs.clone();
    for word in &words[1..] {
        let (before, instead) = (word.signs[0].before, [CLEAR; 26]);
        signs.push(Sign { character: ' ', instead, before, after: before, spurious: 0.0 });
        signs.extend_from_slice(&word.signs);
    }
    signs
}

fn ends_with(word: &Word, marks: &str) -> bool {
    word.signs.last().is_some_and(|sign| marks.contains(sign.character))
}

fn is_mark(word: &Word) -> bool {
    !word.signs.iter().any(Sign::is_letter)
}

/// Such as a scrap of a rule, which might be I or l.
fn is_speck(word: &Word) -> bool {
    matches!(&word.signs[..], [sign] if sign.clarity() < 2.0)
}

fn is_break(word: &Word, next: &Word) -> bool {
    let advance = word.area.width() / word.signs.len() as f32;
    ends_with(word, ",:")
        || is_mark(next)
        || next.signs[0].character == '•'
        || next.area.left - word.area.right > 1.7 * word.area.height().max(1.4 * advance)
}

fn without_marks(words: &[Word]) -> &[Word] {
    &words[words.iter().take_while(|word| is_mark(word)).count()..]
}

/// The division of the words that the grid bears out best. A word that is not in it stands alone.
fn divide(words: &[Word], matcher: &Matcher) -> Vec<Entry> {
    // For each count of words, the best worth and the last entry that gives it.
    let mut best: Vec<(f32, Range<usize>, Option<Entry>)> = vec![(0.0, 0..0, None)];
    for end in 1..=words.len() {
        let starts = end.saturating_sub(MOST_WORDS)..end;
        let ways =
            starts.filter(|&it| it + 1 == end || !is_speck(&words[it])).filter_map(|start| {
                let entry = Entry::of(&words[start..end], matcher);
                let is_exact = entry.placement.as_ref().is_some_and(|it| it.clashes.is_empty());
                let worth =
                    best[start].0 + entry.evidence().max(0.0) + f32::from(u8::from(is_exact));
                (entry.placement.is_some() || start + 1 == end).then_some((
                    worth,
                    start..end,
                    Some(entry),
                ))
            });
        let way = ways.rev().max_by(|one, other| one.0.total_cmp(&other.0));
        best.extend(way);
    }
    let (mut parts, mut end) = (Vec::new(), words.len());
    while let Some(entry) = best[end].2.take() {
        parts.push(entry);
        end = best[end].1.start;
    }
    parts.reverse();
    parts
}
