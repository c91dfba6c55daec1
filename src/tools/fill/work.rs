//! A newspaper-style grid as it is saved, and the way its clues follow their answers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::designs::Design;
use crate::engines::fill::DEFAULT_MIN_SCORE;
use crate::grid::{Grid, Pattern, Position, Segment, Size, Slot, Square, Symmetry};
use crate::kinds::crossword::checks::Style;
use crate::kinds::crossword::{Cell, Clue, Crossword};
use crate::kinds::{Info, Kind, Puzzle};
use crate::lexicon::bank::key_of;
use crate::limits::FILL_SIDE;
use crate::session::collections::{Cover, Listed};
use crate::session::drafts::Drafts;
use crate::session::records::Saved;
use crate::text::{Entry, Letter};

/// What stands in each slot, if it is complete.
type Answers = HashMap<Segment, Option<String>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// It has no cells until there is a grid.
    pub crossword: Crossword,
    /// The cells whose letters the filler put in. It may change these, and no others.
    pub filled: BTreeSet<Position>,
    pub symmetry: Symmetry,
    pub style: Style,
    /// Whether clues are printed and saved with their enumerations.
    pub enumerations: bool,
    pub min_score: u8,
    /// A word a line.
    pub preferred: String,
    /// By answer, the text and enumeration of each clue that has left the grid, for if it returns.
    pub spare_clues: BTreeMap<String, (String, String)>,
    pub drafts: Drafts,
    /// The answers that were typed along their slots, chosen or accepted.
    pub own_entries: BTreeSet<String>,
    /// The entries that the grid was designed round, as they were typed.
    pub theme: Vec<String>,
    /// The grids that were designed with it, best first.
    pub designs: Vec<Design>,
    /// The words and clues of the topic that it was designed from.
    pub topic: Vec<Entry>,
    /// Whether those are a list of the user's.
    pub is_topic_own: bool,
    /// Whether each new entry is given a clue.
    pub is_kept_clued: bool,
    /// The answers that have come into the grid, and have yet to be looked up in the bank.
    pub new_answers: BTreeSet<String>,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            crossword: Crossword::unclued(
                Info::default(),
                Grid::from_fn(Size::default(), |_| Cell::Block),
            ),
            filled: BTreeSet::new(),
            symmetry: Symmetry::default(),
            style: Style::default(),
            enumerations: false,
            min_score: DEFAULT_MIN_SCORE,
            preferred: String::new(),
            spare_clues: BTreeMap::new(),
            drafts: Drafts::default(),
            own_entries: BTreeSet::new(),
            theme: Vec::new(),
            designs: Vec::new(),
            topic: Vec::new(),
            is_topic_own: false,
            is_kept_clued: false,
            new_answers: BTreeSet::new(),
        }
    }
}

impl Saved for Work {
    const COLLECTION: &str = "grid";

    fn is_blank(&self) -> bool {
        self.crossword.grid.size().area() == 0
    }

    fn is_sound(&self) -> bool {
        self.is_blank() || Puzzle::Crossword(self.crossword.clone()).is_sound()
    }
}

impl Work {
    /// The symmetry and the style are whichever the grid has.
    pub fn of_crossword(crossword: Crossword) -> Self {
        let (grid, size) = (&crossword.grid, crossword.grid.size());
        let bars: BTreeSet<_> = crossword.bars().into_iter().collect();
        let holds = |symmetry: &Symmetry| {
            bars.iter()
                .filter_map(|&bar| symmetry.partner_bar(bar, size))
                .all(|it| bars.contains(&it))
                && size.positions().all(|at| {
                    grid[at].light().is_some() == grid[symmetry.partner(at, size)].light().is_some()
                })
        };
        let symmetry = [Symmetry::Rotational, Symmetry::Mirror].into_iter().find(holds);
        let style = Style::of(&crossword);
        let is_enumerated = |clue: &Clue| !clue.text.is_empty() && !clue.enumeration.is_empty();
        let enumerations = match crossword.has_clues() {
            true => crossword.clues.iter().any(is_enumerated),
            false => style == Style::British,
        };
        let mut work = Self {
            symmetry: symmetry.unwrap_or(Symmetry::None),
            style,
            enumerations,
            drafts: Drafts::of(&crossword),
            crossword,
            ..Self::default()
        };
        work.change_grid(|_| ());
        work
    }

    pub fn of_pattern(pattern: &Pattern) -> Self {
        let mut work = Self::of_crossword(Crossword::from_pattern(Info::default(), pattern));
        let answers = work.crossword.clues.iter().map(|clue| clue.answer.clone());
        work.new_answers = answers.filter(|answer| !answer.is_empty()).collect();
        work
    }

    /// Remembers how entries are written, so that "polar bear" is enumerated (5,4).
    pub fn learn_phrases<'a>(&mut self, phrases: impl Iterator<Item = &'a str>) {
        for entry in phrases.map(|phrase| Entry::new(phrase, "")) {
            let answer = key_of(&entry.word);
            let clues = self.crossword.clues.iter_mut().filter(|it| key_of(&it.answer) == answer);
            clues.for_each(|clue| clue.enumeration = entry.enumeration());
        }
    }

    /// Records that the user meant the entries in these slots, if they are complete.
    pub fn claim_entries(&mut self, slots: impl IntoIterator<Item = Segment>) {
        let Self { crossword, own_entries, .. } = self;
        own_entries.retain(|answer| crossword.clues.iter().any(|clue| clue.answer == *answer));
        own_entries.extend(slots.into_iter().filter_map(|slot| crossword.solution_of(slot)));
    }

    /// The words of its topic or list that are in the grid, and those left over.
    pub fn topic_words(&self) -> (Vec<&str>, Vec<&str>) {
        let answers: BTreeSet<_> =
            self.crossword.clues.iter().map(|it| key_of(&it.answer)).collect();
        self.topic
            .iter()
            .map(|entry| entry.word.as_str())
            .partition(|word| answers.contains(&key_of(word)))
    }

    /// Why the filler cannot work on this grid, if it cannot.
    pub fn obstacle(&self) -> Option<String> {
        let is_too_large = self.crossword.grid.size().longer_side() > FILL_SIDE;
        is_too_large.then(|| format!("The filler's limit is {FILL_SIDE} × {FILL_SIDE}."))
    }

    /// The grid without the filler's letters in the cells that `is_freed` accepts.
    pub fn typed(&self, is_freed: impl Fn(Position) -> bool) -> Pattern {
        let mut pattern = self.crossword.pattern();
        let size = pattern.size();
        let freed = self.filled.iter().filter(|&&at| size.contains(at) && is_freed(at));
        freed.for_each(|&at| pattern[at] = Square::Empty);
        pattern
    }

    /// Whether `fill` has every letter that the filler has put in.
    pub fn is_kept_in(&self, fill: &Pattern) -> bool {
        let shown = self.crossword.pattern();
        self.filled.iter().all(|&at| fill.get(at) == shown.get(at))
    }

    /// Takes the filler's letters from `fill`, wherever nothing is typed.
    pub fn take_fill(&mut self, fill: &Pattern) {
        let typed = self.typed(|_| true);
        let open = || fill.iter().filter(|&(at, _)| typed.get(at) == Some(&Square::Empty));
        self.filled = open().filter(|(_, it)| it.letter().is_some()).map(|(at, _)| at).collect();
        self.change_grid(|grid| {
            for (position, square) in open() {
                set_solution(grid, position, square.letter().map_or("", Letter::as_str));
            }
        });
    }

    /// Changes cells. Numbers follow, and each clue stays with its answer.
    pub fn change_grid(&mut self, change: impl FnOnce(&mut Grid<Cell>)) {
        let old_slots = self.crossword.slots();
        let answer = |slot: &Slot| (slot.segment, self.crossword.solution_of(slot.segment));
        let old_answers: Answers = old_slots.iter().map(answer).collect();
        self.set_clues_aside(&old_slots, &old_answers);

        let crossword = &mut self.crossword;
        let shape = |grid: &Grid<Cell>| {
            grid.map(|cell| cell.light().map(|it| (it.bar_right, it.bar_below)))
        };
        let old_shape = shape(&crossword.grid);
        change(&mut crossword.grid);
        if shape(&crossword.grid) != old_shape {
            crossword.renumber(&old_slots);
        }
        let has_letter = |at: &Position| {
            crossword.grid.get(*at).and_then(Cell::light).is_some_and(|it| !it.solution.is_empty())
        };
        self.filled.retain(has_letter);
        self.match_clues(&old_answers);
    }

    /// Remembers by its answer each clue that has anything worth keeping.
    fn set_clues_aside(&mut self, slots: &[Slot], answers: &Answers) {
        // Reversed, so that the first of two clues for a slot is the one that stays.
        let clues: HashMap<_, _> =
            self.crossword.clues.iter().rev().map(|it| (it.slot, it)).collect();
        for slot in slots {
            let (Some(clue), Some(answer)) = (clues.get(&slot.name), &answers[&slot.segment])
            else {
                continue;
            };
            if clue.text.is_empty() && !clue.enumeration.contains([',', '-']) {
                self.spare_clues.remove(answer);
            } else {
                let spare = (clue.text.clone(), clue.enumeration.clone());
                self.spare_clues.insert(answer.clone(), spare);
            }
        }
    }

    /// Gives every slot one clue: its own, or the one that its answer had, or a blank.
    fn match_clues(&mut self, old_answers: &Answers) {
        let crossword = &mut self.crossword;
        let mut kept: HashMap<_, _> =
            crossword.clues.drain(..).map(|clue| (clue.slot, clue)).collect();
        for slot in crossword.slots() {
            let answer = crossword.solution_of(slot.segment);
            let (clue, before) = (kept.remove(&slot.name), old_answers.get(&slot.segment));
            let is_unchanged = before == Some(&answer);
            let spare = answer.as_ref().and_then(|answer| self.spare_clues.get(answer)).cloned();
            if !is_unchanged && spare.as_ref().is_none_or(|(text, _)| text.is_empty()) {
                self.new_answers.extend(answer.clone());
            }
            let mut clue = match (clue, spare) {
                (Some(clue), _) if is_unchanged => clue,
                (_, Some((text, enumeration))) => {
                    Clue { text, enumeration, ..Clue::blank(slot.name) }
                }
                // A clue that was written before its answer is for whatever comes.
                (Some(clue), None) if before == Some(&None) => clue,
                _ => Clue::blank(slot.name),
            };
            if !is_unchanged || clue.answer.is_empty() {
                clue.answer = answer.unwrap_or_default();
            }
            if clue.enumeration.is_empty() && clue.continued.is_empty() {
                clue.enumeration = slot.segment.len.to_string();
            }
            crossword.clues.push(clue);
        }
        crossword.clues.sort_by_key(|clue| clue.slot);
        self.new_answers.retain(|answer| crossword.clues.iter().any(|it| it.answer == *answer));
    }

    /// The crossword as it is printed, saved and shared.
    pub fn published(&self) -> Crossword {
        let mut crossword = self.crossword.clone();
        let later: Vec<_> = crossword.clues.iter().flat_map(|it| it.continued.clone()).collect();
        crossword.clues.retain(|clue| !clue.text.is_empty() || !later.contains(&clue.slot));
        if !self.enumerations {
            crossword.clues.iter_mut().for_each(|clue| clue.enumeration.clear());
        }
        self.drafts.mark(&mut crossword);
        crossword
    }
}

pub(super) fn set_solution(grid: &mut Grid<Cell>, position: Position, solution: &str) {
    if let Some(light) = grid[position].light_mut() {
        light.solution = solution.into();
    }
}

impl Listed for Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.crossword.info.title
    }

    fn cover(&self) -> Cover {
        let answers: Vec<_> =
            self.crossword.clues.iter().map(|clue| clue.answer.as_str()).collect();
        let own = self.theme.first().map(String::as_str).or(self.topic_words().0.first().copied());
        let longest = answers.iter().max_by_key(|answer| answer.len()).filter(|it| !it.is_empty());
        Cover {
            name: own.or(longest.copied()).unwrap_or("Unfilled grid").into(),
            kind: format!("Newspaper crossword, {}", self.crossword.grid.size()),
            contents: self
                .crossword
                .clues
                .iter()
                .map(|it| format!("{} {} ", it.answer, it.text))
                .collect(),
            thumbnail: self.crossword.thumbnail(),
        }
    }
}
