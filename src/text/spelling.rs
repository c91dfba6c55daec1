//! The choices by which a word becomes cells.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Accents, Language, Letter, letters, spell};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling {
    pub accents: Accents,
    /// With none, each letter is its plain capital, and even Greek keeps its accents.
    pub language: Option<Language>,
    pub keeps_articles: bool,
}

impl From<Accents> for Spelling {
    fn from(accents: Accents) -> Self {
        Self { accents, ..Self::default() }
    }
}

impl Spelling {
    /// For words whose language is not known. Only Greek needs none to be told by.
    pub const USUAL: Self =
        Self { accents: Accents::Keep, language: Some(Language::English), keeps_articles: false };

    /// The part of a word that goes into the grid.
    pub fn in_grid(self, word: &str) -> &str {
        self.language.filter(|_| !self.keeps_articles).map_or(word, |it| it.without_article(word))
    }

    /// Every way, with the plainest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let languages =
            Language::ALL.into_iter().flat_map(|it| [false, true].map(|keeps| (Some(it), keeps)));
        [(None, false)].into_iter().chain(languages).flat_map(|(language, keeps_articles)| {
            [Accents::Keep, Accents::Ignore].map(|accents| Self {
                accents,
                language,
                keeps_articles,
            })
        })
    }

    /// The way that gives most of these words the cells that they have.
    pub fn of_grid(words: &[(&str, Vec<Letter>)]) -> Self {
        let told = Language::of_words(words.iter().map(|it| it.0), Language::English);
        let misses = |spelling: &Self| {
            words.iter().filter(|(word, cells)| spelling.cells(word) != *cells).count()
        };
        let likely = [false, true].map(|keeps_articles| Self {
            language: Some(told),
            keeps_articles,
            ..Self::default()
        });
        let mut ways = likely.into_iter().chain(Self::all());
        ways.find(|it| misses(it) == 0)
            .or_else(|| Self::all().min_by_key(misses))
            .unwrap_or_default()
    }

    pub fn cells(self, word: &str) -> Vec<Letter> {
        letters(self.in_grid(word), self)
    }
}

/// Whether some way of spelling a word gives these letters.
pub fn spells(word: &str, grid_letters: &str) -> bool {
    let [whole, wanted] = [word, grid_letters].map(|it| spell(&letters(it, Accents::Ignore)));
    whole.ends_with(&wanted) && Spelling::all().any(|it| spell(&it.cells(word)) == grid_letters)
}

/// A word as a grid with these letters would have it. An accent counts only where the grid has
/// that letter, and the grid's İ or IJ shows that it is Turkish or Dutch.
pub fn letters_among(word: &str, grid: &BTreeSet<&Letter>) -> Vec<Letter> {
    let has = |letter| grid.contains(&Letter::of_cell(letter));
    let language =
        [("İ", Language::Turkish), ("IJ", Language::Dutch)].into_iter().find(|it| has(it.0));
    let spelling = Spelling { language: language.map(|it| it.1), ..Spelling::default() };
    let as_in_grid = |letter: Letter| match grid.contains(&letter) || letter.as_str().is_ascii() {
        true => vec![letter],
        false => letters(letter.as_str(), Accents::Ignore),
    };
    letters(word, spelling).into_iter().flat_map(as_in_grid).collect()
}
