//! Anagrams of several everyday words.
//!
//! A depth-first search takes a word at a time from the letters that are left, and looks the last
//! one up by its letters. With no shape to fit, it takes the longest word first, and so meets each
//! set of words once. With a shape, it takes them in the order that they stand.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Id, Match, Matches, Rack, Shape, Vocabulary};

/// More words than this are tried only if fewer make nothing, or if an enumeration asks for them.
const USUAL_WORDS: usize = 3;
const MOST_WORDS: usize = 6;
/// The work that a search may do, in tests of one word, so that typing never waits for it.
const BUDGET: usize = 2_500_000;
const LOOK_UP_COST: usize = 10;
const MOST_ANAGRAMS: usize = 10_000;
/// Added to each word's rank, so that two fair words come before three very common ones.
const WORD_COST: usize = 30;
/// Words of one or two letters fit anywhere, and mostly make nonsense.
const SHORT_WORD_COST: usize = 15;

/// The count of each letter in a field of its own, under a spare bit that a borrow would clear.
type Packed = u128;

#[derive(Clone, Copy)]
struct Word {
    id: Id,
    letters: Packed,
    length: usize,
}

struct Anagrams<'a> {
    vocabulary: &'a Vocabulary,
    shape: &'a Shape,
    size: usize,
    spare_bits: Packed,
    by_letters: HashMap<Packed, Vec<Word>>,
    chosen: Vec<Word>,
    found: Vec<Vec<Id>>,
    /// The sets of words in `found`.
    seen: HashSet<Vec<Id>>,
    work: usize,
}

/// Adds them after the entries that are anagrams by themselves.
pub fn add(vocabulary: &Vocabulary, rack: &Rack, shape: &Shape, found: &mut Matches) {
    if shape.lengths().len() == 1 || shape.length().is_some_and(|length| length != rack.size()) {
        return;
    }
    let (mut ones, mut spare_bits, mut all, mut shift) = ([0; 26], 0, 0, 0);
    for (one, letter) in ones.iter_mut().zip(b'A'..) {
        let count = rack.counts().count(letter);
        let Some(top_bit) = count.checked_ilog2() else { continue };
        *one = 1 << shift;
        all += *one * count as Packed;
        shift += top_bit + 2;
        spare_bits |= 1 << (shift - 1);
    }
    let usable = vocabulary.named().filter(|(_, it)| it.is_everyday && rack.can_spell(&it.key));
    let mut words: Vec<_> = usable
        .map(|(id, entry)| {
            let letters = entry.key.bytes().map(|letter| ones[usize::from(letter - b'A')]).sum();
            Word { id, letters, length: entry.key.len() }
        })
        .collect();
    words.sort_by_key(|word| (Reverse(word.length), vocabulary[word.id].rank));
    let mut by_letters = HashMap::<_, Vec<_>>::new();
    words.iter().for_each(|&word| by_letters.entry(word.letters).or_default().push(word));

    let (size, (chosen, seen, work)) = (rack.size(), Default::default());
    let mut search = Anagrams {
        vocabulary,
        shape,
        size,
        spare_bits,
        by_letters,
        chosen,
        found: Vec::new(),
        seen,
        work,
    };
    let counts = match shape.lengths().len() {
        0 => 2..=MOST_WORDS,
        given => given..=given,
    };
    for count in counts {
        if count <= USUAL_WORDS || search.found.is_empty() {
            search.extend(&words, all, size, count);
        }
    }
    found.is_cut_short = search.is_spent();
    let cost = |&id: &Id| {
        let entry = &vocabulary[id];
        usize::from(entry.rank) + WORD_COST + if entry.key.len() < 3 { SHORT_WORD_COST } else { 0 }
    };
    search.found.sort_by_cached_key(|ids| ids.iter().map(cost).sum::<usize>());
    merge(vocabulary, search.found, &mut found.list);
}

/// Words that spell one of the entries are not listed twice. They give a bare entry its breaks.
fn merge(vocabulary: &Vocabulary, anagrams: Vec<Vec<Id>>, list: &mut Vec<Match>) {
    let entries: Vec<_> = list.iter().map(|it| &vocabulary[it.ids()[0]]).collect();
    for mut ids in anagrams {
        let mut phrases = entries.iter().map(|it| (it.is_bare || it.is_name_or_phrase, &it.key));
        let spelt =
            phrases.position(|(is_phrase, key)| is_phrase && arrange(vocabulary, key, &mut ids));
        match spelt {
            Some(at) if entries[at].is_bare && list[at].ids().len() == 1 => {
                list[at] = Match::Words(ids);
            }
            Some(at) if entries[at].breaks != 0 => {}
            _ => list.push(Match::Words(ids)),
        }
    }
}

/// Puts words in the order that spells a key, if there is one.
fn arrange(vocabulary: &Vocabulary, key: &str, ids: &mut [Id]) -> bool {
    for at in 0..ids.len() {
        let Some(rest) = key.strip_prefix(vocabulary[ids[at]].key.as_str()) else { continue };
        ids.swap(0, at);
        if arrange(vocabulary, rest, &mut ids[1..]) {
            return true;
        }
        ids.swap(0, at);
    }
    key.is_empty()
}

impl Anagrams<'_> {
    fn is_spent(&self) -> bool {
        self.work > BUDGET || self.found.len() >= MOST_ANAGRAMS
    }

    /// Each of `words` can be spelt from `left`, which has `length` letters for `count` words.
    fn extend(&mut self, words: &[Word], left: Packed, length: usize, count: usize) {
        let is_unshaped = self.shape.is_empty();
        for (at, &word) in words.iter().enumerate() {
            if self.is_spent() || is_unshaped && word.length * count < length {
                return;
            }
            self.work += 1;
            if word.length + count - 1 > length || !self.can_come_next(word, length) {
                continue;
            }
            let (rest, rest_length) = (left - word.letters, length - word.length);
            self.chosen.push(word);
            if count == 2 {
                self.finish(rest, rest_length);
            } else {
                let later = if is_unshaped { &words[at..] } else { words };
                let spare = self.spare_bits;
                let fits = |word: &&Word| ((rest | spare) - word.letters) & spare == spare;
                let narrowed: Vec<_> = later.iter().filter(fits).copied().collect();
                self.work += later.len();
                self.extend(&narrowed, rest, rest_length, count - 1);
            }
            self.chosen.pop();
        }
    }

    fn can_come_next(&self, word: Word, letters_left: usize) -> bool {
        let wanted = self.shape.lengths().get(self.chosen.len());
        wanted.is_none_or(|&wanted| wanted == word.length)
            && self.shape.allows_at(self.size - letters_left, &self.vocabulary[word.id].key)
    }

    fn finish(&mut self, left: Packed, length: usize) {
        self.work += LOOK_UP_COST;
        if self.shape.is_empty() && self.chosen.last().is_some_and(|it| it.length < length) {
            return;
        }
        for last in self.by_letters.get(&left).into_iter().flatten() {
            self.work += LOOK_UP_COST * self.chosen.len();
            let ids: Vec<_> = self.chosen.iter().chain([last]).map(|word| word.id).collect();
            let key: String = ids.iter().map(|&id| self.vocabulary[id].key.as_str()).collect();
            let mut set = ids.clone();
            set.sort_unstable();
            if self.shape.fits(&key) && self.seen.insert(set) {
                self.found.push(ids);
            }
        }
    }
}
