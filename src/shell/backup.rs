//! Saving a backup, and saying when one is needed.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::parts::controls::{button, error, group, problem, setter, tag, text, when};
use super::parts::hooks::use_loaded;
use crate::platform::storage::lasting;
use crate::platform::{files, storage};
use crate::session::backup;
use crate::session::backup::Records;

const NOT_SAVING: &str = "This browser is not saving your work: its storage is full or switched \
    off. You can carry on, and it will be saved as soon as it can be. Back up before you close \
    the page.";
const MAY_BE_CLEARED: &str = "This browser may clear these puzzles when it is short of room, and \
    Safari does after a week without a visit. Save a backup, or install Gridwright to your home \
    screen. On an iPhone it starts empty there, so restore the backup in it.";

fn download(name: &str, records: &Records) -> Result<(), String> {
    let text = backup::write(records).map_err(|error| error.to_string())?;
    files::download(name, &files::blob(&text.into(), "application/json"));
    Ok(())
}

async fn back_up() -> Result<(), String> {
    if let Ok(records) = storage::all("").await {
        return download("gridwright-backup.json", &records);
    }
    let unsaved = storage::unsaved("");
    if unsaved.is_empty() {
        return Err(format!("No backup was made. {}", storage::Unavailable));
    }
    download("gridwright-unsaved-work.json", &unsaved)?;
    Err(format!("The file has only this tab's unsaved work. {}", storage::Unavailable))
}

#[component]
pub fn BackUp() -> Html {
    let failure = use_state(|| None::<String>);
    let on_failure = setter(&failure);
    let on_press = Callback::from(move |()| {
        let on_failure = on_failure.clone();
        spawn_local(async move { on_failure.emit(back_up().await.err()) });
    });
    group([button("Back up everything", on_press).html(), error(failure.as_ref())])
}

/// Shown for as long as some work could not be saved.
#[component]
pub fn UnsavedWarning() -> Html {
    let is_unsaved = use_state_eq(|| false);
    use_effect_with((), {
        let is_unsaved = is_unsaved.setter();
        move |()| storage::on_standing(move |standing| is_unsaved.set(standing))
    });
    when(*is_unsaved, || problem([text("p", "", NOT_SAVING), html! { <BackUp /> }]))
}

/// Shown unless the browser has promised to keep what is saved.
#[component]
pub fn ClearingWarning() -> Html {
    let is_granted = use_loaded((), async |()| lasting::is_granted().await);
    let render = use_force_update();
    let install = Callback::from(move |()| {
        lasting::install();
        render.force_update();
    });
    when(is_granted.is_some_and(|it| !*it), || {
        let install = button("Install Gridwright", install).when(lasting::can_install());
        tag("div", "note stack", [text("p", "", MAY_BE_CLEARED), install])
    })
}
