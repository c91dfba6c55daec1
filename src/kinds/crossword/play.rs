//! Playing a crossword.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::keys::key_rows;
use crate::formats::export::clue_list::{ListedClue, listed_clues};
use crate::grid::{Axis, Position};
use crate::platform::page;
use crate::session::play::{Action, Move, Player, Scope, Solver};
use crate::shell::parts::controls::{
    aside, button, group, heading, icon_button, sets, status, tag, text, when,
};
use crate::shell::parts::dropdown::dropdown;
use crate::shell::parts::grid::{CellView, GridEvent, GridView, Ground};
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Handle;
use crate::shell::play::{Playable, PlayerProps, columns};

pub const GRID: &str = "play-grid";

/// How far up the clue must sit to clear a phone's keyboard, where that covers the page.
#[hook]
fn use_keyboard_height() -> f64 {
    let height = use_state_eq(|| 0.0);
    use_effect_with((), {
        let height = height.setter();
        move |()| {
            let listeners = gloo::utils::window().visual_viewport().map(|viewport| {
                ["resize", "scroll"].map(|event| {
                    let height = height.clone();
                    EventListener::new(&viewport, event, move |_| {
                        height.set(page::keyboard_height())
                    })
                })
            });
            move || drop(listeners)
        }
    });
    *height
}

/// A button's move, after which typing goes to the grid again.
pub fn moves(player: &Handle<Player>, step: Move) -> Callback<()> {
    player.does(Action::Move(step)).reform(|()| page::focus(GRID))
}

impl Playable for super::Crossword {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <CrosswordGame {player} /> }
    }

    fn commands(&self, player: Handle<Player>) -> Html {
        let Some(solver) = &player.solver else { return Html::default() };
        let scopes = |verb: &'static str, step: fn(Scope) -> Move| {
            let scopes = [(Scope::Letter, "letter"), (Scope::Word, "word"), (Scope::All, "all")];
            group(scopes.map(|(scope, label)| {
                button(format!("{verb} {label}"), moves(&player, step(scope))).html()
            }))
        };
        let pencil = button("Pencil", moves(&player, Move::Pencil(!solver.is_pencil)));
        let help = || {
            dropdown(
                "Check",
                Some("check"),
                [scopes("Check", Move::Check), tag("hr", "", []), scopes("Reveal", Move::Reveal)],
            )
        };
        group([
            pencil.icon("pencil").pressed(solver.is_pencil).html(),
            when(solver.crossword.is_filled(), help),
        ])
    }

    fn finish(&self, player: &Player) -> Option<String> {
        let (solver, played) = (player.solver.as_ref()?, &player.played);
        let verdict = if played.revealed.is_empty() && !played.was_corrected {
            "Solved, with no help. Well done!"
        } else {
            "Solved!"
        };
        solver.is_solved(played).then(|| verdict.into())
    }
}

/// The bar that says where the solver is, with a keyboard on a touch screen, and whether it has one.
/// Its arrows go to the next `unit`. A key whose letter `is_used` is dimmed.
#[hook]
pub fn use_dock(
    player: &Handle<Player>,
    unit: &str,
    context: &str,
    is_used: &dyn Fn(&str) -> bool,
) -> (Html, bool) {
    let keyboard_height = use_keyboard_height();
    let solver = player.solver.as_ref().expect("a grid to write in has a solver");
    let (keys, wants_own_keys) =
        (use_memo((), |()| key_rows(&solver.crossword)), use_state(|| false));
    let keys = keys.as_deref().filter(|_| page::has_touch_screen());
    let has_keys = keys.is_some() && !*wants_own_keys;
    use_effect_with(has_keys, |_| page::focus(GRID));
    let step = |icon, way, backwards| {
        icon_button(icon, format!("{way} {unit}"), moves(player, Move::NextClue { backwards }))
            .html()
    };
    let switch =
        icon_button("keyboard", "Switch keyboards", sets(&wants_own_keys, !*wants_own_keys));
    let (switch, keys) = match keys {
        Some(keys) if has_keys => {
            (Html::default(), keyboard(player, keys, switch.class("key").html(), is_used))
        }
        Some(_) => (switch.html(), Html::default()),
        None => Default::default(),
    };
    let bar = [
        step("left", "Previous", true),
        text("p", "", context),
        switch,
        step("right", "Next", false),
    ];
    let dock = html! {
        <div class="dock" style={format!("--keyboard:{keyboard_height}px")} onmousedown={|it: MouseEvent| it.prevent_default()}>
            {outcome(player, solver)}
            {tag("div", "clue-bar", bar)}
            {keys}
        </div>
    };
    (dock, has_keys)
}

#[component]
pub fn CrosswordGame(PlayerProps { player }: &PlayerProps) -> Html {
    let solver = player.solver.as_ref().expect("a crossword has a solver");
    let clues = use_memo((), |()| listed_clues(&solver.crossword));
    let current = solver.clue().map(|clue| clue.slot).or(solver.slot().map(|slot| slot.name));
    use_effect_with(current, |_| page::show_in(".clue-lists", ".entry[aria-pressed=true]"));
    let clue = clues.iter().find(|clue| Some(clue.name) == current);
    // In a fill-in puzzle, the words of the right length stand for the clue.
    let bank = solver.slot().and_then(|slot| solver.bank.line(slot.segment.len));
    let context = clue.map(|clue| match bank.filter(|_| clue.text.is_empty()) {
        Some(words) => format!("{}. {words}", clue.name),
        None => format!("{}. {}", clue.name, clue.with_enumeration()),
    });
    let context = context.unwrap_or_default();
    let (clue_bar, has_keys) = use_dock(player, "clue", &context, &|_| false);
    let lists = Axis::BOTH.map(|axis| {
        let on_axis: Vec<_> =
            (0..clues.len()).filter(|&index| clues[index].name.axis == axis).collect();
        let (player, clues) = (player.clone(), Rc::clone(&clues));
        let list = long_list("ul", "clues", on_axis.len(), move |at| {
            listed(&player, &clues[on_axis[at]], Some(clues[on_axis[at]].name) == current)
        });
        tag("div", "", [heading(axis.to_string()), list])
    });
    let lists = solver
        .crossword
        .has_clues()
        .then(|| html! { <div class="clue-lists">{group(lists)}</div> });
    columns(
        [clue_bar, grid(player, solver, context, has_keys), helpers(player, solver, has_keys)],
        lists,
    )
}

fn keyboard(
    player: &Handle<Player>,
    rows: &[Vec<String>],
    switch: Html,
    is_used: &dyn Fn(&str) -> bool,
) -> Html {
    let key = |letter: &String| {
        let key = button(letter, player.does(Action::Move(Move::Type(letter.clone()))));
        key.class(if is_used(letter) { "key used" } else { "key" }).html()
    };
    let erase = icon_button("erase", "Delete a letter", player.does(Action::Move(Move::Backspace)))
        .class("key")
        .html();
    let rows = rows.iter().enumerate().map(|(index, letters)| {
        let [first, last] = if index + 1 == rows.len() {
            [switch.clone(), erase.clone()]
        } else {
            Default::default()
        };
        tag("div", "", [first, group(letters.iter().map(key)), last])
    });
    html! { <div class="letter-keys" role="group" aria-label="Keyboard">{for rows}</div> }
}

/// How each cell looks as it is being solved, apart from its number.
pub fn solver_cell(player: &Handle<Player>) -> impl Fn(Position) -> CellView + use<> {
    let solver = player.solver.clone().expect("a grid to write in has a solver");
    let (word, played) = (solver.word_cells(), Rc::clone(&player.played));
    move |at| {
        CellView::of(&solver.crossword.grid[at], solver.entry(&played, at), None)
            .marked("in-word", word.contains(&at))
            .marked("in-pencil", played.pencilled.contains(&at))
            .marked("revealed", played.revealed.contains(&at))
            .marked("wrong", solver.wrong.contains(&at))
    }
}

pub fn grid_events(player: &Handle<Player>) -> Callback<GridEvent> {
    let player = player.clone();
    Callback::from(move |event| {
        player.act(Action::Move(match event {
            GridEvent::Tap(position) => Move::Tap(position),
            GridEvent::Text(typed) => Move::Type(typed),
            GridEvent::Arrow { direction, .. } => Move::Arrow(direction),
            GridEvent::Tab { backwards } => Move::NextClue { backwards },
            GridEvent::Enter => Move::NextClue { backwards: false },
            GridEvent::Backspace | GridEvent::Delete => Move::Backspace,
            GridEvent::Drag { .. } | GridEvent::Escape => return,
        }));
    })
}

fn grid(player: &Handle<Player>, solver: &Solver, context: String, has_keys: bool) -> Html {
    let (numbers, view) = (solver.crossword.numbers(), solver_cell(player));
    let cell = move |at: Position| {
        let is_light = |it: &CellView| it.ground == Ground::Light;
        let view = view(at);
        CellView { number: numbers.get(&at).copied().filter(|_| is_light(&view)), ..view }
    };
    html! {
        <GridView id={GRID} name="Crossword" class="dense" size={solver.crossword.grid.size()} cell={Callback::from(cell)}
            cursor={solver.cursor.position} on={grid_events(player)} {context} takes_letters={!has_keys} takes_tab=true />
    }
}

fn outcome(player: &Handle<Player>, solver: &Solver) -> Html {
    let played = &player.played;
    let remark = match (solver.is_full(played), solver.crossword.is_filled()) {
        _ if solver.is_solved(played) => "Solved!",
        _ if !solver.remark.is_empty() => &solver.remark,
        (true, true) => "The grid is full, but something is not right yet.",
        (true, false) => "The grid is full. This puzzle came without answers to check it by.",
        (false, _) => "",
    };
    status("outcome", when(!remark.is_empty(), || remark.into()))
}

fn helpers(player: &Handle<Player>, solver: &Solver, has_keys: bool) -> Html {
    let letters = solver.special_letters().into_iter().filter(|_| !has_keys);
    let letters =
        letters.map(|it| button(&it, moves(player, Move::Type(it.clone()))).class("square").html());
    let crossword = &solver.crossword;
    let may_have_rebus = !crossword.is_filled()
        || crossword.lights().any(|(_, it)| crate::text::Letter::of_cell(&it.solution).is_rebus());
    let several = button(
        "Several letters in a cell",
        moves(player, Move::SeveralLetters(!solver.takes_several)),
    );
    group([
        tag("div", "row actions", letters.take(40)),
        tag(
            "div",
            "row actions",
            [
                when(!crossword.is_filled(), || aside("This puzzle came without its answers.")),
                several.small().pressed(solver.takes_several).when(may_have_rebus),
            ],
        ),
    ])
}

fn listed(player: &Handle<Player>, clue: &ListedClue, is_current: bool) -> Html {
    let solver = player.solver.as_ref().expect("a crossword has a solver");
    let is_done = clue
        .segment
        .is_some_and(|it| it.positions().all(|at| !solver.entry(&player.played, at).is_empty()));
    let label = group([
        text("b", "", clue.name.number),
        text("span", if is_done { "done" } else { "" }, clue.with_enumeration()),
    ]);
    tag(
        "li",
        "",
        [button(label, moves(player, Move::GoTo(clue.name)))
            .class("entry")
            .pressed(is_current)
            .html()],
    )
}
