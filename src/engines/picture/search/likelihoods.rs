//! Turns the classifier's classes into capital letters.

use unicode_normalization::char::decompose_canonical;

use crate::engines::picture::letters::CLASSES;

/// The small letters that look unlike their capitals.
const TELLING: &str = "abdefghnqrt";

/// A speck or a rule passes for an accent easily, so an accent must be this likely.
const CLEAR_ACCENT: f32 = 0.9;

/// The probability of each of [`CLASSES`]. The rest is that of no letter.
#[derive(Clone, Debug)]
pub struct Likelihoods(Vec<f32>);

impl Likelihoods {
    pub fn new(mut classes: Vec<f32>) -> Self {
        classes.truncate(CLASSES.len());
        Self(classes)
    }

    pub fn none() -> Self {
        Self(vec![0.0; CLASSES.len()])
    }

    /// Of several views of one cell. Those that show no letter have little say.
    pub fn mean(views: &[Self]) -> Self {
        let weights: Vec<f32> = views.iter().map(|view| view.of_any_letter() + 0.01).collect();
        let total: f32 = weights.iter().sum();
        let mean = |class: usize| {
            views.iter().zip(&weights).map(|(view, weight)| view.0[class] * weight / total).sum()
        };
        Self((0..CLASSES.len()).map(mean).collect())
    }

    pub fn of_any_letter(&self) -> f32 {
        self.0.iter().sum()
    }

    pub fn of_likeliest_letter(&self) -> f32 {
        self.guesses(0.5)[0].1 * self.of_any_letter()
    }

    /// The classes that are not out of the question.
    fn classes(&self) -> impl Iterator<Item = (char, f32)> {
        CLASSES.iter().copied().zip(self.0.iter().copied()).filter(|&(_, it)| it > 1e-5)
    }

    /// The share of small letters among many cells.
    pub fn lower_case_share<'a>(cells: impl Iterator<Item = &'a Self>) -> f32 {
        let (mut small, mut all) = (0.0, f32::EPSILON);
        for (class, likelihood) in cells.flat_map(Self::classes) {
            if TELLING.contains(class.to_ascii_lowercase()) {
                all += likelihood;
                small += if class.is_lowercase() { likelihood } else { 0.0 };
            }
        }
        small / all
    }

    /// The likelihood of a letter of the grid's case.
    pub fn of_fitting_letter(&self, lower_case_share: f32) -> f32 {
        self.capitals(lower_case_share).iter().map(|&(_, likelihood)| likelihood).sum()
    }

    fn capitals(&self, lower_case_share: f32) -> Vec<(char, f32)> {
        let is_lower_case = lower_case_share > 0.5;
        let other_case = (2.0 * lower_case_share.min(1.0 - lower_case_share)).max(0.03);
        let mut guesses: Vec<(char, f32)> = Vec::new();
        for (class, likelihood) in self.classes() {
            let capital = class.to_uppercase().next().unwrap_or(class);
            // Without serifs, these two are one shape.
            let (letter, weight) = match class {
                'I' if is_lower_case => ('L', 1.0),
                'l' if !is_lower_case => ('I', 1.0),
                _ if class.is_lowercase() == is_lower_case || "COSUVWXZ".contains(capital) => {
                    (capital, 1.0)
                }
                _ if "JKMPY".contains(capital) => (capital, other_case.max(0.5)),
                _ => (capital, other_case),
            };
            // A line beside almost any letter makes it look like this one.
            let rarity = if capital == 'Æ' { 0.02 } else { 1.0 };
            add(&mut guesses, letter, likelihood * weight * rarity);
        }
        guesses
    }

    /// At least one capital, the likeliest first, given that there is a letter.
    pub fn guesses(&self, lower_case_share: f32) -> Vec<(char, f32)> {
        let guesses = self.capitals(lower_case_share);
        let total: f32 = guesses.iter().map(|&(_, likelihood)| likelihood).sum();
        let mut plain = Vec::new();
        for (letter, likelihood) in guesses {
            let is_clear = likelihood > CLEAR_ACCENT * total;
            add(
                &mut plain,
                if is_clear { letter } else { without_accent(letter) },
                likelihood / total,
            );
        }
        if plain.is_empty() {
            plain.push(('E', 0.0));
        }
        plain.sort_by(|one, other| other.1.total_cmp(&one.1));
        plain
    }
}

pub fn add(guesses: &mut Vec<(char, f32)>, letter: char, likelihood: f32) {
    match guesses.iter_mut().find(|(other, _)| *other == letter) {
        Some((_, sum)) => *sum += likelihood,
        None => guesses.push((letter, likelihood)),
    }
}

pub fn without_accents(guesses: Vec<(char, f32)>) -> Vec<(char, f32)> {
    let mut plain = Vec::new();
    guesses
        .into_iter()
        .for_each(|(letter, likelihood)| add(&mut plain, without_accent(letter), likelihood));
    plain
}

fn without_accent(letter: char) -> char {
    let mut base = (letter == 'Ø').then_some('O');
    decompose_canonical(letter, |part| base = base.or(Some(part)));
    base.unwrap_or(letter)
}
