//! Reading a Target or a cousin as Gridwright writes one in text.

use crate::kinds::target::{Rules, Target, TargetPuzzle, Targets, Variant};
use crate::kinds::{Info, Puzzle};

/// `None` for any other text.
pub fn read(text: &str) -> Option<Puzzle> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let is_square = !lines.peek()?.starts_with('[');
    let rows = lines.by_ref().take(if is_square { TargetPuzzle::SIDE } else { 1 });
    let letters = rows.flat_map(str::chars).filter(|c| !c.is_whitespace() && !"[]".contains(*c));
    let letters = letters.take(Target::MOST + 1).collect();

    let sentences = lines.next()?;
    let usual = Variant::ALL.map(Rules::of).into_iter();
    let mut choices = (usual.chain([Rules { plurals: true, ..Rules::TARGET }]))
        .filter(|rules| is_square == (rules.variant == Variant::Target))
        .flat_map(|rules| Rules::SHORTEST.map(move |shortest| Rules { shortest, ..rules }));
    let Rules { variant, shortest, plurals, .. } =
        choices.find(|it| it.in_sentences() == sentences)?;

    let counts = lines.next()?.split(',').map(|rating| rating.rsplit(' ').next()?.parse().ok());
    let [good, very_good, excellent] = counts.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let answers = lines.skip(1).flat_map(|line| line.split(','));
    let target = TargetPuzzle {
        info: Info::default(),
        variant,
        letters,
        centre: variant.hub(),
        shortest,
        plurals,
        rules: sentences.into(),
        targets: Targets { good, very_good, excellent },
        answers: answers.map(|answer| answer.trim().into()).collect(),
        unlisted: Vec::new(),
    };
    target.target().map(|_| Puzzle::Target(target))
}
