//! Dictionary words that join a left-out word to a layout.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::anchors::{Anchor, crossing_places};
use super::attempt::Attempt;
use super::board::Board;
use super::geometry::{CANVAS, Place, Rect, Span, cell};
use super::holds::{lay_holds, set_loners_apart};
use super::item::Code;
use super::list::{List, SHORTEST_WORD};
use super::report::report;
use super::{Bridge, Builder, Hold, Layout, Problem, Word};
use crate::engines::{Engine, seeded};
use crate::grid::Position;
use crate::text::{Accents, Letter, letters};

/// Stands for any letter that no listed word has.
const UNLISTED: Code = Code::MAX;
/// A compact layout may have no room for any bridge, so this many are tried with words moving.
const REARRANGEMENTS: usize = 12;
const REARRANGING_STEPS: usize = 25;

/// The first `limit` candidates that join the left-out word `stranded` to the layout.
///
/// Candidates are in upper case, and those already in the list are passed over. Those that move
/// no placed word come first. Other left-out words come in too if the bridge gives them a crossing.
pub fn bridge<'a>(
    problem: &Problem,
    layout: &Layout,
    stranded: usize,
    candidates: impl Iterator<Item = &'a str>,
    limit: usize,
) -> Vec<Bridge> {
    let hold = |(word, place): (&Word, &Result<_, _>)| {
        let is_pinned = matches!(word.hold, Some(Hold::Pinned(_)));
        let hold = place.ok().map(if is_pinned { Hold::Pinned } else { Hold::Kept });
        Word { hold, ..word.clone() }
    };
    let words = problem.words.iter().zip(&layout.places).map(hold).collect();
    let problem = Problem { words, size: problem.size, avoid: Vec::new() };
    let Some(site) = Site::new(&problem, stranded) else { return Vec::new() };

    let listed: BTreeSet<_> = problem.words.iter().map(|word| &word.letters).collect();
    let placed = problem.words.iter().filter(|word| word.hold.is_some());
    let on_board: BTreeSet<_> = placed.flat_map(|word| &word.letters).collect();
    let needed = &problem.words[stranded].letters;
    let links = candidates
        .filter(|candidate| needed.iter().any(|letter| candidate.contains(letter.as_str())))
        .map(|candidate| (candidate, letters(candidate, Accents::Keep)))
        .filter(|(_, letters)| letters.len() >= SHORTEST_WORD && !listed.contains(letters))
        .filter(|(_, letters)| letters.iter().any(|letter| on_board.contains(letter)));

    let (mut bridges, mut unfit) = (Vec::new(), Vec::new());
    for (candidate, letters) in links {
        if bridges.len() == limit {
            break;
        }
        if let Some(places) = site.best_places(&letters) {
            let layout = site.joined(&problem, stranded, letters, places);
            bridges.push(Bridge { word: candidate.into(), layout });
        } else if unfit.len() < REARRANGEMENTS {
            unfit.push((candidate, letters));
        }
    }
    let by_moving = unfit.into_iter().filter_map(|(candidate, letters)| {
        Some(Bridge { word: candidate.into(), layout: rearranged(&problem, stranded, letters)? })
    });
    bridges.extend(by_moving.take(limit - bridges.len()));
    bridges
}

/// A layout in which some words have moved to let the bridging word and the stranded one in.
fn rearranged(problem: &Problem, stranded: usize, letters: Vec<Letter>) -> Option<Layout> {
    let mut wider = problem.clone();
    wider.words.push(Word::new(letters));
    let is_needed = |word: usize| {
        word == stranded || problem.words.get(word).is_none_or(|word| word.hold.is_some())
    };
    let mut builder = Builder::new(&wider, 0);
    (0..REARRANGING_STEPS).find_map(|_| {
        builder.step();
        let layout = builder.best();
        let has_all = (0..wider.words.len()).all(|at| !is_needed(at) || layout.places[at].is_ok());
        has_all.then_some(layout)
    })
}

/// The layout, made ready for trying many candidates.
struct Site {
    board: Board,
    bounds: Rect,
    stranded: Vec<Code>,
    /// Only those whose run passes a gap that is long enough for the stranded word.
    anchors: Vec<Vec<Anchor>>,
}

impl Site {
    fn new(problem: &Problem, stranded: usize) -> Option<Self> {
        let list = Arc::new(List::new(problem));
        let item = list.items.iter().find(|item| item.source == stranded && item.home.is_none())?;
        let stranded = item.codes.clone();
        let mut board = Board::new(list.clone());
        lay_holds(&mut board);
        set_loners_apart(&mut board);

        let frame = list.fixed_board.unwrap_or(CANVAS);
        let passes_gap = |&Anchor { run, .. }: &Anchor| {
            let axis = run.axis.crossing();
            run.span().range().any(|line| {
                let passable = board.opening(axis, line).passable & frame.along(axis).cells();
                Span::new(run.line(), 1).stretched_over(passable).len() >= stranded.len()
            })
        };
        let mut anchors = Anchor::by_letter(&board, frame);
        anchors.iter_mut().for_each(|anchors| anchors.retain(passes_gap));
        Some(Self { bounds: board.bounds()?, board, stranded, anchors })
    }

    /// The most compact places for a bridging word and for the stranded word that crosses it.
    fn best_places(&self, letters: &[Letter]) -> Option<[Place; 2]> {
        let list = &self.board.list;
        let code = |letter| list.alphabet.code(letter).map_or(UNLISTED, |code| code as Code);
        let codes: Vec<_> = letters.iter().map(code).collect();
        let pairs = crossing_places(&self.board, &self.anchors, &codes)
            .flat_map(|span| self.landings(&codes, span).map(move |landing| [span, landing]));
        let cover =
            |[span, landing]: [Place; 2]| self.bounds.union(span.rect()).union(landing.rect());
        pairs.filter(|&pair| list.allows(cover(pair))).min_by_key(|&pair| cover(pair).sprawl())
    }

    /// The places where the stranded word could cross a bridging word that lay at `span`.
    fn landings(&self, codes: &[Code], span: Place) -> impl Iterator<Item = Place> {
        let axis = span.axis.crossing();
        span.span().range().zip(codes).flat_map(move |(line, code)| {
            let offsets =
                (0..self.stranded.len()).filter(move |&offset| self.stranded[offset] == *code);
            offsets
                .filter_map(move |offset| {
                    Place::through(axis, line, span.line(), offset, self.stranded.len())
                })
                .filter(move |&place| {
                    let mut opening = self.board.opening(axis, line);
                    if self.board.crossed(span) & cell(line) != 0 {
                        return false;
                    }
                    opening.passable |= cell(span.line());
                    opening.admits(place) && self.board.agrees(&self.stranded, place)
                })
        })
    }

    /// The layout with both words in, and any others that then fit.
    fn joined(
        &self,
        problem: &Problem,
        stranded: usize,
        letters: Vec<Letter>,
        places: [Place; 2],
    ) -> Layout {
        let corner =
            self.board.list.fixed_board.map_or(Position::default(), |board| board.corner());
        let keep = |place: Place| Some(Hold::Kept(place.segment(corner)));
        let mut problem = problem.clone();
        for (word, item) in self.board.list.items.iter().enumerate() {
            problem.words[item.source].hold = self.board.place(word).and_then(keep);
        }
        problem.words[stranded].hold = keep(places[1]);
        problem.words.push(Word { hold: keep(places[0]), ..Word::new(letters) });

        let list = Arc::new(List::new(&problem));
        let mut attempt = Attempt::new(list.clone(), 0, seeded(0));
        while !attempt.is_annealing() {
            attempt.step(None);
        }
        report(&Board::with_stands(list, &attempt.record.stands))
    }
}
