//! Playing a shared puzzle, in the app or in a file of its own.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::confirmed::confirmed;
use super::parts::controls::{aside, button, error, group, icon, sets, status, tag, text, when};
use super::parts::dialog::Dialog;
use super::parts::dropdown::dropdown;
use super::parts::hooks::use_progress;
use super::parts::machine::{Handle, Same, use_machine};
use super::timer::{Timer, clock};
use crate::kinds::{Info, Puzzle};
use crate::platform::page;
use crate::session::play::{Action, Played, Player};
use crate::session::records::Saved;

const TIMER_HIDDEN: &str = "gridwright-timer-hidden";

pub trait Playable {
    /// The grid and the controls that a solver works with.
    fn game(&self, player: Handle<Player>) -> Html;

    /// Its own buttons for the toolbar.
    fn commands(&self, _player: Handle<Player>) -> Html {
        Html::default()
    }

    /// What to say to a solver who has finished it.
    fn finish(&self, player: &Player) -> Option<String>;
}

/// The controls that depend on where the puzzle is being played.
#[derive(Default)]
pub struct Commands {
    pub back: Html,
    pub publish: Html,
    pub more: Html,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub payload: String,
    pub actions: Callback<Rc<Puzzle>, Commands>,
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
    actions: Callback<Rc<Puzzle>, Commands>,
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
    let (finish, hides_timer) =
        (player.puzzle.finish(&player), use_state(|| page::flag(TIMER_HIDDEN)));
    let is_celebrating = use_state_eq(|| false);
    // Only the move that finishes it is celebrated, and not progress that is read back from storage.
    use_effect_with(finish.is_some(), {
        let (is_celebrating, has_moved) = (is_celebrating.setter(), player.has_moved);
        move |&is_finished| is_celebrating.set(is_finished && has_moved)
    });
    let Commands { back, publish, more } = actions.emit(Rc::clone(&player.puzzle));
    let is_hidden = *hides_timer;
    let switch_timer =
        sets(&hides_timer, !is_hidden).reform(move |()| page::set_flag(TIMER_HIDDEN, !is_hidden));
    let timer = html! {
        <Timer seconds={player.played.seconds} is_running={finish.is_none()} {is_hidden} on_time={player.on(Action::Time)} />
    };
    let more = dropdown(
        "More",
        Some("more"),
        [
            button(if is_hidden { "Show the timer" } else { "Hide the timer" }, switch_timer)
                .icon("timer")
                .html(),
            more,
            when(!player.played.is_blank(), || {
                confirmed("Start again", "Erase my progress", player.does(Action::StartAgain))
            }),
        ],
    );
    let title =
        tag("div", "title", [back, tag("div", "", [text("h1", "", player.puzzle.name()), timer])]);
    let commands = tag("div", "commands", [player.puzzle.commands(player.clone()), publish, more]);
    let celebration = finish.filter(|_| *is_celebrating).map(|verdict| {
        let time = when(!is_hidden, || text("p", "time", clock(player.played.seconds)));
        html! {
            <Dialog title="Finished" class="finish" on_close={sets(&is_celebrating, false)}>
                {icon("trophy")}{status("praise", verdict)}{time}
            </Dialog>
        }
    });
    tag(
        "div",
        "play",
        [
            tag("div", "top", [tag("div", "toolbar", [title, commands])]),
            player.puzzle.game(player.clone()),
            tag(
                "div",
                "about stack",
                [when(!notes.is_empty(), || text("p", "notes", notes)), aside(byline.join(" · "))],
            ),
            group(celebration),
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
    let print = || button("Print", Callback::from(|()| page::print())).icon("print").html();
    let actions = Callback::from(move |_| Commands { publish: print(), ..Commands::default() });
    group([
        tag("main", "", [html! { <PlayPage payload={props.payload.clone()} {actions} /> }]),
        text("footer", "", "Made with Gridwright. To edit a copy, drop this file on the app."),
    ])
}
