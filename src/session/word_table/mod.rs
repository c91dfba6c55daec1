//! A word list as a table to edit, with the text that it was read from.

mod rereading;

use std::collections::HashMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use self::rereading::{line_of, read_in_order, read_written, replaces};
use super::drafts::{Clueing, Drafts};
use crate::formats::list;
use crate::formats::list::{Overrides, Reading, Rival, WordList, problem_with};
use crate::lexicon::topics::Topic;
use crate::limits::PUZZLE_WORDS;
use crate::text::{Accents, Entry, Language, Letter, Spelling, spell};

/// Text that is refused is kept for mending, unless it is too long for anyone to mend by hand.
const LONGEST_KEPT: usize = 200_000;
/// With fewer clues than this, the guess at their side may yet change as a list is typed.
const SETTLING_CLUES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub entry: Entry,
    #[serde(skip_serializing_if = "Not::not")]
    pub must_have: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub apart: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub pinned: bool,
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self { entry, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WordTable {
    pub title: String,
    pub rows: Vec<Row>,
    /// The text that the rows were read from, until they are edited.
    pub source: Option<String>,
    pub overrides: Overrides,
    pub reading: Reading,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// As its words tell. A list that was saved without one keeps the cells that it had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    pub notices: Vec<String>,
    /// Why the source cannot be read. The rows are then as they were before.
    pub error: Option<String>,
    /// Whether the source began as the rows written out.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_written: bool,
    /// Whether the text that the rows first came from had its clues first.
    #[serde(skip_serializing_if = "Not::not")]
    pub came_clue_first: bool,
}

#[derive(Clone, Debug)]
pub enum TableEdit {
    Text(String),
    Override(Overrides),
    IgnoreAccents(bool),
    Language(Language),
    KeepArticles(bool),
    Title(String),
    Word(usize, String),
    Clue(usize, String),
    Add(Entry),
    /// A further list, to go after the rows.
    Append(String),
    Remove(usize),
}

impl TableEdit {
    /// The field, if this is a keystroke in one.
    pub fn field(&self) -> Option<String> {
        match self {
            Self::Text(_) => Some("text".into()),
            Self::Title(_) => Some("title".into()),
            Self::Word(row, _) => Some(format!("word {row}")),
            Self::Clue(row, _) => Some(format!("clue {row}")),
            _ => None,
        }
    }
}

/// A row that can go into a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Usable {
    pub row: usize,
    pub letters: Vec<Letter>,
    /// The letters as one string, by which a layout knows the word.
    pub key: String,
}

/// The rows that can be used, and by row what is wrong with each of the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    pub usable: Vec<Usable>,
    pub problems: HashMap<usize, String>,
}

impl WordTable {
    /// Whether pasted text is too little to be another list.
    pub fn is_added_to_by(&self, text: &str) -> bool {
        !self.rows.is_empty() && text.trim().lines().count() == 1
    }

    /// A new table, or a message if there is nothing in the text worth keeping.
    pub fn of_text(text: String) -> Result<Self, String> {
        let is_kept = text.len() <= LONGEST_KEPT && !text.trim().is_empty();
        let mut table = Self { source: Some(text), ..Self::default() };
        match table.read(None) {
            Err(error) if !is_kept => Err(error.to_string()),
            _ => Ok(table),
        }
    }

    pub fn of_entries(title: String, entries: impl Iterator<Item = Entry>) -> Self {
        Self { title, rows: entries.map(Row::from).collect(), ..Self::default() }
    }

    pub fn of_topic(topic: Topic) -> Self {
        Self {
            language: Some(Language::English),
            ..Self::of_entries(topic.name, topic.entries.into_iter())
        }
    }

    pub fn spelling(&self) -> Spelling {
        self.overrides.spelling(self.language)
    }

    pub fn set_spelling(&mut self, Spelling { accents, language, keeps_articles }: Spelling) {
        (self.overrides.accents, self.language, self.overrides.keeps_articles) =
            (accents, language, keeps_articles);
    }

    /// The source, or else the rows written out.
    pub fn text(&self) -> String {
        let line = |row: &Row| line_of(&row.entry) + "\n";
        self.source.clone().unwrap_or_else(|| self.rows.iter().map(line).collect())
    }

    pub fn apply(&mut self, edit: TableEdit) {
        let changes_rows = !matches!(
            edit,
            TableEdit::Text(_)
                | TableEdit::Override(_)
                | TableEdit::IgnoreAccents(_)
                | TableEdit::Language(_)
                | TableEdit::KeepArticles(_)
                | TableEdit::Title(_)
        );
        if changes_rows {
            self.detach();
        }
        let mut order = self.settled_order();
        match edit {
            TableEdit::Text(text) if replaces(&text, &self.text()) => {
                if self.source.is_none() || self.is_written {
                    self.overrides = self.overrides.of_letters();
                }
                (self.source, self.is_written, order) = (Some(text), false, None);
            }
            TableEdit::Text(text) => {
                if self.source.is_none() && !self.rows.is_empty() {
                    (self.is_written, self.overrides) = (true, self.overrides_of_written());
                }
                self.source = Some(text);
            }
            TableEdit::Override(overrides) => {
                (self.overrides, self.is_written) = (overrides, false)
            }
            TableEdit::IgnoreAccents(ignore) => {
                self.overrides.accents = if ignore { Accents::Ignore } else { Accents::Keep };
            }
            TableEdit::Language(language) => self.overrides.language = Some(language),
            TableEdit::KeepArticles(keeps) => self.overrides.keeps_articles = keeps,
            TableEdit::Title(title) => return self.title = title,
            TableEdit::Word(row, word) => self.rows[row].entry.word = word,
            TableEdit::Clue(row, clue) => self.rows[row].entry.clue = clue,
            TableEdit::Add(entry) => self.rows.push(entry.into()),
            TableEdit::Append(text) => self.append(&text),
            TableEdit::Remove(row) => drop(self.rows.remove(row)),
        }
        if !changes_rows && self.read(order) == Err(list::Error::Empty) {
            (self.rows, self.notices, self.rival) = Default::default();
            self.error.take_if(|_| self.source.iter().all(|text| text.trim().is_empty()));
        }
    }

    fn append(&mut self, text: &str) {
        let overrides = Overrides {
            title: Some(false),
            language: self.spelling().language,
            ..self.overrides.of_letters()
        };
        let order = self.has_clues().then_some(self.came_clue_first);
        self.notices = match read_in_order(text, &overrides, order) {
            Ok(list) => {
                self.rows.extend(list.entries.into_iter().map(Row::from));
                list.notices.iter().map(ToString::to_string).collect()
            }
            Err(error) => vec![format!("Nothing was added. {error}")],
        };
    }

    /// Lets go of the source, before the rows are changed. One that is still to be mended stays.
    pub fn detach(&mut self) {
        if self.error.is_none() {
            if self.source.is_some() && !self.is_written {
                self.came_clue_first = self.reading.clue_first;
            }
            (self.source, self.notices, self.reading, self.rival, self.is_written) =
                Default::default();
            self.overrides = self.overrides.of_letters();
        }
    }

    /// The entry whose clue the user writes by an edit.
    pub fn written_by(&self, edit: &TableEdit) -> Option<Entry> {
        match edit {
            TableEdit::Clue(row, clue) => Some(Entry::new(&self.rows.get(*row)?.entry.word, clue)),
            TableEdit::Add(entry) if !entry.clue.is_empty() => Some(entry.clone()),
            _ => None,
        }
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.rows.iter().map(|row| row.entry.clone()).collect()
    }

    /// Gives a clue to each row that has none, and says how that went.
    pub fn add_clues(&mut self, clueing: &Clueing, drafts: &mut Drafts) -> String {
        let mut entries = self.entries();
        let remark = drafts.fill_in(clueing, &mut entries);
        self.detach();
        self.rows.iter_mut().zip(entries).for_each(|(row, entry)| row.entry = entry);
        remark
    }

    /// Whether an edit still has its row. One from a page that is out of date may not.
    pub fn allows(&self, edit: &TableEdit) -> bool {
        match *edit {
            TableEdit::Word(row, _) | TableEdit::Clue(row, _) | TableEdit::Remove(row) => {
                row < self.rows.len()
            }
            _ => true,
        }
    }

    /// The rows written out have no header or title, whatever their first word looks like.
    fn overrides_of_written(&self) -> Overrides {
        let [header, title, clue_first] = [Some(false); 3];
        Overrides { header, title, clue_first, ..self.overrides.of_letters() }
    }

    /// Whether the source has its clues first, once there are enough of them to be sure.
    fn settled_order(&self) -> Option<bool> {
        let clues = self.rows.iter().filter(|row| !row.entry.clue.is_empty()).count();
        let is_settled = self.reading.header || clues >= SETTLING_CLUES;
        (is_settled && self.reading.separator.has_clues()).then_some(self.reading.clue_first)
    }

    fn read(&mut self, clue_first: Option<bool>) -> Result<(), list::Error> {
        let Some(source) = &self.source else { return Ok(()) };
        let outcome = match self.is_written {
            true => read_written(source, &self.rows, &self.overrides),
            false => read_in_order(source, &self.overrides, clue_first),
        };
        self.error = outcome.as_ref().err().map(ToString::to_string);
        outcome.map(|list| self.take_in(list))
    }

    fn take_in(&mut self, list: WordList) {
        if list.reading.title || self.reading.title {
            self.title = list.title;
        }
        let marked: HashMap<_, _> =
            self.rows.drain(..).map(|row| (row.entry.word.clone(), row)).collect();
        let row = |entry: Entry| Row {
            entry: entry.clone(),
            ..marked.get(&entry.word).cloned().unwrap_or_default()
        };
        self.rows = list.entries.into_iter().map(row).collect();
        (self.reading, self.rival) = (list.reading, list.rival);
        if !self.is_written {
            self.language = Some(list.language);
        }
        self.notices = list.notices.iter().map(ToString::to_string).collect();
    }

    pub fn survey(&self) -> Survey {
        let mut survey = Survey::default();
        let mut first_rows = HashMap::new();
        for (row, Row { entry, .. }) in self.rows.iter().enumerate() {
            let letters = entry.letters(self.spelling());
            let key = spell(&letters);
            let first = *first_rows.entry(key.clone()).or_insert(row);
            let problem = match problem_with(entry, self.spelling()) {
                Some(problem) => problem.to_string(),
                None if first != row => {
                    format!("This repeats row {}, so it is used once.", first + 1)
                }
                None if survey.usable.len() == PUZZLE_WORDS => {
                    list::Error::TooManyWords.to_string()
                }
                None => {
                    survey.usable.push(Usable { row, letters, key });
                    continue;
                }
            };
            survey.problems.insert(row, problem);
        }
        survey
    }

    pub fn has_clues(&self) -> bool {
        self.rows.iter().any(|row| !row.entry.clue.trim().is_empty())
    }
}
