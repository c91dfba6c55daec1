//! Tells the list from the rest of the page. Words that are in the grid show where the list is and
//! what its type is like. Other words belong to it if they line up with those.

use super::entries::Entry;
use super::median;

/// An entry with this much evidence is in the grid by design.
const SURE: f32 = 2.5;
/// A list has at least two entries in the grid, and this much evidence in all.
const LEAST_EVIDENCE: f32 = 6.0;

/// Words of the headings that stand over lists, in the list's own type.
const HEADINGS: [&str; 14] = [
    "LIST", "BANK", "FIND", "SEARCH", "NAME", "DATE", "PALABRAS", "MOTS", "WÖRTER", "PALAVRAS",
    "PAROLE", "WOORDEN", "LISTA", "LISTE",
];

/// The entries that make up the list, in its order.
pub fn list_among(entries: Vec<Entry>) -> Vec<Entry> {
    let found = || entries.iter().filter(|entry| entry.evidence() > 0.0);
    let Some(usual_size) = median(found().map(type_size)) else { return Vec::new() };
    let (mut listed, mut others): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| {
        let has_company = || found().filter(|other| is_in_column(entry, other, 3.0)).count() > 1;
        let is_usual = ratio(type_size(entry), usual_size) < 1.35 && !is_heading(entry);
        entry.evidence() > 0.0 && (is_usual && entry.evidence() > SURE || has_company())
    });
    if listed.len() < 2 || listed.iter().map(|it| it.evidence()).sum::<f32>() < LEAST_EVIDENCE {
        return Vec::new();
    }
    let pitch = pitch(&listed);
    while let Some(next) = others.iter().position(|entry| belongs(entry, &listed, pitch)) {
        listed.push(others.swap_remove(next));
    }
    in_order(listed).into_iter().cloned().collect()
}

/// Height alone would make "summer" much smaller than "holiday".
fn type_size(entry: &Entry) -> f32 {
    (entry.area.height() * entry.area.width() / entry.signs.len() as f32).sqrt()
}

fn ratio(one: f32, other: f32) -> f32 {
    (one / other).max(other / one)
}

/// How far `other` is below, in heights of a line.
fn drop_to(entry: &Entry, other: &Entry) -> f32 {
    (other.area.centre()[1] - entry.area.centre()[1]) / entry.area.height().max(other.area.height())
}

/// Whether they are in like type, aligned left, centre or right, and within `reach` heights.
fn is_in_column(entry: &Entry, other: &Entry, reach: f32) -> bool {
    let (a, b) = (entry.area, other.area);
    let offsets = [a.left - b.left, a.centre()[0] - b.centre()[0], a.right - b.right];
    // A scrap of other ink may have made a word seem larger.
    let likeness = if entry.evidence().min(other.evidence()) > SURE { 1.8 } else { 1.5 };
    offsets.iter().any(|offset| offset.abs() < a.height().max(b.height()))
        && drop_to(entry, other).abs() < reach
        && ratio(type_size(entry), type_size(other)) < likeness
}

fn is_in_row(entry: &Entry, other: &Entry) -> bool {
    drop_to(entry, other).abs() < 0.6 && ratio(type_size(entry), type_size(other)) < 1.5
}

/// The usual distance down to the next entry of a column, in heights of a line.
fn pitch(listed: &[&Entry]) -> f32 {
    let to_next = |entry: &&Entry| {
        let column = listed.iter().filter(|other| is_in_column(entry, other, 8.0));
        column.map(|other| drop_to(entry, other)).filter(|&drop| drop > 0.6).reduce(f32::min)
    };
    median(listed.iter().filter_map(to_next)).unwrap_or(2.0)
}

fn belongs(entry: &Entry, listed: &[&Entry], pitch: f32) -> bool {
    let column =
        |reach: f32| listed.iter().filter(move |it| is_in_column(entry, it, reach * pitch));
    let row = || listed.iter().filter(|other| is_in_row(entry, other));
    let is_exact = entry.placement.as_ref().is_some_and(|placement| placement.clashes.is_empty());
    if is_exact && (entry.evidence() > 0.0 || is_clear(entry)) {
        let is_tiny = entry.letters().count() < 3;
        return column(if is_tiny { 1.3 } else { 2.5 }).count() > 0
            || !is_tiny && is_clear(entry) && row().count() > 0;
    }
    if entry.is_clipped || entry.letters().count() < 3 {
        return false;
    }
    let has_above = column(1.35).any(|other| drop_to(entry, other) < 0.0);
    let has_below = column(1.35).any(|other| drop_to(entry, other) > 0.0);
    let has_left = row().any(|other| other.area.left < entry.area.left);
    let has_right = row().any(|other| other.area.left > entry.area.left);
    let has_beside = row().any(|other| entry.area.gaps(other.area)[0] < 2.0 * entry.area.height());
    if has_above && has_below {
        return true;
    }
    let is_lined_up =
        has_above || has_below || has_left && has_right || entry.is_run_on && has_beside;
    is_lined_up
        && (entry.evidence() > 0.0 || is_clear(entry))
        && (has_above || has_left || !is_heading(entry))
        && !is_label(entry)
}

fn is_clear(entry: &Entry) -> bool {
    let unclear = entry.letters().filter(|sign| sign.clarity() < 1.5).count();
    unclear * 5 <= entry.letters().count()
}

fn is_heading(entry: &Entry) -> bool {
    let text = entry.text();
    text.starts_with("WORD") || text.split(' ').any(|word| HEADINGS.contains(&word))
}

/// Such as "Animals:", or the address of a web site.
fn is_label(entry: &Entry) -> bool {
    let text = entry.text();
    entry.signs.last().is_some_and(|sign| sign.character == ':')
        || text.matches('.').count() > text.matches(". ").count()
}

/// Down the columns, unless the entries run on or are alphabetical along the rows.
fn in_order(listed: Vec<&Entry>) -> Vec<&Entry> {
    let (across, down) = (|it: &Entry| it.area.centre()[0], |it: &Entry| it.area.centre()[1]);
    let by_rows = in_groups(&listed, across, down, |last, entry| drop_to(last, entry).abs() - 0.6);
    let by_columns = in_groups(&listed, down, across, |last, entry| last.area.gaps(entry.area)[0]);
    let is_alphabetical = |order: &[&Entry]| {
        order.windows(2).filter(|pair| pair[0].text() > pair[1].text()).count() * 10 < order.len()
    };
    let runs_on = listed.iter().filter(|entry| entry.is_run_on).count() * 2 > listed.len();
    if runs_on || is_alphabetical(&by_rows) && !is_alphabetical(&by_columns) {
        by_rows
    } else {
        by_columns
    }
}

/// Sweeps `along` the page. An entry follows the one that it is least `apart` from, if that is
/// negative. The groups that this makes come in the order of `between`.
fn in_groups<'a>(
    listed: &[&'a Entry],
    along: impl Fn(&Entry) -> f32,
    between: impl Fn(&Entry) -> f32,
    apart: impl Fn(&Entry, &Entry) -> f32,
) -> Vec<&'a Entry> {
    let mut swept = listed.to_vec();
    swept.sort_by(|one, other| along(one).total_cmp(&along(other)));
    let mut groups: Vec<Vec<&Entry>> = Vec::new();
    for entry in swept {
        let gaps = groups.iter_mut().map(|group| (apart(group[group.len() - 1], entry), group));
        match gaps.min_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((gap, group)) if gap < 0.0 => group.push(entry),
            _ => groups.push(vec![entry]),
        }
    }
    groups.sort_by(|one, other| between(one[0]).total_cmp(&between(other[0])));
    groups.concat()
}
