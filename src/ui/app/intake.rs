//! Files that are dropped or picked, and text that is pasted, on their way to the open tool.

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, File, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::workshop::Workshop;
use crate::formats::{pattern, scored_list, signature};
use crate::job::documents::{Answer, Order};
use crate::limits::BACKUP_BYTES;
use crate::platform::{documents, files, page, storage};
use crate::state::desk::Messages;
use crate::state::records::{id_of_seed, key_of};
use crate::state::route::Route;
use crate::state::search::{make, solve};
use crate::state::sharing::payload_in;
use crate::state::word_table::{TableEdit, WordTable};
use crate::state::{backup, crossword, fill, target};

/// A dropped file with more text than this is not a Target's letters.
const LONGEST_TARGET: usize = 40;

/// A list of more bytes than this is read in a worker, since it would hold up a slow phone.
const LONGEST_READ_HERE: usize = 4_000;

/// Enough bytes of a file to tell a backup.
const BACKUP_OPENING: usize = 200;

/// Lines pasted where a word is added are all added.
const NEW_ROW: &str = ".new-row input:first-child";

impl Workshop {
    pub fn take_text(&self, text: String, notices: Vec<String>) {
        if backup::is_one(&text) {
            let workshop = self.clone();
            return spawn_local(async move { workshop.report(workshop.restore(&text).await) });
        }
        if let Some(payload) = payload_in(&text) {
            return page::go_to(&Route::Play(payload.into()).to_string());
        }
        if signature::is_puzzle_file(&text) {
            let file = files::file("The pasted text", &files::blob(&text.into(), "text/plain"));
            return spawn_local(self.clone().take_file(file));
        }
        let takes_list = self.route == Route::Build
            || self.route == Route::Search && self.settings.is_making_search;
        match self.route {
            _ if takes_list && text.len() > LONGEST_READ_HERE => {
                spawn_local(self.clone().take_long_list(text, notices))
            }
            Route::Target => self.target.act(target::Action::Paste(text)),
            Route::Build => self.crossword.act(crossword::Action::Load(text, notices)),
            Route::Search if takes_list => self.maker.act(make::Action::Load(text, notices)),
            Route::Search => self.solver.act(solve::Action::Load(text, notices)),
            Route::Fill => self.filler.act(fill::Action::Load(text)),
            Route::Puzzles | Route::About | Route::Play(_) => {}
        }
    }

    /// One that the worker cannot read goes to the tool as text, which says why and keeps it.
    async fn take_long_list(self, text: String, notices: Vec<String>) {
        let answer = documents::ask(&Order::ReadList(text.clone())).await.map(|it| it.answer);
        let table = |list| Box::new(WordTable::of_list(text.clone(), list));
        match (answer, self.route) {
            (Ok(Answer::List(list)), Route::Build) => {
                self.crossword.act(crossword::Action::Start(table(list), notices))
            }
            (Ok(Answer::List(list)), _) => {
                self.maker.act(make::Action::Start(table(list), notices))
            }
            (_, Route::Build) => self.crossword.act(crossword::Action::Load(text, notices)),
            _ => self.maker.act(make::Action::Load(text, notices)),
        }
    }

    fn append(&self, text: String) {
        match self.route {
            Route::Build => self.crossword.act(crossword::Action::Table(TableEdit::Append(text))),
            _ => self.maker.act(make::Action::Table(TableEdit::Append(text))),
        }
    }

    pub async fn take_file(self, file: File) {
        self.report(self.open_file(&file).await);
    }

    pub async fn take_dictionary(self, file: File) {
        self.report(self.open_dictionary(&file).await);
    }

    pub async fn take_list(self, file: File) {
        let opened = documents::open(&file, Order::Open).await;
        match opened {
            Ok(it) if it.answer == Answer::Bytes => self.add_list(file.name(), &it.bytes),
            Ok(_) => self.report(Err(format!("{} is a puzzle, not a word list.", file.name()))),
            Err(error) => self.report(Err(error)),
        }
    }

    async fn open_file(&self, file: &File) -> Result<(), String> {
        // A backup may hold any text at all, and may be larger than any other file.
        if backup::is_one(&files::text(file, BACKUP_OPENING).await?) {
            if file.size() > BACKUP_BYTES as f64 {
                return Err(backup::Error::TooLarge.to_string());
            }
            return self.restore(&files::text(file, BACKUP_BYTES).await?).await;
        }
        let delivery = documents::open(file, Order::Open).await?;
        if let Answer::Puzzle(puzzle) = &delivery.answer {
            self.edit_copy(puzzle, delivery.notices);
            return Ok(());
        }
        let text = delivery.text();
        match self.route {
            _ if payload_in(&text).is_some() => self.take_text(text, Vec::new()),
            _ if backup::is_one(&text) => self.restore(&text).await?,
            Route::Puzzles | Route::About | Route::Play(_) => self.restore(&text).await?,
            Route::Target if text.len() > LONGEST_TARGET => {
                let advice = "To make it the dictionary, use Load a dictionary, under Your words and dictionary.";
                return Err(format!(
                    "{} has more than a Target's nine letters. {advice}",
                    file.name()
                ));
            }
            Route::Fill if pattern::read(&text).is_err() => {
                // It may be a grid with clues below it, or a word list. If not, its fault is a grid's.
                match documents::open(file, Order::OpenPuzzle)
                    .await
                    .map(|it| (it.answer, it.notices))
                {
                    Ok((Answer::Puzzle(puzzle), notices)) => self.edit_copy(&puzzle, notices),
                    _ if scored_list::looks_like_one(&text) => {
                        self.add_list(file.name(), &delivery.bytes)
                    }
                    _ => self.take_text(text, Vec::new()),
                }
            }
            _ => self.take_text(text, delivery.notices),
        }
        Ok(())
    }

    async fn open_dictionary(&self, file: &File) -> Result<(), String> {
        let delivery = documents::open(file, Order::OpenWords).await?;
        if let Answer::Words(mut words) = delivery.answer {
            words.notices.extend(delivery.notices);
            self.target.act(target::Action::LoadWords(file.name(), words));
        }
        Ok(())
    }

    pub fn add_list(&self, name: String, utf8: &Uint8Array) {
        let id = id_of_seed(page::random_seed());
        storage::write_list(&id, utf8);
        self.filler.act(fill::Action::AddList(id, name));
    }

    async fn restore(&self, text: &str) -> Result<(), String> {
        let records = backup::read(text).map_err(|error| error.to_string())?;
        let device = storage::all("").await.map_err(|it| format!("Nothing was restored. {it}"))?;
        let (writes, summary) = backup::restore(&device, records);
        let keys = writes.keys().cloned().collect();
        // Word lists go first, so that no record names one that is not there yet.
        let (lists, others): (Vec<_>, Vec<_>) =
            writes.into_iter().partition(|(key, _)| key.starts_with(&key_of::<fill::ListText>("")));
        lists.into_iter().chain(others).for_each(|(key, text)| storage::write(key, Some(text)));
        self.clone().records_changed(keys).await;
        page::go_to(&Route::Puzzles.to_string());
        self.messages.set(Messages::notices(vec![summary]));
        Ok(())
    }
}

/// Whether a paste belongs to the field that has the focus, and not to the page.
fn is_for_field(target: &Element, text: &str) -> bool {
    let is_in = |selector| target.closest(selector).ok().flatten().is_some();
    match target.dyn_ref::<HtmlTextAreaElement>() {
        _ if is_in("dialog") => true,
        Some(area) => !(area.value().is_empty() && is_in(".list") && text.trim().contains('\n')),
        None if is_in(".keyboard") => {
            !is_in(".nine") && !text.trim().contains('\n') && payload_in(text).is_none()
        }
        None if is_in(NEW_ROW) => !text.trim().contains('\n'),
        None => is_in("input[type=text]"),
    }
}

fn take(workshop: Workshop, data: &DataTransfer) {
    match data.files().filter(|files| files.length() > 0) {
        Some(files) if files.length() > 1 => {
            workshop.tell(Messages::error("Give one file at a time."))
        }
        Some(files) => {
            files.get(0).into_iter().for_each(|file| spawn_local(workshop.clone().take_file(file)))
        }
        None => workshop.take_text(data.get_data("text/plain").unwrap_or_default(), Vec::new()),
    }
}

/// Listens to the whole page, and says whether a file is being held over it.
#[hook]
pub fn use_intake(workshop: &Workshop) -> bool {
    let is_hovering = use_state_eq(|| false);
    let latest = use_mut_ref(|| workshop.clone());
    *latest.borrow_mut() = workshop.clone();
    let set_hovering = is_hovering.setter();
    use_effect_with((), move |()| {
        let listen = |name, handle: fn(&web_sys::Event, Workshop) -> Option<bool>| {
            let (latest, set_hovering) = (latest.clone(), set_hovering.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
                let workshop = latest.borrow().clone();
                set_hovering.set(handle(event, workshop).unwrap_or(false));
            })
        };
        let listeners = [
            listen("dragover", |event, _| {
                event.prevent_default();
                Some(
                    event
                        .dyn_ref::<DragEvent>()?
                        .data_transfer()?
                        .types()
                        .includes(&"Files".into(), 0),
                )
            }),
            listen("dragleave", |event, _| {
                Some(event.dyn_ref::<DragEvent>()?.related_target().is_some())
            }),
            listen("drop", |event, workshop| {
                let data = event.dyn_ref::<DragEvent>()?.data_transfer()?;
                let is_text = data.files().is_none_or(|files| files.length() == 0);
                let target = event.target().and_then(|target| target.dyn_into().ok());
                if !(is_text
                    && target.is_some_and(|it| {
                        is_for_field(&it, &data.get_data("text/plain").unwrap_or_default())
                    }))
                {
                    event.prevent_default();
                    take(workshop, &data);
                }
                None
            }),
            listen("paste", |event, workshop| {
                let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
                let text = data.get_data("text/plain").unwrap_or_default();
                let target: Option<Element> =
                    event.target().and_then(|target| target.dyn_into().ok());
                if !target.as_ref().is_some_and(|target| is_for_field(target, &text)) {
                    event.prevent_default();
                    // A spreadsheet copies a picture of its cells along with their text.
                    if text.is_empty() {
                        take(workshop, &data)
                    } else if target.is_some_and(|it| it.matches(NEW_ROW) == Ok(true)) {
                        workshop.append(text)
                    } else {
                        workshop.take_text(text, Vec::new())
                    }
                }
                None
            }),
            listen("keydown", |event, workshop| {
                let (key, target) = (
                    event.dyn_ref::<KeyboardEvent>()?,
                    event.target()?.dyn_into::<Element>().ok()?,
                );
                let is_typing =
                    target.closest("input:not(.keyboard), textarea, dialog").ok()?.is_some();
                let letter = key.key().to_lowercase();
                if (key.ctrl_key() || key.meta_key())
                    && !is_typing
                    && ["z", "y"].contains(&letter.as_str())
                {
                    event.prevent_default();
                    workshop.undo(key.shift_key() || letter == "y");
                }
                None
            }),
        ];
        move || drop(listeners)
    });
    *is_hovering
}
