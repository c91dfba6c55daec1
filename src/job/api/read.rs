//! Reading the puzzle in a picture.

use std::sync::LazyLock;

use serde::Serialize;

use super::Error;
use super::decode::decode;
use crate::engines::picture::{
    self, Guidance, Models, PatternReading, Perspective, Point, Reading, SearchReading, Wanted,
};
use crate::grid::{Position, Size};
use crate::limits::FILL_SIDE;

static MODELS: LazyLock<Models> = LazyLock::new(|| {
    Models::from_bytes(include_bytes!("../../../static/pictures/models.bin"))
        .expect("the tests read the built-in models")
});

/// A kind of puzzle that can be read from a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PictureKind {
    /// A word search: its letters, and its printed list.
    Search,
    /// A crossword: its pattern of blocks.
    Crossword,
}

/// The options of [`read()`]. All but the name are for putting a wrong reading right.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// What errors call the picture.
    pub name: Option<String>,
    /// What to look for.
    pub kind: Option<PictureKind>,
    /// The grid's outer corners, in order round it. Each is pixels across and down, in the picture
    /// as a viewer shows it.
    pub corners: Option<[[f32; 2]; 4]>,
    /// The grid's columns and rows.
    pub size: Option<(usize, usize)>,
}

/// The puzzle in a picture, the right way up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReadReport {
    /// Which kind it is.
    pub kind: PictureKind,
    /// The rows: a word search's capital letters, or a crossword's `#` and `.`.
    pub grid: Vec<String>,
    /// The cells to check against the picture, in reading order.
    pub doubtful: Vec<DoubtfulCell>,
    /// A word search's printed list, as the words stand in a grid.
    pub words: Vec<String>,
    /// The grid's outer corners in the picture's pixels, clockwise from its first cell's.
    pub corners: [[i32; 2]; 4],
    /// Each correction that the list and the grid made to each other, and each doubt.
    #[serde(skip)]
    pub notices: Vec<String>,
}

/// A cell that may have been misread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DoubtfulCell {
    /// Counted from 0.
    pub row: usize,
    /// Counted from 0.
    pub col: usize,
}

/// Reads a word search, or a crossword's pattern, from the bytes of a JPEG, PNG or WebP file.
///
/// # Errors
///
/// If the picture is damaged, over a limit or in another format, or shows no grid.
pub fn read(file: &[u8], options: &ReadOptions) -> Result<ReadReport, Error> {
    let name = options.name.as_deref().unwrap_or("The picture");
    let size = options.size.map(|(cols, rows)| Size { rows, cols });
    if size.is_some_and(|size| size.rows.min(size.cols) < 2 || size.longer_side() > FILL_SIDE) {
        return Err(Error(format!("A grid in a picture has sides of 2 to {FILL_SIDE} cells.")));
    }
    if options.corners.is_some_and(|corners| Perspective::new(corners).is_none()) {
        return Err(Error::of("The corners do not go round a grid. Give them in clockwise order."));
    }
    let (grey, scale) = decode(file).map_err(|refusal| Error(format!("{name} {refusal}")))?;
    let wanted = options.kind.map(|kind| match kind {
        PictureKind::Search => Wanted::Search,
        PictureKind::Crossword => Wanted::Crossword,
    });
    let corners = options.corners.map(|corners| rescaled(corners, 1.0 / scale));
    match picture::read(&grey, &MODELS, &Guidance { wanted, corners, size }) {
        Some(Reading::Search(search)) => Ok(of_search(&search, scale)),
        Some(Reading::Crossword(pattern)) => Ok(of_pattern(&pattern, scale)),
        None => Err(Error(format!(
            "{name} shows no grid that can be read. If there is one, give its kind, corners and \
             size, or take the picture again from nearer and straight on."
        ))),
    }
}

fn rescaled(corners: [Point; 4], scale: f32) -> [Point; 4] {
    corners.map(|corner| corner.map(|at| (at + 0.5) * scale - 0.5))
}

fn in_pixels(corners: [Point; 4], scale: f32) -> [[i32; 2]; 4] {
    rescaled(corners, scale).map(|corner| corner.map(|at| at.round() as i32))
}

fn doubtful_cell(Position { row, col }: Position) -> DoubtfulCell {
    DoubtfulCell { row, col }
}

fn of_search(search: &SearchReading, scale: f32) -> ReadReport {
    let doubtful = || search.cells.iter().filter(|(_, cell)| cell.is_doubtful);
    let doubts = doubtful().map(|(at, cell)| {
        let other = cell.guesses.get(1).map(|(other, _)| format!(" It may be {other}."));
        format!("The {} at {at} is doubtful.{}", cell.letter(), other.unwrap_or_default())
    });
    let bare = |text: &str| text.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    ReadReport {
        kind: PictureKind::Search,
        grid: search.cells.rows().map(|row| row.iter().map(|it| it.letter()).collect()).collect(),
        doubtful: doubtful().map(|(at, _)| doubtful_cell(at)).collect(),
        words: search.words.iter().map(|word| bare(&word.text)).collect(),
        corners: in_pixels(search.corners, scale),
        notices: search.notes().into_iter().chain(doubts).collect(),
    }
}

fn of_pattern(pattern: &PatternReading, scale: f32) -> ReadReport {
    let signs = pattern.blocks.map(|&is_block| if is_block { '#' } else { '.' });
    let doubt = |&at: &Position| {
        let read_as = if pattern.blocks[at] { "block" } else { "empty cell" };
        format!("The {read_as} at {at} is doubtful.")
    };
    ReadReport {
        kind: PictureKind::Crossword,
        grid: signs.rows().map(String::from_iter).collect(),
        doubtful: pattern.doubtful.iter().copied().map(doubtful_cell).collect(),
        words: Vec::new(),
        corners: in_pixels(pattern.corners, scale),
        notices: pattern.doubtful.iter().map(doubt).collect(),
    }
}
