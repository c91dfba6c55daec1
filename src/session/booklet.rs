//! A booklet as it is kept: the puzzles themselves, and all that decides how they print.

use std::rc::Rc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::collections::{Cover, Listed};
use super::play::Played;
use super::records::{Saved, encode};
use super::sharing::Codes;
use crate::engines::word_search::Difficulty;
use crate::job::booklet::{Origin, Recipe, Source, Subject, within_limit};
use crate::kinds::{Puzzle, link};
use crate::print::Options;
use crate::text::counted;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Booklet {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub items: Vec<Item>,
    pub options: Options,
    /// Whether its pages are printed two to a side, in the order for folding.
    pub is_folded: bool,
    /// Whether the user has put its puzzles in order, so that none may move to fill a page.
    pub is_arranged: bool,
    /// Whether each puzzle is one pupil's sheet, with no cover or contents.
    pub is_class_set: bool,
    /// Of a class set.
    pub codes: Option<Codes>,
    /// The rest is what more puzzles would be made from.
    #[serde(with = "super::stored_form")]
    pub subjects: Vec<Subject>,
    #[serde(with = "super::stored_form")]
    pub recipes: Vec<Recipe>,
    #[serde(with = "super::stored_form")]
    pub difficulty: Difficulty,
    pub count: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub puzzle: Kept,
    /// `None` if it was not made for the booklet.
    #[serde(default, with = "super::stored_form")]
    pub origin: Option<Origin>,
}

/// A puzzle that is stored as the payload of its link, which every later release can read.
#[derive(Clone, Debug)]
pub struct Kept {
    payload: Rc<str>,
    puzzle: Rc<Puzzle>,
}

impl Kept {
    /// It holds what would be read back, so that it prints the same before and after.
    pub fn new(puzzle: &Puzzle) -> Result<Self, String> {
        let kept = link::write(puzzle).and_then(|payload| Self::read(&payload));
        kept.map_err(|_| format!("“{}” is too large for a booklet.", puzzle.name()))
    }

    fn read(payload: &str) -> Result<Self, link::Error> {
        Ok(Self { puzzle: Rc::new(link::read(payload)?), payload: payload.into() })
    }

    pub fn id(&self) -> String {
        Played::id_of(&self.payload)
    }
}

impl std::ops::Deref for Kept {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl PartialEq for Kept {
    fn eq(&self, other: &Self) -> bool {
        self.payload == other.payload
    }
}

impl Serialize for Kept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.payload)
    }
}

impl<'a> Deserialize<'a> for Kept {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Booklet {
    /// With an id that its contents decide, so that printing a set twice keeps it once.
    pub fn of_class_set(
        sheets: &[Puzzle],
        options: Options,
        codes: Option<Codes>,
    ) -> Result<(String, Self), String> {
        let item = |sheet| Ok(Item { puzzle: Kept::new(sheet)?, origin: None });
        let set = Self {
            title: sheets.first().map_or("", Puzzle::name).into(),
            items: sheets.iter().map(item).collect::<Result<_, String>>()?,
            is_class_set: true,
            options,
            codes,
            ..Self::default()
        };
        Ok((Played::id_of(&encode(&set, 0)), set))
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.items.iter().map(|item| &*item.puzzle)
    }

    /// With only what decides its pages.
    pub fn as_printed(&self) -> Self {
        let (subjects, recipes, difficulty, count) = Default::default();
        Self { subjects, recipes, difficulty, count, ..self.clone() }
    }

    /// Its puzzles stay, and are then rerolled from their own words.
    pub fn remove_subject(&mut self, place: usize) {
        if place >= self.subjects.len() {
            return;
        }
        self.subjects.remove(place);
        for origin in self.items.iter_mut().filter_map(|item| item.origin.as_mut()) {
            match &mut origin.source {
                Some(Source::List(at)) if *at == place => origin.source = None,
                Some(Source::List(at)) if *at > place => *at -= 1,
                Some(Source::List(_) | Source::Topic(_)) | None => {}
            }
        }
    }
}

impl Saved for Booklet {
    const COLLECTION: &str = "booklet";

    fn is_blank(&self) -> bool {
        self.items.is_empty() && self.subjects.is_empty()
    }

    fn is_sound(&self) -> bool {
        within_limit(self.items.len().max(self.count.unwrap_or(0))).is_ok()
    }
}

impl Listed for Booklet {
    fn name_mut(&mut self) -> &mut String {
        &mut self.title
    }

    fn cover(&self) -> Cover {
        let names: Vec<_> = self.puzzles().map(Puzzle::name).collect();
        Cover {
            name: self.subjects.first().map_or("Puzzles".into(), Subject::name),
            kind: match self.is_class_set {
                true => format!("Class set, {}", counted(names.len(), "sheet")),
                false => format!("Booklet, {}", counted(names.len(), "puzzle")),
            },
            contents: names.join(" "),
            thumbnail: self.puzzles().next().map(Puzzle::thumbnail).unwrap_or_default(),
        }
    }
}
