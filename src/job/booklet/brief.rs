//! What is asked of a booklet's puzzles.

use serde::{Deserialize, Serialize};

use crate::engines::word_search::Difficulty;
use crate::kinds::Puzzle;
use crate::lexicon::bank::{Region, key_of};
use crate::limits::BOOKLET_PUZZLES;
use crate::text::{Entry, Language, Spelling};

/// Puzzles that are made when nobody has said how many.
pub const USUAL_COUNT: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// With none, each puzzle has a built-in topic of its own.
    pub subjects: Vec<Subject>,
    /// With none, a mix of all that suit the subjects.
    pub recipes: Vec<Recipe>,
    pub difficulty: Difficulty,
    pub count: usize,
    /// Whether the puzzles must be small enough for large print.
    pub is_large_print: bool,
    /// Whether a page is half a sheet.
    pub is_folded: bool,
    /// Whose spellings fill a grid.
    pub spelling: Region,
    pub seed: u64,
}

/// Words to make puzzles of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// A built-in one, by its name.
    Topic(String),
    List {
        title: String,
        entries: Vec<Entry>,
        spelling: Spelling,
    },
}

/// A kind of puzzle that a booklet can make, in the order that a mix takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Recipe {
    WordSearch,
    Crossword,
    Scramble,
    Target,
    Newspaper,
    Shaped,
    FillIn,
    Codeword,
    Matching,
    Wheel,
    Polygon,
    Bee,
}

/// What a puzzle was made from, so that another like it can be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub recipe: Recipe,
    pub source: Option<Source>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Topic(String),
    /// By its place among the subjects.
    List(usize),
}

impl Subject {
    /// What to call it in a message.
    pub fn name(&self) -> String {
        match self {
            Self::List { title, entries, .. } if title.is_empty() => {
                let first: Vec<_> = entries.iter().take(3).map(|it| it.word.as_str()).collect();
                first.join(", ") + "…"
            }
            Self::Topic(name) | Self::List { title: name, .. } => name.clone(),
        }
    }
}

impl Recipe {
    /// What a mix is made of. It has a Target, and so no need of its cousins.
    pub const MIX: [Self; 9] = [
        Self::WordSearch,
        Self::Crossword,
        Self::Scramble,
        Self::Target,
        Self::Newspaper,
        Self::Shaped,
        Self::FillIn,
        Self::Codeword,
        Self::Matching,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MIX.into_iter().chain([Self::Wheel, Self::Polygon, Self::Bee])
    }

    /// Its label on the page, its name on the command line, and other names that are taken there.
    const fn names(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::WordSearch => ("Word search", "search", &["hide"]),
            Self::Crossword => ("Crossword", "crossword", &["freeform", "build"]),
            Self::Codeword => ("Codeword", "codeword", &[]),
            Self::Scramble => ("Word scramble", "scramble", &[]),
            Self::Matching => ("Matching", "matching", &["match"]),
            Self::Shaped => ("Shaped word search", "shaped", &[]),
            Self::Target => ("Target", "target", &[]),
            Self::Wheel => ("Wheel", "wheel", &[]),
            Self::Polygon => ("Polygon", "polygon", &[]),
            Self::Bee => ("Bee", "bee", &[]),
            Self::FillIn => ("Fill-in", "fill-in", &[]),
            Self::Newspaper => ("Newspaper crossword", "newspaper", &["design", "fill"]),
        }
    }

    pub const fn label(self) -> &'static str {
        self.names().0
    }

    pub const fn flag(self) -> &'static str {
        self.names().1
    }

    /// The one whose puzzles are most like this.
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Crossword(it) if !it.has_clues() => Self::FillIn,
            Puzzle::Crossword(it) if it.is_freeform() => Self::Crossword,
            Puzzle::Crossword(_) => Self::Newspaper,
            Puzzle::Codeword(_) => Self::Codeword,
            Puzzle::FillIn(_) => Self::FillIn,
            Puzzle::Matching(_) => Self::Matching,
            Puzzle::Scramble(_) => Self::Scramble,
            Puzzle::Target(it) => {
                [Self::Target, Self::Wheel, Self::Polygon, Self::Bee][it.variant as usize]
            }
            Puzzle::WordSearch(it) if it.is_shaped() => Self::Shaped,
            Puzzle::WordSearch(_) => Self::WordSearch,
        }
    }

    /// By any of its names, in the singular or the plural.
    pub fn named(name: &str) -> Result<Self, String> {
        let wanted = key_of(name);
        let has_name = |recipe: &Self| {
            let (label, flag, others) = recipe.names();
            let mut names = [label, flag].into_iter().chain(others.iter().copied());
            names.any(|it| matches!(wanted.strip_prefix(&key_of(it)), Some("" | "S" | "ES")))
        };
        Self::all().find(has_name).ok_or_else(|| {
            let all = Vec::from_iter(Self::all().map(Self::flag)).join(", ");
            format!("There is no kind of puzzle called “{name}”. Choose from: {all}.")
        })
    }
}

/// Refuses a booklet of too many puzzles.
pub fn within_limit(puzzles: usize) -> Result<(), String> {
    match puzzles <= BOOKLET_PUZZLES {
        true => Ok(()),
        false => Err(format!(
            "A booklet can have at most {BOOKLET_PUZZLES} puzzles, and this one would have {puzzles}."
        )),
    }
}

/// The title of a booklet that has been given none. If this is empty too, the cover has its own.
pub fn title_of(subjects: &[Subject], language: Language) -> String {
    match subjects {
        [Subject::Topic(title) | Subject::List { title, .. }] => title.clone(),
        [Subject::Topic(first), Subject::Topic(second)] => format!("{first} · {second}"),
        _ if language == Language::English => "A puzzle miscellany".into(),
        _ => String::new(),
    }
}

/// The language of a booklet's headings: the one that its subjects or else its puzzles all have.
pub fn language_of<'a>(
    subjects: &[Subject],
    puzzles: impl Iterator<Item = &'a Puzzle>,
) -> Language {
    let of_subject = |subject: &Subject| match subject {
        Subject::Topic(_) => Language::English,
        Subject::List { spelling, .. } => spelling.language.unwrap_or_default(),
    };
    let mut languages: Vec<_> = match subjects {
        [] => puzzles.map(Puzzle::language).collect(),
        _ => subjects.iter().map(of_subject).collect(),
    };
    languages.dedup();
    if let [only] = languages[..] { only } else { Language::default() }
}
