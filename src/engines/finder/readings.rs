//! From the text in the one box to a query, and to the other queries that it might have been.
//!
//! A word and a colon at the start, as in `within: retains`, settle which is meant. Another reading
//! is offered as that text, so choosing one leaves no setting behind.

use super::links::Clue;
use super::query::symbols;
use super::spoken::in_marks;
use super::typed::Typed;
use super::{Code, Finder, Match, Query, QueryError, Search, Shape};
use crate::lexicon::bank::key_of;
use crate::limits::CLUE_CHARACTERS;

/// More letters than this are a sentence, and nobody wants the words within them.
const MOST_LETTERS_OFFERED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Pattern,
    Meaning,
    Anagram,
    Within,
    Hidden,
    Codeword,
}

/// Each kind, with the word that asks for it and the name that it is offered by.
const KINDS: [(Kind, &str, &str); 6] = [
    (Kind::Pattern, "pattern", "Pattern"),
    (Kind::Meaning, "meaning", "By meaning"),
    (Kind::Anagram, "anagram", "Anagrams"),
    (Kind::Within, "within", "Shorter words"),
    (Kind::Hidden, "hidden", "Hidden words"),
    (Kind::Codeword, "codeword", "Codeword"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Understanding {
    pub query: Result<Query, QueryError>,
    /// The name of each other sensible reading, and the text that asks for it.
    pub others: Vec<(String, String)>,
}

struct Reader<'a> {
    finder: &'a Finder,
    typed: Typed,
}

/// Gives [`QueryError::Empty`] if nothing has been typed yet.
pub fn understand(text: &str, finder: &Finder) -> Understanding {
    if text.chars().count() > CLUE_CHARACTERS {
        return Understanding { query: Err(QueryError::TextTooLong), others: Vec::new() };
    }
    let marked = in_marks(text);
    let text = marked.as_deref().unwrap_or(text);
    let named = text.split_once(':').and_then(|(word, body)| {
        let word = word.trim().to_lowercase();
        let (kind, ..) = KINDS.iter().find(|it| it.1 == word.trim_end_matches('s'))?;
        Some((*kind, body))
    });
    let body = named.map_or(text, |(_, body)| body).trim();
    let mut reader = Reader { finder, typed: Typed::read(body, &finder.vocabulary) };
    if named.is_none() && reader.is_opening() {
        let letters = &reader.typed.tokens[0];
        let pattern = body.replacen(letters, &format!("{letters}*"), 1);
        reader.typed = Typed::read(&pattern, &finder.vocabulary);
    }
    let sensible = reader.sensible_kinds();
    let chosen = named.map_or(sensible[0], |(kind, _)| kind);
    let others = KINDS.iter().filter(|(kind, ..)| {
        *kind != chosen && sensible.contains(kind) && reader.query(*kind).is_ok()
    });
    let others = others.map(|(_, word, name)| (name.to_string(), format!("{word}: {body}")));
    Understanding { query: reader.query(chosen), others: others.collect() }
}

impl Reader<'_> {
    /// As in "IC (3,5)": letters that mean nothing, and are too few for the lengths.
    fn is_opening(&self) -> bool {
        let [letters] = &self.typed.tokens[..] else { return false };
        letters.chars().all(char::is_alphabetic)
            && self.typed.lengths.iter().copied().fold(0, usize::saturating_add) > letters.len()
            && Clue::of(letters, &self.finder.vocabulary).terms.is_empty()
    }

    /// Likeliest first. There is always one, though it may be refused.
    fn sensible_kinds(&self) -> Vec<Kind> {
        let Typed { required, is_doubtful, .. } = &self.typed;
        if self.typed.is_code() {
            return vec![Kind::Codeword];
        }
        let mut kinds = Vec::from_iter((!required.is_empty()).then_some(Kind::Within));
        if self.typed.words().is_empty() {
            if *is_doubtful && !self.finds_something_known(Kind::Pattern, false) {
                kinds.push(Kind::Meaning);
            }
            kinds.push(Kind::Pattern);
            kinds.extend(is_doubtful.then_some(Kind::Meaning));
            let letters = self.letters();
            if letters.contains(char::is_alphabetic) && letters.contains(['?', '.', '_', '…']) {
                kinds.extend([Kind::Anagram, Kind::Within]);
            }
        } else {
            kinds.extend(self.kinds_for_words());
        }
        kinds
    }

    fn kinds_for_words(&self) -> Vec<Kind> {
        let (words, shape) = (self.typed.words(), self.shape().unwrap_or_default());
        let size = symbols(&self.letters(), false).map_or(usize::MAX, |symbols| symbols.len());
        let has_meaning = !Clue::of(&words.join(" "), &self.finder.vocabulary).terms.is_empty();
        let could_be_anagram = shape.length().is_none_or(|length| length == size);
        let is_likely_anagram = match (shape.is_empty(), words.len()) {
            _ if !has_meaning => could_be_anagram,
            (true, count) => count == 1,
            (false, count) => {
                let counts_several = shape.lengths().len() > 1 || shape.has_letters();
                let is_same_length = shape.length() == Some(size);
                could_be_anagram
                    && self.finds_something_known(
                        Kind::Anagram,
                        is_same_length && counts_several && count == 1,
                    )
            }
        };
        // As in "ice cr??m".
        let is_phrase =
            !self.typed.pattern().is_empty() && self.finds_something_known(Kind::Pattern, false);
        let is_short = size <= MOST_LETTERS_OFFERED;
        let is_longer = shape.length().is_none_or(|length| length < size);
        let has_room = shape.length().is_none_or(|length| length <= size);
        let kinds = [
            (Kind::Pattern, is_phrase && (self.shape().is_err() || shape.has_letters())),
            (Kind::Anagram, is_likely_anagram),
            (
                Kind::Meaning,
                has_meaning && self.query(Kind::Meaning) != Err(QueryError::MeaningTooLong),
            ),
            (Kind::Within, is_short && is_longer),
            (Kind::Hidden, has_room && size > 3),
            (Kind::Anagram, could_be_anagram && is_short),
            (Kind::Pattern, is_phrase),
        ];
        let kinds: Vec<_> = kinds.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        if kinds.is_empty() { vec![Kind::Meaning] } else { kinds }
    }

    /// Whether a reading finds a familiar answer, other than the very letters that were typed.
    fn finds_something_known(&self, kind: Kind, counts_several: bool) -> bool {
        let query = match kind {
            Kind::Pattern => {
                self.spaced_shape(&self.typed.tokens).map(|it| Query::new(Search::Any, it))
            }
            _ => self.query(kind),
        };
        let Ok(mut query) = query else { return false };
        if let Search::Anagram { several, .. } = &mut query.search {
            *several &= counts_several;
        }
        let typed = key_of(&self.letters());
        self.finder.find(&query).list.iter().any(|found| match found {
            Match::Words(_) => true,
            _ => {
                let entry = &self.finder.vocabulary[found.ids()[0]];
                !entry.is_obscure() && entry.key != typed
            }
        })
    }

    fn query(&self, kind: Kind) -> Result<Query, QueryError> {
        let Typed { text, tokens, required, lengths, .. } = &self.typed;
        let vocabulary = &self.finder.vocabulary;
        if tokens.is_empty() && (lengths.is_empty() || kind != Kind::Pattern) {
            return Err(QueryError::Empty);
        }
        // With no other words, what looks like a pattern must serve as the letters or the clue.
        let words = self.typed.words();
        let (prose, shape) = match words.is_empty() || kind == Kind::Codeword {
            true => (tokens.join(" "), Shape::new("", lengths, vocabulary)),
            false if self.typed.pattern().is_empty() => (text.clone(), self.shape()),
            false => (words.join(" "), self.shape()),
        };
        let search = match kind {
            Kind::Pattern => return self.pattern_query(),
            Kind::Meaning => return Query::new(Search::Any, shape?).meaning(&prose),
            Kind::Anagram => {
                let letters = self.letters();
                Search::anagram(&letters, true).or_else(|_| Search::anagram(&letters, false))?
            }
            Kind::Within => Search::within(&self.letters(), required)?,
            Kind::Hidden => Search::hidden(&prose)?,
            Kind::Codeword => Search::Codeword(Code::read(text)?),
        };
        Ok(Query::new(search, shape?))
    }

    /// Spaces in a pattern are taken for the ends of words, unless nothing fits that way.
    fn pattern_query(&self) -> Result<Query, QueryError> {
        let Typed { tokens, lengths, .. } = &self.typed;
        let spaced = Query::new(Search::Any, self.spaced_shape(tokens)?);
        if tokens.len() < 2 || !self.finder.find(&spaced).list.is_empty() {
            return Ok(spaced);
        }
        Ok(Query::new(Search::Any, Shape::new(&tokens.concat(), lengths, &self.finder.vocabulary)?))
    }

    fn shape(&self) -> Result<Shape, QueryError> {
        self.spaced_shape(self.typed.pattern())
    }

    fn spaced_shape(&self, tokens: &[String]) -> Result<Shape, QueryError> {
        let (vocabulary, pattern) = (&self.finder.vocabulary, tokens.join(" "));
        let plain = Shape::new(&pattern, &self.typed.lengths, vocabulary)?;
        if tokens.len() < 2 || !self.typed.lengths.is_empty() {
            return Ok(plain);
        }
        let length = |token: &String| Some(symbols(token, true).ok()?.len());
        let lengths = tokens.iter().map(length).collect::<Option<Vec<_>>>();
        let lengths = lengths.filter(|_| plain.length().is_some());
        Ok(lengths.and_then(|it| Shape::new(&pattern, &it, vocabulary).ok()).unwrap_or(plain))
    }

    /// The letters to rearrange. Among several words, only a mark that stands alone is a blank.
    fn letters(&self) -> String {
        let is_punctuation = |c: char| "?.…!&()".contains(c);
        let letters = |word: &&str| match word.chars().count() {
            1 => word.to_string(),
            _ => word.replace(is_punctuation, ""),
        };
        match &self.typed.words()[..] {
            [] => self.typed.tokens.concat(),
            words => words.iter().map(letters).collect(),
        }
    }
}
