//! Files that are dropped or picked, and text that is pasted. A backup, a link, a puzzle or a picture
//! is told apart here, and anything else goes to the open tool.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, File, HtmlTextAreaElement};
use yew::prelude::*;

use super::handle::{Shell, show};
use crate::formats::signature;
use crate::job::documents::{Answer, Request};
use crate::limits::BACKUP_BYTES;
use crate::platform::{documents, files, page, photos, storage};
use crate::session::records::{ListText, key_of};
use crate::session::route::Route;
use crate::session::sharing::payload_in;
use crate::session::{Messages, backup};
use crate::tools;

/// Enough bytes of a file to tell a backup.
const BACKUP_OPENING: usize = 200;
const CHOOSE_FIRST: &str =
    "Choose what to solve or make first, and then give it your words or grid.";

impl Shell {
    fn take_text(&self, text: String) {
        if backup::is_one(&text) {
            self.task(|shell, text: String| async move { shell.restore(&text).await }).emit(text);
        } else if let Some(payload) = payload_in(&text) {
            page::go_to(&Route::Play(payload.into()).to_string());
        } else if signature::is_puzzle_file(&text) {
            let blob = files::blob(&text.into(), "text/plain");
            self.on_file().emit(files::file("The pasted text", &blob));
        } else if let Some(tool) = self.open_tool() {
            tool.take_text(text, Vec::new());
        } else if self.route == Route::Home {
            self.tell(Messages::error(CHOOSE_FIRST));
        }
    }

    pub async fn take_file(self, file: File) -> Result<(), String> {
        // A backup may hold any text at all, and may be larger than any other file.
        if backup::is_one(&files::text(&file, BACKUP_OPENING).await?) {
            if file.size() > BACKUP_BYTES as f64 {
                return Err(backup::Error::TooLarge.to_string());
            }
            return self.restore(&files::text(&file, BACKUP_BYTES).await?).await;
        }
        if photos::is_one(&file).await {
            return self.take_photo(&file).await;
        }
        let read = documents::open(&file, Request::Open).await?;
        if let Answer::Puzzle(puzzle) = &read.answer {
            self.edit_copy(puzzle, read.notices);
            return Ok(());
        }
        let text = read.text();
        match self.open_tool() {
            _ if payload_in(&text).is_some() => self.take_text(text),
            Some(tool) if !backup::is_one(&text) => tool.take_file(&self, &file, read).await?,
            None if self.route == Route::Home && !backup::is_one(&text) => {
                return Err(CHOOSE_FIRST.into());
            }
            _ => self.restore(&text).await?,
        }
        Ok(())
    }

    async fn take_photo(&self, file: &File) -> Result<(), String> {
        self.tell(Messages::notices(vec!["Opening the picture…".into()]));
        let photo = Rc::new(photos::open(file).await?);
        self.tell(Messages::default());
        let taker = self.tools.iter().find(|tool| tool.take_photo(&photo));
        taker.inspect(|tool| show(tool.offer().route));
        Ok(())
    }

    async fn restore(&self, text: &str) -> Result<(), String> {
        let records = backup::read(text).map_err(|error| error.to_string())?;
        let device = storage::all("").await.map_err(|it| format!("Nothing was restored. {it}"))?;
        let (writes, summary) = backup::restore(&device, records, &tools::collections());
        let keys = writes.keys().cloned().collect();
        // Word lists go first, so that no record names one that is not there yet.
        let (lists, others): (Vec<_>, Vec<_>) =
            writes.into_iter().partition(|(key, _)| key.starts_with(&key_of::<ListText>("")));
        lists.into_iter().chain(others).for_each(|(key, text)| storage::write(key, Some(text)));
        self.clone().records_changed(keys).await.map_err(|error| error.to_string())?;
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
        None => is_in("input[type=text]"),
    }
}

fn take(shell: Shell, data: &DataTransfer) {
    match data.files().filter(|files| files.length() > 0) {
        Some(files) if files.length() > 1 => {
            shell.tell(Messages::error("Give one file at a time."))
        }
        Some(files) => files.get(0).into_iter().for_each(|file| shell.on_file().emit(file)),
        None => shell.take_text(data.get_data("text/plain").unwrap_or_default()),
    }
}

/// Listens to the whole page, and says whether a file is being held over it.
#[hook]
pub fn use_intake(shell: &Shell) -> bool {
    let is_hovering = use_state_eq(|| false);
    let latest = use_mut_ref(|| shell.clone());
    *latest.borrow_mut() = shell.clone();
    let set_hovering = is_hovering.setter();
    use_effect_with((), move |()| {
        let listen = |name, handle: fn(&web_sys::Event, Shell) -> Option<bool>| {
            let (latest, set_hovering) = (latest.clone(), set_hovering.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
                let shell = latest.borrow().clone();
                set_hovering.set(handle(event, shell).unwrap_or(false));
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
            listen("drop", |event, shell| {
                let data = event.dyn_ref::<DragEvent>()?.data_transfer()?;
                let is_text = data.files().is_none_or(|files| files.length() == 0);
                let target = event.target().and_then(|target| target.dyn_into().ok());
                if !(is_text
                    && target.is_some_and(|it| {
                        is_for_field(&it, &data.get_data("text/plain").unwrap_or_default())
                    }))
                {
                    event.prevent_default();
                    take(shell, &data);
                }
                None
            }),
            listen("paste", |event, shell| {
                let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
                let text = data.get_data("text/plain").unwrap_or_default();
                let target: Option<Element> =
                    event.target().and_then(|target| target.dyn_into().ok());
                // No field can hold a file.
                let is_file = text.is_empty() && data.files().is_some_and(|it| it.length() > 0);
                if is_file || !target.is_some_and(|target| is_for_field(&target, &text)) {
                    event.prevent_default();
                    // A spreadsheet copies a picture of its cells along with their text.
                    if text.is_empty() { take(shell, &data) } else { shell.take_text(text) }
                }
                None
            }),
            listen("keydown", |event, shell| {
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
                    shell.open_tool()?.undo(key.shift_key() || letter == "y");
                }
                None
            }),
        ];
        move || drop(listeners)
    });
    *is_hovering
}
