//! The newspaper crossword tool: an editor with a filler behind it.

mod alternatives;
mod asking;
mod candidates;
mod clues;
mod designs;
mod editing;
mod form;
mod listing;
#[cfg(feature = "app")]
mod page;
mod searches;
mod words;
mod work;

use std::rc::Rc;

pub use asking::{Asked, is_words};
pub use candidates::Placement;
pub use designs::Design;
pub use editing::{Edit, Tap};
pub use form::FillForm;
pub use searches::{Failure, Filling, phrases};
pub use words::{FillWords, OwnList};
pub use work::Work;

use crate::engines::fill::DesignProblem;
use crate::grid::cursor::Cursor;
use crate::grid::{Slot, SlotName, Symmetry};
use crate::job::worker::{ListChoice, Reply, Request};
use crate::kinds::crossword::Clue;
use crate::kinds::crossword::checks::{Flaw, Style, flaws};
use crate::kinds::{Info, Puzzle};
use crate::lexicon::bank::Region;
use crate::lexicon::topics::Topic;
use crate::session::collections::Collection;
use crate::session::drafts::Clueing;
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::{ListText, Saved, Stored, adopt};
use crate::session::{Session, Tool, session_field};

#[derive(Clone, Debug)]
pub enum Action {
    /// A grid that was pasted or dropped, which starts a new puzzle.
    Load(String),
    /// The same while it is being typed, which is not yet read.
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
    /// Whether its entries are only the seeds of a themeless.
    Themeless(bool),
    MostWords(Option<usize>),
    MostBlocks(Option<usize>),
    Contact(String),
    Design(DesignProblem),
    /// Designs a grid from what is typed in the form.
    DesignAsked,
    /// Designs another grid from the open one's topic or list.
    Redesign,
    /// Opens the start panel with these words in its box.
    TakeWords(String),
    /// Designs a grid of the side and style in the form.
    DesignTopic(Topic),
    /// Round another puzzle's list.
    DesignList(PuzzleList),
    OpenDesign(usize),
    Candidate(usize),
    Filter(String),
    Alternative(usize),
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
    pub session: Session<Work>,
    pub form: Rc<FillForm>,
    pub view: Rc<View>,
    viewed: Option<Rc<Work>>,
    viewed_id: String,
    clueing: Option<Clueing>,
    pub editor: editing::EditorState,
    pub search: searches::SearchState,
    pub designer: designs::DesignerState,
    pub lists: words::ListsState,
}

impl FillTool {
    pub fn slot(&self) -> Option<Slot> {
        self.editor.cursor.slot(&self.view.slots)
    }

    fn list_choice(&self) -> ListChoice {
        self.lists.words.choice(self.session.work.style)
    }

    fn change_words(&mut self, change: impl FnOnce(&mut FillWords)) {
        change(Rc::make_mut(&mut self.lists.words));
        self.interrupt();
    }
}

fn clue_at(clues: &mut [Clue], name: SlotName) -> impl Iterator<Item = &mut Clue> {
    clues.iter_mut().filter(move |clue| clue.slot == name)
}

impl Tool for FillTool {
    type Work = Work;
    type Action = Action;
    session_field!();

    fn collections() -> Vec<Collection> {
        vec![
            Collection::of_puzzles::<Work>(true),
            Collection::of::<FillWords>(),
            Collection::of::<FillForm>(),
            Collection::of::<ListText>(),
        ]
    }

    fn new(session: Session<Work>) -> Self {
        Self {
            session,
            form: Default::default(),
            view: Default::default(),
            viewed: Default::default(),
            viewed_id: Default::default(),
            clueing: Default::default(),
            editor: Default::default(),
            search: Default::default(),
            designer: Default::default(),
            lists: Default::default(),
        }
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        self.view.puzzle.clone()
    }

    fn act(&mut self, action: Action) {
        let session = &mut self.session;
        match action {
            Action::Load(text) => self.read_grid(text),
            Action::GridText(text) => Rc::make_mut(&mut self.form).refused_grid = text,
            Action::EmptyGrid => self.start_empty_grid(),
            Action::Edit(edit) => self.edit(edit),
            Action::Symmetry(symmetry) => session.edit().symmetry = symmetry,
            Action::Style(style) => {
                let work = session.edit();
                (work.style, work.enumerations) = (style, style == Style::British);
            }
            Action::MinScore(score) => {
                session.edit().min_score = score;
                self.interrupt();
            }
            Action::Preferred(text) => session.typing("preferred".into()).preferred = text,
            Action::Enumerations(is_on) => session.edit().enumerations = is_on,
            Action::Info(info) => session.typing("info".into()).crossword.info = info,
            Action::Fill | Action::Repair => {
                // Placing blocks is over once the grid is filled round them.
                if self.editor.tap != Tap::Select {
                    self.editor.tap = Tap::Type;
                }
                self.fill(matches!(action, Action::Repair));
            }
            Action::KeepTrying => self.keep_trying(),
            Action::LowerFloor(floor) => self.lower_floor(floor),
            Action::Stop => self.stop(),
            Action::Theme(text) => Rc::make_mut(&mut self.form).theme = text,
            Action::ThemeSide(side) => Rc::make_mut(&mut self.form).side = side,
            Action::ThemeStyle(style) => Rc::make_mut(&mut self.form).style = style,
            Action::Design(problem) => self.design(problem, None),
            Action::Themeless(is_on) => Rc::make_mut(&mut self.form).is_themeless = is_on,
            Action::MostWords(most) => Rc::make_mut(&mut self.form).most_words = most,
            Action::MostBlocks(most) => Rc::make_mut(&mut self.form).most_blocks = most,
            Action::Contact(text) => Rc::make_mut(&mut self.form).contact = text,
            Action::DesignAsked => self.design_asked(),
            Action::DesignList(list) => self.design_list(list),
            Action::DesignTopic(topic) => self.design_round(topic, false),
            Action::Redesign => self.redesign(),
            Action::TakeWords(text) => self.take_words(text),
            Action::Filter(text) => self.search.filter = (self.slot().map(|it| it.segment), text),
            Action::Alternative(index) => self.choose_alternative(index),
            Action::OpenDesign(index) => self.open_design(index),
            Action::Candidate(index) => self.choose_candidate(index),
            Action::Remedy(index) => self.apply_remedy(index),
            Action::Clue(name, text) => self.write_clue(name, text),
            Action::Enumeration(name, text) => {
                let clues = &mut session.typing(format!("enumeration {name}")).crossword.clues;
                clue_at(clues, name).for_each(|clue| clue.enumeration.clone_from(&text));
            }
            Action::Clueing(clueing) => self.clueing = Some(clueing),
            Action::KeepClued(is_on) => session.edit().is_kept_clued = is_on,
            Action::AddClues(clueing) => self.add_clues(&clueing),
            Action::OtherClue(name, clueing) => self.other_clue(name, &clueing),
            Action::AcceptDraft(name) => {
                let Work { crossword, drafts, .. } = session.edit();
                clue_at(&mut crossword.clues, name).for_each(|clue| drafts.accept(&clue.text));
            }
            Action::AddList(id, name) => {
                self.interrupt();
                self.lists.unread = Some(OwnList { id, name, words: 0, is_on: true });
            }
            Action::RemoveList(id) => {
                self.change_words(|words| words.lists.retain(|list| list.id != id));
                self.lists.unwanted = Some(id);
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
                self.lists.words = Rc::new(adopt(&*self.lists.words, *value));
            }
            Action::StoredWords(Stored::Forked { .. }) => {}
        }
    }

    fn hear(&mut self, request: &Request, reply: Reply) {
        self.take_news(request, reply);
    }

    fn reset(&mut self) {
        self.interrupt();
        (self.editor.anchor, self.search.advice, self.search.refills, self.search.filter) =
            Default::default();
    }

    fn settle(&mut self) {
        self.settle_form();
        self.settle_clues();
        let work = Rc::clone(&self.session.work);
        if self.viewed.as_ref().is_none_or(|viewed| !Rc::ptr_eq(viewed, &work)) {
            self.view = Rc::new(View {
                slots: work.crossword.slots(),
                flaws: flaws(&work.crossword, work.style),
                puzzle: (!work.is_blank()).then(|| Rc::new(Puzzle::Crossword(work.published()))),
            });
            let is_other_puzzle = self.viewed_id != self.session.id;
            if is_other_puzzle {
                self.editor.tap = Tap::Type;
            }
            if is_other_puzzle || !work.crossword.grid.size().contains(self.editor.cursor.position)
            {
                self.editor.cursor =
                    self.view.slots.first().map(Cursor::at_start_of).unwrap_or_default();
            }
            self.viewed_id.clone_from(&self.session.id);
            self.viewed = Some(work);
        }
        match self.lists.unread.as_ref().filter(|_| self.session.job.is_none()) {
            Some(list) => self.session.request(Request::Inspect { list: list.id.clone() }),
            None => self.seek_advice(),
        }
    }
}
