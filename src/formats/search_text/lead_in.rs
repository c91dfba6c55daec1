//! The words that introduce a list, such as "Find the words:".

/// A lead-in without a colon is made of these alone.
const VOCABULARY: &str = "all and are bank below can circle find following for grid here hidden in \
    list look puzzle search the these to word wordbank wordlist words you \
    banco busca buscar de encuentra estas las lista palabras a à cherchez les liste mots trouver \
    trouvez diese die finde gesuchte wortliste wörter cerca da delle elenco le parole trova trovare \
    as encontre palavras deze woorden woordenlijst zoek";
/// A lead-in ends with one of these, and so does not swallow the first words of its list.
const ENDINGS: &str = "bank below find following for grid list puzzle these wordbank wordlist words \
    palabras buscar mots trouver wortliste wörter parole trovare palavras woorden woordenlijst";
/// And it has one of these, so that "bank" or "look for" is still a word to find.
const KEYS: &str = "find word wordbank wordlist words palabras mots wortliste wörter parole palavras \
    woorden woordenlijst";
/// Words in the longest stock phrase.
const LONGEST_PHRASE: usize = 12;
/// A line with this many words and a full stop is an instruction, not a phrase to find.
const SHORTEST_SENTENCE: usize = 5;

/// The start of a line that is not part of the list.
pub struct LeadIn<'a> {
    pub text: &'a str,
    pub rest: &'a str,
    /// Whether it could not have been meant as a word to find.
    pub is_certain: bool,
}

/// A heading before a colon, an instruction, or on the list's first line a stock phrase.
pub fn lead_in(line: &str, is_first: bool, is_alone: bool) -> Option<LeadIn<'_>> {
    if let Some((text, rest)) = line.split_once([':', '：']) {
        let has_key = text.split_whitespace().any(|word| is_among(KEYS, word));
        let is_certain = has_key || (is_first && !rest.contains(char::is_alphanumeric));
        return Some(LeadIn { text, rest, is_certain });
    }
    let is_sentence = line.trim_end().ends_with(['.', '!', '?'])
        && !line.contains([',', ';', '\t'])
        && line.contains(char::is_lowercase)
        && line.split_whitespace().count() >= SHORTEST_SENTENCE;
    let phrase = stock_phrase(line).filter(|_| is_first);
    let is_whole = phrase.as_ref().is_some_and(|it| !it.rest.contains(char::is_alphanumeric));
    if is_sentence && !is_alone && !is_whole {
        return Some(LeadIn { text: line, rest: "", is_certain: false });
    }
    phrase.filter(|phrase| phrase.is_certain || (is_whole && !is_alone))
}

/// Whether a line says in so many words that the list starts here.
pub fn opens_a_list(line: &str) -> bool {
    match line.split_once([':', '：']) {
        Some((head, _)) => head.split_whitespace().any(|word| is_among(KEYS, word)),
        None => lead_in(line, true, false).is_some() && stock_phrase(line).is_some(),
    }
}

fn stock_phrase(line: &str) -> Option<LeadIn<'_>> {
    let (mut end, mut count, mut has_key) = (0, 0, false);
    let mut phrase = None;
    for piece in line.split_inclusive(|c: char| c.is_whitespace() || ",;|".contains(c)) {
        end += piece.len();
        if !piece.contains(char::is_alphabetic) {
            continue;
        }
        if !is_among(VOCABULARY, piece) {
            break;
        }
        count += 1;
        has_key |= is_among(KEYS, piece);
        let (text, rest) = line.split_at(end);
        if has_key && is_among(ENDINGS, piece) {
            phrase = Some(LeadIn { text, rest, is_certain: count > 1 });
        }
        // Past "the words" on a line that goes on, the list itself may have begun.
        let goes_on = || rest.split_whitespace().any(|word| !is_among(VOCABULARY, word));
        let is_complete = count > 1 && is_among("words list bank", piece) && goes_on();
        if is_complete || count == LONGEST_PHRASE || piece.ends_with([',', ';', '|', '\t']) {
            break;
        }
    }
    phrase
}

fn is_among(words: &str, word: &str) -> bool {
    crate::text::is_among(word.trim_matches(|c: char| !c.is_alphanumeric()), words)
}
