//! From what is asked in plain words to the box's own marks: "stubborn, 9 letters, starts with O".
//!
//! Such phrases are taken only from the end, so that "Starts with a bang" stays a clue.

use crate::text::is_among;

const NUMBERS: &str = "two three four five six seven eight nine ten eleven twelve";
/// More letters than this are a word of the clue, unless they are capitals.
const MOST_SMALL_LETTERS: usize = 2;

fn bare(word: &str) -> &str {
    word.trim_matches([',', ';', '.', '(', ')', '"', '“', '”'])
}

fn number(word: &str) -> Option<usize> {
    let named = || NUMBERS.split(' ').position(|it| it.eq_ignore_ascii_case(word)).map(|it| it + 2);
    word.parse().ok().or_else(named)
}

fn is_letters(word: &str) -> bool {
    let is_small = word.chars().count() > MOST_SMALL_LETTERS && word.contains(char::is_lowercase);
    !word.is_empty() && !is_small && word.chars().all(char::is_alphabetic)
}

/// `None` if the text has no such phrase.
pub fn in_marks(text: &str) -> Option<String> {
    let typed: Vec<_> = text.split_whitespace().collect();
    let words: Vec<_> = typed.iter().map(|word| bare(word)).collect();
    let (kind, first) = match words[..] {
        [anagram, of, _, ..] if is_among(anagram, "anagram anagrams") && is_among(of, "of") => {
            ("anagram: ", 2)
        }
        _ => ("", 0),
    };
    let enumeration = typed.last().filter(|it| it.starts_with('(') && it.ends_with(')'));
    let mut lengths = enumeration.map(ToString::to_string);
    let last = words.len() - usize::from(lengths.is_some());
    let (mut end, mut opening, mut ending) = (last, "", "");
    loop {
        end -= match words[first..end] {
            [.., verb, link, letters] if is_among(link, "with in") && is_letters(letters) => {
                match verb {
                    _ if is_among(verb, "starts starting begins beginning") => opening = letters,
                    _ if is_among(verb, "ends ending") => ending = letters,
                    _ => break,
                }
                3
            }
            [.., count, noun] if is_among(noun, "letters") && lengths.is_none() => {
                let Some(count) = number(count) else { break };
                lengths = Some(format!("({count})"));
                2
            }
            [_, .., count, noun] if is_among(noun, "words") && number(count).is_some() => 2,
            [_, .., link] if end < last && is_among(link, "and in") => 1,
            _ => break,
        };
    }
    let pattern =
        if [opening, ending] == ["", ""] { String::new() } else { format!("{opening}*{ending}") };
    let rest = typed[first..end].join(" ");
    let rest = rest.trim_end_matches([',', ';']);
    (first > 0 || end < last)
        .then(|| format!("{kind}{rest} {pattern} {}", lengths.unwrap_or_default()))
}
