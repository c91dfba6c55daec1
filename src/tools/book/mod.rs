//! Making a booklet: puzzles that are picked or made, put in order, rerolled and edited.

#[cfg(feature = "app")]
mod page;

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::engines::word_search::Difficulty;
use crate::job::booklet::{
    Brief, Collector, Origin, Recipe, Source, Subject, Taken, USUAL_COUNT, language_of, title_of,
    within_limit,
};
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::Puzzle;
use crate::lexicon::bank::Region;
use crate::print::{Options, Paper};
use crate::session::booklet::{Booklet, Item, Kept};
use crate::session::collections::Collection;
use crate::session::puzzle_list::PuzzleList;
use crate::session::word_table::WordTable;
use crate::session::{Messages, Session, Tool, session_field};
use crate::text::{Spelling, counted};

#[derive(Clone, Debug)]
pub enum Action {
    Title(String),
    Subtitle(String),
    Author(String),
    Options(Options),
    Fold(bool),
    AddTopic(String),
    /// The text of a list, with notices about its file.
    AddList(String, Vec<String>),
    /// Another tool's list, for a booklet that has no puzzles yet.
    Start(Box<PuzzleList>),
    RemoveSubject(usize),
    Recipe(Recipe, bool),
    Mix,
    Difficulty(Difficulty),
    Count(Option<usize>),
    Make,
    /// New puzzles in place of all that were made here.
    Remake,
    Stop,
    Add(Vec<Puzzle>, Vec<String>),
    /// The place that each puzzle has now, in their new order.
    Arrange(Vec<usize>),
    Remove(usize),
    Reroll(usize),
    /// What has become, in another tool, of the puzzle with this id.
    Edited(String, Box<Puzzle>),
}

/// Where the puzzles that are being made will go.
#[derive(Clone, Debug)]
enum Goal {
    End,
    InPlaceOf(Kept),
    InPlaceOfAll,
}

#[derive(Clone, Debug)]
pub struct BookTool {
    pub session: Session<Booklet>,
    /// What a new booklet is printed on.
    pub usual_paper: Paper,
    making: Option<(Goal, Rc<Collector>)>,
}

impl BookTool {
    /// How many puzzles have been made, and of how many, while that goes on.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.making.as_ref().map(|(_, collector)| collector.progress())
    }

    /// Whether there is a recipe for another puzzle like this one.
    pub fn can_reroll(&self, item: &Item) -> bool {
        !self.session.work.is_class_set && (item.origin.is_some() || item.puzzle.has_answers())
    }

    fn brief(&mut self, count: usize) -> Brief {
        let (seed, work) = (self.session.seed(), &self.session.work);
        let paper = if work.items.is_empty() { self.usual_paper } else { work.options.paper };
        Brief {
            subjects: work.subjects.clone(),
            recipes: work.recipes.clone(),
            difficulty: work.difficulty,
            is_large_print: work.options.large_print,
            spelling: if paper == Paper::Letter { Region::American } else { Region::British },
            is_folded: work.is_folded,
            count,
            seed,
        }
    }

    fn make(&mut self, goal: Goal, brief: Brief) {
        self.finish();
        let items = self.session.work.items.iter();
        let staying = items.filter(|it| !matches!(goal, Goal::InPlaceOfAll) || it.origin.is_none());
        let mut taken = Taken::of(staying.map(|item| &*item.puzzle));
        if let Goal::InPlaceOf(old) = &goal {
            taken.free_clues_of(old);
        }
        let collector = Collector::new(brief, taken);
        self.session.messages = Messages::default();
        if let Some(round) = collector.next_round() {
            self.session.request(Request::Booklet(Box::new(round)));
            self.making = Some((goal, Rc::new(collector)));
        }
    }

    fn reroll(&mut self, place: usize) -> Option<()> {
        let work = Rc::clone(&self.session.work);
        let Item { puzzle, origin } = work.items.get(place)?;
        let recipe = origin.as_ref().map_or_else(|| Recipe::of(puzzle), |origin| origin.recipe);
        let subject = match origin.as_ref().and_then(|origin| origin.source.as_ref()) {
            Some(Source::Topic(name)) => Some(Subject::Topic(name.clone())),
            Some(Source::List(at)) => work.subjects.get(*at).cloned(),
            None => None,
        };
        let own_words = || Subject::List {
            title: puzzle.name().into(),
            entries: puzzle.entries(),
            spelling: Spelling { language: Some(puzzle.language()), ..Spelling::USUAL },
        };
        let subjects =
            Vec::from_iter(recipe.has_subject().then(|| subject.unwrap_or_else(own_words)));
        let brief = Brief { subjects, recipes: vec![recipe], ..self.brief(1) };
        self.make(Goal::InPlaceOf(puzzle.clone()), brief);
        Some(())
    }

    /// Ends any making, and puts what came of it in the booklet as one edit.
    fn finish(&mut self) {
        let Some((goal, collector)) = self.making.take() else { return };
        let mut collector = Rc::unwrap_or_clone(collector);
        collector.end_round(false);
        let error = self.session.messages.error.clone().filter(|_| self.session.job.is_none());
        self.session.job = None;
        let mut notices = collector.notices();
        let made = collector.into_puzzles().into_iter();
        let item = |(puzzle, origin): (Puzzle, Origin)| {
            Some(Item { puzzle: Kept::new(&puzzle).ok()?, origin: Some(origin) })
        };
        match goal {
            _ if made.len() == 0 => {}
            Goal::End => self.append(made.filter_map(item).collect()),
            Goal::InPlaceOf(old) => {
                notices.clear();
                made.for_each(|(new, _)| drop(self.replace(&old.id(), new, &old.info().title)));
            }
            Goal::InPlaceOfAll => {
                let items = self.session.edit().items.iter_mut().filter(|it| it.origin.is_some());
                items.zip(made.filter_map(item)).for_each(|(old, new)| *old = new);
            }
        }
        notices.retain(|_| error.is_none());
        self.session.messages = Messages { error, notices };
    }

    fn append(&mut self, items: Vec<Item>) {
        let work = self.session.edit();
        if work.items.is_empty() {
            work.options.language = language_of(&work.subjects, items.iter().map(|it| &*it.puzzle));
            work.options.paper = self.usual_paper;
            if work.title.is_empty() {
                work.title = title_of(&work.subjects, work.options.language);
            }
        }
        work.items.extend(items);
    }

    /// Puts a puzzle in place of the one with this id, and says whether it has changed.
    fn replace(&mut self, id: &str, mut new: Puzzle, title: &str) -> Result<bool, String> {
        let items = &self.session.work.items;
        let gone = "The puzzle that you edited is no longer in this booklet. It is in My puzzles.";
        let place = items.iter().position(|item| item.puzzle.id() == id).ok_or(gone)?;
        new.info_mut().title = title.into();
        let new = Kept::new(&new)?;
        let has_changed = new != items[place].puzzle;
        if has_changed {
            self.session.edit().items[place].puzzle = new;
        }
        Ok(has_changed)
    }

    fn take_edit(&mut self, id: &str, new: Puzzle) {
        let old = self.session.work.items.iter().find(|item| item.puzzle.id() == id);
        // Some tools keep no title.
        let titled = old.filter(|_| new.info().title.is_empty()).map_or(&new, |it| &*it.puzzle);
        let title = titled.info().title.clone();
        match self.replace(id, new, &title) {
            Ok(false) => {}
            Ok(true) => {
                let notice = "The booklet now has your changes.".into();
                self.session.messages = Messages::notices(vec![notice]);
            }
            Err(error) => self.session.messages = Messages::error(error),
        }
    }

    fn add(&mut self, puzzles: &[Puzzle], mut notices: Vec<String>) -> Result<(), String> {
        self.has_room_for(puzzles.len())?;
        let mut taken = Taken::of(self.session.work.puzzles());
        let mut items = Vec::new();
        for puzzle in puzzles {
            match Kept::new(puzzle) {
                Ok(_) if taken.has(puzzle) => {
                    notices.push(format!("“{}” is in the booklet already.", puzzle.name()));
                }
                Ok(kept) => {
                    taken.add(&mut puzzle.clone(), &[]);
                    let about = |warning| format!("“{}”: {warning}", puzzle.name());
                    notices.extend(puzzle.warnings().into_iter().map(about));
                    items.push(Item { puzzle: kept, origin: None });
                }
                Err(refusal) => notices.push(refusal),
            }
        }
        if !items.is_empty() {
            if !self.session.work.items.is_empty() {
                notices.insert(0, format!("Added {} at the end.", counted(items.len(), "puzzle")));
            }
            self.append(items);
        }
        self.session.messages = Messages::notices(notices);
        Ok(())
    }

    fn has_room_for(&self, more: usize) -> Result<(), String> {
        let coming = self.progress().map_or(0, |(_, wanted)| wanted);
        within_limit(more.saturating_add(self.session.work.items.len() + coming))
    }

    fn add_table(&mut self, table: &WordTable, mut notices: Vec<String>) -> Result<(), String> {
        table.error.clone().map_or(Ok(()), Err)?;
        let (title, entries) = (table.title.clone(), table.entries());
        self.add_subject(Subject::List { title, entries, spelling: table.spelling() });
        notices.extend(table.notices.iter().cloned());
        if !self.session.work.items.is_empty() {
            notices.push("The list is a subject now. Use it under Add more puzzles.".into());
        }
        self.session.messages.notices.extend(notices);
        Ok(())
    }

    fn add_subject(&mut self, subject: Subject) {
        if !self.session.work.subjects.contains(&subject) {
            self.session.edit().subjects.push(subject);
        }
    }

    fn change(&mut self, action: Action) -> Result<(), String> {
        let work = Rc::clone(&self.session.work);
        let is_there = |place: usize| place < work.items.len();
        match action {
            Action::Title(title) => self.session.typing("title".into()).title = title,
            Action::Subtitle(text) => self.session.typing("subtitle".into()).subtitle = text,
            Action::Author(text) => self.session.typing("author".into()).author = text,
            Action::Options(options) => self.session.edit().options = options,
            Action::Fold(is_folded) => self.session.edit().is_folded = is_folded,
            Action::AddTopic(name) => self.add_subject(Subject::Topic(name)),
            Action::AddList(text, notices) => {
                self.add_table(&WordTable::of_text(text)?, notices)?
            }
            Action::Start(list) => {
                self.finish();
                if !self.session.work.items.is_empty() {
                    self.session.start(Booklet::default());
                }
                let PuzzleList { title, entries, spelling, .. } = *list;
                self.add_subject(Subject::List { title, entries, spelling });
            }
            Action::RemoveSubject(place) => {
                // The puzzles on their way know their lists by place.
                self.finish();
                self.session.edit().remove_subject(place);
            }
            Action::Recipe(recipe, is_on) => {
                let recipes = &mut self.session.edit().recipes;
                recipes.retain(|&other| other != recipe);
                recipes.extend(is_on.then_some(recipe));
            }
            Action::Mix => self.session.edit().recipes.clear(),
            Action::Difficulty(difficulty) => self.session.edit().difficulty = difficulty,
            Action::Count(count) => {
                within_limit(count.unwrap_or(0))?;
                self.session.edit().count = count;
            }
            Action::Make => {
                self.finish();
                let brief = self.brief(work.count.unwrap_or(USUAL_COUNT));
                self.has_room_for(brief.count)?;
                self.make(Goal::End, brief);
            }
            Action::Remake => {
                let brief = self.brief(work.items.iter().filter(|it| it.origin.is_some()).count());
                self.make(Goal::InPlaceOfAll, brief);
            }
            Action::Stop => self.finish(),
            Action::Add(puzzles, notices) => self.add(&puzzles, notices)?,
            Action::Arrange(order)
                if BTreeSet::from_iter(&order).into_iter().copied().eq(0..work.items.len()) =>
            {
                let booklet = self.session.edit();
                booklet.items = order.into_iter().map(|place| work.items[place].clone()).collect();
                booklet.is_arranged = true;
            }
            Action::Remove(place) if is_there(place) => {
                drop(self.session.edit().items.remove(place))
            }
            Action::Arrange(_) | Action::Remove(_) => {}
            Action::Reroll(place) => self.reroll(place).unwrap_or_default(),
            Action::Edited(id, puzzle) => self.take_edit(&id, *puzzle),
        }
        Ok(())
    }
}

impl Tool for BookTool {
    type Work = Booklet;
    type Action = Action;
    session_field!();

    fn new(session: Session<Booklet>) -> Self {
        Self { session, usual_paper: Paper::default(), making: None }
    }

    fn collections() -> Vec<Collection> {
        vec![Collection::of_puzzles::<Booklet>(true)]
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        None
    }

    fn act(&mut self, action: Action) {
        if let Err(error) = self.change(action) {
            self.session.messages = Messages::error(error);
        }
    }

    fn hear(&mut self, _: &Request, reply: Reply) {
        let Some((_, collector)) = &mut self.making else { return };
        let Outcome::Made(made) = reply.outcome else { return self.finish() };
        let collector = Rc::make_mut(collector);
        collector.hear(made);
        if reply.is_final {
            collector.end_round(true);
            match collector.next_round() {
                Some(round) => self.session.request(Request::Booklet(Box::new(round))),
                None => self.finish(),
            }
        }
    }

    fn reset(&mut self) {
        self.making = None;
    }

    fn settle(&mut self) {}
}
