//! The Grid filler tool: an editor with a filler behind it.

mod candidates;
mod clues;
mod designs;
mod editing;
mod form;
mod listing;
mod searches;
mod words;
mod work;

use std::rc::Rc;

pub use candidates::Placement;
pub use designs::Design;
pub use editing::{Edit, Tap};
pub use form::FillForm;
pub use searches::{Failure, Filling, phrases};
pub use words::{FillWords, ListText, OwnList};
pub use work::Work;

use super::cursor::Cursor;
use super::desk::{Desk, Tool, desk_field};
use super::drafts::Clueing;
use super::records::{Saved, Stored, adopt};
use crate::fill::Commission;
use crate::formats::pattern;
use crate::grid::{Position, Slot, SlotName, Symmetry};
use crate::job::worker::{Advice, ListChoice, Order, Reply};
use crate::lexicon::bank::Region;
use crate::lexicon::topics::Topic;
use crate::puzzle::checks::{Flaw, Style, flaws};
use crate::puzzle::{Clue, Crossword, Info, Puzzle};
use crate::text::Letter;

#[derive(Clone, Debug)]
pub enum Action {
    /// A grid that was pasted or dropped, which starts a new puzzle.
    Load(String),
    /// The same, while it is being typed.
    GridText(String),
    EmptyGrid,
    Edit(Edit),
    Symmetry(Symmetry),
    Style(Style),
    MinScore(u8),
    Preferred(String),
    Enumerations(bool),
    Info(Info),
    Fill,
    /// Fills the gaps and replaces the bad entries, changing as few others as it can.
    Repair,
    /// Fills with no time limit.
    KeepTrying,
    LowerFloor(u8),
    Stop,
    Theme(String),
    /// The side and the style of the next grid from a theme.
    ThemeSide(Option<usize>),
    ThemeStyle(Style),
    Design(Commission),
    /// Designs a grid of the side and style in the form.
    DesignTopic(Topic),
    OpenDesign(usize),
    Candidate(usize),
    Remedy(usize),
    Clue(SlotName, String),
    Enumeration(SlotName, String),
    /// The bank has loaded, or the user's own clues have changed.
    Clueing(Clueing),
    KeepClued(bool),
    AddClues(Clueing),
    OtherClue(SlotName, Clueing),
    AcceptDraft(SlotName),
    /// The id and name of a list whose text has been saved.
    AddList(String, String),
    RemoveList(String),
    SwitchList(String, bool),
    SwitchBuiltIn(bool),
    Spelling(Option<Region>),
    /// A word's own score, or `None` to ban it.
    Rescore(String, Option<u8>),
    ForgetScore(String),
    StoredWords(Stored<FillWords>),
}

/// What follows from the work.
#[derive(Debug, Default)]
pub struct View {
    pub slots: Vec<Slot>,
    pub flaws: Vec<Flaw>,
    pub puzzle: Option<Rc<Puzzle>>,
}

#[derive(Clone, Debug)]
pub struct FillTool {
    pub desk: Desk<Work>,
    pub words: Rc<FillWords>,
    pub form: Rc<FillForm>,
    pub view: Rc<View>,
    viewed: Option<Rc<Work>>,
    viewed_id: String,
    pub cursor: Cursor,
    /// The far corner of the selection.
    pub anchor: Option<Position>,
    pub tap: Tap,
    /// The box for a grid as text, and why that cannot be read.
    pub grid_text: (String, Option<pattern::Error>),
    /// The puzzle that the box started, which further typing there replaces.
    text_work: Option<Rc<Work>>,
    pub filling: Option<Filling>,
    /// Whether the last fill to be asked for was a repair.
    is_repairing: bool,
    pub failure: Option<Failure>,
    pub advice: Rc<Advice>,
    advised: Option<Rc<Order>>,
    /// The candidate that was last chosen in vain.
    pub refused: Option<Vec<Letter>>,
    /// Whether the designer has opened a grid since it was last set going.
    is_design_open: bool,
    /// That grid as it was opened, until the user picks one. A better one may take its place.
    provisional: Option<Rc<Crossword>>,
    /// The topic that the designer is working from, if any.
    topic: Option<Topic>,
    clueing: Option<Clueing>,
    pub patterns_tried: usize,
    /// A list whose text is saved, but has still to be read by the worker.
    pub unread_list: Option<OwnList>,
    /// The id of a list whose text should be deleted.
    pub unwanted_list: Option<String>,
}

impl FillTool {
    pub fn slot(&self) -> Option<Slot> {
        self.cursor.slot(&self.view.slots)
    }

    fn lists(&self) -> ListChoice {
        self.words.choice(self.desk.work.style)
    }

    fn change_words(&mut self, change: impl FnOnce(&mut FillWords)) {
        change(Rc::make_mut(&mut self.words));
        self.interrupt();
    }
}

fn clue_at(clues: &mut [Clue], name: SlotName) -> impl Iterator<Item = &mut Clue> {
    clues.iter_mut().filter(move |clue| clue.slot == name)
}

impl Tool for FillTool {
    type Work = Work;
    type Action = Action;
    desk_field!();

    fn new(desk: Desk<Work>) -> Self {
        Self {
            desk,
            words: Rc::default(),
            form: Rc::default(),
            view: Rc::default(),
            viewed: None,
            viewed_id: String::new(),
            cursor: Cursor::default(),
            anchor: None,
            tap: Tap::default(),
            grid_text: Default::default(),
            text_work: None,
            filling: None,
            is_repairing: false,
            failure: None,
            advice: Rc::default(),
            advised: None,
            refused: None,
            is_design_open: false,
            provisional: None,
            topic: None,
            clueing: None,
            patterns_tried: 0,
            unread_list: None,
            unwanted_list: None,
        }
    }

    fn act(&mut self, action: Action) {
        let desk = &mut self.desk;
        match action {
            Action::Load(text) => self.read_grid(text, false),
            Action::GridText(text) => self.read_grid(text, true),
            Action::EmptyGrid => self.start_empty_grid(),
            Action::Edit(edit) => self.edit(edit),
            Action::Symmetry(symmetry) => desk.edit().symmetry = symmetry,
            Action::Style(style) => {
                let work = desk.edit();
                (work.style, work.enumerations) = (style, style == Style::British);
            }
            Action::MinScore(score) => {
                desk.edit().min_score = score;
                self.interrupt();
            }
            Action::Preferred(text) => desk.typing("preferred".into()).preferred = text,
            Action::Enumerations(is_on) => desk.edit().enumerations = is_on,
            Action::Info(info) => desk.typing("info".into()).crossword.info = info,
            Action::Fill => self.fill(false),
            Action::Repair => self.fill(true),
            Action::KeepTrying => self.keep_trying(),
            Action::LowerFloor(floor) => self.lower_floor(floor),
            Action::Stop => self.stop(),
            Action::Theme(text) => Rc::make_mut(&mut self.form).theme = text,
            Action::ThemeSide(side) => Rc::make_mut(&mut self.form).side = side,
            Action::ThemeStyle(style) => Rc::make_mut(&mut self.form).style = style,
            Action::Design(commission) => self.design(commission, None),
            Action::DesignTopic(topic) => self.design_topic(topic),
            Action::OpenDesign(index) => self.open_design(index),
            Action::Candidate(index) => self.choose_candidate(index),
            Action::Remedy(index) => self.apply_remedy(index),
            Action::Clue(name, text) => self.write_clue(name, text),
            Action::Enumeration(name, text) => {
                let clues = &mut desk.typing(format!("enumeration {name}")).crossword.clues;
                clue_at(clues, name).for_each(|clue| clue.enumeration.clone_from(&text));
            }
            Action::Clueing(clueing) => self.clueing = Some(clueing),
            Action::KeepClued(is_on) => desk.edit().is_kept_clued = is_on,
            Action::AddClues(clueing) => self.add_clues(&clueing),
            Action::OtherClue(name, clueing) => self.other_clue(name, &clueing),
            Action::AcceptDraft(name) => {
                let Work { crossword, drafts, .. } = desk.edit();
                clue_at(&mut crossword.clues, name).for_each(|clue| drafts.accept(&clue.text));
            }
            Action::AddList(id, name) => {
                self.interrupt();
                self.unread_list = Some(OwnList { id, name, words: 0, is_on: true });
            }
            Action::RemoveList(id) => {
                self.change_words(|words| words.lists.retain(|list| list.id != id));
                self.unwanted_list = Some(id);
            }
            Action::SwitchList(id, is_on) => self.change_words(|words| {
                words.lists.iter_mut().filter(|list| list.id == id).for_each(|it| it.is_on = is_on);
            }),
            Action::SwitchBuiltIn(is_on) => {
                self.change_words(|words| words.without_built_in = !is_on)
            }
            Action::Spelling(spelling) => self.change_words(|words| words.spelling = spelling),
            Action::Rescore(word, score) => {
                self.change_words(|words| words.scores.extend([(word, score)]))
            }
            Action::ForgetScore(word) => {
                self.change_words(|words| words.scores.retain(|it, _| *it != word))
            }
            Action::StoredWords(Stored::Adopted { value, .. }) => {
                self.words = Rc::new(adopt(&*self.words, *value));
            }
            Action::StoredWords(Stored::Forked { .. }) => {}
        }
    }

    fn hear(&mut self, order: &Order, reply: Reply) {
        self.take_news(order, reply);
    }

    fn reset(&mut self) {
        self.interrupt();
        (self.anchor, self.advice) = Default::default();
    }

    fn settle(&mut self) {
        self.settle_form();
        self.settle_clues();
        let work = Rc::clone(&self.desk.work);
        if self.viewed.as_ref().is_none_or(|viewed| !Rc::ptr_eq(viewed, &work)) {
            self.view = Rc::new(View {
                slots: work.crossword.slots(),
                flaws: flaws(&work.crossword, work.style),
                puzzle: (!work.is_blank()).then(|| Rc::new(Puzzle::Crossword(work.published()))),
            });
            let is_other_puzzle = self.viewed_id != self.desk.id;
            if is_other_puzzle || !work.crossword.grid.size().contains(self.cursor.position) {
                self.cursor = self.view.slots.first().map(Cursor::at_start_of).unwrap_or_default();
            }
            self.viewed_id.clone_from(&self.desk.id);
            self.viewed = Some(work);
        }
        match self.unread_list.as_ref().filter(|_| self.desk.errand.is_none()) {
            Some(list) => self.desk.order(Order::Inspect { list: list.id.clone() }),
            None => self.seek_advice(),
        }
    }
}
