//! The print dialog's class set: its count, and the search for the layouts that it lacks.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::job::documents::Edition;
use crate::job::worker::{Outcome, Reply};
use crate::kinds::Puzzle;
use crate::limits::CLASS_SET;
use crate::platform::{page, storage};
use crate::session::Job;
use crate::session::booklet::Booklet;
use crate::session::class_set::{ClassSet, Original};
use crate::session::records::{encode, key_of};
use crate::session::sharing::Codes;
use crate::shell::parts::controls::{
    aside, button, group, notices, number_field, row, setter, when,
};
use crate::shell::parts::hooks::use_job;
use crate::shell::parts::machine::Same;

const REPLACED: &str = "The words or the grid have changed since the last class set, so this is \
    a new one. Its keys will not match sheets that you printed before. A set that you printed is in My puzzles.";
const KEPT: &str =
    "A set that you print or save is kept in My puzzles, so keys printed later will match.";

#[derive(Clone, PartialEq)]
pub struct ClassSetProps {
    /// Asked only when a set is wanted, since it takes a while for a long list.
    pub original: Callback<(), Option<Original>>,
    pub kept: Same<ClassSet>,
    pub on_change: Callback<ClassSet>,
}

impl ClassSetProps {
    fn wanted_original(&self) -> Option<Original> {
        self.kept.is_wanted().then(|| self.original.emit(()))?
    }

    pub fn puzzles(&self) -> Option<Vec<Puzzle>> {
        self.kept.puzzles(&self.wanted_original()?)
    }
}

pub struct Sheets {
    /// The set's puzzles if one is wanted, or else how it is coming along.
    pub puzzles: Option<Result<Same<Vec<Puzzle>>, String>>,
    pub controls: Html,
}

#[hook]
pub fn use_class_set(props: &Option<ClassSetProps>) -> Sheets {
    let original = props.as_ref().and_then(ClassSetProps::wanted_original);
    let wanted = original.zip(props.as_ref().map(|it| it.kept.clone()));
    let was_replaced = use_mut_ref(|| false);
    let plan = use_memo(wanted.clone(), |wanted| {
        let (original, kept) = wanted.as_ref()?;
        *was_replaced.borrow_mut() |= kept.is_outdated(original);
        let seed = u64::from(page::random_seed() as u32);
        let job = |request| Job { id: seed, request: Rc::new(request) };
        Some((kept.request(original, seed).map(job), kept.puzzles(original).map(Rc::new)))
    });
    let (job, puzzles) = (*plan).clone().unwrap_or_default();
    let last_reply = use_state(|| None::<Reply>);
    use_job(job.clone(), setter(&last_reply).reform(Some));
    let reply = last_reply.as_ref().filter(|it| Some(it.id) == job.as_ref().map(|it| it.id));
    let made = match reply {
        Some(Reply { outcome: Outcome::ClassSet(made), is_final: true, .. }) => Some(made.clone()),
        _ => None,
    };
    use_effect_with(made, {
        let keeper = wanted.clone().zip(props.as_ref().map(|it| it.on_change.clone()));
        move |made| {
            if let Some((made, ((original, kept), on_change))) = made.clone().zip(keeper) {
                on_change.emit(kept.completed(&original, made));
            }
        }
    });
    let progress = match reply.map(|reply| &reply.outcome) {
        Some(Outcome::Refused(reason)) => reason.clone(),
        Some(Outcome::ClassSet(made)) => format!("Making the class set: {} so far…", made.len()),
        _ => "Making the class set…".into(),
    };
    let is_made = puzzles.is_some();
    Sheets {
        puzzles: wanted.map(|_| puzzles.map(Same).ok_or(progress)),
        controls: group(props.iter().map(|it| controls(it, is_made, *was_replaced.borrow()))),
    }
}

/// Keeps a set that goes out as a booklet, which later changes to its puzzle cannot touch.
pub fn keep_as_booklet(codes: Option<Codes>) -> Callback<Rc<Edition>> {
    Callback::from(move |edition: Rc<Edition>| {
        let Edition { puzzles, options, .. } = &*edition;
        let set = (puzzles.len() > 1)
            .then(|| Booklet::of_class_set(puzzles, options.clone(), codes.clone()));
        let Some(Ok((id, set))) = set else { return };
        spawn_local(async move {
            // One that is there already may have been renamed or edited since.
            if !matches!(storage::peek::<Booklet>(&id).await, Ok(Some(_))) {
                storage::write(key_of::<Booklet>(&id), Some(encode(&set, page::now())));
            }
        });
    })
}

fn controls(props: &ClassSetProps, is_made: bool, was_replaced: bool) -> Html {
    let ClassSetProps { kept, on_change, .. } = props;
    let on_count = on_change.reform({
        let kept = kept.clone();
        move |count| kept.with_count(count)
    });
    let afresh = on_change.reform({
        let kept = kept.clone();
        move |()| kept.afresh()
    });
    let remarks = kept.shortfall().into_iter().chain(was_replaced.then(|| REPLACED.into()));
    group([
        number_field("Class set: different layouts", "1", 1..=CLASS_SET, kept.count, on_count),
        when(is_made, || {
            group([
                notices(&remarks.collect::<Vec<_>>()),
                aside(KEPT),
                row([button("Make a different set", afresh).small().html()]),
            ])
        }),
    ])
}
