//! Playing a shared puzzle, in the app or in a file of its own.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::confirmed::confirmed;
use super::parts::controls::{aside, button, error, group, row, tag, text};
use super::parts::hooks::use_progress;
use super::parts::machine::{Handle, Same, use_machine};
use crate::kinds::{Info, Puzzle};
use crate::platform::page;
use crate::session::play::{Action, Played, Player};
use crate::session::records::Saved;

pub trait Playable {
    /// The grid and the controls that a solver works with.
    fn game(&self, player: Handle<Player>) -> Html;
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub payload: String,
    /// The buttons that depend on where the puzzle is being played.
    pub actions: Callback<Rc<Puzzle>, Html>,
}

#[component]
pub fn PlayPage(Props { payload, actions }: &Props) -> Html {
    let opened = use_memo(payload.clone(), |payload| Player::open(payload).map(Rc::new));
    match &*opened {
        Ok(player) => {
            html! { <><Game key={payload.clone()} start={Same(Rc::clone(player))} {actions} /></> }
        }
        Err(refusal) => tag(
            "div",
            "page stack",
            [text("h1", "", "This puzzle cannot be opened"), error(Some(refusal))],
        ),
    }
}

#[derive(Properties, PartialEq)]
struct GameProps {
    start: Same<Player>,
    actions: Callback<Rc<Puzzle>, Html>,
}

#[derive(Properties, PartialEq)]
pub struct PlayerProps {
    pub player: Handle<Player>,
}

#[component]
fn Game(GameProps { start, actions }: &GameProps) -> Html {
    let player = use_machine(|| (**start).clone());
    let id = use_memo((), |()| Played::id_of(&player.played.payload));
    use_progress(Some((*id).clone()), Rc::clone(&player.played), player.on(Action::Stored));
    let Info { author, copyright, notes, .. } = player.puzzle.info();
    let notes = player.solver.as_ref().map_or_else(|| notes.clone(), |it| it.bank.after(notes));
    let byline: Vec<_> =
        [author, copyright].into_iter().filter(|it| !it.is_empty()).map(String::as_str).collect();
    let board = player.puzzle.game(player.clone());
    let again = if player.played.is_blank() {
        Html::default()
    } else {
        confirmed("Start again", "Erase my progress", player.does(Action::StartAgain))
    };
    tag(
        "div",
        "play stack",
        [
            tag(
                "div",
                "spread",
                [
                    tag(
                        "div",
                        "",
                        [text("h1", "", player.puzzle.name()), aside(byline.join(" · "))],
                    ),
                    row([actions.emit(Rc::clone(&player.puzzle))]),
                ],
            ),
            if notes.is_empty() { Html::default() } else { text("p", "notes", notes) },
            board,
            // Above the grid, it would move the cells on appearing with the first letter.
            row([again]),
        ],
    )
}

/// A grid with its controls, and beside it the clues or words.
pub fn columns(
    stage: impl IntoIterator<Item = Html>,
    side: impl IntoIterator<Item = Html>,
) -> Html {
    tag("div", "columns", [tag("div", "stage stack", stage), tag("div", "side", side)])
}

/// Runs the player of a shared file, whose pages are already in it for printing.
pub fn start_player() {
    let payload =
        page::element("shared-puzzle").and_then(|it| it.text_content()).unwrap_or_default();
    yew::Renderer::<SharedFile>::with_root_and_props(page::root(), SharedFileProps { payload })
        .render();
}

#[derive(Properties, PartialEq)]
struct SharedFileProps {
    payload: String,
}

#[component]
fn SharedFile(props: &SharedFileProps) -> Html {
    let actions = Callback::from(|_| button("Print", Callback::from(|()| page::print())).html());
    group([
        tag("main", "", [html! { <PlayPage payload={props.payload.clone()} {actions} /> }]),
        text("footer", "", "Made with Gridwright. To edit a copy, drop this file on the app."),
    ])
}
