//! What the user chooses for a booklet as a whole.

use serde::{Deserialize, Serialize};

use crate::print::Paper;
use crate::text::Language;

/// These win over the paper, size of print and key that a puzzle's own options ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// If it is empty, the booklet is called "Puzzles" in its language.
    pub title: String,
    pub subtitle: String,
    pub author: String,
    /// What is in the printer. A folded booklet's pages are half this size.
    pub paper: Paper,
    pub large_print: bool,
    /// Of the cover, the contents and the headings of the answers. Each puzzle has its own.
    pub language: Language,
    /// Whether the PDF has two pages to a side, in the order for folding the pile in half.
    pub folded: bool,
    /// Whether a page is left for notes where otherwise a puzzle would move to fill it.
    pub fixed_order: bool,
    /// Whether the answers are at the back.
    pub answers: bool,
    /// Whether black squares are light grey, on the cover and in every puzzle.
    pub ink_saver: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            paper: Paper::default(),
            large_print: false,
            language: Language::default(),
            folded: false,
            fixed_order: false,
            answers: true,
            ink_saver: false,
        }
    }
}
