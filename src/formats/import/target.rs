//! Reading a Target as Gridwright writes one in text.

use crate::kinds::target::{Rules, Target, TargetPuzzle, Targets};
use crate::kinds::{Info, Puzzle};

/// `None` for any other text.
pub fn read(text: &str) -> Option<Puzzle> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let rows = lines.by_ref().take(TargetPuzzle::SIDE);
    let letters = rows.flat_map(str::chars).filter(|c| !c.is_whitespace());
    let letters = letters.take(Target::CELLS + 1).collect::<Vec<_>>().try_into().ok()?;

    let sentences = lines.next()?;
    let mut choices = Rules::SHORTEST.flat_map(|shortest| {
        [false, true].map(|plurals| Rules { shortest, plurals, ..Rules::TARGET })
    });
    let Rules { shortest, plurals, .. } = choices.find(|it| it.in_sentences() == sentences)?;

    let counts = lines.next()?.split(',').map(|rating| rating.rsplit(' ').next()?.parse().ok());
    let [good, very_good, excellent] = counts.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let answers = lines.skip(1).flat_map(|line| line.split(','));
    let target = TargetPuzzle {
        info: Info::default(),
        letters,
        centre: Target::MIDDLE,
        shortest,
        plurals,
        rules: sentences.into(),
        targets: Targets { good, very_good, excellent },
        answers: answers.map(|answer| answer.trim().into()).collect(),
        unlisted: Vec::new(),
    };
    target.target().map(|_| Puzzle::Target(target))
}
