//! The words that one problem's grids are filled from.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::problem::Constraints;
use crate::engines::fill::problem::spellings;
use crate::lexicon::bank::main_words;
use crate::lexicon::scored::ScoredList;

/// The list with the wanted words at the top, and without any relative of the theme's words.
/// The filler could not see those for itself in a phrase.
pub fn word_list(
    list: &Rc<ScoredList>,
    theme: &[String],
    constraints: &Constraints,
) -> Rc<ScoredList> {
    let parts: Vec<_> = theme.iter().flat_map(|entry| main_words(entry)).collect();
    let parts = spellings(&parts).into_iter().filter_map(|part| list.find(&part));
    let relatives = parts.flat_map(|part| list.relatives(part));
    let relatives: BTreeSet<Vec<_>> =
        relatives.map(|word| list.letters(word).cloned().collect()).collect();
    let banned = &relatives - &constraints.theme.iter().cloned().collect();
    let wanted: BTreeSet<_> =
        constraints.theme.iter().chain(&constraints.others).cloned().collect();
    if wanted.is_empty() {
        return Rc::clone(list);
    }
    Rc::new(list.amended(&banned, &wanted))
}
