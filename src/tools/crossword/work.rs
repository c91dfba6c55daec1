//! A freeform crossword as it is saved: its list, its settings and its layouts.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engines::freeform::{Layout, LeftOut};
use crate::grid::{Direction, Segment, Size, Slot};
use crate::job::run::Limits;
use crate::kinds::crossword::{Cell, Clue, Crossword};
use crate::kinds::fill_in::FillIn;
use crate::kinds::{Credits, Kind, Thumbnail};
use crate::limits::BOARD_SIDE;
use crate::session::class_set::ClassSet;
use crate::session::collections::{Cover, Listed, cover_of_table};
use crate::session::drafts::Drafts;
use crate::session::records::Saved;
use crate::session::word_table::{Usable, WordTable};
use crate::text::{Entry, Letter, Spelling, enumeration, letters, spell};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Shared, since each better layout makes a new work with the same list.
    pub table: Rc<WordTable>,
    /// `None` for a small board that holds every word.
    pub size: Option<Size>,
    pub seconds: Option<u64>,
    pub attempts: Option<u64>,
    pub layout: Arrangement,
    /// Oldest first.
    pub earlier: Vec<Arrangement>,
    pub drafts: Drafts,
    pub credits: Credits,
    pub class_set: Rc<ClassSet>,
    /// Whether the puzzle goes without the list's clues, and so is solved from a bank of its words.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_fill_in: bool,
}

/// A layout by the words' letters and not their order, so that it outlasts edits to the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangement {
    pub size: Size,
    /// The size that was asked for.
    pub asked: Option<Size>,
    #[serde(with = "crate::session::stored_form")]
    pub places: BTreeMap<String, Result<Segment, LeftOut>>,
}

impl Arrangement {
    pub fn new(layout: Layout, keys: impl Iterator<Item = String>, asked: Option<Size>) -> Self {
        Self { size: layout.size, asked, places: keys.zip(layout.places).collect() }
    }

    pub fn place(&self, word: &Usable) -> Option<Segment> {
        self.places.get(&word.key)?.ok()
    }

    /// A word that came after the layout has no room in it yet.
    pub fn layout(&self, words: &[Usable]) -> Layout {
        let place =
            |word: &Usable| self.places.get(&word.key).copied().unwrap_or(Err(LeftOut::NoRoom));
        Layout { size: self.size, places: words.iter().map(place).collect(), crossings: 0 }
    }

    pub fn thumbnail(&self) -> Thumbnail {
        let lights = self.segments().flat_map(|segment| segment.positions()).collect();
        Thumbnail { size: self.size, lights, ..Thumbnail::default() }
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        self.places.values().filter_map(|place| place.ok())
    }

    fn is_sound(&self) -> bool {
        let is_sound = |it: Segment| {
            it.lies_within(self.size) && matches!(it.direction, Direction::E | Direction::S)
        };
        self.size.longer_side() <= BOARD_SIDE && self.segments().all(is_sound)
    }
}

impl Work {
    pub fn table_mut(&mut self) -> &mut WordTable {
        Rc::make_mut(&mut self.table)
    }

    /// A row as the puzzle has it.
    pub fn entry(&self, row: usize) -> Entry {
        let Entry { word, clue } = &self.table.rows[row].entry;
        Entry::new(word, if self.is_fill_in { "" } else { clue })
    }

    pub fn limits(&self, words: usize) -> Limits {
        match (self.seconds, self.attempts) {
            (None, None) => Limits::for_words(words),
            (seconds, attempts) => {
                Limits { seconds: seconds.map(|it| it as f64), attempts, ..Limits::default() }
            }
        }
    }

    /// The list and layout of a crossword, if it is one that this tool could have made.
    pub fn of_crossword(crossword: &Crossword) -> Option<Self> {
        let is_plain =
            |cell: &Cell| cell.light().is_none_or(|it| *cell == Cell::solved(&*it.solution));
        (crossword.is_freeform() && crossword.grid.cells().iter().all(is_plain)).then_some(())?;
        let solved = |slot: Slot| {
            let is_its_own = |it: &&Clue| it.slot == slot.name && it.continued.is_empty();
            let clue = crossword.clues.iter().find(is_its_own)?;
            Some((slot.segment, crossword.solution_of(slot.segment)?, clue))
        };
        let slots: Vec<_> = crossword.slots().into_iter().map(solved).collect::<Option<_>>()?;
        let cells = |segment: &Segment| {
            segment
                .positions()
                .filter_map(|at| Some(Letter::of_cell(&crossword.grid[at].light()?.solution)))
                .collect()
        };
        let spelling = Spelling::of_grid(&Vec::from_iter(
            slots.iter().map(|(segment, _, clue)| (clue.answer.as_str(), cells(segment))),
        ));

        let (mut entries, mut places) = (Vec::new(), BTreeMap::new());
        for (segment, key, clue) in slots {
            let entry = entry_of(clue, &key, spelling)?;
            let letters = entry.letters(spelling);
            (letters.len() == segment.len && spell(&letters) == key).then_some(())?;
            places.insert(key, Ok(segment)).is_none().then(|| entries.push(entry))?;
        }
        let mut table = WordTable::of_entries(crossword.info.title.clone(), entries.into_iter());
        table.set_spelling(spelling);
        Some(Self {
            table: table.into(),
            layout: Arrangement { size: crossword.grid.size(), asked: None, places },
            drafts: Drafts::of(crossword),
            credits: crossword.info.credits(),
            ..Self::default()
        })
    }
}

/// This tool works an enumeration out from its word, so the word takes the enumeration's breaks.
/// `None` if it cannot.
fn entry_of(clue: &Clue, key: &str, spelling: Spelling) -> Option<Entry> {
    let in_text = enumeration::split(&clue.text)
        .filter(|(_, lengths)| enumeration::total(lengths) == letters(key, spelling).len());
    let (text, lengths) = in_text.unwrap_or((&clue.text, &clue.enumeration));
    let spells_it = spell(&spelling.cells(&clue.answer)) == key;
    let entry = Entry::new(if spells_it { &clue.answer } else { key }, text);
    if lengths.is_empty() || lengths == entry.enumeration_in(spelling) {
        return Some(entry);
    }
    Some(Entry::new(enumeration::with_breaks(key, lengths)?, text))
}

impl Saved for Work {
    const COLLECTION: &str = "crossword";

    fn is_blank(&self) -> bool {
        self.table.rows.is_empty() && self.table.text().trim().is_empty()
    }

    fn is_sound(&self) -> bool {
        self.earlier.iter().chain([&self.layout]).all(Arrangement::is_sound)
            && self.class_set.is_sound()
    }
}

impl AsRef<WordTable> for Work {
    fn as_ref(&self) -> &WordTable {
        &self.table
    }
}

impl Listed for Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.table_mut().title
    }

    fn cover(&self) -> Cover {
        let kind = if self.is_fill_in { FillIn::NAME } else { Crossword::NAME };
        cover_of_table(&self.table, kind, self.layout.thumbnail())
    }
}
