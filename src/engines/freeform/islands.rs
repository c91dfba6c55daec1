//! Places for words that cross nothing: the first word of a layout, and islands.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::Board;
use super::geometry::{Place, Rect, Span, after_last, before, first};
use super::item::WordId;
use crate::engines::Random;
use crate::grid::Axis;

/// The cost of looking for open water in one line, in tests of a block of words.
const LINE_WORK: usize = 8;

/// Starts a layout with one joinable word, a must-have if there is one, somewhere in the frame.
pub fn put_first_word(board: &mut Board, frame: Rect, random: &mut Random) {
    let usable = |&word: &WordId| {
        board.place(word).is_none() && board.item(word).codes.len() <= frame.size().longer_side()
    };
    let mut words: Vec<_> = board.list.joinable.iter().copied().filter(usable).collect();
    if words.iter().any(|&word| board.item(word).must_have) {
        words.retain(|&word| board.item(word).must_have);
    }
    let Some(&word) = words.choose(random) else { return };
    let len = board.item(word).codes.len();
    let axes: Vec<_> =
        Axis::BOTH.into_iter().filter(|&axis| frame.along(axis).len() >= len).collect();
    let Some(&axis) = axes.choose(random) else { return };
    let start = random.random_range(frame.along(axis).start..=frame.along(axis).end - len);
    let place =
        Place::new(axis, random.random_range(frame.lines(axis).range()), Span::new(start, len));
    let clear = Some(place).filter(|&place| board.fits_apart(place));
    if let Some(place) = clear.or_else(|| berth(board, frame, board.bounds()?, len)) {
        board.put(word, place);
    }
}

/// Sets apart the unplaced words that may be islands, until there is no room for another, which
/// it reports, or until `work` reaches `limit`.
pub fn put_islands(board: &mut Board, frame: Rect, work: &mut usize, limit: usize) -> bool {
    let mut too_long = usize::MAX;
    for must_have in [true, false] {
        for at in 0..board.list.apart.len() {
            let word = board.list.apart[at];
            let item = board.item(word);
            *work += 1;
            if item.must_have != must_have
                || item.codes.len() >= too_long
                || board.place(word).is_some()
            {
                continue;
            }
            if *work >= limit {
                return false;
            }
            *work += LINE_WORK * (frame.size().rows + frame.size().cols) + board.placed().len();
            let home =
                item.home.filter(|&home| frame.contains(home.rect()) && board.fits_apart(home));
            let bounds = board.bounds().unwrap_or(frame);
            match home.or_else(|| berth(board, frame, bounds, item.codes.len())) {
                Some(place) => board.put_apart(word, place),
                None => too_long = item.codes.len(),
            }
        }
    }
    true
}

/// The place in the frame for `len` letters that touches nothing and adds least to `bounds`.
pub fn berth(board: &Board, frame: Rect, bounds: Rect, len: usize) -> Option<Place> {
    let in_line = |axis, line| {
        let water = board.open_water(axis, line) & frame.along(axis).cells();
        let starts = (1..len).fold(water, |starts, _| starts & starts >> 1);
        let outside = before(bounds.along(axis).start);
        let nearest = [
            (starts & !outside != 0).then(|| first(starts & !outside)),
            after_last(starts & outside).checked_sub(1),
        ];
        nearest
            .into_iter()
            .flatten()
            .map(move |start| Place::new(axis, line, Span::new(start, len)))
    };
    Axis::BOTH
        .into_iter()
        .flat_map(|axis| frame.lines(axis).range().flat_map(move |line| in_line(axis, line)))
        .min_by_key(|place| bounds.union(place.rect()).sprawl())
}
