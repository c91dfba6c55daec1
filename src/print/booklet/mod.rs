//! Many puzzles as one booklet: a cover, contents, numbered puzzles, and the answers at the back.
//!
//! Pages are counted from the cover, which is page 1, so even pages are on the left. Each puzzle is
//! set by itself (`puzzle`), the puzzles are dealt onto pages (`order`), and what names a page
//! (the contents, "Answer on page 12") is written last, into room that was kept for it.

#[cfg(feature = "documents")]
mod answers;
#[cfg(feature = "documents")]
mod assembly;
#[cfg(feature = "documents")]
mod contents;
#[cfg(feature = "documents")]
mod cover;
#[cfg(feature = "documents")]
mod design;
#[cfg(feature = "documents")]
mod folding;
#[cfg(feature = "documents")]
mod heading;
mod options;
#[cfg(feature = "documents")]
mod order;
#[cfg(feature = "documents")]
mod puzzle;

#[cfg(feature = "documents")]
pub use assembly::{Booklet, BookletPage, lay_out};
pub use options::Options;
