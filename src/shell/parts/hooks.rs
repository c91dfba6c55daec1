//! Tying state to the world: storage, the engine worker and assets that load on demand.

use std::cell::RefCell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::machine::Same;
use crate::job::worker::Reply;
use crate::lexicon::bank::Bank;
use crate::lexicon::clues::ClueSource;
use crate::lexicon::dictionary::{Dictionary, Reader};
use crate::lexicon::front_coding::sections;
use crate::lexicon::meanings::Meanings;
use crate::platform::engine_pool::EnginePool;
use crate::platform::{host, pacing, page, storage};
use crate::session::records::{Saved, Stored, key_of};
use crate::session::{Job, Messages};

/// Saves a value whenever it changes. With no id, it has no record.
#[hook]
pub fn use_saved<W: Saved>(id: Option<String>, value: Rc<W>, on_stored: Callback<Stored<W>>) {
    use_record(id, value, on_stored, false);
}

/// As [`use_saved`], for progress that starts blank and takes in what was saved for its puzzle.
#[hook]
pub fn use_progress<W: Saved>(id: Option<String>, value: Rc<W>, on_stored: Callback<Stored<W>>) {
    use_record(id, value, on_stored, true);
}

#[hook]
fn use_record<W: Saved>(
    id: Option<String>,
    value: Rc<W>,
    on_stored: Callback<Stored<W>>,
    is_progress: bool,
) {
    let last_id = use_mut_ref(|| None);
    use_effect_with((id, Same(value)), move |(id, Same(value))| {
        let is_another = last_id.replace(id.clone()) != *id;
        let listeners = id.clone().map(|id| {
            let (key, value) = (key_of::<W>(&id), Rc::clone(value));
            let on_stored = move |stored| on_stored.emit(stored);
            if is_progress && is_another {
                storage::resume(&id, Rc::clone(&value), on_stored.clone());
            } else {
                storage::save(&id, Rc::clone(&value), on_stored.clone());
            }
            // Saving what has not changed writes nothing, and takes in what another tab wrote.
            let save = move || storage::save(&id, Rc::clone(&value), on_stored.clone());
            W::IS_LIVE.then(|| storage::tabs::watch(key, save))
        });
        move || drop(listeners)
    });
}

/// Keeps workers of its own on the job. `on_reply` must not depend on the render.
#[hook]
pub fn use_job(job: Option<Job>, on_reply: Callback<Reply>) {
    let engines = use_memo((), move |()| EnginePool::new(move |reply| on_reply.emit(reply)));
    use_effect_with(job, move |job| engines.assign(job.clone()));
}

thread_local! {
    static CLUES: RefCell<Option<Rc<ClueSource>>> = RefCell::default();
    static DICTIONARY: RefCell<Option<Rc<Dictionary>>> = RefCell::default();
}

pub async fn read_dictionary(asset: &str) -> Result<Dictionary, String> {
    let (text, mut reader) = (host::asset_text(asset).await?, Reader::default());
    for section in sections(&text) {
        reader.read(section).map_err(|error| error.to_string())?;
        pacing::pause().await;
    }
    Ok(reader.finish())
}

/// The whole built-in dictionary.
pub async fn dictionary() -> Result<Rc<Dictionary>, String> {
    if let Some(dictionary) = DICTIONARY.with_borrow(Clone::clone) {
        return Ok(dictionary);
    }
    let dictionary = Rc::new(read_dictionary("dictionary").await?);
    Ok(DICTIONARY.with_borrow_mut(|loaded| Rc::clone(loaded.get_or_insert(dictionary))))
}

pub async fn clue_source() -> Result<Rc<ClueSource>, String> {
    if let Some(source) = CLUES.with_borrow(Clone::clone) {
        return Ok(source);
    }
    let bank = Bank::new(host::asset_text("bank").await?);
    let source = ClueSource { bank, meanings: Meanings::new(host::asset_text("meanings").await?) };
    Ok(CLUES.with_borrow_mut(|loaded| Rc::clone(loaded.get_or_insert(Rc::new(source)))))
}

/// A callback that hands the clues to `use_them` once they have loaded.
pub fn with_clues(use_them: Callback<Rc<ClueSource>>, tell: Callback<Messages>) -> Callback<()> {
    Callback::from(move |()| {
        let (use_them, tell) = (use_them.clone(), tell.clone());
        spawn_local(async move {
            match clue_source().await {
                Ok(source) => use_them.emit(source),
                Err(error) => tell.emit(Messages::error(error)),
            }
        });
    })
}

/// What `load` gives for `key`, once it has. `None` while it is on its way.
#[hook]
pub fn use_loaded<K, T, F, L>(key: K, load: F) -> Option<Rc<T>>
where
    K: PartialEq + Clone + 'static,
    T: 'static,
    F: FnOnce(K) -> L + 'static,
    L: Future<Output = T> + 'static,
{
    let loaded = use_state(|| None::<(K, Rc<T>)>);
    let latest = use_mut_ref(|| key.clone());
    *latest.borrow_mut() = key.clone();
    use_effect_with(key.clone(), {
        let loaded = loaded.clone();
        move |key| {
            let key = key.clone();
            spawn_local(async move {
                let value = load(key.clone()).await;
                if *latest.borrow() == key {
                    loaded.set(Some((key, Rc::new(value))));
                }
            });
        }
    });
    loaded.as_ref().filter(|(loaded_for, _)| *loaded_for == key).map(|(_, value)| Rc::clone(value))
}

/// Brings the first match of a selector into view, whenever `cause` changes to something.
#[hook]
pub fn use_reveal<K: PartialEq + 'static>(cause: Option<K>, selector: &'static str) {
    let has_rendered = use_mut_ref(|| false);
    use_effect_with(cause, move |cause| {
        if has_rendered.replace(true) && cause.is_some() {
            pacing::in_turn(move || page::reveal(selector));
        }
    });
}
