//! The letters of a Target, or of one of its cousins.

/// Six to twelve letters from A to Z, one of which every answer must use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    cells: [u8; Self::MOST],
    size: usize,
    centre: usize,
}

impl Target {
    /// The letters of a square.
    pub const CELLS: usize = 9;
    /// The cell in the middle of a square.
    pub const MIDDLE: usize = 4;
    pub const FEWEST: usize = 6;
    pub const MOST: usize = 12;

    /// `None` unless all letters are capitals from A to Z and `centre` is one of the cells.
    pub fn new(letters: &[u8], centre: usize) -> Option<Self> {
        let (mut cells, size) = ([0; Self::MOST], letters.len());
        cells.get_mut(..size)?.copy_from_slice(letters);
        (letters.iter().all(u8::is_ascii_uppercase) && size >= Self::FEWEST && centre < size)
            .then_some(Self { cells, size, centre })
    }

    /// The centre of so many letters, unless another is named: the fifth of nine, or the first.
    pub const fn usual_centre(size: usize) -> usize {
        if size == Self::CELLS { Self::MIDDLE } else { 0 }
    }

    pub fn letters(&self) -> &[u8] {
        &self.cells[..self.size]
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The letters as they are typed.
    pub fn text(&self) -> String {
        self.letters().iter().copied().map(char::from).collect()
    }

    /// The cell of the letter that every answer must use.
    pub fn centre(&self) -> usize {
        self.centre
    }

    pub fn centre_letter(&self) -> u8 {
        self.cells[self.centre]
    }
}
