//! Reading a picture for the page: what the page asks, and all that it shows of the answer.
//!
//! A pixel is named as a cell is, by its row and column, in the picture as it is shown: after its
//! quarter turns.

mod straightened;
mod turning;

use serde::{Deserialize, Serialize};

use self::straightened::straightened;
use self::turning::{as_it_lies, turned_picture, turns_to_upright};
pub use self::turning::{turned, turned_size};
use crate::engines::picture::{
    Grey, Guidance, PatternReading, Point, Reading, SearchReading, Wanted,
};
use crate::grid::{Position, Size};

/// The guess that a cell is a block, and that it is not.
pub const BLOCK: &str = "#";
const LIGHT: &str = ".";

/// What the user has said about a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hints {
    /// Quarter turns clockwise.
    pub turns: usize,
    /// Whether the user made those turns, and so means them.
    pub is_upright: bool,
    /// Four in any order, or none.
    pub corners: Vec<Position>,
    pub wanted: Option<Wanted>,
    pub size: Option<Size>,
}

/// A grid that was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    pub is_crossword: bool,
    pub size: Size,
    /// By cell in reading order, with the likeliest letter first.
    pub guesses: Vec<String>,
    pub doubtful: Vec<Position>,
    /// The cells that the list put right.
    pub corrected: Vec<Position>,
    /// The printed list, a word a line.
    pub words: String,
    /// What the list and the grid changed in each other. None tells where a word is.
    pub notes: Vec<String>,
    /// The grid alone with square cells, as a `data:` address.
    pub straightened: String,
    /// The quarter turns that stand the grid upright.
    pub turns: usize,
    pub corners: Vec<Position>,
    /// By cell in reading order. A crossword has none.
    pub centres: Vec<Position>,
}

/// `None` if `read` finds no grid.
pub fn scan(
    picture: &Grey,
    hints: &Hints,
    read: impl FnOnce(&Grey, &Guidance) -> Option<Reading>,
) -> Option<Scanned> {
    let picture = (0..hints.turns % 4).fold(picture.clone(), |it, _| turned_picture(&it));
    let guidance =
        Guidance { wanted: hints.wanted, corners: clockwise(&hints.corners), size: hints.size };
    let (scanned, corners, centres) = match read(&picture, &guidance)? {
        Reading::Search(search) => {
            let centres = search.cells.cells().iter().map(|cell| cell.centre).collect();
            (of_search(&search), search.corners, centres)
        }
        Reading::Crossword(pattern) => {
            let pattern = if hints.is_upright { as_it_lies(pattern) } else { pattern };
            (of_pattern(&pattern), pattern.corners, Vec::new())
        }
    };
    let (turns, frame) =
        (turns_to_upright(corners), Size { rows: picture.height, cols: picture.width });
    let shown = |&[x, y]: &Point| {
        let within = |at: f32, length: usize| (at.round() as usize).min(length - 1);
        let pixel = Position::new(within(y, frame.rows), within(x, frame.cols));
        (0..turns).fold(pixel, |pixel, done| turned(pixel, turned_size(frame, done)))
    };
    Some(Scanned {
        straightened: straightened(&picture, scanned.size, corners, &centres).unwrap_or_default(),
        turns: (hints.turns + turns) % 4,
        corners: corners.iter().map(shown).collect(),
        centres: centres.iter().map(shown).collect(),
        ..scanned
    })
}

/// From the top left, even if the user has dragged one corner past another.
fn clockwise(corners: &[Position]) -> Option<[Point; 4]> {
    let corners: [Position; 4] = corners.try_into().ok()?;
    let mut points = corners.map(|it| [it.col as f32, it.row as f32]);
    let [x, y] = [0, 1].map(|axis| points.iter().map(|it| it[axis]).sum::<f32>() / 4.0);
    let angle = |point: &Point| libm::atan2f(point[1] - y, point[0] - x);
    points.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    Some(points)
}

fn of_search(search: &SearchReading) -> Scanned {
    let SearchReading { cells, words, corrections, .. } = search;
    let guesses = cells.cells().iter().map(|it| it.guesses.iter().map(|it| it.0).collect());
    Scanned {
        size: cells.size(),
        guesses: guesses.collect(),
        doubtful: cells.iter().filter(|(_, cell)| cell.is_doubtful).map(|(at, _)| at).collect(),
        corrected: corrections.iter().map(|it| it.at).collect(),
        words: words.iter().map(|word| format!("{}\n", word.text)).collect(),
        notes: search.notes(),
        ..Scanned::default()
    }
}

fn of_pattern(PatternReading { blocks, doubtful, .. }: &PatternReading) -> Scanned {
    let guess = |&is_block: &bool| if is_block { BLOCK } else { LIGHT }.into();
    Scanned {
        is_crossword: true,
        size: blocks.size(),
        guesses: blocks.cells().iter().map(guess).collect(),
        doubtful: doubtful.clone(),
        ..Scanned::default()
    }
}
