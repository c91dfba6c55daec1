//! The sheets of a Target.

use super::figure::TargetFigure;
use crate::kinds::target::{TargetPuzzle, Variant};
use crate::print::Options;
use crate::print::layout::figure::{Figure, NoFigure};
use crate::print::layout::list::{Item, List, Marker, Section};
use crate::print::layout::sheet::{Printable, Sheet, bank, by_length};
use crate::print::layout::wrap::printable;
use crate::text::{Accents, letters};

/// The most lines to write on that fit under the letters, in ordinary and in large print.
const MOST_BLANKS: usize = 60;
const MOST_LARGE_BLANKS: usize = 24;
/// About what a bee's word scores, for telling how many lines it needs.
const USUAL_POINTS: usize = 3;

impl Printable for TargetPuzzle {
    /// There is a numbered line for each word up to Excellent, and each rating stands on its line.
    /// A bee's ratings are in points, and so belong to no line.
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        let ratings = self.targets.named();
        let is_bee = self.variant == Variant::Bee;
        let words = self.targets.excellent.div_ceil(if is_bee { USUAL_POINTS } else { 1 });
        let blank = |number| {
            let earned = ratings.iter().rfind(|(_, count)| *count == number && !is_bee);
            Item::blank(number, earned.map_or("", |(rating, _)| rating).to_owned())
        };
        let most = if options.large_print { MOST_LARGE_BLANKS } else { MOST_BLANKS };
        let items = (1..=words.min(most)).map(blank).collect();
        let list = bank(vec![Section { heading: String::new(), items }]);
        Sheet {
            instruction: &self.rules,
            has_spare_lines: true,
            ..sheet(self, options, false, list)
        }
    }

    /// The answers are grouped by length, the longest first. A bee's have their points.
    fn key<'a>(&'a self, options: &'a Options) -> Option<Sheet<'a>> {
        let length = |answer: &String| letters(answer, Accents::Keep).len();
        let longest = self.answers.iter().map(length).max();
        let is_bee = self.variant == Variant::Bee;
        let mut sections = by_length(
            self.answers.iter().map(|answer| {
                let length = length(answer);
                let points = self.variant.points(answer);
                // As in a newspaper, only those with every letter stand out of a paragraph.
                let is_full = if is_bee { points > length } else { Some(length) == longest };
                let is_minor = options.small_key && !is_full;
                let mut text = if is_minor { answer.to_lowercase() } else { options.cased(answer) };
                if is_bee {
                    text += &format!(" ({points})");
                }
                (length, Item::new(Marker::None, printable(&text)))
            }),
            options,
        );
        sections.reverse();
        (!sections.is_empty()).then(|| sheet(self, options, true, bank(sections)))
    }
}

fn sheet<'a>(
    target: &'a TargetPuzzle,
    options: &'a Options,
    is_key: bool,
    list: List,
) -> Sheet<'a> {
    let figure: Box<dyn Figure> = match is_key && options.small_key {
        true => Box::new(NoFigure),
        false => Box::new(TargetFigure { target, options }),
    };
    Sheet { is_key, ..Sheet::new(&target.info, target.variant.name(), figure, list) }
}
