//! The answers, outlined on the photograph itself.

use yew::prelude::*;

use crate::grid::{Position, Size};
use crate::job::scanning::turned_size;
use crate::kinds::word_search::view::{SearchView, hue};
use crate::session::photo::Scan;
use crate::shell::parts::photograph::photograph;

/// The radii of outlines that lie along the same cells, in hundredths of a cell.
const RADII: [i32; 3] = [42, 34, 49];

pub fn view(board: &SearchView, Scan { photo, read, .. }: &Scan) -> Html {
    let whole = turned_size(photo.size, read.turns);
    let span = |along: fn(&Position) -> usize, cells: usize, length: usize| {
        let ends = read.corners.iter().map(along);
        let (first, last) = (ends.clone().min().unwrap_or(0), ends.max().unwrap_or(length));
        let cell = (last - first) / cells;
        let start = first.saturating_sub(cell / 2);
        (start, length.min(last + cell / 2) - start)
    };
    let (row, rows) = span(|it| it.row, read.size.rows, whole.rows);
    let (col, cols) = span(|it| it.col, read.size.cols, whole.cols);
    let picked = &board.state.picked;
    let is_shown = |word| word < board.most_outlined || picked.contains(&word);
    let centre = |at| {
        let Position { row, col } = read.centres[read.size.index_of(at)];
        [col as i32, row as i32]
    };
    let outlines = board.state.outlines(board.search(), &[], is_shown).into_iter().map(|it| {
        // Cells are smaller at the far side of a page, so each word measures its own.
        let (first, word) = (it.segment.start, it.word.unwrap_or(0));
        let beside = Position::new(first.row ^ 1, first.col ^ 1);
        let beside = Some(beside)
            .filter(|&at| read.size.contains(at))
            .unwrap_or(Position::new(first.row.saturating_sub(1), first.col.saturating_sub(1)));
        let radius = distance(centre(first), centre(beside)) * RADII[it.lane % RADII.len()] / 141;
        let is_faded = !picked.is_empty() && !picked.contains(&word);
        let d = rounded(centre(first), centre(it.segment.end()), radius);
        html! { <path class={classes!("outline", hue(word), is_faded.then_some("faded"))} {d} /> }
    });
    photograph(
        photo,
        read.turns,
        Some((Position { row, col }, Size { rows, cols })),
        outlines.collect(),
    )
}

fn distance([x, y]: [i32; 2], [to_x, to_y]: [i32; 2]) -> i32 {
    ((to_x - x).pow(2) + (to_y - y).pow(2)).isqrt()
}

/// Path data for two lines on either side of a word, joined by half circles.
fn rounded(from @ [x, y]: [i32; 2], to @ [end_x, end_y]: [i32; 2], radius: i32) -> String {
    let [right, down] = match distance(from, to) {
        0 => [0, radius],
        length => [y - end_y, end_x - x].map(|it| it * radius / length),
    };
    let side = |x, y, sign: i32| format!("{} {}", x + sign * right, y + sign * down);
    let end = |x, y, sign: i32| format!("{}A1 1 0 0 0 {}", side(x, y, sign), side(x, y, -sign));
    format!("M{}L{}Z", end(end_x, end_y, 1), end(x, y, -1))
}
