//! The languages whose letters, articles and headings are known, and telling them from a list.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

/// A sign that other languages borrow tells only if one word in so many has it, and at least two.
const WORDS_PER_SIGN: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    English,
    Spanish,
    French,
    German,
    Italian,
    Portuguese,
    Dutch,
    Catalan,
    Turkish,
    Greek,
}

struct Facts {
    code: &'static str,
    own_name: &'static str,
    /// One with an apostrophe has no space after it.
    articles: &'static str,
    /// Letters that point to it, and text that no other language here has.
    likely: &'static str,
    certain: &'static [&'static str],
}

thread_local! {
    static LOCAL: Cell<Language> = Cell::default();
}

impl Language {
    pub const ALL: [Self; 10] = [
        Self::English,
        Self::Spanish,
        Self::French,
        Self::German,
        Self::Italian,
        Self::Portuguese,
        Self::Dutch,
        Self::Catalan,
        Self::Turkish,
        Self::Greek,
    ];

    fn facts(self) -> Facts {
        let (code, own_name, articles, likely, certain): (_, _, _, _, &[_]) = match self {
            Self::English => ("en", "English", "", "", &[]),
            Self::Spanish => ("es", "Español", "el la los las un una", "ñáíóú", &["¿", "¡"]),
            Self::French => ("fr", "Français", "le la les l' un une des", "éèêàâçîôûœ", &[]),
            Self::German => ("de", "Deutsch", "der die das ein eine", "äöüß", &[]),
            Self::Italian => {
                ("it", "Italiano", "il lo la i gli le l' un uno una un'", "àèìòù", &[])
            }
            Self::Portuguese => ("pt", "Português", "o a os as um uma", "ãõçáâêíóú", &[]),
            Self::Dutch => ("nl", "Nederlands", "de het een", "", &["ĳ"]),
            Self::Catalan => ("ca", "Català", "el la els les l' un una", "àèòçíú", &["l·l", "ŀ"]),
            Self::Turkish => ("tr", "Türkçe", "", "şçöü", &["ı", "İ", "ğ"]),
            Self::Greek => ("el", "Ελληνικά", "ο η το οι τα", "αεηιουωάέήίόύώ", &[]),
        };
        Facts { code, own_name, articles, likely, certain }
    }

    pub fn code(self) -> &'static str {
        self.facts().code
    }

    pub fn own_name(self) -> &'static str {
        self.facts().own_name
    }

    /// Of a locale such as "pt-BR" or "de_AT.UTF-8".
    pub fn of_code(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code))
    }

    /// The user's own, for a list whose letters do not tell.
    pub fn local() -> Self {
        LOCAL.get()
    }

    pub fn make_local(self) {
        LOCAL.set(self);
    }

    /// A word without its leading article. A capital one starts a name such as "El Salvador".
    pub fn without_article(self, word: &str) -> &str {
        let Some((first, rest)) = word
            .trim_start()
            .split_inclusive([' ', '\'', '’'])
            .next()
            .map(|it| (it, &word.trim_start()[it.len()..]))
        else {
            return word;
        };
        let article = first.trim_end().replace('’', "'");
        // A keyboard gives the first letter of each line a capital, and every German noun has one.
        let is_name = first.starts_with(char::is_uppercase)
            && rest.starts_with(char::is_uppercase)
            && rest.contains(char::is_lowercase)
            && self != Self::German;
        let is_article = self.facts().articles.split(' ').any(|it| it == article.to_lowercase());
        if is_article && !is_name && rest.contains(char::is_alphabetic) { rest } else { word }
    }

    /// The same for a word whose language is not known.
    pub fn without_any_article(word: &str) -> &str {
        if word.chars().all(char::is_alphabetic) {
            return word;
        }
        let mut shortened = Self::ALL.into_iter().map(|it| it.without_article(word));
        shortened.find(|it| it.len() < word.len()).unwrap_or(word)
    }

    /// Whether some language has this article, in lower case.
    pub fn is_article(token: &str) -> bool {
        let has =
            |it: &Self| it.facts().articles.split_whitespace().any(|article| article == token);
        Self::ALL.iter().any(has)
    }

    /// The language that the letters and articles of some words point to, or else `fallback`.
    pub fn of_words<'a>(words: impl Iterator<Item = &'a str>, fallback: Self) -> Self {
        let words: Vec<_> = words.take(200).collect();
        let evidence = |language: Self| {
            let Facts { likely, certain, .. } = language.facts();
            let count =
                |test: &dyn Fn(&str) -> bool| words.iter().filter(|word| test(word)).count();
            let is_certain =
                |word: &str| !word.is_ascii() && certain.iter().any(|sign| word.contains(sign));
            let has_letter = |word: &str| {
                !word.is_ascii() && word.to_lowercase().contains(|c| likely.contains(c))
            };
            // "a" and "i" start English phrases too.
            let has_article = |word: &str| {
                language.without_article(word).len()
                    + if word.is_ascii() && language != Self::Greek { 2 } else { 0 }
                    < word.len()
            };
            let has_ij = |word: &str| {
                language == Self::Dutch
                    && word.contains("ij")
                    && !word.starts_with(char::is_uppercase)
            };
            let signs = count(&|word| {
                is_certain(word) || has_letter(word) || has_article(word) || has_ij(word)
            });
            let least = if language == Self::Greek { 1 } else { 2 };
            let is_enough =
                count(&is_certain) > 0 || signs >= least.max(words.len().div_ceil(WORDS_PER_SIGN));
            is_enough.then(|| {
                (
                    signs + words.len() * count(&is_certain) + count(&has_article),
                    language == fallback,
                )
            })
        };
        let best = Self::ALL
            .into_iter()
            .rev()
            .filter_map(|it| Some((evidence(it)?, it)))
            .max_by_key(|it| it.0);
        best.map_or(fallback, |(_, language)| language)
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    #[test]
    fn letters_and_articles_tell_the_language_but_a_borrowed_word_does_not() {
        for (words, language) in [
            ("el perro,la casa,los gatos", Spanish),
            ("niño,árbol,casa", Spanish),
            ("élève,école,chat", French),
            ("l'eau,le pain,la mer", French),
            ("der Hund,die Katze", German),
            ("il cane,la città,gli amici", Italian),
            ("coração,irmão,casa", Portuguese),
            ("bijl,wijn,kaas", Dutch),
            ("col·legi,casa,porta", Catalan),
            ("kedi,ılık,inek", Turkish),
            ("γάτα", Greek),
            ("piñata,party,cake,candle", English),
            ("a piece of cake,a dime a dozen,Fiji,Beijing,El Salvador,Los Angeles", English),
        ] {
            assert_eq!(Language::of_words(words.split(','), English), language, "{words}");
        }
        assert_eq!(Language::of_words(["kaas"].into_iter(), Dutch), Dutch);
    }
}
