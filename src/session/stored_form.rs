//! The stored forms of what the engines are asked and answer, for `#[serde(with = "stored_form")]`.
//!
//! No engine's type is written to a record, so an engine can change without changing a format.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engines::{freeform, word_search};
use crate::grid::{Direction, Grid, Position, Segment, Shape, Size};
use crate::job::booklet;
use crate::job::spec::Placing;
use crate::text::{Entry, Letter, Spelling};

pub trait HasForm: Clone {
    type Form: Serialize + DeserializeOwned;

    fn form(self) -> Self::Form;

    fn of(form: Self::Form) -> Self;
}

pub fn serialize<S: Serializer>(value: &impl HasForm, serializer: S) -> Result<S::Ok, S::Error> {
    value.clone().form().serialize(serializer)
}

pub fn deserialize<'a, T: HasForm, D: Deserializer<'a>>(deserializer: D) -> Result<T, D::Error> {
    T::Form::deserialize(deserializer).map(T::of)
}

/// Implements [`HasForm`] by two expressions.
macro_rules! form {
    ($type:ty as $form:ty $(where $($part:ident),*)?; |$value:pat_param| $store:expr, |$stored:pat_param| $read:expr) => {
        impl$(<$($part: HasForm),*>)? HasForm for $type {
            type Form = $form;

            fn form(self) -> $form {
                let $value = self;
                $store
            }

            fn of($stored: $form) -> Self {
                $read
            }
        }
    };
}

/// Declares an enum with the variants of an engine's.
macro_rules! names {
    ($type:ty as $form:ident in $case:literal: $($name:ident),*) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = $case)]
        pub enum $form { $($name),* }

        form!($type as $form; |it| match it { $(Self::$name => $form::$name),* },
            |it| match it { $($form::$name => Self::$name),* });
    };
}

names!(word_search::Overlap as Overlap in "snake_case": Avoid, Allow, Seek);
names!(word_search::LeftOut as Unhidden in "PascalCase":
    NoLetters, Repeated, TooLong, TooLongForDirections, NoRoom, Unfinished);
names!(freeform::LeftOut as Unplaced in "snake_case":
    TooShort, TooLong, NoSharedLetter, SeparateGroup, NoRoom, NoCrossing);

form!(Option<T> as Option<T::Form> where T; |it| it.map(T::form), |it| it.map(T::of));
form!((A, B) as (A::Form, B::Form) where A, B; |(a, b)| (a.form(), b.form()), |(a, b)| (A::of(a), B::of(b)));
form!(Result<Segment, E> as Result<Segment, E::Form> where E; |it| it.map_err(E::form), |it| it.map_err(E::of));
form!(Vec<T> as Vec<T::Form> where T; |it| it.into_iter().map(T::form).collect(), |it| it.into_iter().map(T::of).collect());
form!(BTreeMap<String, T> as BTreeMap<String, T::Form> where T; |it| it.into_iter().map(|(key, value)| (key, value.form())).collect(),
    |it| it.into_iter().map(|(key, form)| (key, T::of(form))).collect());

#[derive(Serialize, Deserialize)]
pub struct SearchSettings {
    words: Vec<Vec<Letter>>,
    size: Option<Size>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    directions: Vec<Direction>,
    overlap: Overlap,
    message: Vec<Letter>,
}

form!(word_search::Problem as SearchSettings;
    |Self { words, size, shape, directions, overlap, message }|
        SearchSettings { words, size, shape, directions, overlap: overlap.form(), message },
    |SearchSettings { words, size, shape, directions, overlap, message }|
        Self { words, size, shape, directions, overlap: HasForm::of(overlap), message });

#[derive(Serialize, Deserialize)]
pub struct SearchGrid {
    grid: Grid<Letter>,
    places: Vec<Result<Segment, Unhidden>>,
    message: Result<Vec<Position>, ()>,
}

form!(word_search::Hiding as SearchGrid;
|Self { grid, places, message }|
    SearchGrid { grid, places: places.form(), message: message.map_err(drop) },
|SearchGrid { grid, places, message }| {
    let message = message.map_err(|()| word_search::MessageLeftOut);
    Self { grid, places: HasForm::of(places), message }
});

/// One sheet of a class set.
#[derive(Serialize, Deserialize)]
pub enum Sheet {
    Crossword { size: Size, places: Vec<Result<Segment, Unplaced>>, crossings: usize },
    Search(SearchGrid),
}

form!(Placing as Sheet;
|it| match it {
    Self::Crossword(freeform::Layout { size, places, crossings }) =>
        Sheet::Crossword { size, places: places.form(), crossings },
    Self::Search(hiding) => Sheet::Search(hiding.form()),
},
|it| match it {
    Sheet::Crossword { size, places, crossings } =>
        Self::Crossword(freeform::Layout { size, places: HasForm::of(places), crossings }),
    Sheet::Search(grid) => Self::Search(HasForm::of(grid)),
});

names!(word_search::Difficulty as Difficulty in "snake_case": Easy, Medium, Hard);
names!(booklet::Recipe as Recipe in "snake_case":
    WordSearch, Crossword, Scramble, Target, Newspaper, Shaped, FillIn, Codeword, Matching,
    Wheel, Polygon, Bee);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Topic(String),
    List { title: String, entries: Vec<Entry>, spelling: Spelling },
}

form!(booklet::Subject as Subject;
|it| match it {
    Self::Topic(name) => Subject::Topic(name),
    Self::List { title, entries, spelling } => Subject::List { title, entries, spelling },
},
|it| match it {
    Subject::Topic(name) => Self::Topic(name),
    Subject::List { title, entries, spelling } => Self::List { title, entries, spelling },
});

/// A booklet's puzzle was made from a topic, from one of the booklet's lists, or from neither.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    recipe: Recipe,
    topic: Option<String>,
    list: Option<usize>,
}

form!(booklet::Origin as Origin;
|Self { recipe, source }| {
    let (topic, list) = match source {
        Some(booklet::Source::Topic(name)) => (Some(name), None),
        Some(booklet::Source::List(place)) => (None, Some(place)),
        None => (None, None),
    };
    Origin { recipe: recipe.form(), topic, list }
},
|Origin { recipe, topic, list }| {
    let source = topic.map(booklet::Source::Topic).or(list.map(booklet::Source::List));
    Self { recipe: HasForm::of(recipe), source }
});
