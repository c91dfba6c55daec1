//! The meanings of words, for look-ups, hints and draft clues.
//!
//! The table is text sorted by word, searched where it lies. A word has a line for each sense, best
//! first: `WORD, part of speech, definition`, or `WORD, =, BASE, form`, with tabs between.
//! A definition that an earlier word has is written `>EARLIER n`, for that word's line n from 0.

mod giveaway;
mod inflect;

use std::sync::OnceLock;

pub use inflect::Form;

use self::giveaway::{GAP, masked};
use self::inflect::Inflector;

#[derive(Debug, Default)]
pub struct Meanings {
    table: String,
    inflector: OnceLock<Inflector>,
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
        Self { table, inflector: OnceLock::new() }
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

    /// Every definition, with the word that it is of.
    pub fn definitions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.table.lines().filter_map(|line| {
            let (word, rest) = line.split_once('\t')?;
            let (label, definition) = rest.split_once('\t')?;
            (label != "=").then(|| (word, self.written_out(definition)))
        })
    }

    /// A meaning that does not show the word, such as "(verb) Took in solid food".
    pub fn hint(&self, word: &str) -> Option<String> {
        let (sense, text) =
            self.guarded(word).into_iter().find(|(_, text)| says_something(text))?;
        Some(format!("({}) {text}", sense.part_of_speech))
    }

    /// Clues to start from, best first. Each is inflected to match the word, and none contains it.
    pub fn drafts(&self, word: &str) -> Vec<String> {
        // Senses can come to the same text, and stepping through them would then go round early.
        let mut drafts = Vec::new();
        for (_, text) in self.guarded(word) {
            if !drafts.contains(&text) {
                drafts.push(text);
            }
        }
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
                (sense, capitalised(&masked(&text, [word, base])))
            })
            .collect();
        guarded.sort_by_key(|(_, text)| text.contains(GAP));
        guarded
    }

    fn inflector(&self) -> &Inflector {
        self.inflector.get_or_init(|| Inflector::new(&self.table))
    }

    /// The second field of each of a word's lines, and whatever follows it, written out.
    fn lines_of(&self, word: &str) -> impl Iterator<Item = (&str, &str)> {
        self.raw_lines_of(word).map(|(label, rest)| (label, self.written_out(rest)))
    }

    fn written_out<'a>(&'a self, rest: &'a str) -> &'a str {
        let pointer = rest.strip_prefix('>').and_then(|pointer| pointer.split_once(' '));
        let shared =
            pointer.and_then(|(word, line)| self.raw_lines_of(word).nth(line.parse().ok()?));
        shared.map_or(rest, |(_, definition)| definition)
    }

    fn raw_lines_of(&self, word: &str) -> impl Iterator<Item = (&str, &str)> {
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

/// "Drinking ___" does not.
fn says_something(text: &str) -> bool {
    const FEWEST_WORDS_ROUND_A_GAP: usize = 4;
    !text.contains(GAP) || text.split(' ').count() > FEWEST_WORDS_ROUND_A_GAP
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
            "PLOD\tverb\twalk heavily; trudge",
            "PLOD\tverb\twalk slowly",
            "PLOD\tverb\twalk heavily; stamp",
            "PLODDED\t=\tPLOD\td",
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
    fn a_definition_is_inflected_throughout() {
        let listed = "SHOP SHOPS p,REGION REGIONS p,BOUNDARY BOUNDARIES p,FOOD FOODS p,OWN OWNED d,\
                      RUN RAN d,TURN TURNED d,SHAKE SHAKES v,SHAKE SHOOK d,CAUSE CAUSED d,\
                      VERY VERIER c,SHORT SHORTER c";
        let line = |entry: &str| {
            let [base, word, form] = entry.split(' ').collect::<Vec<_>>()[..] else { panic!() };
            format!("{word}\t=\t{base}\t{form}\n")
        };
        let inflector = Inflector::new(&listed.split(',').map(line).collect::<String>());
        for (definition, form, expected) in [
            ("a shop selling food", Form::Plural, "shops selling food"),
            ("region marking a boundary", Form::Plural, "regions marking a boundary"),
            ("someone who owns or runs a shop", Form::Plural, "people who own or run a shop"),
            ("lean flesh of a fish", Form::Plural, "lean flesh of a fish (plural)"),
            ("put in effect; do", Form::PastTense, "put in effect"),
            ("turn from sin or do penance", Form::PastTense, "turned from sin or did penance"),
            ("cause to turn or shake", Form::PastTense, "caused to turn or shake"),
            ("very difficult", Form::Comparative, "more difficult"),
            ("short and thick", Form::Comparative, "more short and thick"),
        ] {
            assert_eq!(inflector.inflect(definition, form), expected);
        }
    }

    #[test]
    fn a_telling_word_goes_if_the_rest_can_stand() {
        let masked = |text| masked(text, ["MOWN", "MOW"]);
        assert_eq!(masked("cut (as by mowing) with a blade or mower"), "cut with a blade");
        assert_eq!(masked("cut grass; use a mower; reap"), "cut grass");
        assert_eq!(masked("use a mower (on grass)"), "use a ___ (on grass)");
    }

    #[test]
    fn a_hint_that_is_mostly_a_gap_is_no_hint() {
        assert_eq!(Meanings::new("CLARET\tverb\tdrink claret\n".into()).hint("CLARET"), None);
    }

    #[test]
    fn drafts_match_the_word_and_never_show_it() {
        let meanings = tiny();
        for (word, drafts) in [
            ("FOAL", vec!["A young animal that is shod", "Give birth to a ___"]),
            ("FOALS", vec!["Young animals that are shod"]),
            ("FOALED", vec!["Gave birth to a ___"]),
            ("JOGGED", vec!["Quickly walked or ran"]),
            ("PLODDED", vec!["Walked heavily", "Walked slowly"]),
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
