//! Seeded random use of each tool in two tabs that share one store, with reloads in between.
//! Nothing here deletes on purpose, so all that is typed must be there at the end of every step.

use std::collections::BTreeMap;

use gridwright::engines::fill::DesignProblem;
use gridwright::engines::word_search::Difficulty;
use gridwright::engines::{Random, seeded};
use gridwright::grid::{Position, Size};
use gridwright::kinds::Info;
use gridwright::kinds::crossword::checks::Style;
use gridwright::kinds::target::Rules;
use gridwright::session::records::{Saved, Stored, decode, encode, key_of, plan_save};
use gridwright::session::word_table::TableEdit;
use gridwright::session::{Event, Session, Swap, Tool, records};
use gridwright::text::Entry;
use gridwright::tools::fill::{Edit, FillTool};
use gridwright::tools::target::{TargetGrid, TargetTool};
use gridwright::tools::{crossword, fill, make_search, solve_search, target};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Bench;

const STEPS: usize = 60;
const LIST: &str = "otter: Swimmer\nstoat: Ermine\nrabbit: Burrower\nbadger: Sett builder";

#[derive(Default)]
struct Store {
    records: BTreeMap<String, String>,
    /// By tab and key, the record as that tab last had it.
    bases: BTreeMap<(usize, String), String>,
    saves: u64,
}

impl Store {
    fn save<W: Saved>(&mut self, tab: usize, id: &str, work: &W) -> Option<Stored<W>> {
        self.saves += 1;
        let (mut key, spare_id) = (key_of::<W>(id), records::id_of_seed(self.saves));
        let (base, stored) = (self.bases.get(&(tab, key.clone())), self.records.get(&key));
        let [base, stored] = [base, stored].map(|text| text.map(String::as_str));
        let plan = plan_save((id, work), base, stored, self.saves, &spare_id);
        self.records.extend(plan.writes);
        if let Some(Stored::Forked { copy, .. }) = &plan.news {
            key = key_of::<W>(copy);
        }
        self.bases.extend(plan.base.map(|base| ((tab, key), base)));
        plan.news
    }

    /// Any one record, as a tab that has just loaded reads it.
    fn open<W: Saved>(&mut self, tab: usize, random: &mut Random) -> Option<(String, W)> {
        self.bases.retain(|(owner, _), _| *owner != tab);
        let (key, text) = self.records.iter().choose(random)?;
        self.bases.insert((tab, key.clone()), text.clone());
        Some((
            key[W::COLLECTION.len() + 1..].into(),
            decode(text).expect("it was just saved").value,
        ))
    }

    fn holds(&self, typed: &str) -> bool {
        self.records.values().any(|record| record.contains(typed))
    }
}

/// What a user does with one tool.
struct Habits<T: Tool> {
    /// Begins another puzzle.
    start: fn(&mut Random) -> T::Action,
    /// Types a word somewhere, after whatever is there.
    type_in: fn(&T, &str, &mut Random) -> T::Action,
    /// Anything else.
    fiddle: fn(&T, &mut Random) -> T::Action,
}

fn run<T: Tool>(habits: &Habits<T>, seed: u64) {
    let (mut random, mut store, mut typed) = (seeded(seed), Store::default(), Vec::new());
    let mut tabs = [Bench::<T>::new(), Bench::new()];
    tabs[1].tool = T::new(Session::new(None, 2));
    for step in 0..STEPS {
        let index = random.random_range(0..tabs.len());
        let tab = &mut tabs[index];
        let held = |tool: &T, word: &String| encode(&*tool.session().work, 0).contains(word);
        let mut open: Vec<String> =
            typed.iter().filter(|it| held(&tab.tool, it)).cloned().collect();
        match random.random_range(0..10) * usize::from(!tab.tool.session().work.is_blank()) {
            0 => {
                tab.act((habits.start)(&mut random));
                open.clear();
            }
            1 | 2 => {
                tab.tool = T::new(Session::new(store.open(index, &mut random), random.random()));
                tab.send(Event::Tell(Default::default()));
                open.clear();
            }
            3 if tab.tool.session().can_undo() => {
                tab.undo();
                tab.send(Event::Swap(Swap::Redo));
            }
            3..=6 => {
                let word: String = (0..6).map(|_| random.random_range('a'..='z')).collect();
                tab.act((habits.type_in)(&tab.tool, &word, &mut random));
                open.push(word.clone());
                typed.push(word);
            }
            _ => drop(tab.act((habits.fiddle)(&tab.tool, &mut random))),
        }
        let gone: Vec<_> = open.iter().filter(|word| !held(&tab.tool, word)).collect();
        assert_eq!(gone, [""; 0], "gone from the open puzzle: seed {seed}, step {step}");
        let session = tab.tool.session();
        if let Some(news) = store.save(index, &session.id, &*session.work) {
            tab.send(Event::Stored(news));
        }
        let lost: Vec<_> = typed.iter().filter(|word| !store.holds(word)).collect();
        assert_eq!(lost, [""; 0], "in no record: seed {seed}, step {step}");
    }
    assert!(typed.len() > 5 && store.records.len() > 2);
}

fn one_of<A: Clone>(actions: &[A], random: &mut Random) -> A {
    actions.choose(random).unwrap().clone()
}

fn table_edit(title: &str, entries: &[Entry], word: &str, random: &mut Random) -> TableEdit {
    let row = random.random_range(0..entries.len());
    let edits = [
        TableEdit::Add(Entry::new(word, "")),
        TableEdit::Append(format!("{word}: A clue")),
        TableEdit::Title(format!("{title} {word}")),
        TableEdit::Clue(row, format!("{} {word}", entries[row].clue)),
    ];
    one_of(&edits, random)
}

#[test]
fn the_crossword_tool_keeps_what_is_typed() {
    use crossword::Action::*;
    let habits = Habits::<crossword::CrosswordTool> {
        start: |_| Load(LIST.into(), Vec::new()),
        type_in: |tool, word, random| {
            let table = &tool.session.work.table;
            Table(table_edit(&table.title, &table.entries(), word, random))
        },
        fiddle: |_, random| {
            let (row, is_on) = (random.random_range(0..4), random.random());
            let resize = Resize(Some(Size::square(random.random_range(5..12))));
            let accents = Table(TableEdit::IgnoreAccents(is_on));
            one_of(
                &[Reroll, GoBackTo(0), Pin(row, is_on), Apart(row, is_on), resize, accents],
                random,
            )
        },
    };
    (0..3).for_each(|seed| run(&habits, seed));
}

#[test]
fn the_word_search_maker_keeps_what_is_typed() {
    use make_search::Action::{self, *};
    let habits = Habits::<make_search::MakeTool> {
        start: |_| Load(LIST.into(), Vec::new()),
        type_in: |tool, word, random| {
            let make_search::Work { table, message, .. } = &*tool.session.work;
            let edit = table_edit(&table.title, &table.entries(), word, random);
            one_of(&[Table(edit), Message(format!("{message} {word}"))], random)
        },
        fiddle: |_, random| {
            let is_on = random.random();
            let hard = Action::Difficulty(self::Difficulty::Hard);
            let resize = Resize(Some(Size::square(random.random_range(6..14))));
            one_of(&[Reroll, LowerCase(is_on), ByClues(is_on), hard, resize], random)
        },
    };
    (0..3).for_each(|seed| run(&habits, seed));
}

#[test]
fn the_word_search_solver_keeps_what_is_typed() {
    use solve_search::Action::*;
    let habits = Habits::<solve_search::SolveTool> {
        start: |random| {
            let grids = ["CATS\nOXEN\nWOLF\nSEAL\n\ncats, cows", "PIGS\nHENS\nRAMS\nDOGS\n\nhens"];
            one_of(
                &[Load(one_of(&grids, random).into(), Vec::new()), EmptyGrid(Size::square(4))],
                random,
            )
        },
        type_in: |tool, word, _| Words(format!("{}\n{word}", tool.session.work.input.words)),
        fiddle: |_, random| {
            let letter = gridwright::text::Letter::of_cell("Q");
            let at = Position::new(random.random_range(0..4), random.random_range(0..4));
            one_of(&[Hide(random.random()), Type(at, vec![letter]), CorrectGrid(0)], random)
        },
    };
    (0..5).for_each(|seed| run(&habits, seed));
}

#[test]
fn the_grid_filler_keeps_what_is_typed() {
    use fill::Action::{self, *};
    let habits = Habits::<FillTool> {
        start: |random| {
            let mini =
                DesignProblem { polish: true, ..DesignProblem::pattern(4, self::Style::American) };
            one_of(&[Load("#...\n....\n....\n...#".into()), Design(mini)], random)
        },
        type_in: |tool, word, random| {
            let work = &tool.session.work;
            let notes = format!("{} {word}", work.crossword.info.notes);
            let clue = work.crossword.clues.choose(random).unwrap();
            let actions = [
                Preferred(format!("{}\n{word}", work.preferred)),
                Action::Info(self::Info { notes, ..work.crossword.info.clone() }),
                Clue(clue.slot, format!("{} {word}", clue.text)),
            ];
            one_of(&actions, random)
        },
        fiddle: |_, random| {
            let mut cell = || Position::new(random.random_range(0..4), random.random_range(0..4));
            let select = self::Edit::Select { from: cell(), to: cell() };
            let edits = [select, self::Edit::Deselect, self::Edit::ClearFill, self::Edit::Accept];
            let edit = Action::Edit(one_of(&edits, random));
            one_of(
                &[Fill, Fill, Repair, edit.clone(), edit, MinScore(45), Enumerations(true)],
                random,
            )
        },
    };
    run(&habits, 0);
}

#[test]
fn a_target_keeps_the_words_found_in_either_tab() {
    use target::Action::*;
    let fresh = |board| TargetTool::with(super::target::whole(), board, Default::default());
    for seed in 0..5 {
        let (mut random, mut store) = (seeded(seed), Store::default());
        let mut tabs = [(); 2].map(|()| fresh(TargetGrid::default()));
        tabs.iter_mut().for_each(|tab| tab.act(Paste("RICUHERNA".into())));
        let mut found = Vec::new();
        for step in 0..STEPS {
            let index = random.random_range(0..tabs.len());
            let tab = &mut tabs[index];
            match random.random_range(0..6) {
                0 => {
                    store.bases.retain(|(owner, _), _| *owner != index);
                    *tab = fresh(TargetGrid::clone(&tab.session.work));
                }
                1 => tab.act(Shuffle(random.random())),
                2 => tab.act(SetRules(Rules { plurals: random.random(), ..Rules::TARGET })),
                _ => {
                    let words = "ACHE CHAIR RICH EACH REACH CHAIN NICHE RANCH ARCH CHIN HIRE HARE";
                    let word = words.split(' ').choose(&mut random).unwrap();
                    [Guess(word.into()), Submit].into_iter().for_each(|it| tab.act(it));
                    found.push(word);
                }
            }
            if let Some(news) = store.save(index, &tab.game_id.clone().unwrap(), &*tab.game) {
                tab.act(StoredGame(news));
            }
            let lost: Vec<_> =
                found.iter().filter(|it| !store.holds(&format!("\"{it}\""))).collect();
            assert!(
                lost.is_empty() && store.records.len() <= 1,
                "{lost:?}: seed {seed}, step {step}"
            );
        }
    }
}
