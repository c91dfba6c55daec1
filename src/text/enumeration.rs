//! Enumerations, such as "5,4", where they are written out and not worked out from an entry.

use super::{Accents, letters};

/// A clue and the enumeration in brackets at its end, if what is there has the shape of one.
pub fn split(clue: &str) -> Option<(&str, &str)> {
    let (text, inside) = clue.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    let is_mark = |c: char| c.is_ascii_digit() || ", -–'’.".contains(c);
    let is_shaped = inside.starts_with(|c: char| c.is_ascii_digit()) && inside.chars().all(is_mark);
    is_shaped.then(|| (text.trim_end(), inside))
}

/// The letters that an enumeration counts in all.
pub fn total(enumeration: &str) -> usize {
    let parts = enumeration.split(|c: char| !c.is_ascii_digit());
    parts.filter_map(|part| part.parse().ok()).fold(0, usize::saturating_add)
}

/// An answer with the spaces and hyphens of an enumeration, if that counts its letters.
pub fn with_breaks(answer: &str, enumeration: &str) -> Option<String> {
    let mut letters = letters(answer, Accents::Keep).into_iter();
    let mut written = String::new();
    for word in enumeration.split([',', ' ']).filter(|word| !word.is_empty()) {
        for (index, part) in word.split(['-', '–']).enumerate() {
            written.push(if index == 0 { ' ' } else { '-' });
            for _ in 0..part.parse::<usize>().ok()? {
                written += letters.next()?.as_str();
            }
        }
    }
    letters.next().is_none().then(|| written.trim_start().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lengths_in_brackets_are_an_enumeration() {
        assert_eq!(split("Scan (of a bone) (1-3, 4)"), Some(("Scan (of a bone)", "1-3, 4")));
        assert_eq!(total("1-3, 4"), 8);
        for clue in ["Scan (abbr.)", "Scan ()", "Scan (-)", "Scan (4) again"] {
            assert_eq!(split(clue), None, "{clue}");
        }
    }

    #[test]
    fn breaks_go_only_into_an_answer_of_their_length() {
        assert_eq!(with_breaks("XRAYFISH", "1-3, 4").as_deref(), Some("X-RAY FISH"));
        for enumeration in ["1-3", "9", "two words", ""] {
            assert_eq!(with_breaks("XRAYFISH", enumeration), None, "{enumeration}");
        }
    }
}
