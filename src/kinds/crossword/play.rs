//! Playing a crossword.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use crate::formats::export::clue_list::{ListedClue, listed_clues};
use crate::grid::{Axis, Position};
use crate::platform::page;
use crate::session::play::{Action, Move, Player, Scope, Solver};
use crate::shell::parts::controls::{aside, button, group, heading, row, status, tag, text};
use crate::shell::parts::grid::{CellView, GridEvent, GridView};
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Handle;
use crate::shell::play::{Playable, PlayerProps, columns};

const GRID: &str = "play-grid";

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
fn moves(player: &Handle<Player>, step: Move) -> Callback<()> {
    player.does(Action::Move(step)).reform(|()| page::focus(GRID))
}

impl Playable for super::Crossword {
    fn game(&self, player: Handle<Player>) -> Html {
        html! { <CrosswordGame {player} /> }
    }
}

#[component]
pub fn CrosswordGame(PlayerProps { player }: &PlayerProps) -> Html {
    let keyboard_height = use_keyboard_height();
    use_effect_with((), |()| {
        if !page::has_touch_screen() {
            page::focus(GRID);
        }
    });
    let solver = player.solver.as_ref().expect("a crossword has a solver");
    let clues = use_memo((), |()| listed_clues(&solver.crossword));
    let current = solver.clue().map(|clue| clue.slot).or(solver.slot().map(|slot| slot.name));
    use_effect_with(current, |_| page::show_pressed_in(".clue-lists"));
    let clue = clues.iter().find(|clue| Some(clue.name) == current);
    // In a fill-in puzzle, the words of the right length stand for the clue.
    let bank = solver.slot().and_then(|slot| solver.bank.line(slot.segment.len));
    let context = clue.map(|clue| match bank.filter(|_| clue.text.is_empty()) {
        Some(words) => format!("{}. {words}", clue.name),
        None => format!("{}. {}", clue.name, clue.with_enumeration()),
    });
    let context = context.unwrap_or_default();
    let clue_bar = html! {
        <div class="clue-bar" style={format!("--keyboard:{keyboard_height}px")} onmousedown={|it: MouseEvent| it.prevent_default()}>
            {button("‹", moves(player, Move::NextClue { backwards: true })).class("icon").named("Previous clue").html()}
            {text("p", "", &context)}
            {button("›", moves(player, Move::NextClue { backwards: false })).class("icon").named("Next clue").html()}
        </div>
    };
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
        [clue_bar, grid(player, solver, context), outcome(player, solver), helpers(player, solver)],
        lists,
    )
}

fn grid(player: &Handle<Player>, solver: &Solver, context: String) -> Html {
    let (numbers, word) = (solver.crossword.numbers(), solver.word_cells());
    let (state, played) = (solver.clone(), Rc::clone(&player.played));
    let cell = move |at: Position| {
        CellView::of(&state.crossword.grid[at], state.entry(&played, at), numbers.get(&at).copied())
            .marked("in-word", word.contains(&at))
            .marked("revealed", played.revealed.contains(&at))
            .marked("wrong", state.wrong.contains(&at))
    };
    let player = player.clone();
    let on = Callback::from(move |event| {
        player.act(Action::Move(match event {
            GridEvent::Tap(position) => Move::Tap(position),
            GridEvent::Text(typed) => Move::Type(typed),
            GridEvent::Arrow { direction, .. } => Move::Arrow(direction),
            GridEvent::Tab { backwards } => Move::NextClue { backwards },
            GridEvent::Enter => Move::NextClue { backwards: false },
            GridEvent::Backspace | GridEvent::Delete => Move::Backspace,
            GridEvent::Drag { .. } | GridEvent::Escape => return,
        }));
    });
    html! {
        <GridView id={GRID} name="Crossword" class="dense" size={solver.crossword.grid.size()} cell={Callback::from(cell)}
            cursor={solver.cursor.position} {on} {context} takes_letters=true takes_tab=true />
    }
}

fn outcome(player: &Handle<Player>, solver: &Solver) -> Html {
    let played = &player.played;
    match (solver.is_full(played), solver.crossword.is_filled()) {
        _ if solver.is_solved(played) && played.revealed.is_empty() => {
            status("remark solved", "Solved, with no help. Well done!")
        }
        _ if solver.is_solved(played) => status("remark solved", "Solved!"),
        _ if !solver.remark.is_empty() => status("remark", &solver.remark),
        (true, true) => status("remark", "The grid is full, but something is not right yet."),
        (true, false) => status(
            "remark solved",
            "The grid is full. This puzzle came without answers to check it by.",
        ),
        (false, _) => status("remark", ""),
    }
}

fn helpers(player: &Handle<Player>, solver: &Solver) -> Html {
    let scopes = |verb: &'static str, step: fn(Scope) -> Move| {
        let buttons = [(Scope::Letter, "letter"), (Scope::Word, "word"), (Scope::All, "all")].map(
            |(scope, label)| {
                button(label, moves(player, step(scope))).named(format!("{verb} {label}")).html()
            },
        );
        row([text("span", "aside", verb), tag("div", "choice", buttons)])
    };
    let letters = solver
        .special_letters()
        .into_iter()
        .map(|it| button(&it, moves(player, Move::Type(it.clone()))).class("square").html());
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
                match crossword.is_filled() {
                    true => group([scopes("Check", Move::Check), scopes("Reveal", Move::Reveal)]),
                    false => aside("This puzzle came without its answers."),
                },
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
