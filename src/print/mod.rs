//! Puzzles on paper: page layout, to a list of shapes, to SVG and PDF.
//!
//! Lengths are in points, measured from the top left corner of the page.

pub mod booklet;
mod error;
#[cfg(feature = "documents")]
pub mod fonts;
#[cfg(feature = "documents")]
mod large_print;
#[cfg(feature = "documents")]
pub mod layout;
mod options;
#[cfg(feature = "documents")]
pub mod page;
#[cfg(feature = "documents")]
mod pdf;
mod phrases;
#[cfg(feature = "documents")]
mod svg;

pub use error::Error;
pub use options::{Options, Paper, QrCode};
pub use phrases::{PHRASES, has_phrases, in_language};
#[cfg(feature = "documents")]
pub use {
    fonts::{Font, fonts},
    layout::{lay_out, lay_out_set, lay_out_with_notices},
    page::Page,
    pdf::pdf,
    svg::{svg, svg_file},
};

/// The least size, in points, of anything in large print.
pub const LARGE_TYPE: f32 = 16.0;

/// The family and weight of each face, as CSS names them.
pub const FONTS: [(&str, u16); 4] =
    [("Literata", 400), ("Literata", 700), ("Didact Gothic", 400), ("DejaVu Serif Condensed", 400)];
