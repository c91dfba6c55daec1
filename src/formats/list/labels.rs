//! The words with which people label columns and title lists.

use super::prose::{starts_with_capital, tokens};
use crate::text::is_among;

/// No label is longer than "Part of speech", nor any title worth testing longer than a sentence.
const LABEL_TOKENS: usize = 3;
const TITLE_BYTES: usize = 200;

const WORD: &str = "word words answer answers term terms vocabulary vocab entry entries solution \
                    solutions keyword keywords phrase phrases spelling spellings headword front";
const FOREIGN_WORD: &str = "palabra palabras respuesta término vocabulario wort wörter begriff \
                            antwort lösung vokabel mot mots réponse terme parola risposta palavra \
                            resposta woord antwoord słowo hasło слово ответ paraula kelime sözcük \
                            cevap λέξη απάντηση";
const CLUE: &str = "clue clues definition definitions hint hints meaning meanings question \
                    questions description descriptions translation translations explanation \
                    prompt def back";
const FOREIGN_CLUE: &str = "pista pistas definición significado pregunta traducción descripción \
                            hinweis frage bedeutung übersetzung erklärung beschreibung indice \
                            définition traduction definizione domanda indizio dica definição \
                            omschrijving betekenis definicja подсказка определение вопрос \
                            definició significat anlam tanım ipucu ορισμός σημασία";
const LANGUAGE: &str = "english spanish french german italian latin portuguese dutch polish \
                        russian greek welsh irish chinese japanese korean arabic hebrew español \
                        inglés français anglais deutsch englisch italiano inglese";
const SUBJECT: &str = "name names item items animal animals country countries capital capitals \
                       state states city element elements symbol planet planets fact facts \
                       synonym synonyms antonym opposite concept noun";
const EXTRA: &str = "no nr num number n id index row note notes comment comments category type \
                     topic level difficulty length letters example examples sentence part speech \
                     pos page date week unit lesson score points tags source direction gender \
                     article artikel pronunciation ipa";
/// Words that may qualify a label, as in "Your clue" and "Key term".
const QUALIFIERS: &str = "the your my of in or key target new text optional list crossword puzzle";

/// With a number, these head a list or a part of one.
const DIVISIONS: &str = "week unit lesson chapter list grade year term module topic group set \
                         section column word words unidad lección semana lektion kapitel woche \
                         unité leçon semaine";
const TITLE_WORDS: &str = "words vocabulary vocab spellings glossary wordlist wordsearch \
                           vocabulario vokabeln wortschatz vocabulaire";
const TITLE_ENDINGS: [&str; 7] = [
    "word list",
    "word bank",
    "word search",
    "spelling list",
    "spelling test",
    "key terms",
    " crossword",
];

const PARTS_OF_SPEECH: &str = "n v adj adv noun verb adjective adverb pronoun preposition";

/// What a label says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Word,
    Clue,
    Language,
    /// Words or clues, as under "Country" and "Capital".
    Subject,
    Extra,
    /// One of several columns of words, as under "Week 2".
    Group,
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty())
}

pub(super) fn role(label: &str) -> Option<Role> {
    let parts: Vec<_> = parts(label).take(LABEL_TOKENS + 1).collect();
    if parts.len() > LABEL_TOKENS {
        return None;
    } else if label == "#" {
        return Some(Role::Extra);
    } else if is_division(label) || is_among(label, "nouns verbs adjectives adverbs") {
        return Some(Role::Group);
    }
    // The first of these to match wins: a "clue number" is not a clue, nor a "clue word" a word.
    let roles = [
        (EXTRA, Role::Extra),
        (CLUE, Role::Clue),
        (FOREIGN_CLUE, Role::Clue),
        (WORD, Role::Word),
        (FOREIGN_WORD, Role::Word),
        (LANGUAGE, Role::Language),
        (SUBJECT, Role::Subject),
    ];
    let is_known = |part: &&str| {
        is_among(part, QUALIFIERS) || roles.iter().any(|(words, _)| is_among(part, words))
    };
    let named = |(words, _): &&(&str, Role)| parts.iter().any(|part| is_among(part, words));
    parts.iter().all(is_known).then(|| roles.iter().find(named)).flatten().map(|&(_, role)| role)
}

/// "palabra, word" is an entry in a Spanish list, though both its fields are labels.
pub(super) fn is_translation(first: &str, second: &str) -> bool {
    let is_foreign = |label| is_among(label, FOREIGN_WORD) || is_among(label, FOREIGN_CLUE);
    role(first) == role(second) && is_foreign(first) != is_foreign(second)
}

/// Labels that are hardly ever a real word of a list, or its whole clue.
pub(super) fn is_unmistakable(label: &str) -> bool {
    is_among(label, "word words vocabulary clue clues definition definitions description hint")
}

pub(super) fn is_part_of_speech(text: &str) -> bool {
    is_among(text.trim_matches(['(', ')', '.']), PARTS_OF_SPEECH)
}

/// Whether `text` starts like "Week 3" or "Unit 2: Animals".
pub(super) fn is_division(text: &str) -> bool {
    let mut parts = parts(text);
    matches!((parts.next(), parts.next()), (Some(name), Some(number))
        if number.parse::<u8>().is_ok() && is_among(name, DIVISIONS))
}

/// Whether `text` speaks of a list, as "Space vocabulary" does and "spelling bee" does not.
pub(super) fn names_a_list(text: &str) -> bool {
    if text.len() > TITLE_BYTES || tokens(text) < 2 {
        return false;
    }
    let parts: Vec<_> = parts(text).collect();
    let lower = parts.join(" ").to_lowercase();
    let is_named = parts.iter().any(|part| is_among(part, TITLE_WORDS))
        || TITLE_ENDINGS.iter().any(|ending| lower.ends_with(ending))
        || lower.contains(" crossword puzzle")
        || lower.starts_with("list of ");
    (is_named && starts_with_capital(text))
        || parts.windows(2).any(|pair| is_division(&pair.join(" ")))
}

pub(super) fn is_clue_direction(text: &str) -> bool {
    let mut parts = parts(text);
    parts.next().is_some_and(|part| is_among(part, "across down")) && parts.next().is_none()
}

pub(super) fn is_instruction_label(text: &str) -> bool {
    is_among(text, "directions instructions")
}
