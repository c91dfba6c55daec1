//! The meanings of words, for look-ups, hints and draft clues.
//!
//! The table is text sorted by word, searched where it lies. A word has a line for each sense, best
//! first: `WORD, part of speech, definition`, or `WORD, =, BASE, form`, with tabs between.

mod giveaway;
mod inflect;

use std::cell::OnceCell;

pub use inflect::Form;

use self::giveaway::{gives_away, masked};
use self::inflect::Inflector;

#[derive(Debug, Default)]
pub struct Meanings {
    table: String,
    inflector: OnceCell<Inflector>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sense<'a> {
    pub part_of_speech: &'a str,
    pub definition: &'a str,
    /// For an inflected word, its form and the base that the definition is of.
    pub inflection: Option<(Form, &'a str)>,
}

impl Meanings {
    pub fn new(table: String) -> Self {
        Self { table, inflector: OnceCell::new() }
    }

    /// The senses of a word in capitals, best first.
    pub fn senses(&self, word: &str) -> Vec<Sense<'_>> {
        let mut senses = Vec::new();
        for (label, rest) in self.lines_of(word) {
            match Form::parse_line(label, rest) {
                None => {
                    senses.push(Sense { part_of_speech: label, definition: rest, inflection: None })
                }
                Some((form, base)) => {
                    let suited = self.lines_of(base).filter(|(part, _)| form.suits(part));
                    senses.extend(suited.map(|(part_of_speech, definition)| Sense {
                        part_of_speech,
                        definition,
                        inflection: Some((form, base)),
                    }));
                }
            }
        }
        senses
    }

    /// A meaning that does not show the word, such as "(verb) Took in solid food".
    pub fn hint(&self, word: &str) -> Option<String> {
        let (sense, text) = self.guarded(word).into_iter().next()?;
        Some(format!("({}) {text}", sense.part_of_speech))
    }

    /// Clues to start from, best first. Each is inflected to match the word, and none contains it.
    pub fn drafts(&self, word: &str) -> Vec<String> {
        let mut drafts: Vec<_> = self.guarded(word).into_iter().map(|(_, text)| text).collect();
        drafts.dedup();
        drafts
    }

    /// Senses that would give the word away come last, with gaps where they would.
    fn guarded(&self, word: &str) -> Vec<(Sense<'_>, String)> {
        let mut guarded: Vec<_> = (self.senses(word).into_iter())
            .map(|sense| {
                let (text, base) = match sense.inflection {
                    None => (sense.definition.to_owned(), word),
                    Some((form, base)) => (self.inflector().inflect(sense.definition, form), base),
                };
                let secrets = [word, base];
                (gives_away(&text, secrets), sense, capitalised(&masked(&text, secrets)))
            })
            .collect();
        guarded.sort_by_key(|&(has_gaps, ..)| has_gaps);
        guarded.into_iter().map(|(_, sense, text)| (sense, text)).collect()
    }

    fn inflector(&self) -> &Inflector {
        self.inflector.get_or_init(|| Inflector::new(&self.table))
    }

    /// The second field of each of a word's lines, and whatever follows it.
    fn lines_of(&self, word: &str) -> impl Iterator<Item = (&str, &str)> {
        let bytes = self.table.as_bytes();
        let is_end = |&byte: &u8| byte == b'\n';
        let (mut low, mut high) = (0, bytes.len());
        while low < high {
            let middle = low.midpoint(high);
            let start = bytes[..middle].iter().rposition(is_end).map_or(0, |end| end + 1);
            let line = self.table[start..].lines().next().unwrap_or_default();
            if line.split('\t').next() < Some(word) {
                low = start + line.len() + 1;
            } else {
                high = start;
            }
        }
        let lines = self.table.get(low..).unwrap_or_default().lines();
        lines.map_while(move |line| line.strip_prefix(word)?.strip_prefix('\t')?.split_once('\t'))
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiny() -> Meanings {
        let lines = [
            "ANIMALS\t=\tANIMAL\tp",
            "BIGGER\t=\tBIG\tc",
            "BIG\tadjective\tample in size",
            "FOAL\tnoun\ta young animal that is shod",
            "FOAL\tverb\tgive birth to a foal",
            "FOALED\t=\tFOAL\td",
            "FOALS\t=\tFOAL\tp",
            "GAVE\t=\tGIVE\td",
            "JOGGED\t=\tJOG\td",
            "JOG\tverb\tquickly walk or run",
            "RAN\t=\tRUN\td",
            "RUNNER\tnoun\tsomeone who runs",
            "RUNNER\tnoun\ta long narrow carpet",
            "WALKED\t=\tWALK\td",
        ];
        let mut lines = lines.to_vec();
        lines.sort_by_key(|line| line.split('\t').next());
        Meanings::new(lines.join("\n") + "\n")
    }

    #[test]
    fn drafts_match_the_word_and_never_show_it() {
        let meanings = tiny();
        for (word, drafts) in [
            ("FOAL", vec!["A young animal that is shod", "Give birth to a ___"]),
            ("FOALS", vec!["Young animals that are shod"]),
            ("FOALED", vec!["Gave birth to a ___"]),
            ("JOGGED", vec!["Quickly walked or ran"]),
            ("BIGGER", vec!["More ample in size"]),
            ("RUNNER", vec!["A long narrow carpet", "Someone who ___"]),
            ("FOA", vec![]),
            ("ZEBRA", vec![]),
            ("", vec![]),
        ] {
            assert_eq!(meanings.drafts(word), drafts);
        }
    }
}
