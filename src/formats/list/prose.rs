//! The measures by which words are told from clues and titles. A *token* is text between spaces.

use crate::text::{Language, is_among};

/// Few answers have more tokens than "Papua New Guinea".
const WORD_TOKENS: usize = 3;
/// Longer than "the" and "of", which stay in lower case in a title.
const MINOR_WORD_LETTERS: usize = 3;
const KEY_LENGTH: usize = 8;
const ARTICLE_BYTES: usize = 4;

/// Like articles, these go with a vocabulary word, and do not make a clue of it.
const PARTICLES: &str = "sich se to";
/// Articles that start English clues far more often than foreign words.
const ENGLISH_WORDS: &str = "a i";
/// Words that hold a phrase together, and that a row of separate words seldom has.
const LINKING_WORDS: &str = "a an the of to in on at for from with by and or is are it its that \
                             you your my our de del la el le les du des der die das und y et en";

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

pub(super) fn tokens(text: &str) -> usize {
    text.split_whitespace().filter(|token| has_letters(token)).count()
}

pub(super) fn is_short(text: &str) -> bool {
    tokens(text) <= WORD_TOKENS
}

/// The tokens of a field, less its article ("el/la" too) and any remark in brackets.
pub(super) fn weight(text: &str) -> usize {
    let text = text.split(" (").next().unwrap_or(text);
    let has_article =
        text.split_once(' ').is_some_and(|(first, _)| first.split('/').all(is_article));
    tokens(text).saturating_sub(has_article.into())
}

/// "12", "2024-05-01", "Q7", a program's key such as "q7Rw2kLm0x", or a pronunciation such as "/ʃa/".
pub(super) fn is_code(text: &str) -> bool {
    let is_key = || {
        text.len() >= KEY_LENGTH && !text.contains(' ') && text.split(char::is_numeric).count() > 2
    };
    text.contains(char::is_numeric) && (text.matches(char::is_alphabetic).count() <= 1 || is_key())
        || text.starts_with('/') && text.ends_with('/')
}

pub(super) fn is_article(token: &str) -> bool {
    token.len() <= ARTICLE_BYTES
        && !is_among(token, ENGLISH_WORDS)
        && (is_among(token, PARTICLES) || Language::is_article(&token.to_lowercase()))
}

pub(super) fn is_linking_word(token: &str) -> bool {
    is_among(token, LINKING_WORDS)
}

pub(super) fn starts_with_capital(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub(super) fn is_all_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

pub(super) fn is_plural(text: &str) -> bool {
    let lower = text.trim_end_matches(':').to_lowercase();
    lower.ends_with('s') && !["ss", "us", "is"].iter().any(|ending| lower.ends_with(ending))
}

pub(super) fn is_title_case(text: &str) -> bool {
    let is_minor = |token: &str| token.chars().count() <= MINOR_WORD_LETTERS;
    starts_with_capital(text)
        && text.split(' ').all(|token| is_minor(token) || !token.starts_with(char::is_lowercase))
}

/// Whether more than half of `items` pass the test.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
