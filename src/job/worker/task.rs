//! From an order to the engine that carries it out, and from that engine to its news.

use super::stock::Stock;
use super::{Advice, FillNews, Order, Outcome};
use crate::engine::Engine;
use crate::fill::{Adviser, Designer, Filler, RemedyFinder, Repairer, Review, review};
use crate::freeform::{Builder, bridge};
use crate::job::class_set::SetMaker;
use crate::job::run::{Clock, Limits, Run, Search};
use crate::job::solving;
use crate::limits::CLASS_SET;
use crate::wordsearch::Hider;

const BRIDGES_OFFERED: usize = 6;
/// Candidates still unknown after this long are left so, to spare a laptop's battery.
const ADVICE_SECONDS: f64 = 15.0;

pub trait Task: Search {
    fn outcome(&self) -> Outcome;

    /// A number that changes when the outcome may have.
    fn version(&self, run: &Run) -> u64 {
        run.steps
    }
}

pub enum Start {
    Done(Outcome),
    Searching(Box<dyn Task>, Run),
}

pub fn start(order: Order, stock: &mut Stock, clock: &dyn Clock) -> Result<Start, String> {
    let searching = |limits, task: &mut dyn FnMut() -> Result<Box<dyn Task>, String>| {
        let run = Run::start(limits, clock);
        Ok(Start::Searching(task()?, run))
    };
    match order {
        Order::Build { problem, seed, limits } => {
            searching(limits, &mut || Ok(Box::new(Builder::new(&problem, seed))))
        }
        Order::Bridge { problem, layout, stranded } => {
            let words = stock.dictionary.common_words();
            let bridges = bridge(&problem, &layout, stranded, words, BRIDGES_OFFERED);
            Ok(Start::Done(Outcome::Bridges(bridges)))
        }
        Order::Hide { problem, seed, limits } => {
            searching(limits, &mut || boxed(Hider::new(&problem, &stock.offensive, seed)))
        }
        Order::Solve(input) => {
            let dictionaries = [&stock.dictionary, &stock.long_words];
            let solved = solving::read(&input).and_then(|it| solving::solve(it, &dictionaries));
            Ok(Start::Done(Outcome::Solved(solved.map(solving::Solved::pack).map(Box::new))))
        }
        Order::ClassSet { recipe, made, count, seed } => searching(Limits::default(), &mut || {
            let (offensive, count) = (stock.offensive.clone(), count.min(CLASS_SET));
            boxed(SetMaker::new(recipe.clone(), offensive, made.clone(), count, seed))
        }),
        Order::Fill { lists, pattern, options, seed, limits } => {
            let list = stock.fill_list(&lists, Some(&pattern))?;
            searching(limits, &mut || {
                Ok(match options.keep {
                    Some(_) => Box::new(Repairer::new(list.clone(), &pattern, &options, seed)),
                    None => Box::new(Filler::new(list.clone(), &pattern, &options, seed)),
                })
            })
        }
        Order::Advise { lists, pattern, options, slot } => {
            let shown = options.keep.as_ref().unwrap_or(&pattern);
            let list = stock.fill_list(&lists, Some(shown))?;
            searching(Limits::seconds(ADVICE_SECONDS), &mut || {
                let adviser = slot.map(|slot| Adviser::new(list.clone(), &pattern, slot, &options));
                Ok(Box::new(Advising { review: review(&list, shown, options.min_score), adviser }))
            })
        }
        Order::Remedy { lists, pattern, options, rules, trouble, limits } => {
            let list = stock.fill_list(&lists, Some(&pattern))?;
            searching(limits, &mut || {
                Ok(Box::new(RemedyFinder::new(list.clone(), &pattern, &options, rules, trouble)))
            })
        }
        Order::Design { lists, commission, seed, limits } => {
            let list = stock.fill_list(&lists, None)?;
            searching(limits, &mut || boxed(Designer::new(list.clone(), &commission, seed)))
        }
        Order::Inspect { list } => {
            let (list, notices) = stock.own_list(&list)?;
            Ok(Start::Done(Outcome::List { words: list.count_from(0), notices }))
        }
    }
}

fn boxed(task: Result<impl Task + 'static, impl ToString>) -> Result<Box<dyn Task>, String> {
    Ok(Box::new(task.map_err(|error| error.to_string())?))
}

impl Task for Builder {
    fn outcome(&self) -> Outcome {
        Outcome::Layout { layout: self.best(), attempts: self.attempts() }
    }

    fn version(&self, _: &Run) -> u64 {
        self.improvements() + self.attempts()
    }
}

impl Task for Hider {
    fn outcome(&self) -> Outcome {
        Outcome::Hiding(self.best())
    }

    fn version(&self, _: &Run) -> u64 {
        self.words_placed() as u64
    }
}

impl Task for SetMaker {
    fn outcome(&self) -> Outcome {
        Outcome::ClassSet(self.made.clone())
    }

    fn version(&self, _: &Run) -> u64 {
        self.made.len() as u64
    }
}

impl Task for Filler {
    fn outcome(&self) -> Outcome {
        let verdict =
            self.best().map(FillNews::Filled).or(self.impossible().map(FillNews::Impossible));
        Outcome::Fill(verdict.unwrap_or_else(|| FillNews::Searching(self.progress())))
    }
}

impl Task for Repairer {
    fn outcome(&self) -> Outcome {
        let searching = || Outcome::Fill(FillNews::Searching(self.search().progress()));
        self.decisive().map_or_else(searching, Task::outcome)
    }
}

impl Task for RemedyFinder {
    fn outcome(&self) -> Outcome {
        Outcome::Remedies(self.remedies())
    }
}

impl Task for Designer {
    fn outcome(&self) -> Outcome {
        Outcome::Drafts { drafts: self.drafts().to_vec(), patterns_tried: self.patterns_tried() }
    }

    fn version(&self, _: &Run) -> u64 {
        self.patterns_tried() as u64
    }
}

struct Advising {
    review: Review,
    adviser: Option<Adviser>,
}

impl Engine for Advising {
    fn step(&mut self) {
        self.adviser.iter_mut().for_each(Engine::step);
    }

    fn is_finished(&self) -> bool {
        self.adviser.as_ref().is_none_or(Engine::is_finished)
    }
}

impl Search for Advising {}

impl Task for Advising {
    fn outcome(&self) -> Outcome {
        Outcome::Advice(Box::new(Advice {
            review: self.review.clone(),
            candidates: self.adviser.as_ref().map(Adviser::candidates).unwrap_or_default(),
            matches: self.adviser.as_ref().map_or(0, Adviser::matches),
        }))
    }

    fn version(&self, _: &Run) -> u64 {
        self.adviser.as_ref().map_or(0, Adviser::verdicts)
    }
}
