//! A photo, turned and with something drawn on it. Lengths are its pixels.

use yew::prelude::*;

use crate::grid::{Position, Size};
use crate::job::scanning::turned_size;
use crate::session::photo::Photo;

/// `part` is the corner and the size of what is in view, if not the whole.
pub fn photograph(
    photo: &Photo,
    turns: usize,
    part: Option<(Position, Size)>,
    drawing: Html,
) -> Html {
    let whole = turned_size(photo.size, turns);
    let (x, y) = [(0, 0), (whole.cols, 0), (whole.cols, whole.rows), (0, whole.rows)][turns % 4];
    let (corner, size) = part.unwrap_or((Position::default(), whole));
    html! {
        <svg class="photograph" role="img" aria-label="Your picture"
            viewBox={format!("{} {} {} {}", corner.col, corner.row, size.cols, size.rows)}>
            <image href={photo.address.clone()} width={photo.size.cols.to_string()} height={photo.size.rows.to_string()}
                transform={format!("translate({x} {y}) rotate({})", 90 * turns)} />
            {drawing}
        </svg>
    }
}
