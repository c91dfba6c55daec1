//! The ways in which a table could be read.

use super::apply::{card_side, cells, is_section_heading, is_sentence};
use super::labels::{Role, role};
use super::prose::{most, starts_with_capital};
use super::table::{Mark, Row, Table};
use super::{Overrides, Reading, Separator};

/// The most rows of title, date and instructions that may stand above a header.
pub(super) const PREAMBLE_ROWS: usize = 6;
/// Words and clues are looked for among so many of a table's columns.
const COLUMNS_TRIED: usize = 5;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plan {
    pub separator: Separator,
    pub clue_first: bool,
    pub title: bool,
    /// The place of the row that names the columns. Those above it are headings.
    pub header: Option<usize>,
    /// `None` if the word is the field at one end, and the clue all the rest.
    pub columns: Option<Columns>,
    pub habits: Habits,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    /// How far to the right they stand again, in a table set out in several parts.
    pub stride: Option<usize>,
}

/// What most rows do, by which the odd one out is known.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Habits {
    /// Whether doubtful cuts of the separator's kind count. Programs put no space after a comma.
    pub takes_doubtful: bool,
    pub has_separator: bool,
    pub is_numbered: bool,
    pub has_gaps: bool,
    pub has_sentences: bool,
    pub has_headings: bool,
    /// Whether gaps part it into groups of words, in each of which only the first has a capital.
    pub has_groups: bool,
    /// Whether each row says what it is, as in "Question: What purrs?".
    pub is_labelled: bool,
    /// What the user has said of the first row. If it is no title, it is no heading either.
    pub chosen_title: Option<bool>,
}

impl Plan {
    pub fn reading(&self) -> Reading {
        let Self { separator, clue_first, title, header, .. } = *self;
        Reading { separator, clue_first, header: header.is_some(), title }
    }

    /// The place of the first row under the title and the header.
    pub fn body(&self) -> usize {
        self.header.map_or(usize::from(self.title), |place| place + 1)
    }
}

/// Of two that score the same, the earlier is taken.
pub(super) fn all(rows: &[&Row], table: &Table, chosen: &Overrides) -> Vec<Plan> {
    let is_possible = |separator: &Separator| match (chosen.separator, separator) {
        (Some(chosen), _) => chosen == *separator,
        (_, Separator::Brackets) => rows.iter().any(|row| row.text.contains(" (")),
        (
            _,
            Separator::NoClues | Separator::SpacedWords | Separator::Space | Separator::NextLine,
        ) => table.reserved.is_empty(),
        _ => rows.iter().any(|row| {
            row.cuts.iter().any(|cut| {
                cut.kind == *separator && !(cut.is_doubtful && cut.kind == Separator::Dash)
            })
        }),
    };
    let wants_clues = chosen.clue_first == Some(true)
        && chosen.separator.is_none()
        && most(rows, |row| row.own_kind().is_some());
    let mut plans = Vec::new();
    for separator in
        Separator::ALL.into_iter().filter(is_possible).filter(|it| it.has_clues() || !wants_clues)
    {
        let habits = habits(rows, separator, chosen);
        for (title, header) in tops(rows, chosen) {
            let plan = Plan { separator, title, header, habits, ..Plan::default() };
            if title && habits.is_labelled && chosen.title.is_none() && card_side(rows[0]).is_some()
            {
                continue;
            }
            let layouts = layouts(&plan, rows, &table.reserved).into_iter();
            let layouts = layouts.filter(|it| {
                !separator.has_clues() || chosen.clue_first.is_none_or(|chosen| chosen == it.0)
            });
            plans.extend(layouts.map(|(clue_first, columns)| Plan { clue_first, columns, ..plan }));
        }
    }
    plans
}

fn habits(rows: &[&Row], separator: Separator, chosen: &Overrides) -> Habits {
    let having = |is_doubtful: bool| {
        let has = |row: &&&Row| {
            row.inner_cuts().any(|cut| (cut.kind, cut.is_doubtful) == (separator, is_doubtful))
        };
        rows.iter().filter(has).count()
    };
    let is_dash = separator == Separator::Dash;
    let has_separator = |row: &&Row| row.inner_cuts().any(|cut| cut.kind == separator);
    let with_separator = rows.iter().filter(|row| has_separator(row)).count();
    let sides: Vec<_> = rows.iter().filter_map(|row| card_side(row)).collect();
    // In a list about puzzles, "clue" and "answer" are words, but then each comes only once.
    let recurs = |is_clue| {
        sides.iter().any(|one| {
            one.is_clue == is_clue && sides.iter().filter(|it| it.label == one.label).count() > 1
        })
    };
    let groups = || rows.split_inclusive(|row| row.has_gap_below);
    let is_headed = |group: &[&Row]| {
        group.len() > 2
            && group.iter().enumerate().all(|(at, row)| starts_with_capital(&row.text) == (at == 0))
    };
    Habits {
        takes_doubtful: if is_dash {
            having(false) == 0
        } else {
            2 * having(false) <= with_separator
        },
        has_separator: 2 * with_separator > rows.len(),
        is_numbered: most(rows, |row| row.mark == Mark::Item),
        has_gaps: most(&rows[..rows.len().saturating_sub(1)], |row| row.has_gap_below)
            && rows.len() > 2,
        has_sentences: most(rows, |row| is_sentence(&row.text) && !has_separator(row)),
        has_headings: most(rows, |row| is_section_heading(row)),
        has_groups: rows.iter().all(|row| row.own_kind().is_none())
            && groups().count() > 1
            && groups().all(is_headed),
        is_labelled: separator == Separator::NextLine
            && 2 * sides.len() > rows.len()
            && recurs(true)
            && recurs(false),
        chosen_title: chosen.title,
    }
}

/// Whether there is a title, and where the header is.
fn tops(rows: &[&Row], chosen: &Overrides) -> Vec<(bool, Option<usize>)> {
    let unmarked = rows.iter().take(PREAMBLE_ROWS + 1).take_while(|row| row.mark != Mark::Item);
    let is_labelled =
        |row: &Row| row.mark == Mark::Header || row.own_cells().iter().any(|it| role(it).is_some());
    let labelled: Vec<_> =
        (0..).zip(unmarked).filter(|(_, row)| is_labelled(row)).map(|(place, _)| place).collect();
    let mut tops = Vec::new();
    for title in
        [false, true].into_iter().filter(|&it| chosen.title.is_none_or(|chosen| chosen == it))
    {
        let first = usize::from(title);
        let may_be_title = chosen.title.is_some() || rows.len() > 1 && rows[0].mark != Mark::Item;
        if first > rows.len() || title && !may_be_title {
            continue;
        }
        tops.extend((chosen.header != Some(true)).then_some((title, None)));
        let forced = Some(first).filter(|_| chosen.header == Some(true) && first < rows.len());
        let places = labelled
            .iter()
            .copied()
            .filter(|&place| place >= first && chosen.header != Some(false));
        tops.extend(places.chain(forced).map(|place| (title, Some(place))));
    }
    tops
}

/// Whether the clue comes first, and in a table which columns are used.
fn layouts(plan: &Plan, rows: &[&Row], reserved: &[usize]) -> Vec<(bool, Option<Columns>)> {
    let mut layouts = vec![(false, None)];
    if !plan.separator.has_clues() {
        return layouts;
    }
    layouts.push((true, None));
    let body: Vec<_> = rows[plan.body()..].iter().map(|row| cells(plan, row)).collect();
    let labels = plan.header.map(|place| labels_of(rows, place)).unwrap_or_default();
    let is_wide = labels.iter().flatten().count() > 2
        || body.iter().any(|cells| cells.iter().filter(|it| !it.is_empty()).count() > 2);
    let may_be_table = matches!(
        plan.separator,
        Separator::Tab
            | Separator::Bar
            | Separator::Comma
            | Separator::Semicolon
            | Separator::Space
    );
    // People who put spaces after their commas are writing prose, unless they name their columns.
    let is_prose = plan.separator.is_weak() && plan.habits.takes_doubtful && labels.len() < 3;
    if !may_be_table || is_prose || !is_wide && !labels.contains(&Some(Role::Extra)) {
        return layouts;
    }
    let width = body.iter().map(Vec::len).max().unwrap_or(0);
    let is_filled = |column: &usize| {
        body.iter().any(|cells| cells.get(*column).is_some_and(|it| !it.is_empty()))
    };
    let mut columns: Vec<_> =
        (0..width).filter(|it| !reserved.contains(it)).filter(is_filled).collect();
    let is_named =
        |column: &usize| matches!(labels.get(*column), Some(Some(Role::Word | Role::Clue)));
    columns.sort_by_key(|column| !is_named(column));
    columns.truncate(COLUMNS_TRIED);
    columns.sort_unstable();
    if !reserved.is_empty() {
        layouts.clear();
    }
    for &word in &columns {
        for clue in columns.iter().copied().filter(|&clue| clue != word).map(Some).chain([None]) {
            let apart = clue.map_or(0, |clue| clue.abs_diff(word));
            let is_leftmost =
                columns.iter().take(2).any(|&it| it == word.min(clue.unwrap_or(word)));
            let strides = (2..=4).filter(|stride| {
                apart == 1 && is_leftmost && word.max(clue.unwrap_or(0)) + stride < width
            });
            for stride in [None].into_iter().chain(strides.map(Some)) {
                layouts.push((
                    clue.is_some_and(|clue| clue < word),
                    Some(Columns { word, clue, stride }),
                ));
            }
        }
    }
    layouts
}

/// What the header says of each column. Numbered rows have lost the first that it names.
pub(super) fn labels_of(rows: &[&Row], header: usize) -> Vec<Option<Role>> {
    let cells = rows[header].own_cells();
    let is_numbered = rows
        .get(header + 1)
        .is_some_and(|row| row.mark == Mark::Item && row.own_cells().len() < cells.len());
    let lost = rows.get(header + 1).filter(|_| is_numbered).map_or(0, |_| {
        let first = cells.iter().position(|it| !it.is_empty()).unwrap_or(0);
        if matches!(role(&cells[first]), Some(Role::Word | Role::Clue)) { first } else { first + 1 }
    });
    cells.iter().skip(lost).map(|cell| role(cell)).collect()
}
