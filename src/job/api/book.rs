//! Making a booklet's puzzles, with the page's own worker on this thread.

use super::clues::topic;
use super::{Error, Language, built_in};
use crate::formats::list::{self, Overrides};
use crate::job::booklet::{Brief, Collector, Subject, Taken, within_limit};
use crate::job::run::Clock;
use crate::job::worker::{EngineWorker, Message, Outcome, Request};
use crate::kinds::Puzzle;

/// The built-in topic that a name means.
pub fn topic_subject(name: &str) -> Result<Subject, Error> {
    Ok(Subject::Topic(topic(name)?.name))
}

/// A word list, with remarks on how it was read.
pub fn list_subject(
    text: &str,
    language: Option<Language>,
) -> Result<(Subject, Vec<String>), Error> {
    let overrides = Overrides { language, ..Overrides::default() };
    let list = list::read(text, &overrides).map_err(Error::of)?;
    let notices = list.notices.iter().map(ToString::to_string).collect();
    let spelling = overrides.spelling(Some(list.language));
    Ok((Subject::List { title: list.title, entries: list.entries, spelling }, notices))
}

/// The `given` puzzles, and then those of the brief, with notices of whatever could not be made.
pub fn book_puzzles(
    mut given: Vec<Puzzle>,
    brief: Brief,
    clock: &dyn Clock,
) -> Result<(Vec<Puzzle>, Vec<String>), Error> {
    within_limit(given.len().saturating_add(brief.count)).map_err(Error)?;
    let mut collector = Collector::new(brief, Taken::of(&given));
    let (mut worker, mut supplied) = (EngineWorker::default(), Vec::new());
    while let Some(round) = collector.next_round().filter(|_| !clock.is_interrupted()) {
        for supply in round.supplies() {
            if !supplied.contains(&supply) {
                let text = built_in::text(&supply);
                worker.receive(Message::Supply(supply.clone()), text.as_bytes(), clock);
                supplied.push(supply);
            }
        }
        let request = Box::new(Request::Booklet(Box::new(round)));
        let mut reply = worker.receive(Message::Job(0, request), &[], clock);
        while reply.is_some() || worker.is_busy() {
            match reply.map(|reply| reply.outcome) {
                Some(Outcome::Refused(reason)) => return Err(Error(reason)),
                Some(Outcome::Made(made)) => collector.hear(made),
                _ => {}
            }
            reply = worker.work(clock);
        }
        collector.end_round(!clock.is_interrupted());
    }
    let notices = collector.notices();
    given.extend(collector.into_puzzles().into_iter().map(|(puzzle, _)| puzzle));
    Ok((given, notices))
}
