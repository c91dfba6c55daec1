//! From a request to the engine that carries it out, and from that engine to its news.

use super::word_lists::WordLists;
use super::{Advice, FillNews, Outcome, Request};
use crate::engines::Engine;
use crate::engines::fill::{
    Adviser, Alternatives, Designer, Filler, RemedyFinder, Repairer, Review, codeword, review,
};
use crate::engines::freeform::{Builder, bridge};
use crate::engines::picture;
use crate::engines::scramble::scramble;
use crate::engines::word_search::Hider;
use crate::job::booklet::Maker;
use crate::job::class_set::SetMaker;
use crate::job::run::{Clock, Limits, Run, Search};
use crate::job::{scanning, solving};
use crate::limits::CLASS_SET;

const BRIDGES_OFFERED: usize = 6;
/// Candidates still unknown after this long are left so, to spare a laptop's battery.
const ADVICE_SECONDS: f64 = 15.0;

pub trait Reporting: Search {
    fn outcome(&self) -> Outcome;

    /// A number that changes when the outcome may have.
    fn version(&self, run: &Run) -> u64 {
        run.steps
    }
}

pub enum Start {
    Done(Outcome),
    Searching(Box<dyn Reporting>, Run),
}

pub fn start(
    request: Request,
    word_lists: &mut WordLists,
    clock: &dyn Clock,
) -> Result<Start, String> {
    let searching = |limits, search: &mut dyn FnMut() -> Result<Box<dyn Reporting>, String>| {
        let run = Run::start(limits, clock);
        Ok(Start::Searching(search()?, run))
    };
    match request {
        Request::Build { problem, seed, limits } => {
            searching(limits, &mut || Ok(Box::new(Builder::new(&problem, seed))))
        }
        Request::Bridge { problem, layout, stranded } => {
            let words = word_lists.dictionary.common_words();
            let bridges = bridge(&problem, &layout, stranded, words, BRIDGES_OFFERED);
            Ok(Start::Done(Outcome::Bridges(bridges)))
        }
        Request::Hide { problem, seed, limits } => {
            searching(limits, &mut || boxed(Hider::new(&problem, &word_lists.offensive, seed)))
        }
        Request::Scramble { words, kept, seed } => Ok(Start::Done(Outcome::Scrambles(scramble(
            &words,
            &kept,
            &word_lists.offensive,
            seed,
        )))),
        Request::Solve(input) => {
            let dictionaries = [&*word_lists.dictionary, &word_lists.long_words];
            let solved = solving::read(&input).and_then(|it| solving::solve(it, &dictionaries));
            Ok(Start::Done(Outcome::Solved(solved.map(solving::Solved::pack).map(Box::new))))
        }
        Request::Find(question) => {
            Ok(Start::Done(Outcome::Found(word_lists.find(question)?.into())))
        }
        Request::ClassSet { spec, made, count, seed } => searching(Limits::default(), &mut || {
            let (offensive, count) = (word_lists.offensive.clone(), count.min(CLASS_SET));
            boxed(SetMaker::new(spec.clone(), offensive, made.clone(), count, seed))
        }),
        Request::Booklet(round) => searching(Limits::default(), &mut || {
            boxed(Maker::new((*round).clone(), word_lists.materials(&round)?))
        }),
        Request::Fill { lists, pattern, options, seed, limits } => {
            let list = word_lists.fill_list(&lists, Some(&pattern))?;
            searching(limits, &mut || {
                Ok(match options.keep {
                    Some(_) => Box::new(Repairer::new(list.clone(), &pattern, &options, seed)),
                    None => Box::new(Filler::new(list.clone(), &pattern, &options, seed)),
                })
            })
        }
        Request::Advise { lists, pattern, options, slot, filter, alternatives } => {
            let shown = options.keep.as_ref().unwrap_or(&pattern);
            let list = word_lists.fill_list(&lists, Some(shown))?;
            searching(Limits::seconds(ADVICE_SECONDS), &mut || {
                let adviser =
                    slot.map(|slot| Adviser::new(list.clone(), &pattern, slot, &filter, &options));
                let alternatives =
                    alternatives.then(|| Alternatives::new(list.clone(), &pattern, &options));
                Ok(Box::new(Advising {
                    review: review(&list, shown, &options),
                    adviser,
                    alternatives,
                }))
            })
        }
        Request::Remedy { lists, pattern, options, rules, trouble, limits } => {
            let list = word_lists.fill_list(&lists, Some(&pattern))?;
            searching(limits, &mut || {
                Ok(Box::new(RemedyFinder::new(list.clone(), &pattern, &options, rules, trouble)))
            })
        }
        Request::Design { lists, problem, seed, limits } => {
            let list = word_lists.fill_list(&lists, None)?;
            searching(limits, &mut || boxed(Designer::new(list.clone(), &problem, seed)))
        }
        Request::Codeword { problem, seed } => {
            let words = word_lists.codeword_words();
            searching(Limits::default(), &mut || {
                boxed(codeword::Maker::new(&words, &problem, seed))
            })
        }
        Request::Scan { hints, .. } => {
            let supplied = word_lists.photo.as_ref().zip(word_lists.models.as_ref());
            let (photo, models) = supplied.ok_or("The picture could not be read. Try it again.")?;
            let scanned =
                scanning::scan(photo, &hints, |it, guide| picture::read(it, models, guide));
            Ok(Start::Done(Outcome::Scanned(scanned.map(Box::new))))
        }
        Request::Inspect { list } => {
            let (list, notices) = word_lists.own_list(&list)?;
            Ok(Start::Done(Outcome::List { words: list.count_from(0), notices }))
        }
    }
}

fn boxed(
    search: Result<impl Reporting + 'static, impl ToString>,
) -> Result<Box<dyn Reporting>, String> {
    Ok(Box::new(search.map_err(|error| error.to_string())?))
}

impl Reporting for Builder {
    fn outcome(&self) -> Outcome {
        Outcome::Layout { layout: self.best(), attempts: self.attempts() }
    }

    fn version(&self, _: &Run) -> u64 {
        self.improvements() + self.attempts()
    }
}

impl Reporting for Hider {
    fn outcome(&self) -> Outcome {
        Outcome::Hiding(self.best())
    }

    fn version(&self, _: &Run) -> u64 {
        self.words_placed() as u64
    }
}

impl Reporting for SetMaker {
    fn outcome(&self) -> Outcome {
        Outcome::ClassSet(self.made.clone())
    }

    fn version(&self, _: &Run) -> u64 {
        self.made.len() as u64
    }
}

impl Reporting for Maker {
    fn outcome(&self) -> Outcome {
        Outcome::Made(self.take_news())
    }

    fn version(&self, _: &Run) -> u64 {
        self.orders_left() as u64
    }
}

impl Reporting for Filler {
    fn outcome(&self) -> Outcome {
        let verdict =
            self.best().map(FillNews::Filled).or(self.impossible().map(FillNews::Impossible));
        Outcome::Fill(verdict.unwrap_or_else(|| FillNews::Searching(self.progress())))
    }
}

impl Reporting for Repairer {
    fn outcome(&self) -> Outcome {
        let searching = || Outcome::Fill(FillNews::Searching(self.search().progress()));
        self.decisive().map_or_else(searching, Reporting::outcome)
    }
}

impl Reporting for RemedyFinder {
    fn outcome(&self) -> Outcome {
        Outcome::Remedies(self.remedies())
    }
}

impl Reporting for Designer {
    fn outcome(&self) -> Outcome {
        Outcome::Drafts { drafts: self.drafts().to_vec(), patterns_tried: self.patterns_tried() }
    }

    fn version(&self, _: &Run) -> u64 {
        self.patterns_tried() as u64
    }
}

impl Reporting for codeword::Maker {
    fn outcome(&self) -> Outcome {
        Outcome::Codeword(self.coded().cloned())
    }

    fn version(&self, _: &Run) -> u64 {
        self.is_finished().into()
    }
}

struct Advising {
    review: Review,
    adviser: Option<Adviser>,
    alternatives: Option<Alternatives>,
}

impl Engine for Advising {
    fn step(&mut self) {
        self.adviser.iter_mut().for_each(Engine::step);
        self.alternatives.iter_mut().for_each(Engine::step);
    }

    fn is_finished(&self) -> bool {
        self.adviser.as_ref().is_none_or(Engine::is_finished)
            && self.alternatives.as_ref().is_none_or(Engine::is_finished)
    }
}

impl Search for Advising {}

impl Reporting for Advising {
    fn outcome(&self) -> Outcome {
        Outcome::Advice(Box::new(Advice {
            review: self.review.clone(),
            candidates: self.adviser.as_ref().map(Adviser::candidates).unwrap_or_default(),
            matches: self.adviser.as_ref().map_or(0, Adviser::matches),
            alternatives: self.alternatives.iter().flat_map(Alternatives::fills).cloned().collect(),
        }))
    }

    fn version(&self, _: &Run) -> u64 {
        self.adviser.as_ref().map_or(0, Adviser::verdicts)
            + self.alternatives.as_ref().map_or(0, Alternatives::tries) as u64
    }
}
