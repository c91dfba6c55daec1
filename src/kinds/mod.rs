//! The kinds of puzzle. One model of each feeds the screen, paper, links and files.
//!
//! A kind is a folder, and a line in the registry below. It implements [`Kind`], `Linked`,
//! `Exportable`, `Printable` and `Playable`, and the registry does not compile if it lacks one.

pub mod codeword;
pub mod crossword;
pub mod fill_in;
mod info;
pub mod link;
pub mod matching;
pub mod scramble;
pub mod target;
mod thumbnail;
pub mod word_search;

pub use info::{Credits, Info};
use serde::{Deserialize, Serialize};
pub use thumbnail::Thumbnail;

use self::link::Linked;
use crate::formats::export::{Exportable, Format, TableContents, Written};
use crate::grid::Size;
use crate::text::{Entry, Language};

pub trait Kind {
    const NAME: &str;

    /// What this one is called, where the kind has several forms.
    fn noun(&self) -> &'static str {
        Self::NAME
    }

    fn info(&self) -> &Info;

    fn info_mut(&mut self) -> &mut Info;

    fn size(&self) -> Size;

    /// Whether its parts agree with each other. Links and backups can hold anything.
    fn is_sound(&self) -> bool;

    fn has_answers(&self) -> bool;

    /// The puzzle with nothing in it that a worksheet would not show.
    fn without_answers(&self) -> Puzzle;

    /// What a solver can still learn once the answers are withheld. `None` if none are there.
    fn promise(&self) -> Option<&'static str>;

    /// What is unfinished about it.
    fn warnings(&self) -> Vec<String>;

    fn thumbnail(&self) -> Thumbnail;

    fn print_choices(&self) -> PrintChoices;

    /// What two puzzles share if a solver would call them the same, whatever their titles and clues.
    fn likeness(&self) -> String;

    /// Each clue that the solver is given, after its answer.
    fn clues_mut(&mut self) -> Vec<(&str, &mut String)>;

    /// The words that it was made of, with their clues.
    fn entries(&self) -> Vec<Entry>;

    /// For a puzzle that has come without its list. Its words tell, unless it has kept its own.
    fn language(&self) -> Language {
        let entries = self.entries();
        Language::of_words(entries.iter().map(|entry| entry.word.as_str()), Language::default())
    }
}

/// The print options that do something for a puzzle, beside those that always do.
#[derive(Clone, Copy, Default)]
pub struct PrintChoices {
    pub key_filler: bool,
    pub fill_in: bool,
    /// A word bank, and letters given.
    pub help: bool,
    pub ink_saver: bool,
}

const NOTHING_TO_CHECK: &str =
    "The answers are not in the link or the file at all, so nothing can be checked or revealed.";

/// Dispatch is static, because a table of methods would link the page layout into the page.
macro_rules! registry {
    ($($variant:ident($kind:ty) = $tag:literal,)*) => {
        /// Anything that can be printed or saved.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Puzzle {
            $($variant($kind),)*
        }

        /// A puzzle as its link has it, under its kind's tag.
        #[derive(Serialize, Deserialize)]
        enum Link {
            $(#[serde(rename = $tag)] $variant(<$kind as Linked>::Link),)*
        }

        impl Link {
            fn of(puzzle: &Puzzle) -> Self {
                match puzzle { $(Puzzle::$variant(it) => Self::$variant(it.link()),)* }
            }

            fn puzzle(self) -> Option<Puzzle> {
                match self { $(Self::$variant(link) => <$kind>::from_link(link),)* }
            }
        }

        impl Puzzle {
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$variant(it) => it.noun(),)* }
            }
        }

        /// Evaluates an expression with the puzzle as its own kind.
        macro_rules! with_kind {
            ($puzzle:expr, $it:ident => $body:expr) => {
                match $puzzle { $($crate::kinds::Puzzle::$variant($it) => $body,)* }
            };
        }
    };
}

registry! {
    Codeword(codeword::Codeword) = "k",
    Crossword(crossword::Crossword) = "c",
    FillIn(fill_in::FillIn) = "f",
    Matching(matching::Matching) = "m",
    Scramble(scramble::Scramble) = "a",
    Target(target::TargetPuzzle) = "t",
    WordSearch(word_search::WordSearch) = "s",
}

/// Gives [`Puzzle`] methods that call those of its kind.
macro_rules! forward {
    ($($visibility:vis fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $($visibility fn $name(&self, $($argument: $type),*) -> $result {
            with_kind!(self, it => it.$name($($argument),*))
        })*
    };
}

impl Puzzle {
    forward! {
        pub fn info() -> &Info;
        pub fn size() -> Size;
        pub fn is_sound() -> bool;
        pub fn has_answers() -> bool;
        pub fn without_answers() -> Self;
        pub fn promise() -> Option<&'static str>;
        pub fn warnings() -> Vec<String>;
        pub fn thumbnail() -> Thumbnail;
        pub fn print_choices() -> PrintChoices;
        pub fn likeness() -> String;
        pub fn entries() -> Vec<Entry>;
        pub fn language() -> Language;
    }

    pub fn info_mut(&mut self) -> &mut Info {
        with_kind!(self, it => it.info_mut())
    }

    pub fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        with_kind!(self, it => it.clues_mut())
    }

    /// With its kind, since one list gives several puzzles of the same title.
    pub fn full_name(&self) -> String {
        match self.name().to_lowercase().contains(&self.kind().to_lowercase()) {
            true => self.name().into(),
            false => format!("{} {}", self.name(), self.kind().to_lowercase()),
        }
    }

    /// Its title, or else its kind.
    pub fn name(&self) -> &str {
        Some(self.info().title.trim()).filter(|title| !title.is_empty()).unwrap_or(self.kind())
    }
}

impl Exportable for Puzzle {
    forward! {
        fn formats() -> &'static [Format];
        fn text_lines() -> Vec<String>;
        fn write(format: Format) -> Written;
        fn table_contents() -> TableContents;
    }
}

#[cfg(feature = "documents")]
mod printing {
    use crate::print::Options;
    use crate::print::layout::sheet::{Printable, Sheet};

    impl Printable for super::Puzzle {
        fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
            with_kind!(self, it => it.worksheet(options))
        }

        fn key<'a>(&'a self, options: &'a Options) -> Option<Sheet<'a>> {
            with_kind!(self, it => it.key(options))
        }

        forward! { fn is_lower_case() -> bool; }
    }
}

#[cfg(feature = "app")]
mod playing {
    use crate::session::play::Player;
    use crate::shell::parts::machine::Handle;
    use crate::shell::play::Playable;

    impl Playable for super::Puzzle {
        forward! {
            fn game(player: Handle<Player>) -> yew::Html;
            fn commands(player: Handle<Player>) -> yew::Html;
            fn finish(player: &Player) -> Option<String>;
        }
    }
}

/// The first few of some names, if there are any.
pub fn some_of(names: Vec<String>) -> Option<String> {
    const MOST_NAMED: usize = 6;
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(names.join(", ")),
        all => Some(format!("{} and {} more", names[..MOST_NAMED].join(", "), all - MOST_NAMED)),
    }
}
