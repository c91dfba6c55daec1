//! The words that one problem's grids are filled from.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::DesignProblem;
use crate::engines::fill::problem::spellings;
use crate::lexicon::bank::main_words;
use crate::lexicon::scored::ScoredList;

/// The list with the preferred words at the top, and without any relative of the theme's words.
/// The filler could not see those for itself in a theme entry that is not listed.
pub fn word_list(list: &Rc<ScoredList>, problem: &DesignProblem) -> Rc<ScoredList> {
    let parts: Vec<_> = problem.theme.iter().flat_map(|entry| main_words(entry)).collect();
    let parts = spellings(&parts).into_iter().filter_map(|part| list.find(&part));
    let relatives = parts.flat_map(|part| list.relatives(part));
    let relatives: BTreeSet<Vec<_>> =
        relatives.map(|word| list.letters(word).cloned().collect()).collect();
    let banned = &relatives - &spellings(&problem.theme);
    let mut preferred = spellings(&problem.preferred);
    preferred.retain(|word| list.score_of(word) >= Some(problem.min_score));
    if banned.is_empty() && preferred.is_empty() {
        return Rc::clone(list);
    }
    Rc::new(list.amended(&banned, &preferred))
}
