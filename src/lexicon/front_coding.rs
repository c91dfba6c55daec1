//! The compact form of the built-in word lists.
//!
//! A line is one character whose distance from `0` counts the letters shared with the word before,
//! then the other letters, then `;` and the word's fields. Lines that start with `#` are comments.

use thiserror::Error;

/// A built-in list is not as the derivation script wrote it.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("The built-in word list is damaged at line {line}.")]
pub struct DamagedList {
    pub line: usize,
}

/// Calls `take(word, fields)` for each line, which returns `None` if it cannot read the fields.
pub fn for_each_word(
    text: &str,
    mut take: impl FnMut(&str, &str) -> Option<()>,
) -> Result<(), DamagedList> {
    let mut word = String::new();
    let mut read = |line: &str| {
        let shared = usize::from(line.bytes().next()?.checked_sub(b'0')?);
        let coded = line.get(1..)?;
        let ending_len = coded.bytes().take_while(u8::is_ascii_uppercase).count();
        let (ending, fields) = coded.split_at(ending_len);
        (shared <= word.len()).then(|| word.truncate(shared))?;
        word.push_str(ending);
        take(&word, fields.strip_prefix(';')?)
    };
    for (index, line) in text.lines().enumerate() {
        if !line.starts_with('#') {
            read(line).ok_or(DamagedList { line: index + 1 })?;
        }
    }
    Ok(())
}

/// The list cut where its words' first letter changes. Each part can be read alone.
pub fn sections(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let section;
        (section, text) = text.split_at(text.find("\n0").map_or(text.len(), |at| at + 1));
        Some(section).filter(|section| !section.is_empty())
    })
}

/// The base of an inflected word, from a digit for the letters to drop and then the letters to add.
/// No code at all drops one letter.
pub fn decode_base(word: &str, code: &str) -> Option<String> {
    let (dropped, added) = code.split_at_checked(1).unwrap_or(("1", ""));
    Some(format!("{}{added}", word.get(..word.len().checked_sub(dropped.parse().ok()?)?)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_borrow_their_start_from_the_word_before() {
        let mut words = Vec::new();
        let outcome = for_each_word("# note\n0CAT;10\n3S;10s\n1OD;35\n9X;1", |word, fields| {
            words.push(format!("{word} {fields}"));
            Some(())
        });
        assert_eq!(words, ["CAT 10", "CATS 10s", "COD 35"]);
        assert_eq!(outcome, Err(DamagedList { line: 5 }));
    }

    #[test]
    fn sections_start_with_whole_words() {
        let parts: Vec<_> = sections("# note\n0CAT;10\n1OD;0\n0DOG;10").collect();
        assert_eq!(parts, ["# note\n", "0CAT;10\n1OD;0\n", "0DOG;10"]);
    }
}
