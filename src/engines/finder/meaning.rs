//! Putting matches in order of how near they are to a meaning.
//!
//! A random walk of three steps starts from each term of the clue. An answer scores the logarithm
//! of how likely each walk is to reach it, so one that is near every term beats one that is very
//! near a single term. The constants were tuned on other clues than the benchmark's.

use super::links::{Clue, Links};
use super::{Entry, Id, Match, Matches, Shape, Vocabulary};

/// What the chance of being at a term after each step counts for.
const STEP_WEIGHTS: [f32; 3] = [1.0, 2.0, 1.0];
/// A walk goes no further along links that would each carry less than this.
const LEAST_FLOW: f32 = 3e-5;
/// Nearness well below this counts for nothing.
const FAINT: f32 = 1e-4;
/// A term with links of this weight in all, such as PERSON, counts for half.
const VAGUE_TOTAL: f32 = 1_000.0;
/// Added to an answer's total, so that one with few links does not seem near by chance.
const LEAST_TOTAL: f32 = 5.0;
const COST_PER_RANK: f32 = 0.02;
/// For a plural or a tense that the clue has too, and for one that it has not.
const AGREEMENT: f32 = 0.1;
const DISAGREEMENT: f32 = -1.5;
/// For a phrase, where one length was given.
const UNEXPECTED_PHRASE: f32 = -1.0;
/// For the answer of this very clue.
const CERTAINTY: f32 = 8.0;
/// With no letters to go by, only so many are kept, and none under this share of the best score.
const MOST_BY_MEANING_ALONE: usize = 60;
const SHARE_OF_BEST: f32 = 0.4;

/// How near each entry is to one clue.
pub struct Meaning<'a> {
    vocabulary: &'a Vocabulary,
    links: &'a Links,
    clue: Clue,
    /// By term.
    nearness: Vec<f32>,
    /// The entries that have this very clue.
    answers: Vec<Id>,
    /// Of the clue's inflected words.
    endings: Vec<char>,
}

impl<'a> Meaning<'a> {
    pub fn new(text: &str, vocabulary: &'a Vocabulary, links: &'a Links) -> Self {
        let clue = Clue::of(text, vocabulary);
        let (mut nearness, fingerprint) = (nearness(links, &clue.terms), clue.fingerprint());
        let answers = links.answers.iter().filter(|it| it.0 == fingerprint).map(|it| it.1);
        let answers: Vec<_> = answers.collect();
        // A clue may be all small words, from which no walk starts.
        answers.iter().for_each(|&id| nearness[vocabulary[id].base as usize] += FAINT);
        let ids = clue.words().filter_map(|word| vocabulary.id(word));
        let endings = ids.filter_map(|id| ending(vocabulary, id)).collect();
        Self { vocabulary, links, clue, nearness, answers, endings }
    }

    pub fn reaches(&self, entry: &Entry) -> bool {
        self.nearness.get(entry.base as usize).is_some_and(|&near| near > 0.0)
    }

    fn score(&self, id: Id, is_one_word: bool) -> Option<f32> {
        let (entry, is_answer) = (&self.vocabulary[id], self.answers.contains(&id));
        // No clue has its own answer in it.
        if !self.reaches(entry) || !is_answer && self.clue.terms.contains(&entry.base) {
            return None;
        }
        let agreement = ending(self.vocabulary, id)
            .map_or(0.0, |it| if self.endings.contains(&it) { AGREEMENT } else { DISAGREEMENT });
        let breaks = if is_one_word && entry.is_phrase() { UNEXPECTED_PHRASE } else { 0.0 };
        let certainty = if is_answer { CERTAINTY } else { 0.0 };
        let rarity = COST_PER_RANK * f32::from(entry.rank);
        Some(self.nearness[entry.base as usize] + agreement + breaks + certainty - rarity)
    }

    /// Unless the matches are already narrow, those that are far from the meaning are dropped.
    pub fn rank(&self, found: &mut Matches, shape: &Shape, is_narrow: bool) {
        let (vocabulary, is_one_word) = (self.vocabulary, shape.lengths().len() == 1);
        let (mut near, mut far): (Vec<(f32, Match)>, Vec<Match>) = Default::default();
        for it in found.list.drain(..).filter(|it| !vocabulary[it.ids()[0]].is_offensive) {
            match it.ids().iter().filter_map(|&id| self.score(id, is_one_word)).reduce(f32::max) {
                Some(score) => near.push((score, it)),
                None if is_narrow => far.push(it),
                None => {}
            }
        }
        near.sort_by(|a, b| b.0.total_cmp(&a.0));
        if let Some(&(best, _)) = near.first().filter(|_| !is_narrow) {
            // Another paper may have another answer to the same clue.
            let best = if self.answers.is_empty() { best } else { best - CERTAINTY };
            near.truncate(MOST_BY_MEANING_ALONE);
            near.retain(|&(score, _)| score >= best.min(best * SHARE_OF_BEST));
        }
        found.list = near.into_iter().map(|(_, it)| it).chain(far).collect();
        let is_linked = |word: &&str| {
            vocabulary.get(word).is_some_and(|it| self.links.totals[it.base as usize] > 0.0)
        };
        let unknown = self.clue.words().filter(|word| !is_linked(word));
        found.unknown = unknown.map(String::from).collect();
    }
}

/// For an inflection: S for a plural or the present tense, G for -ING, and D for any other.
fn ending(vocabulary: &Vocabulary, id: Id) -> Option<char> {
    let entry = &vocabulary[id];
    let ending = entry.key.chars().last().filter(|last| "SG".contains(*last)).unwrap_or('D');
    (entry.base != id).then_some(ending)
}

/// Chances by term, with a list of the terms that have any, since most have none.
struct Chances {
    of: Vec<f32>,
    terms: Vec<Id>,
}

impl Chances {
    fn add(&mut self, term: Id, chance: f32) {
        if self.of[term as usize] == 0.0 {
            self.terms.push(term);
        }
        self.of[term as usize] += chance;
    }

    fn drain(&mut self) -> impl Iterator<Item = (Id, f32)> {
        let Self { of, terms } = self;
        terms.drain(..).map(move |term| (term, std::mem::take(&mut of[term as usize])))
    }
}

/// By term.
fn nearness(links: &Links, terms: &[Id]) -> Vec<f32> {
    let total = |term: Id| links.totals[term as usize];
    let mut nearness = vec![0.0; links.totals.len()];
    let [mut here, mut next, mut reached] =
        [(); 3].map(|()| Chances { of: nearness.clone(), terms: Vec::new() });
    for &start in terms.iter().filter(|&&term| total(term) > 0.0) {
        here.add(start, 1.0);
        for weight in STEP_WEIGHTS {
            for (term, chance) in here.drain() {
                let flow = chance / total(term);
                for &(other, link) in
                    links.neighbours(term).iter().take_while(|_| flow >= LEAST_FLOW)
                {
                    next.add(other, flow * link);
                    reached.add(other, flow * link * weight);
                }
            }
            std::mem::swap(&mut here, &mut next);
        }
        here.drain().for_each(drop);
        let importance = 1.0 / (1.0 + total(start) / VAGUE_TOTAL);
        for (term, chance) in reached.drain() {
            let surprise = chance * (total(start) / (total(term) + LEAST_TOTAL)).sqrt();
            nearness[term as usize] += importance * libm::log1pf(surprise / FAINT);
        }
    }
    nearness
}
