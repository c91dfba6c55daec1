//! Laying pinned and kept words at the start of an attempt.

use super::board::Board;
use super::geometry::Place;
use super::item::WordId;

/// Puts every held word at home, but for those that clash with one before them. Pins go first.
pub fn lay_holds(board: &mut Board) {
    let items = &board.list.items;
    let mut holds: Vec<_> =
        (0..items.len()).filter_map(|word| Some((word, items[word].home?))).collect();
    holds.sort_by_key(|&(word, _)| (!items[word].pinned, !items[word].must_have));
    lay(board, &holds);
}

/// Adds the other words of the layout that the pins came from.
pub fn lay_pinned_layout(board: &mut Board) {
    let places = board.list.pinned_layout.iter().flatten().enumerate();
    let places: Vec<_> = places.filter_map(|(word, &place)| Some((word, place?))).collect();
    lay(board, &places);
}

fn lay(board: &mut Board, places: &[(WordId, Place)]) {
    for &(word, place) in places {
        let item = board.item(word);
        if board.place(word).is_some() {
            continue;
        }
        if item.joinable && board.fits_alongside(&item.codes, place) {
            board.put(word, place);
        } else if item.apart && board.fits_apart(place) {
            board.put_apart(word, place);
        }
    }
}

/// Makes an island of each word that may be one and stands clear of the others.
pub fn set_loners_apart(board: &mut Board) {
    for word in board.list.apart.clone() {
        if let Some(place) = board.place(word)
            && board.is_joined(word)
            && board.joined() > 1
        {
            board.lift(word);
            if board.fits_apart(place) {
                board.put_apart(word, place);
            } else {
                board.put(word, place);
            }
        }
    }
}

/// Lifts every word but the pinned ones and enough of the others to keep them validly joined.
pub fn strip_to_backbone(board: &mut Board) {
    let words = board.list.items.len();
    let mut backbone: Vec<_> = (0..words).map(|word| board.is_fixed(word)).collect();
    let pins: Vec<_> = (0..words).filter(|&word| backbone[word] && board.is_joined(word)).collect();

    // Breadth first from one pin, so that each other pin has a shortest path back to it.
    let mut parents = vec![None; words];
    let mut queue: std::collections::VecDeque<_> = pins.first().copied().into_iter().collect();
    while let Some(word) = queue.pop_front() {
        for crosser in board.place(word).into_iter().flat_map(|place| board.crossers(place)) {
            if parents[crosser].is_none() {
                parents[crosser] = Some(word);
                queue.push_back(crosser);
            }
        }
    }
    for &pin in &pins {
        let mut word = pin;
        while let Some(parent) = parents[word].filter(|&parent| !backbone[parent]) {
            backbone[parent] = true;
            word = parent;
        }
    }

    let places = (0..words).filter(|&word| !backbone[word]);
    let mut spare: Vec<_> = places.filter_map(|word| Some((word, board.place(word)?))).collect();
    spare.iter().for_each(|&(word, _)| board.lift(word));
    // A word that runs through two touching letters is what makes them valid.
    let explains_touch = |board: &Board, place: Place| {
        board.touches(place.axis, place.line()) & place.span().cells() != 0
    };
    while let Some(at) = spare.iter().position(|&(_, place)| explains_touch(board, place)) {
        let (word, place) = spare.swap_remove(at);
        board.put(word, place);
    }
}
