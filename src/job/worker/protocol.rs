//! What the page and the engine worker say to each other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engines::fill::codeword::{self, Coded};
use crate::engines::fill::{
    Candidate, DesignProblem, Draft, Fill, Impossible, Progress, Remedy, Review,
};
use crate::engines::freeform::{Bridge, Layout};
use crate::engines::scramble::Parts;
use crate::engines::word_search::Hiding;
use crate::engines::{fill, freeform, word_search};
use crate::grid::{Pattern, Segment, Slot, Symmetry};
use crate::job::booklet::{Made, Round};
use crate::job::finding::{Found, Question};
use crate::job::run::Limits;
use crate::job::scanning::{Hints, Scanned};
use crate::job::solving::{SearchInput, SolveError, Solved};
use crate::job::spec::{Placing, Spec};
use crate::kinds::crossword::checks::Style;
use crate::lexicon::bank::Region;

#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// Comes with the bytes of a word list, before any order that needs it.
    Supply(Supply),
    Job(u64, Box<Request>),
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Supply {
    Dictionary,
    LongWords,
    Offensive,
    FillList,
    Bank,
    Topics,
    Thesaurus,
    Meanings,
    /// A list of the user's, by its id. Its words never change.
    OwnList(String),
    /// Those that read pictures.
    Models,
    /// The pixels at an address, and how many are in a row. They replace any other photo's.
    Photo(String, usize),
}

/// The words to fill from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListChoice {
    pub built_in: bool,
    /// Whose spellings the built-in list favours.
    #[serde(default)]
    pub spelling: Region,
    /// Ids of the user's lists. An earlier one overrides a later one, and all the built-in one.
    pub own: Vec<String>,
    /// The user's own scores. `None` bans a word.
    pub scores: BTreeMap<String, Option<u8>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Build {
        problem: freeform::Problem,
        seed: u64,
        limits: Limits,
    },
    Bridge {
        problem: freeform::Problem,
        layout: Layout,
        stranded: usize,
    },
    Hide {
        problem: word_search::Problem,
        seed: u64,
        limits: Limits,
    },
    Solve(SearchInput),
    Find(Question),
    /// By word, `kept` has any scramble that it should keep.
    Scramble {
        words: Vec<Parts>,
        kept: Vec<Option<Parts>>,
        seed: u64,
    },
    /// Adds to the layouts that are `made`, until there are `count`.
    ClassSet {
        spec: Spec,
        made: Vec<Placing>,
        count: usize,
        seed: u64,
    },
    Booklet(Box<Round>),
    /// With a fill to keep to in its options, it changes as little of that as it can.
    Fill {
        lists: ListChoice,
        pattern: Pattern,
        options: fill::Options,
        seed: u64,
        limits: Limits,
    },
    /// Reviews the grid as it stands, which is `options.keep`, and checks candidates for a slot.
    Advise {
        lists: ListChoice,
        pattern: Pattern,
        options: fill::Options,
        slot: Option<Segment>,
        filter: String,
        /// Whether to look for other fills as well.
        alternatives: bool,
    },
    Remedy {
        lists: ListChoice,
        pattern: Pattern,
        options: fill::Options,
        rules: (Style, Symmetry),
        trouble: Option<Slot>,
        limits: Limits,
    },
    Design {
        lists: ListChoice,
        problem: DesignProblem,
        seed: u64,
        limits: Limits,
    },
    Codeword {
        problem: codeword::Problem,
        seed: u64,
    },
    /// Reads a list of the user's, to say how many words it has and what was left out.
    Inspect {
        list: String,
    },
    /// Reads the grid in the photo at an address.
    Scan {
        address: String,
        width: usize,
        hints: Hints,
    },
}

impl Request {
    /// The word lists that the worker must have first.
    pub fn supplies(&self) -> Vec<Supply> {
        match self {
            Self::Build { .. } | Self::ClassSet { spec: Spec::Crossword(_), .. } => vec![],
            Self::Bridge { .. } => vec![Supply::Dictionary],
            Self::Hide { .. } | Self::ClassSet { .. } => vec![Supply::Offensive],
            Self::Scramble { .. } => vec![Supply::Offensive],
            Self::Booklet(round) => round.supplies(),
            Self::Solve(_) => vec![Supply::Dictionary, Supply::LongWords],
            Self::Find(_) => vec![
                Supply::Dictionary,
                Supply::LongWords,
                Supply::Bank,
                Supply::Topics,
                Supply::Thesaurus,
                Supply::FillList,
                Supply::Meanings,
            ],
            Self::Codeword { .. } => vec![Supply::Bank],
            Self::Inspect { list } => vec![Supply::OwnList(list.clone())],
            Self::Scan { address, width, .. } => {
                vec![Supply::Models, Supply::Photo(address.clone(), *width)]
            }
            Self::Fill { lists, .. }
            | Self::Advise { lists, .. }
            | Self::Remedy { lists, .. }
            | Self::Design { lists, .. } => lists.supplies().collect(),
        }
    }
}

impl ListChoice {
    fn supplies(&self) -> impl Iterator<Item = Supply> {
        let own = self.own.iter().cloned().map(Supply::OwnList);
        own.chain([Supply::FillList, Supply::Bank].into_iter().filter(|_| self.built_in))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The id of the request that this answers.
    pub id: u64,
    pub outcome: Outcome,
    pub is_final: bool,
    /// Since the word lists were ready.
    pub elapsed_ms: f64,
    pub steps: u64,
}

/// The best result so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Layout {
        layout: Layout,
        attempts: u64,
    },
    Bridges(Vec<Bridge>),
    Hiding(Hiding),
    Found(Box<Found>),
    Scrambles(Vec<Option<Parts>>),
    Solved(Result<Box<Solved>, SolveError>),
    ClassSet(Vec<Placing>),
    /// Only those of a booklet's puzzles that are new since the last reply.
    Made(Vec<Made>),
    Fill(FillNews),
    Advice(Box<Advice>),
    Remedies(Vec<(Remedy, Pattern)>),
    Drafts {
        drafts: Vec<Draft>,
        patterns_tried: usize,
    },
    /// `None` until it is finished.
    Codeword(Option<Coded>),
    List {
        words: usize,
        notices: Vec<String>,
    },
    /// `None` if the picture has no grid.
    Scanned(Option<Box<Scanned>>),
    /// The request could not be carried out, for a reason fit to show.
    Refused(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FillNews {
    Searching(Progress),
    Filled(Fill),
    Impossible(Impossible),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub review: Review,
    pub candidates: Vec<Candidate>,
    /// How many words fit the slot, of which the candidates are the best.
    pub matches: usize,
    /// Best first.
    pub alternatives: Vec<Fill>,
}
