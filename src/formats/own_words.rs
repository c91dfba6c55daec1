//! A Target dictionary of the user's own, and the file that their words are exported in.
//!
//! An exported file starts with a header. Its lines are `+WORD` for an added word, `-WORD` for a
//! struck one, and `WORD` for a word of the user's dictionary.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::list::NamedColumns;
use super::table::{self, LINE_ENDS};
use super::typed::excerpt;
use crate::lexicon::dictionary::{OwnWords, is_plain_word};
use crate::limits::DICTIONARY_ENTRIES;
use crate::text::{Accents, counted, letters, spell};

const HEADER: &str = "# Gridwright words, version ";
const VERSION: &str = "1";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordFile {
    /// Different words in capitals, in alphabetical order, one a line.
    pub dictionary: String,
    pub corrections: OwnWords,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error("The dictionary has no words of the letters A to Z. Put one word on each line.")]
    Empty,
    #[error("The dictionary has more than {} million entries, which is the limit.", DICTIONARY_ENTRIES / 1_000_000)]
    TooManyEntries,
    #[error("These words were exported by a newer Gridwright. Update this one to open them.")]
    Newer,
}

pub fn write(dictionary: &str, corrections: &OwnWords) -> String {
    let added = corrections.added().map(|word| format!("+{word}\n"));
    let struck = corrections.struck().map(|word| format!("-{word}\n"));
    format!("{HEADER}{VERSION}\n{}{dictionary}", added.chain(struck).collect::<String>())
}

/// Reads an exported file or any list of words. Scores and definitions beside them are passed over.
pub fn read(text: &str) -> Result<WordFile, Error> {
    let text = &*super::typed::without_hunspell_flags(text);
    let rows = || table::lines(text).filter(|line| !line.is_blank()).map(|line| line.text);
    // An email or a word processor may have changed its spaces.
    let first_line = rows().next().unwrap_or_default().replace('\u{A0}', " ");
    let version = first_line.trim_start().strip_prefix(HEADER);
    if version.is_some_and(|version| version.trim() != VERSION) {
        return Err(Error::Newer);
    }
    let mut file = WordFile::default();
    let entries: Vec<_> = match NamedColumns::find(rows()) {
        Some((place, columns)) => {
            let headings: Vec<_> = rows().take(place + 1).collect();
            file.notices.extend(notice(&headings, "the words start below the header"));
            let cells = rows().skip(place + 1).map(|line| columns.cell(line, columns.word));
            cells.filter(|cell| !cell.is_empty()).take(DICTIONARY_ENTRIES + 1).collect()
        }
        None => entries(text).take(DICTIONARY_ENTRIES + 1).collect(),
    };
    if entries.len() > DICTIONARY_ENTRIES {
        return Err(Error::TooManyEntries);
    }
    // A capital marks a name only in a list that otherwise does without.
    let lower_case = entries.iter().filter(|entry| entry.starts_with(char::is_lowercase)).count();
    let has_names = 2 * lower_case > entries.len();

    let (mut words, mut names, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for entry in entries.iter().map(String::as_str) {
        let signed = entry.strip_prefix(['+', '-']).filter(|_| version.is_some());
        let written = signed.unwrap_or(entry);
        let word = spell(&letters(written, Accents::Ignore));
        if !is_plain_word(&word)
            || written.contains(|c: char| c.is_whitespace() || "-'’.&/".contains(c))
        {
            others.push(entry);
        } else if signed.is_some() && entry.starts_with('+') {
            file.corrections.add(&word);
        } else if signed.is_some() {
            file.corrections.strike(&word);
        } else if has_names && entry.starts_with(char::is_uppercase) {
            names.push(entry);
        } else {
            words.push(word);
        }
    }
    if words.is_empty() && file.corrections.is_empty() {
        return Err(Error::Empty);
    }
    words.sort_unstable();
    words.dedup();
    file.dictionary = words.into_iter().map(|word| word + "\n").collect();
    file.notices.extend(notice(&names, "a capital marks a name"));
    file.notices.extend(notice(&others, "a Target takes only single words of the letters A to Z"));
    Ok(file)
}

fn entries(text: &str) -> impl Iterator<Item = String> {
    let is_one_line = !text.trim().contains(LINE_ENDS);
    let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || c == '.');
    let lines = table::lines(text).map(|line| line.text.trim_start_matches(' '));
    lines.filter(|line| !line.starts_with('#')).flat_map(move |line| {
        // What follows a tab or a semicolon is about the word; what follows a comma is another.
        let wanted = if is_one_line || !line.contains(['\t', ';']) { usize::MAX } else { 1 };
        // A line of bare words may be the whole dictionary, and is cut only as far as it is read.
        let (quoted, bare) =
            if line.contains('"') && !is_one_line { (line, "") } else { ("", line) };
        let is_edge = move |c: char| "\t;,".contains(c) || is_one_line && table::is_padding(c);
        let cells =
            table::cells(quoted).into_iter().chain(bare.split(is_edge).map(|it| it.trim().into()));
        cells.filter(move |cell| !is_number(cell)).take(wanted)
    })
}

fn notice(skipped: &[&str], reason: &str) -> Option<String> {
    let first = excerpt(skipped.first()?);
    let rest = match skipped.len() - 1 {
        0 => " was".into(),
        others => format!(" and {} were", counted(others, "other")),
    };
    Some(format!("“{first}”{rest} left out, because {reason}."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dictionary_is_read_however_it_was_saved() {
        for text in [
            "CAT\nROUE\nZED",
            "\u{FEFF}zed\r\n\r\nroué\r\ncat\r\ncat",
            "Cat;50\nRoue;20\nZed;a letter",
            "cat, roue, zed",
            "cat roue zed",
            "```text\ncat\nroue\nzed\n```",
            "# mine\n1\t\"cat\"\tpet\n2\troue\n3\tzed",
        ] {
            let file = read(text).unwrap();
            assert_eq!((&*file.dictionary, &*file.notices), ("CAT\nROUE\nZED\n", &[][..]));
        }
    }

    #[test]
    fn a_header_says_which_column_has_the_words() {
        for text in [
            "sep=,\nword,meaning\ncat,pet\nzed,\"letter, last\"",
            "My words\n\nDefinition;Word;Checked\n\"Pet; small\";cat;yes\n;;\nLetter;zed;no",
            "Word,Meaning\ncat,\"A pet\nthat purrs\"\nzed,Letter",
            "\tWord\tScore\n0\tcat\t5\n1\tzed",
        ] {
            let file = read(text).unwrap();
            assert_eq!(file.dictionary, "CAT\nZED\n");
            assert!(matches!(&file.notices[..], [only] if only.ends_with("below the header.")));
        }
        assert_eq!(read("word,cat,part,dog\nzed").unwrap().dictionary.lines().count(), 5);
    }

    #[test]
    fn what_is_left_out_is_named() {
        let file = read("cat\ndog\nhen\nParis\nx-ray\ncat's").unwrap();
        assert_eq!(file.dictionary, "CAT\nDOG\nHEN\n");
        assert!(file.notices[0].starts_with("“Paris” was left out"));
        assert!(file.notices[1].starts_with("“x-ray” and 1 other were left out"));
        assert_eq!(read("cat\nsea\u{A0}cow").unwrap().dictionary, "CAT\n");
        assert_eq!(read(" \n12\n"), Err(Error::Empty));
    }

    #[test]
    fn version_1_reads_back_and_a_later_one_is_refused() {
        let frozen = "# Gridwright words, version 1\n+TOEY\n-CHAR\nCAT\nDOG\n";
        let file = read(frozen).unwrap();
        assert_eq!(file.corrections.struck().collect::<Vec<_>>(), ["CHAR"]);
        assert_eq!(write(&file.dictionary, &file.corrections), frozen);
        assert_eq!(read(&frozen.replace(' ', "\u{A0}")), Ok(file));
        assert_eq!(read("# Gridwright words, version 2\nCAT"), Err(Error::Newer));
    }
}
