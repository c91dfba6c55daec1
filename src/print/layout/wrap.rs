//! Making text safe to set, and breaking it into lines.

use unicode_segmentation::UnicodeSegmentation;

use super::columns::bisect;
use crate::print::page::Style;
use crate::text::unicode;

/// Joins two words that must stay on one line.
pub const NO_BREAK_SPACE: char = '\u{A0}';
const ELLIPSIS: char = '…';

/// `text` composed and on one line, without characters that are invisible or that XML forbids.
pub fn printable(text: &str) -> String {
    let is_invisible = |c| {
        matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let visible = unicode::nfc(&text.replace(is_invisible, ""));
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Lines no wider than `width`, each as full as it can be.
///
/// They break at spaces. A word too long for any line breaks after a hyphen or slash if it can,
/// and otherwise between any two letters, which also serves scripts written without spaces.
pub fn wrap(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines = Lines { style, width, full: Vec::new(), last: String::new(), used: 0.0 };
    for word in text.split(' ') {
        let mut space = " ";
        if lines.try_add(space, word) {
            continue;
        }
        for part in word.split_inclusive(['-', '/', NO_BREAK_SPACE]) {
            if !lines.try_add(space, part) {
                for letter in part.graphemes(true) {
                    lines.add(std::mem::take(&mut space), letter, style.width(letter));
                }
            }
            space = "";
        }
    }
    lines.end_line();
    lines.full
}

/// At most `limit` lines, and whether an ellipsis at their end stands for more.
pub fn wrap_within(text: &str, style: Style, width: f32, limit: usize) -> (Vec<String>, bool) {
    let lines = wrap(text, style, width);
    if lines.len() <= limit {
        return (lines, false);
    }
    let mut lines = wrap(text, style, width - style.width(&ELLIPSIS.to_string()));
    lines.truncate(limit);
    lines[limit - 1].push(ELLIPSIS);
    (lines, true)
}

/// As much of `text` as fits one line.
pub fn shortened(text: &str, style: Style, width: f32) -> String {
    wrap_within(text, style, width, 1).0.concat()
}

/// As [`wrap_within`], but with lines of much the same length, for centring.
pub fn balanced(text: &str, style: Style, width: f32, limit: usize) -> (Vec<String>, bool) {
    let count = wrap(text, style, width).len();
    let longest_word = text.split(' ').map(|word| style.width(word)).fold(0.0, f32::max);
    let is_no_longer = |narrower| wrap(text, style, narrower).len() <= count;
    let is_whole = count <= limit && longest_word <= width;
    let width = if is_whole { bisect(width, longest_word, is_no_longer) } else { width };
    wrap_within(text, style, width, limit)
}

struct Lines {
    style: Style,
    width: f32,
    full: Vec<String>,
    last: String,
    /// The width of `last`.
    used: f32,
}

impl Lines {
    /// Adds `piece` unless it is too wide even for a line of its own.
    fn try_add(&mut self, space: &str, piece: &str) -> bool {
        let width = self.style.width(piece);
        if width <= self.width {
            self.add(space, piece, width);
        }
        width <= self.width
    }

    fn add(&mut self, space: &str, piece: &str, width: f32) {
        let space_width = self.style.width(space);
        if self.used + space_width + width > self.width {
            self.end_line();
        }
        if !self.last.is_empty() {
            self.last += space;
            self.used += space_width;
        }
        self.last += piece;
        self.used += width;
    }

    fn end_line(&mut self) {
        if !self.last.is_empty() {
            self.full.push(self.last.trim_end().replace(NO_BREAK_SPACE, " "));
        }
        self.last.clear();
        self.used = 0.0;
    }
}
