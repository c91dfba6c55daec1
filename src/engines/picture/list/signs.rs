//! Reads a strip as words, and keeps what else each letter might have been.
//!
//! The model scores each sign, or none, at every second column. Doubt is kept as costs: the natural
//! logarithm of the odds against another reading.

use std::ops::Range;

use super::decoding::Decoding;
use super::page::Area;
use super::strip::{Gap, HEIGHT, Strip};
use crate::engines::picture::Models;
use crate::engines::picture::network::{Network, softmax};

/// The model's outputs, in the order of SIGNS in scripts/pictures/lines.py.
const SIGNS: &str = "_ ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÕÖØÙÚÛÜ-'.,:#•";
/// The same without accents.
const PLAIN: &str = "_ ABCDEFGHIJKLMNOPQRSTUVWXYZAAAAAAACEEEEIIINOOOOOUUUU-'.,:#•";
const COUNT: usize = 60;
const SPACE: usize = 1;
const LETTERS: Range<usize> = 2..28;
const FIRST_MARK: usize = 53;

/// The cost of going against print that is perfectly clear.
pub const CLEAR: f32 = 8.0;

/// For each letter from A to Z.
pub type Costs = [f32; 26];

#[derive(Clone, Debug)]
pub struct Sign {
    pub character: char,
    pub instead: Costs,
    /// The costs of a letter having been missed on either side.
    pub before: Costs,
    pub after: Costs,
    /// The cost of its being no letter at all.
    pub spurious: f32,
}

impl Sign {
    pub fn is_letter(&self) -> bool {
        self.character.is_alphabetic()
    }

    /// The logarithm of the number of readings that are as likely.
    pub fn vagueness(&self) -> f32 {
        let costs = self.instead.iter().chain(&self.before).chain([&self.spurious]);
        libm::logf(costs.map(|cost| libm::expf(-cost)).sum())
    }

    /// Another look at it might give another reading.
    pub fn is_unsettled(&self) -> bool {
        self.is_letter() && (self.vagueness() > 0.02 || !self.character.is_ascii())
    }

    /// The cost of the likeliest other reading.
    pub fn clarity(&self) -> f32 {
        let others = (0..26).filter(|&other| Some(other) != letter_number(self.character));
        others.map(|other| self.instead[other]).fold(self.spurious, f32::min)
    }
}

/// What lies between spaces.
#[derive(Clone, Debug)]
pub struct Word {
    pub signs: Vec<Sign>,
    pub area: Area,
    /// It runs into the side of the picture, so letters may be missing.
    pub is_cut_short: bool,
    /// It touches the top or bottom of the picture.
    pub is_clipped: bool,
}

/// From 0 for A, whatever its accent.
pub fn letter_number(letter: char) -> Option<usize> {
    let plain = match letter.is_ascii() {
        true => letter,
        false => PLAIN.chars().nth(SIGNS.chars().position(|sign| sign == letter)?)?,
    };
    plain.is_ascii_uppercase().then(|| plain as usize - 'A' as usize)
}

pub fn fits(network: &Network) -> bool {
    network.run(&[0.0; HEIGHT * 8], 8).values.len() == 4 * COUNT
}

/// A strip, and the probabilities of the signs along it.
pub struct View {
    strip: Strip,
    accented: Vec<[f32; COUNT]>,
    /// With each accented letter's share given to its plain letter.
    plain: Vec<[f32; COUNT]>,
}

impl View {
    pub fn new(strip: Strip, models: &Models) -> Self {
        let mut accented =
            models.lines.run(&strip.pixels, strip.width()).values.as_chunks().0.to_vec();
        accented.iter_mut().for_each(|frame: &mut [f32; COUNT]| softmax(frame));
        let homes: Vec<_> = plain_signs().collect();
        let without_accents = |frame: &[f32; COUNT]| {
            let mut plain = [0.0; COUNT];
            homes.iter().zip(frame).for_each(|(&home, share)| plain[home] += share);
            plain
        };
        Self { strip, plain: accented.iter().map(without_accents).collect(), accented }
    }
}

/// The words that suit all the views of a line best.
pub fn read(views: &[View]) -> Vec<Word> {
    let usable: Vec<_> = (SPACE..LETTERS.end).chain(FIRST_MARK..COUNT).collect();
    let frames: Vec<_> = views.iter().map(|view| &view.plain[..]).collect();
    let (decoding, strip) = (Decoding::best(&frames, &usable), &views[0].strip);
    let across = |index: usize| {
        let places = decoding.places(index).zip(views);
        places.map(|(frame, view)| view.strip.columns[2 * frame]).sum::<f32>() / views.len() as f32
    };
    let (left, right) = (strip.columns[0], strip.columns[strip.width() - 1]);
    let (mut words, mut previous) = (Vec::<Word>::new(), 0);
    for index in (0..decoding.signs().len()).filter(|&index| decoding.signs()[index] != SPACE) {
        let sign = sign_at(&decoding, index, views);
        let (gap, mut start) = (strip.widest_gap(across(previous), across(index)), left);
        let space = match index > previous + 1 {
            true => 0.0,
            false => -decoding.gain(index..index, Some(SPACE)),
        };
        previous = index;
        if let Some(word) = words.last_mut() {
            if !starts_word(word, &sign, gap, space) {
                word.signs.push(sign);
                continue;
            }
            word.area = strip.area(word.area.left, gap.map_or(across(index), |gap| gap.left));
            start = gap.map_or(across(index), |gap| gap.right);
        }
        words.push(Word {
            signs: vec![sign],
            area: strip.area(start, right),
            is_cut_short: words.is_empty() && strip.is_cut_at_left,
            is_clipped: strip.is_clipped,
        });
    }
    if let Some(last) = words.last_mut() {
        last.is_cut_short |= strip.is_cut_at_right;
    }
    words
}

/// `space` is the cost of a space. The model sees too little of a line to know its usual gap, so
/// the gap itself counts too.
fn starts_word(word: &Word, sign: &Sign, gap: Option<&Gap>, space: f32) -> bool {
    match (word.signs[word.signs.len() - 1].character, sign.character, gap) {
        (',', _, _) => true,
        ('-' | '\'', _, _) | (_, '-' | '\'' | ',' | '.', _) | (_, _, None) => space <= 0.0,
        (_, _, Some(gap)) => gap.excess > (0.18 + 0.05 * space).min(0.7),
    }
}

fn sign_at(decoding: &Decoding<COUNT>, index: usize, views: &[View]) -> Sign {
    let cost = |replaced, new| (-decoding.gain(replaced, new)).clamp(0.0, CLEAR);
    let costs = |replaced: Range<usize>| {
        std::array::from_fn(|letter| cost(replaced.clone(), Some(LETTERS.start + letter)))
    };
    let marks = (FIRST_MARK..COUNT).map(Some).chain([None, Some(SPACE)]);
    let spurious = marks.map(|mark| cost(index..index + 1, mark)).fold(CLEAR, f32::min);

    let share = |form: usize| {
        let places = decoding.places(index).zip(views);
        let frames =
            places.flat_map(|(place, view)| &view.accented[place.saturating_sub(1)..=place]);
        frames.map(|frame| frame[form]).sum::<f32>()
    };
    let forms = plain_signs().enumerate().filter(|it| it.1 == decoding.signs()[index]);
    let form = forms.map(|it| it.0).max_by(|&one, &other| share(one).total_cmp(&share(other)));
    Sign {
        character: form.and_then(|form| SIGNS.chars().nth(form)).unwrap_or('#'),
        instead: costs(index..index + 1),
        before: costs(index..index),
        after: costs(index + 1..index + 1),
        spurious,
    }
}

/// For each of the model's outputs, the one for the same sign without its accent.
fn plain_signs() -> impl Iterator<Item = usize> {
    let numbers = PLAIN.chars().map(letter_number).enumerate();
    numbers.map(|(sign, letter)| letter.map_or(sign, |letter| LETTERS.start + letter))
}
