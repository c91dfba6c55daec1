//! The typefaces, and the width of text in them.

use std::sync::LazyLock;

use super::FONTS;
use crate::text::is_right_to_left;

/// Times is narrower than our face, so lines still fit their columns where that is not installed.
pub const FALLBACKS: &str = "'Times New Roman', 'Liberation Serif', Tinos, Times, serif";
/// The height of a capital in ems.
pub const CAP_HEIGHT: f32 = 0.7;
/// The height of a small x, likewise.
pub const X_HEIGHT: f32 = 0.5;

/// A face as CSS names it, with its TrueType file.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub family: &'static str,
    pub weight: u16,
    pub bytes: &'static [u8],
}

/// The faces that pages are set in. A web page that shows the SVG should register them.
pub fn fonts() -> [Font; 4] {
    let files: [&[u8]; 4] = [
        include_bytes!("../../static/fonts/literata-regular.ttf"),
        include_bytes!("../../static/fonts/literata-bold.ttf"),
        include_bytes!("../../static/fonts/didact-gothic.ttf"),
        dejavu::serif_condensed::regular(),
    ];
    std::array::from_fn(|at| Font { family: FONTS[at].0, weight: FONTS[at].1, bytes: files[at] })
}

/// An index into [`fonts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    /// For early readers: its a and g are shaped as children write them.
    Reader,
    /// For the symbols and rarer letters that the others lack.
    Spare,
}

static METRICS: LazyLock<[ttf_parser::Face<'static>; 4]> = LazyLock::new(|| {
    fonts().map(|font| ttf_parser::Face::parse(font.bytes, 0).expect("the built-in font is valid"))
});

/// Planning a page measures each clue dozens of times, and a font's own tables are slow to search.
static LATIN_ADVANCES: LazyLock<[Vec<Option<f32>>; 4]> = LazyLock::new(|| {
    [Face::Regular, Face::Bold, Face::Reader, Face::Spare]
        .map(|face| ('\0'..='ÿ').map(|character| face.look_up_advance(character)).collect())
});

impl Face {
    pub const fn family(self) -> &'static str {
        FONTS[self as usize].0
    }

    /// The face that draws a character in this one's text.
    pub fn or_spare(self, character: char) -> Self {
        if self.glyph(character).is_some() { self } else { Self::Spare }
    }

    /// The index of a character in this very face.
    pub fn glyph(self, character: char) -> Option<u16> {
        METRICS[self as usize].glyph_index(character).map(|glyph| glyph.0)
    }

    /// The width of a character in ems, if it can be drawn.
    pub fn advance(self, character: char) -> Option<f32> {
        let known = LATIN_ADVANCES[self as usize].get(character as usize);
        known.copied().unwrap_or_else(|| self.look_up_advance(character))
    }

    fn look_up_advance(self, character: char) -> Option<f32> {
        let metrics = &METRICS[self.or_spare(character) as usize];
        let advance = metrics.glyph_hor_advance(metrics.glyph_index(character)?)?;
        Some(f32::from(advance) / f32::from(metrics.units_per_em()))
    }

    /// The width of text in ems. Kerning is left out: it all but always makes a line shorter.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|c| self.advance(c).unwrap_or_else(|| borrowed_advance(c))).sum()
    }
}

/// A generous guess at a character that the browser will take from some other font.
fn borrowed_advance(character: char) -> f32 {
    const HEBREW_OR_ARABIC: f32 = 0.65;
    const IDEOGRAPH: f32 = 1.0;
    const EMOJI: f32 = 1.3;
    if is_right_to_left(character.encode_utf8(&mut [0; 4])) {
        HEBREW_OR_ARABIC
    } else if matches!(character, '\u{2300}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FFFF}') {
        EMOJI
    } else {
        IDEOGRAPH
    }
}
