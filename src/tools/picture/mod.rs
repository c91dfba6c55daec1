//! Reading a puzzle from a picture. A word search goes on to its solver. A crossword's pattern is
//! this tool's own work, to be checked and then played or filled.

mod framing;
#[cfg(feature = "app")]
mod page;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::framing::Framing;
use crate::engines::picture::Wanted;
use crate::grid::{Grid, Pattern, Position, Size, Square};
use crate::job::scanning::BLOCK;
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::crossword::Crossword;
use crate::kinds::{Info, Kind, Puzzle};
use crate::limits::BOARD_SIDE;
use crate::session::collections::{Collection, Cover, Listed};
use crate::session::photo::{LatestScan, Photo, Scan, Source};
use crate::session::records::Saved;
use crate::session::{Messages, Session, Tool, session_field};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// It starts with the date, since progress in the player is kept by puzzle, and papers use a
    /// pattern again.
    pub title: String,
    pub pattern: Option<Pattern>,
    pub doubtful: Vec<Position>,
    #[serde(skip)]
    pub source: Source,
}

impl Work {
    fn crossword(&self) -> Option<Crossword> {
        Some(Crossword::from_pattern(Info::titled(&self.title), self.pattern.as_ref()?))
    }
}

impl Saved for Work {
    const COLLECTION: &str = "pattern";

    fn is_blank(&self) -> bool {
        self.pattern.is_none()
    }

    fn is_sound(&self) -> bool {
        let fits = |size: Size| size.longer_side() <= BOARD_SIDE && size.area() > 0;
        self.pattern.as_ref().is_none_or(|pattern| fits(pattern.size()))
    }
}

impl Listed for Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.title
    }

    fn cover(&self) -> Cover {
        Cover {
            name: "Crossword".into(),
            kind: "Pattern from a picture".into(),
            thumbnail: self.crossword().map(|it| it.thumbnail()).unwrap_or_default(),
            ..Cover::default()
        }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Take(Rc<Photo>),
    /// Goes back to the picture of a grid that was read wrongly.
    Reframe(Rc<Scan>),
    MoveCorner(usize, Position),
    Turn,
    Want(Option<Wanted>),
    Resize(Option<Size>),
    Read,
    Stop,
    /// Puts the picture down.
    Cancel,
    /// The word search has gone to its solver.
    HandedOver,
    ToggleBlock(Position),
    /// Leaves a doubtful cell as it was read.
    Confirm(Position),
    Title(String),
}

#[derive(Clone, Debug)]
pub struct PictureTool {
    pub session: Session<Work>,
    /// While there is one, it is shown in place of the work.
    pub framing: Option<Framing>,
    /// A word search that has been read, until it is handed over.
    pub search: Option<Rc<Scan>>,
    latest: LatestScan,
    /// The work as it was when last settled.
    settled: Rc<Work>,
}

impl PictureTool {
    /// The picture of the pattern, unless the page has been reloaded since.
    pub fn scan(&self) -> Option<&Rc<Scan>> {
        self.latest.of(&self.session.id)
    }

    fn frame(&mut self, framing: Option<Framing>) {
        (self.framing, self.search) = (framing, None);
        (self.session.job, self.session.messages) = (None, Messages::default());
    }

    fn read(&mut self) {
        let Some(framing) = &mut self.framing else { return };
        framing.has_no_grid = false;
        self.session.messages = Messages::default();
        self.session.request(framing.request());
    }

    /// Another reading of the same picture is an edit, and another picture is another puzzle.
    fn keep_pattern(&mut self, scan: Rc<Scan>) {
        let read = &scan.read;
        let square = |guess: &String| if guess == BLOCK { Square::Block } else { Square::Empty };
        let work = Work {
            title: format!("Crossword, {}", scan.photo.opened),
            pattern: Grid::from_cells(read.size, read.guesses.iter().map(square).collect()),
            doubtful: read.doubtful.clone(),
            source: Source(Some(Rc::clone(&scan))),
        };
        if self.latest.is_of(&self.session.id, &scan.photo) {
            let old = self.session.edit();
            *old = Work { title: old.title.clone(), ..work };
        } else {
            self.session.start(work);
        }
        self.framing = None;
    }
}

impl Tool for PictureTool {
    type Work = Work;
    type Action = Action;
    session_field!();

    fn collections() -> Vec<Collection> {
        vec![Collection::of_puzzles::<Work>(true)]
    }

    fn new(session: Session<Work>) -> Self {
        let settled = Rc::clone(&session.work);
        Self { session, framing: None, search: None, latest: LatestScan::default(), settled }
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        Some(Rc::new(Puzzle::Crossword(self.session.work.crossword()?)))
    }

    fn act(&mut self, action: Action) {
        match (action, &mut self.framing) {
            (Action::Take(photo), _) => {
                self.frame(Some(Framing::new(photo)));
                self.read();
            }
            (Action::Reframe(scan), _) => self.frame(Some(Framing::again(scan))),
            (Action::MoveCorner(corner, to), Some(framing)) => framing.move_corner(corner, to),
            (Action::Turn, Some(framing)) => framing.turn(),
            (Action::Want(wanted), Some(framing)) => framing.hints.wanted = wanted,
            (Action::Resize(size), Some(framing)) => framing.hints.size = size,
            (Action::MoveCorner(..) | Action::Turn | Action::Want(_) | Action::Resize(_), None) => {
            }
            (Action::Read, _) => self.read(),
            (Action::Stop, _) => self.session.job = None,
            (Action::Cancel | Action::HandedOver, _) => self.frame(None),
            (Action::ToggleBlock(at), _) => {
                let work = self.session.edit();
                work.doubtful.retain(|&it| it != at);
                if let Some(pattern) = work.pattern.as_mut().filter(|it| it.size().contains(at)) {
                    let was_block = pattern[at] == Square::Block;
                    pattern[at] = if was_block { Square::Empty } else { Square::Block };
                }
            }
            (Action::Confirm(at), _) => self.session.edit().doubtful.retain(|&it| it != at),
            (Action::Title(title), _) => self.session.typing("title".into()).title = title,
        }
    }

    fn hear(&mut self, request: &Request, reply: Reply) {
        let (Request::Scan { hints, .. }, Outcome::Scanned(read), Some(framing)) =
            (request, reply.outcome, &mut self.framing)
        else {
            return;
        };
        let Some(read) = read else { return framing.has_no_grid = true };
        let scan =
            Rc::new(Scan { photo: Rc::clone(&framing.photo), hints: hints.clone(), read: *read });
        match scan.read.is_crossword {
            true => self.keep_pattern(scan),
            false => self.search = Some(scan),
        }
    }

    /// The picture gives way to other work, but not to an Undo with nothing to take back.
    fn reset(&mut self) {
        if !Rc::ptr_eq(&self.settled, &self.session.work) {
            (self.framing, self.search) = (None, None);
        }
    }

    fn settle(&mut self) {
        self.settled = Rc::clone(&self.session.work);
        self.latest.note(&self.session.id, &self.session.work.source);
    }
}
