//! One list, written in every form, reads as the same entries.

use gridwright::formats::list::{Overrides, Separator, problem_with, read};
use gridwright::text::{Accents, Entry};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{project_file, seeded_cases};

const SEPARATORS: [&str; 12] =
    ["\t", ",", ", ", ";", "; ", ":", ": ", "=", " = ", " - ", " – ", " | "];
const MARKERS: [&str; 9] = ["", "N. ", "N) ", "(N) ", "N.\t", "N ", "- ", "• ", "* "];
const LINE_ENDS: [&str; 5] = ["\n", "\r\n", "\r", "\n\n", " \n"];
const TITLES: [&str; 4] = ["", "Our Topic", "Year 4 vocabulary", "Science: Term 2, week 1"];
const HEADERS: [[&str; 2]; 5] = [
    ["", ""],
    ["Word", "Clue"],
    ["term", "definition"],
    ["ANSWER", "QUESTION"],
    ["Words", "Hints"],
];

/// Clues that hold every separator, and words with spaces, hyphens and digits.
const AWKWARD: &str = "polar bear\tArctic hunter, white and huge\n\
                       X-ray\tIt shows bones - and breaks\n\
                       noon\tWhen the clock says 12:00\n\
                       R2-D2\tA droid; he beeps\n\
                       o'clock\tSaid after \"ten\", perhaps\n\
                       sum\tThe 4 in 2 + 2 = 4\n\
                       piñata\tParty game: hit it for sweets";

#[derive(Clone, Debug)]
struct Form {
    separator: &'static str,
    marker: &'static str,
    line_end: &'static str,
    title: &'static str,
    header: [&'static str; 2],
    is_quoted: bool,
    is_clue_first: bool,
}

impl Form {
    fn any() -> impl Strategy<Value = Self> {
        let parts = (select(&SEPARATORS), select(&MARKERS), select(&LINE_ENDS));
        (parts, select(&TITLES), select(&HEADERS), any::<(bool, bool)>()).prop_map(
            |((separator, marker, line_end), title, header, (is_quoted, is_clue_first))| Self {
                separator,
                marker,
                line_end,
                title,
                header,
                is_quoted,
                is_clue_first,
            },
        )
    }

    fn row(&self, word: &str, clue: &str) -> String {
        let mut fields = vec![word, clue];
        fields.retain(|field| !field.is_empty());
        if self.is_clue_first {
            fields.reverse();
        }
        let quoted = |field: &str| match self.is_quoted {
            true => format!("\"{}\"", field.replace('"', "\"\"")),
            false => field.into(),
        };
        fields.into_iter().map(quoted).collect::<Vec<_>>().join(self.separator)
    }

    fn write(&self, entries: &[Entry]) -> String {
        let clue_label = if entries[0].clue.is_empty() { "" } else { self.header[1] };
        let mut lines = vec![self.title.into(), self.row(self.header[0], clue_label)];
        lines.extend(entries.iter().zip(1..).map(|(entry, number)| {
            self.marker.replace('N', &number.to_string()) + &self.row(&entry.word, &entry.clue)
        }));
        lines.retain(|line| !line.is_empty());
        lines.join(self.line_end)
    }
}

fn entries_of(tab_separated: &str) -> Vec<Entry> {
    let fields = tab_separated.lines().map(|line| line.split_once('\t').unwrap_or((line, "")));
    fields.map(|(word, clue)| Entry::new(word, clue)).collect()
}

fn sample(name: &str) -> Vec<Entry> {
    entries_of(&project_file(&format!("benches/inputs/lists/{name}.txt")))
}

fn clued_lists() -> Vec<Vec<Entry>> {
    let mut lists = ["planets", "elements", "german", "spanish"].map(sample).to_vec();
    lists.push(entries_of(AWKWARD));
    lists
}

fn plain_lists() -> Vec<Vec<Entry>> {
    ["animals", "biology", "common-a", "countries", "spelling", "states"].map(sample).to_vec()
}

/// Scraps of everything that the reader gives a meaning to.
fn scraps() -> impl Strategy<Value = String> {
    let scraps = "\n¦\n¦\n¦\r¦\t¦,¦, ¦;¦:¦ - ¦-¦—¦ = ¦|¦ / ¦\"¦“¦'¦ ¦   ¦ (¦)¦[¦1¦2. ¦a) ¦#¦# ¦**¦•¦?¦.¦\
                  ---¦Word¦Clue¦Week 1¦Title¦cat¦É¦e\u{301}¦猫¦，¦שלום¦\u{FEFF}¦It is a pet";
    let scraps = select(scraps.split('¦').collect::<Vec<_>>());
    prop::collection::vec(scraps, 0..40).prop_map(|scraps| scraps.concat())
}

fn any_overrides() -> impl Strategy<Value = Overrides> {
    (prop::option::of(select(&Separator::ALL)), any::<[Option<bool>; 3]>()).prop_map(
        |(separator, [clue_first, header, title])| Overrides {
            separator,
            clue_first,
            header,
            title,
            ..Overrides::default()
        },
    )
}

proptest! {
    #![proptest_config(seeded_cases(1500))]

    #[test]
    fn a_list_with_clues_reads_back(entries in select(clued_lists()), mut form in Form::any()) {
        // Nothing but a header can tell which side of "niño, boy" is the clue.
        let is_translation = !entries[0].clue.contains(' ');
        form.is_clue_first &= !is_translation || !form.header[0].is_empty();
        let text = form.write(&entries);
        let list = read(&text, &Overrides::default())?;
        prop_assert!(list.entries == entries, "{text}\n{list:?}");
        prop_assert_eq!(list.title, form.title);
    }

    #[test]
    fn a_list_without_clues_reads_back(entries in select(plain_lists()), mut form in Form::any()) {
        form.header[0] = if form.header[0].starts_with("Word") { form.header[0] } else { "" };
        // "Our Topic" straight above "New York" might be a word.
        if form.title == TITLES[1] && form.marker.is_empty() {
            form.title = "";
        }
        let text = form.write(&entries);
        let list = read(&text, &Overrides::default())?;
        prop_assert!(list.entries == entries, "{text}\n{list:?}");
    }

    #[test]
    fn any_text_gives_usable_entries_or_an_error(text in scraps(), chosen in any_overrides()) {
        if let Ok(list) = read(&text, &chosen) {
            prop_assert!(!list.entries.is_empty());
            prop_assert!(list.entries.iter().all(|e| problem_with(e, Accents::Keep).is_none()));
            prop_assert!(chosen.separator.is_none_or(|chosen| chosen == list.reading.separator));
        }
    }

    #[test]
    fn no_word_vanishes_in_silence(
        before in scraps(),
        after in scraps(),
        chosen in any_overrides(),
    ) {
        if let Ok(list) = read(&format!("{before}zebra{after}"), &chosen) {
            let is_kept = list.entries.iter().any(|e| (e.word.clone() + &e.clue).contains("zebra"));
            let line = before.replace("\r\n", "\n").matches(['\n', '\r']).count() + 1;
            let is_explained = list.notices.iter().any(|notice| {
                use gridwright::formats::list::Notice::{Joined, Trimmed, UnusedColumn};
                notice.line() == line || matches!(notice, Joined { .. } | UnusedColumn { .. } | Trimmed { .. })
            });
            prop_assert!(is_kept || is_explained, "{list:?}");
        }
    }
}

#[test]
fn words_read_back_however_many_share_a_line() {
    for entries in plain_lists() {
        let words: Vec<_> = entries.iter().map(|entry| entry.word.as_str()).collect();
        for width in [3, 4, 5, 7, words.len()] {
            for (between, end) in [(", ", "\n"), (",", "\n"), (", ", ",\n"), ("\t", "\n")] {
                let lines: Vec<_> = words.chunks(width).map(|line| line.join(between)).collect();
                let text = lines.join(end);
                assert_eq!(read(&text, &Overrides::default()).unwrap().entries, entries, "{text}");
            }
        }
    }
}
