//! Flowing a list down columns, and balancing them.
//!
//! Columns may start at different heights, beside or under the grid. They are balanced by
//! bisection: the foot of the page is raised as far as it can be with everything still fitting.

use super::Area;
use super::list::Chunk;
use crate::print::page::Point;

pub const GUTTER: f32 = 14.0;
/// How much longer, in points, the columns may run for the sake of keeping sections whole.
const TIDINESS_ALLOWANCE: f32 = 45.0;
/// Enough halvings of a page's height to come within a twentieth of a point.
const BISECTIONS: usize = 14;

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub left: f32,
    pub top: f32,
}

/// What happens to a section that is too long for the rest of its column.
#[derive(Clone, Copy, PartialEq)]
pub enum Sections {
    RunOn,
    StartAfresh,
}

pub fn width(area: Area, count: usize) -> f32 {
    (area.width + GUTTER) / count as f32 - GUTTER
}

/// Columns that fill an area.
pub fn side_by_side(area: Area, count: usize) -> Vec<Column> {
    let pitch = width(area, count) + GUTTER;
    (0..count)
        .map(|index| Column { left: area.left + index as f32 * pitch, top: area.top })
        .collect()
}

pub fn fits(chunks: &[Chunk], columns: &[Column], foot: f32, sections: Sections) -> bool {
    pour(chunks, columns, foot, sections).len() == chunks.len()
}

/// The top left corner of each chunk that fits. If all do, the columns are balanced.
///
/// If `is_roomy`, sections are kept whole however uneven that leaves the columns.
pub fn flow(chunks: &[Chunk], columns: &[Column], bottom: f32, is_roomy: bool) -> Vec<Point> {
    let highest_foot = |sections| {
        let holds_all = |foot| fits(chunks, columns, foot, sections);
        holds_all(bottom).then(|| bisect(bottom, 0.0, holds_all))
    };
    let Some(foot) = highest_foot(Sections::RunOn) else {
        return pour(chunks, columns, bottom, Sections::RunOn);
    };
    match highest_foot(Sections::StartAfresh) {
        Some(tidy_foot) if is_roomy || tidy_foot <= foot + TIDINESS_ALLOWANCE => {
            pour(chunks, columns, tidy_foot, Sections::StartAfresh)
        }
        _ => pour(chunks, columns, foot, Sections::RunOn),
    }
}

/// The value nearest to `goal` that passes a test, starting from one that is known to.
pub fn bisect(mut passing: f32, mut goal: f32, passes: impl Fn(f32) -> bool) -> f32 {
    if passes(goal) {
        return goal;
    }
    for _ in 0..BISECTIONS {
        let middle = passing.midpoint(goal);
        if passes(middle) {
            passing = middle;
        } else {
            goal = middle;
        }
    }
    passing
}

/// The height of the section that `chunks` begin with, and the space above it.
fn section_height(chunks: &[Chunk]) -> f32 {
    let section = chunks.chunk_by(|_, next| !next.opens_section).next().unwrap_or_default();
    section.iter().map(|chunk| chunk.space_above + chunk.height).sum()
}

/// Fills each column down to `foot` before starting the next.
fn pour(chunks: &[Chunk], columns: &[Column], foot: f32, sections: Sections) -> Vec<Point> {
    let mut corners = Vec::new();
    for column in columns {
        let mut y = column.top;
        let rest = &chunks[corners.len()..];
        for (index, chunk) in rest.iter().enumerate() {
            if index > 0 {
                let is_kept_whole = chunk.opens_section && sections == Sections::StartAfresh;
                // Under the tail of another section, a heading would look lost.
                let is_under_tail = !rest[0].opens_section;
                if is_kept_whole && (is_under_tail || y + section_height(&rest[index..]) > foot) {
                    break;
                }
                y += chunk.space_above;
            }
            if y + chunk.height > foot {
                break;
            }
            corners.push(Point::new(column.left, y));
            y += chunk.height;
        }
    }
    corners
}
