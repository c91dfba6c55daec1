//! Weighs readings of a strip by connectionist temporal classification (CTC).
//!
//! A reading's probability is the sum over every way of spreading its signs along the frames, with
//! blanks between. The sums from both ends are kept, so any change of one sign is quick to weigh.

use std::ops::Range;

pub const BLANK: usize = 0;

/// How many frames a change may push its neighbours aside.
const SLACK: usize = 4;
const MOST_ROUNDS: usize = 3;

/// One reading of a line, in each of several views of it.
pub struct Decoding<'a, const N: usize>(Vec<Alignment<'a, N>>);

impl<'a, const N: usize> Decoding<'a, N> {
    /// Starts from each frame's likeliest sign, which drops or doubles a letter that is spread over
    /// several frames, and improves on that with the `usable` signs.
    pub fn best(views: &[&'a [[f32; N]]], usable: &[usize]) -> Self {
        let likeliest = |frame: &[f32; N]| (0..N).max_by(|&a, &b| frame[a].total_cmp(&frame[b]));
        let mut signs: Vec<_> = views[0].iter().filter_map(likeliest).collect();
        signs.dedup();
        signs.retain(|&sign| sign != BLANK);
        let align = |signs: Vec<usize>| {
            Self(views.iter().map(|frames| Alignment::new(frames, signs.clone())).collect())
        };
        let mut decoding = align(signs);
        for _ in 0..MOST_ROUNDS {
            let Some(signs) = decoding.improved(usable) else { break };
            decoding = align(signs);
        }
        decoding
    }

    pub fn signs(&self) -> &[usize] {
        &self.0[0].signs
    }

    /// For each view, the frame at which a sign is likeliest to end.
    pub fn places(&self, index: usize) -> impl Iterator<Item = usize> {
        self.0.iter().map(move |view| view.places[index])
    }

    /// The mean logarithm of the odds on the reading that has `new` for the `replaced` signs.
    pub fn gain(&self, replaced: Range<usize>, new: Option<usize>) -> f32 {
        let odds = self.0.iter().map(|view| view.odds(replaced.clone(), new).clamp(1e-7, 1e7));
        libm::log(odds.product()) as f32 / self.0.len() as f32
    }

    /// The signs after every change for the better that is not next to another.
    fn improved(&self, usable: &[usize]) -> Option<Vec<usize>> {
        let (count, mut changes) = (self.signs().len(), Vec::new());
        for replaced in (0..=count).flat_map(|at| [at..at, at..at + 1]).filter(|it| it.end <= count)
        {
            for new in usable.iter().copied().map(Some).chain([None]) {
                let gain = self.gain(replaced.clone(), new);
                changes.extend((gain > 0.01).then(|| (gain, replaced.clone(), new)));
            }
        }
        changes.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut chosen = Vec::new();
        while let Some((_, replaced, new)) = changes.pop() {
            changes.retain(|(_, it, _)| it.start > replaced.end || it.end < replaced.start);
            chosen.push((replaced, new));
        }
        chosen.sort_by_key(|(replaced, _)| replaced.start);
        let mut signs = self.signs().to_vec();
        for (replaced, new) in chosen.iter().rev().cloned() {
            signs.splice(replaced, new);
        }
        (!chosen.is_empty()).then_some(signs)
    }
}

/// How some signs lie along the frames of one view.
struct Alignment<'a, const N: usize> {
    frames: &'a [[f32; N]],
    signs: Vec<usize>,
    /// The frame at which each sign is likeliest to end.
    places: Vec<usize>,
    /// By number of signs and then of frames, from the start and from the end.
    forward: Vec<Vec<Sums>>,
    backward: Vec<Vec<Sums>>,
    probability: f64,
}

/// The probability of some frames spelling some signs, by what is in the last of the frames.
#[derive(Clone, Copy, Default)]
struct Sums {
    blank: f64,
    sign: f64,
}

impl Sums {
    /// A sign cannot follow itself without a blank.
    fn before(self, last: Option<&usize>, next: usize) -> f64 {
        if last == Some(&next) { self.blank } else { self.blank + self.sign }
    }
}

impl<'a, const N: usize> Alignment<'a, N> {
    fn new(frames: &'a [[f32; N]], signs: Vec<usize>) -> Self {
        let forward = sums(frames.iter(), signs.iter());
        let backward = sums(frames.iter().rev(), signs.iter().rev());
        let Sums { blank, sign } = forward[signs.len()][frames.len()];
        let mut alignment = Self {
            frames,
            signs,
            places: Vec::new(),
            forward,
            backward,
            probability: blank + sign,
        };
        let place = |index: usize| {
            let ending = |frame: usize| {
                let rest = alignment.rest(index + 1, frame + 1, alignment.signs[index]);
                alignment.forward[index + 1][frame + 1].sign * rest
            };
            (0..frames.len()).max_by(|&a, &b| ending(a).total_cmp(&ending(b))).unwrap_or(0)
        };
        alignment.places = (0..alignment.signs.len()).map(place).collect();
        alignment
    }

    /// The odds, against this reading, of the one with `new` in place of the `replaced` signs.
    fn odds(&self, replaced: Range<usize>, new: Option<usize>) -> f64 {
        let last = self.signs[..replaced.start].last();
        let first_frame =
            self.places[..replaced.start].last().map_or(0, |it| it.saturating_sub(SLACK));
        let end = self.places.get(replaced.end).map_or(usize::MAX, |place| place + SLACK);
        let (mut ending, mut total) = (0.0, 0.0);
        for frame in first_frame..end.min(self.frames.len() + 1) {
            let so_far = self.forward[replaced.start][frame];
            let Some(new) = new else {
                total += so_far.sign * self.rest(replaced.end, frame, last.map_or(BLANK, |it| *it));
                continue;
            };
            total += ending * self.rest(replaced.end, frame, new);
            let share = self.frames.get(frame).map_or(0.0, |frame| f64::from(frame[new]));
            ending = (ending + so_far.before(last, new)) * share;
        }
        total / self.probability.max(f64::MIN_POSITIVE)
    }

    /// The probability of the frames from `frame` spelling the signs from `index`, after `last`.
    fn rest(&self, index: usize, frame: usize, last: usize) -> f64 {
        let sums = self.backward[self.signs.len() - index][self.frames.len() - frame];
        sums.before(self.signs.get(index), last)
    }
}

fn sums<'a, const N: usize>(
    frames: impl Iterator<Item = &'a [f32; N]> + Clone,
    signs: impl Iterator<Item = &'a usize>,
) -> Vec<Vec<Sums>> {
    let mut no_signs = vec![Sums { blank: 0.0, sign: 1.0 }];
    for (at, frame) in frames.clone().enumerate() {
        let blank = no_signs[at].before(None, BLANK) * f64::from(frame[BLANK]);
        no_signs.push(Sums { blank, sign: 0.0 });
    }
    let (mut rows, mut last) = (vec![no_signs], None);
    for (index, sign) in signs.enumerate() {
        let mut row = vec![Sums::default()];
        for (at, frame) in frames.clone().enumerate() {
            row.push(Sums {
                blank: row[at].before(None, BLANK) * f64::from(frame[BLANK]),
                sign: (row[at].sign + rows[index][at].before(last, *sign))
                    * f64::from(frame[*sign]),
            });
        }
        rows.push(row);
        last = Some(sign);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAMES: [[f32; 3]; 4] =
        [[0.1, 0.8, 0.1], [0.5, 0.1, 0.4], [0.5, 0.1, 0.4], [0.1, 0.7, 0.2]];

    fn by_brute_force(signs: &[usize]) -> f64 {
        let paths = (0..81).map(|number| [1, 3, 9, 27].map(|unit| number / unit % 3));
        let spelling = paths.filter(|path| {
            path.chunk_by(usize::eq).map(|run| &run[0]).filter(|&&it| it != BLANK).eq(signs)
        });
        spelling.map(|path| (0..4).map(|at| f64::from(FRAMES[at][path[at]])).product::<f64>()).sum()
    }

    #[test]
    fn a_sign_that_wins_no_frame_is_read() {
        assert_eq!(Decoding::best(&[&FRAMES], &[1, 2]).signs(), [1, 2, 1]);
    }

    #[test]
    fn the_odds_of_each_change_agree_with_brute_force() {
        let signs = vec![1, 2, 1];
        let alignment = Alignment::new(&FRAMES, signs.clone());
        for replaced in [0..0, 0..1, 1..1, 1..2, 2..2, 2..3, 3..3] {
            for new in [None, Some(1), Some(2)] {
                let mut changed = signs.clone();
                changed.splice(replaced.clone(), new);
                let expected = by_brute_force(&changed) / by_brute_force(&signs);
                assert!(
                    (alignment.odds(replaced.clone(), new) - expected).abs() < 1e-9,
                    "{changed:?}"
                );
            }
        }
    }
}
