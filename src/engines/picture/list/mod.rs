//! Reads a word search's printed list, and lets the list and the grid correct each other.

mod corrections;
mod decoding;
mod entries;
mod layout;
mod lines;
mod matching;
mod page;
mod signs;
mod slopes;
mod strip;
#[cfg(test)]
mod tests;

use entries::Entry;
use matching::Matcher;
use page::Page;
pub(super) use signs::fits;
use signs::{Sign, View, Word};
use strip::Strip;

use super::{Grey, Models, SearchReading};

/// The most print that is read, in columns of strips: about 1,400 letters, nearest the grid first.
const MOST_COLUMNS: usize = 20_000;
const MOST_COLUMNS_AGAIN: usize = 6_000;

/// Across and down. Thin letters are lost less often in a strip that is a little stretched.
const FIRST_ZOOM: [f32; 2] = [1.17, 1.0];
const OTHER_ZOOMS: [[f32; 2]; 2] = [[1.05, 1.13], [1.32, 1.07]];

/// Fills in `words` and `corrections`, and settles the doubtful cells that listed words run through.
pub fn read_list(picture: &Grey, models: &Models, search: &mut SearchReading) {
    let Some(mut page) = Page::new(picture, search) else { return };
    let matcher = Matcher::new(&search.cells);
    let mut listed = list_on(&page, models, &matcher);
    if listed.is_empty() {
        // The list may be light on a dark panel, though the grid is not.
        page.invert();
        listed = list_on(&page, models, &matcher);
    }
    corrections::apply(&listed, search);
}

fn list_on(page: &Page, models: &Models, matcher: &Matcher) -> Vec<Entry> {
    let lines = lines::find(page);
    let (mut read, mut columns, mut columns_again) = (Vec::new(), 0, 0);
    for (line, slope) in lines.iter().zip(slopes::of(&lines)) {
        let cut = |zoom| Strip::cut(page, line, slope, zoom);
        let strip = cut(FIRST_ZOOM);
        let width = strip.width();
        columns += width;
        if columns > MOST_COLUMNS {
            break;
        }
        let mut views = vec![View::new(strip, models)];
        let mut words = signs::read(&views);
        if columns_again < MOST_COLUMNS_AGAIN && is_worth_another_look(&words) {
            columns_again += width * OTHER_ZOOMS.len();
            views.extend(OTHER_ZOOMS.map(|zoom| View::new(cut(zoom), models)));
            words = signs::read(&views);
        }
        read.push(words);
    }
    layout::list_among(entries::of_lines(&read, matcher))
}

/// It is print, but not quite clear.
fn is_worth_another_look(words: &[Word]) -> bool {
    let letters = || words.iter().flat_map(|word| &word.signs).filter(|sign| sign.is_letter());
    let is_print = median(letters().map(Sign::vagueness)).is_some_and(|usual| usual < 1.0);
    is_print && letters().count() >= 2 && letters().any(Sign::is_unsettled)
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}
