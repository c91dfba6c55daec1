//! A Target's letters.

/// Nine letters from A to Z in reading order, one of which every answer must use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    letters: [u8; Self::CELLS],
    centre: usize,
}

impl Target {
    pub const CELLS: usize = 9;
    /// The cell that is the centre unless the player says otherwise.
    pub const MIDDLE: usize = 4;

    /// `None` unless all letters are capitals from A to Z and `centre` is one of the cells.
    pub fn new(letters: [u8; Self::CELLS], centre: usize) -> Option<Self> {
        (letters.iter().all(u8::is_ascii_uppercase) && centre < Self::CELLS)
            .then_some(Self { letters, centre })
    }

    pub fn letters(&self) -> [u8; Self::CELLS] {
        self.letters
    }

    /// The letters as they are typed.
    pub fn text(&self) -> String {
        self.letters.iter().copied().map(char::from).collect()
    }

    /// The cell of the letter that every answer must use.
    pub fn centre(&self) -> usize {
        self.centre
    }

    pub fn centre_letter(&self) -> u8 {
        self.letters[self.centre]
    }
}
