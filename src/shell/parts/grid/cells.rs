//! Drawing cells and outlines. Lengths are in tenths of a cell.

use yew::prelude::*;

use crate::grid::{Position, Segment, Tile};
use crate::kinds::crossword::Cell;

pub const UNITS: usize = 10;
const LETTER_SIZE: f32 = 5.8;
/// Outlines along the same cells take different radii. Diagonals are closer together than rows.
const RADII: [f32; 4] = [4.3, 3.5, 4.9, 2.8];
const DIAGONAL_NARROWING: f32 = 0.82;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// A letter on the bare page.
    #[default]
    Open,
    Light,
    Block,
    Omitted,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellView {
    pub ground: Ground,
    pub letter: String,
    pub number: Option<usize>,
    pub is_circled: bool,
    pub bars: [bool; 2],
    /// Each is both a class and, with spaces for hyphens, what a screen reader says.
    pub marks: Vec<&'static str>,
}

impl CellView {
    pub fn of(cell: &Cell, letter: &str, number: Option<usize>) -> Self {
        match cell {
            Cell::Block => Self { ground: Ground::Block, ..Self::default() },
            Cell::Omitted => Self { ground: Ground::Omitted, ..Self::default() },
            Cell::Light(light) => Self {
                ground: Ground::Light,
                letter: letter.into(),
                number,
                is_circled: light.circled,
                bars: [light.bar_right, light.bar_below],
                marks: Vec::new(),
            },
        }
    }

    #[must_use]
    pub fn marked(mut self, mark: &'static str, applies: bool) -> Self {
        self.marks.extend(applies.then_some(mark));
        self
    }

    pub fn in_words(&self) -> String {
        let contents = match self.ground {
            Ground::Block => "block",
            Ground::Omitted => "no cell",
            _ if self.letter.is_empty() => "empty",
            _ => &self.letter,
        };
        let number = self.number.map(|number| format!("number {number}"));
        let marks = self.marks.iter().chain(self.is_circled.then_some(&"circled"));
        let words = number
            .into_iter()
            .chain([contents.to_owned()])
            .chain(marks.map(|it| it.replace('-', " ")));
        words.collect::<Vec<_>>().join(", ")
    }
}

pub fn cell(col: usize, view: &CellView) -> Html {
    let ground = ["open", "light", "block", "omitted"][view.ground as usize];
    let letters = unicode_segmentation::UnicodeSegmentation::graphemes(&*view.letter, true).count();
    let size =
        (letters > 1).then(|| format!("font-size:{}px", LETTER_SIZE.min(12.0 / letters as f32)));
    let has_square =
        view.ground != Ground::Omitted && (view.ground != Ground::Open || !view.marks.is_empty());
    html! {
        <g role="gridcell" key={col} aria-colindex={(col + 1).to_string()} aria-label={view.in_words()}
            class={classes!(ground, view.marks.clone())} transform={format!("translate({} 0)", col * UNITS)}>
            if has_square {
                <rect width="10" height="10" />
            }
            if view.is_circled {
                <circle cx="5" cy="5" r="4.7" />
            }
            if !view.marks.is_empty() {
                <path class="corner" d="M7 0h3v3z" />
            }
            if view.marks.contains(&"wrong") {
                <path class="strike" d="M1 9L9 1" />
            }
            if let Some(number) = view.number {
                <text class="number" x=".7" y="3">{format!("{number} ")}</text>
            }
            if letters > 0 {
                <text class="letter" x="5" y={if view.ground == Ground::Open { "7.1" } else { "7.7" }} style={size}>
                    {&view.letter}
                </text>
            }
        </g>
    }
}

/// In the tile's own units.
pub fn tile(tile: &Tile, view: &CellView, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <g role="gridcell" aria-label={view.in_words()} class={classes!("light", view.marks.clone())} {onclick}>
            <polygon points={tile.points()} />
            <g transform={tile.placing(UNITS as i32)}>
                <path class="corner" d="M3 8.2h4v.5h-4z" />
                <text class="letter" x="5" y="7.7">{&view.letter}</text>
            </g>
        </g>
    }
}

/// The bars of a cell, as path data.
pub fn bars(Position { row, col }: Position, [right, below]: [bool; 2]) -> String {
    let corner = format!("M{} {}", (col + 1) * UNITS, (row + 1) * UNITS);
    [(right, "v-10"), (below, "h-10")]
        .iter()
        .filter(|it| it.0)
        .map(|it| format!("{corner}{}", it.1))
        .collect()
}

/// The lines twice over: the wider shows only as an edge round the other.
pub fn backdrop(lines: &[[Position; 2]]) -> Html {
    let point =
        |at: Position| format!("{} {}", at.col * UNITS + UNITS / 2, at.row * UNITS + UNITS / 2);
    let path: String =
        lines.iter().map(|it| format!("M{}L{}", point(it[0]), point(it[1]))).collect();
    html! {
        if !lines.is_empty() {
            <path class="backdrop edge" d={path.clone()} />
            <path class="backdrop" d={path} />
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OutlineView {
    pub segment: Segment,
    pub lane: usize,
    pub classes: [&'static str; 2],
}

/// A rounded outline round a word's own cells.
pub fn outline(OutlineView { segment, lane, classes }: &OutlineView) -> Html {
    let (narrowing, stride) = match segment.direction.is_diagonal() {
        true => (DIAGONAL_NARROWING, std::f32::consts::SQRT_2),
        false => (1.0, 1.0),
    };
    let radius = RADII[lane % RADII.len()] * narrowing;
    let length = ((segment.len - 1) * UNITS) as f32 * stride;
    let [x, y] = [segment.start.col, segment.start.row].map(|at| at * UNITS + UNITS / 2);
    let transform = format!("translate({x} {y}) rotate({})", 45 * segment.direction as usize);
    let [corner, width, height, rx] =
        [-radius, length + 2.0 * radius, 2.0 * radius, radius].map(|it| format!("{it:.2}"));
    html! { <rect class={classes!("outline", *classes)} {transform} x={corner.clone()} y={corner} {width} {height} {rx} /> }
}
