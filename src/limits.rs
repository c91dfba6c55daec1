//! The largest inputs that Gridwright takes. Anything larger is refused before work starts.

/// Any file, or anything unpacked from a file.
pub const FILE_BYTES: usize = 64 * 1024 * 1024;
/// A backup, which may hold several files of that size.
pub const BACKUP_BYTES: usize = 500 * 1024 * 1024;
/// Entries in a dictionary or scored list.
pub const DICTIONARY_ENTRIES: usize = 2_000_000;
/// Words for one puzzle.
pub const PUZZLE_WORDS: usize = 5_000;
/// Letters in one word.
pub const WORD_LETTERS: usize = 100;
/// Characters in a clue or title.
pub const CLUE_CHARACTERS: usize = 2_000;
/// The side of a word-search grid to solve.
pub const SEARCH_SIDE: usize = 500;
/// The side of a freeform crossword, or of a word search to make.
pub const BOARD_SIDE: usize = 100;
/// The side of a grid to fill.
pub const FILL_SIDE: usize = 50;
/// The sides of a codeword. A smaller one seldom holds every letter, nor a page a larger.
pub const CODEWORD_SIDES: [usize; 3] = [11, 13, 15];
/// Different letters in a list to fill from: a cell's candidates are one 64-bit mask.
pub const FILL_ALPHABET: usize = 64;
/// A share link, unpacked.
pub const LINK_BYTES: usize = 1024 * 1024;
/// Pixels in a picture to read. A phone's "50 megapixels" are a few more than that.
pub const PICTURE_PIXELS: usize = 52_000_000;
/// Different layouts in a class set.
pub const CLASS_SET: usize = 40;
/// Puzzles in a booklet.
pub const BOOKLET_PUZZLES: usize = 250;

/// The entries that a newspaper-style grid is designed round, and the side of one designed round a list.
pub const THEME_ENTRIES: usize = 6;
pub const LIST_GRID_SIDE: usize = 25;
