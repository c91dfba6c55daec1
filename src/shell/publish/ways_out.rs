//! The print dialog's buttons: every way out that is a page or a picture.

use std::rc::Rc;

use yew::prelude::*;

use super::save;
use crate::formats::export;
use crate::job::documents::{Edition, Output, Request};
use crate::platform::{documents, files, page};
use crate::session::Messages;
use crate::session::sharing::file_name;
use crate::shell::parts::controls::{button, group, row, task};
use crate::shell::parts::dropdown::dropdown;

const LABELS: [&str; 6] =
    ["Print", "Save PDF", "Save SVG", "Save PNG", "Copy as picture", "Copy as table"];
/// Those after these are in a menu.
const LEADING: usize = 2;
/// Safari allows a copy only during its click, so these last ones do not wait if they need not.
const FIRST_COPY: usize = 4;

/// `edition` is `None` while the pages are being set. A press then waits for them, since the press
/// itself may be what finished a change of option. `on_out` hears of whatever goes out.
#[hook]
pub fn use_ways_out(
    edition: Option<Rc<Edition>>,
    has_failed: bool,
    outcome: &UseStateHandle<Messages>,
    on_out: Callback<Rc<Edition>>,
) -> Html {
    let pressed = use_state(|| None::<usize>);
    let actions = edition.map(|edition| {
        actions(Rc::clone(&edition), outcome).map(|action| {
            let (edition, on_out) = (Rc::clone(&edition), on_out.clone());
            action.reform(move |()| on_out.emit(Rc::clone(&edition)))
        })
    });
    use_effect_with((*pressed, actions.is_some(), has_failed), {
        let (pressed, actions, outcome) = (pressed.setter(), actions.clone(), outcome.setter());
        move |&(waiting, ..)| {
            let Some(index) = waiting else { return };
            let wait = "Waiting for the pages…".to_owned();
            let is_waiting = actions.is_none() && !has_failed;
            outcome.set(Messages::notices(Vec::from_iter(is_waiting.then_some(wait))));
            if !is_waiting {
                pressed.set(None);
                actions.inspect(|actions| actions[index].emit(()));
            }
        }
    });
    let mut buttons = LABELS.into_iter().enumerate().map(|(index, label)| {
        let pressed = pressed.setter();
        let in_turn = Callback::from(move |()| {
            page::finish_typing();
            pressed.set(Some(index));
        });
        let at_once = actions.as_ref().filter(|_| index >= FIRST_COPY).map(|it| it[index].clone());
        let way = button(label, at_once.unwrap_or(in_turn)).enabled(!has_failed);
        if index == 0 { way.icon("print").primary() } else { way }.html()
    });
    let leading = group(buttons.by_ref().take(LEADING));
    row([leading, dropdown("More", None, buttons)])
}

/// What each of the ways out does, in their order.
fn actions(edition: Rc<Edition>, outcome: &UseStateHandle<Messages>) -> [Callback<()>; 6] {
    let saves = |output| {
        let edition = Rc::clone(&edition);
        task(outcome, move || save((*edition).clone(), output))
    };
    let picture = {
        let edition = Rc::clone(&edition);
        move || {
            let order = Request::Picture((*edition).clone());
            async move { files::picture(&documents::ask(&order).await?.bytes).await }
        }
    };
    let name = file_name(&edition.puzzles[0].full_name(), "png");
    let save_picture = task(outcome, {
        let picture = picture.clone();
        move || {
            let (drawing, name) = (picture(), name.clone());
            async move {
                files::download(&name, &drawing.await?);
                Ok(vec![format!("Saved the first page as {name}.")])
            }
        }
    });
    let copy_picture = task(outcome, move || {
        let copying = files::copy_picture(picture());
        async move { copying.await.map(|()| vec!["Copied the first page as a picture.".into()]) }
    });
    let copy_table = task(outcome, {
        let edition = Rc::clone(&edition);
        move || {
            let export::Table { tab_separated, html } = export::table(&edition.puzzles[0]);
            async move {
                let forms = [(tab_separated, "text/plain"), (html, "text/html")]
                    .map(|(it, kind)| (kind, files::blob(&it.into(), kind)));
                files::copy(&forms.each_ref().map(|(kind, blob)| (*kind, blob.as_ref()))).await?;
                Ok(vec!["Copied the grid as a table.".into()])
            }
        }
    });
    let print = Callback::from(|()| page::print());
    [print, saves(Output::Pdf), saves(Output::Svg), save_picture, copy_picture, copy_table]
}
