//! The booklet's puzzles in order, each with what can be done to it.

use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Tool};
use crate::job::booklet::Recipe;
use crate::platform::{pacing, page};
use crate::session::Messages;
use crate::shell::parts::controls::{button, group, icon_button, row, tag, text};
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Same;
use crate::shell::parts::thumbnail::thumbnail;
use crate::shell::tool_page::Shell;

/// `printed` has each puzzle's number and page, if they are known. `on_show` takes the place of a
/// puzzle whose page is wanted.
pub fn contents(
    tool: &Tool,
    shell: &Same<Shell>,
    printed: &[(usize, usize)],
    on_show: &Callback<usize>,
) -> Html {
    let (tool, shell, on_show) = (tool.clone(), shell.clone(), on_show.clone());
    let count = tool.session.work.items.len();
    // A puzzle may be printed out of its turn, to fill a page.
    let mut order = Vec::from_iter(0..count);
    for (place, &(number, _)) in printed.iter().enumerate().filter(|_| printed.len() == count) {
        order[number - 1] = place;
    }
    let order: Rc<[usize]> = order.into();
    long_list("ol", "contents", count, move |turn| line(&tool, &shell, &on_show, &order, turn))
}

fn line(
    tool: &Tool,
    shell: &Same<Shell>,
    on_show: &Callback<usize>,
    order: &Rc<[usize]>,
    turn: usize,
) -> Html {
    let (place, number) = (order[turn], turn + 1);
    let items = &tool.session.work.items;
    let item = &items[place];
    let (puzzle, name) = (item.puzzle.clone(), format!("{number}. {}", item.puzzle.name()));
    // The preview turns to whichever puzzle was last touched.
    let does = |act: Callback<()>, ends_at: usize| {
        let on_show = on_show.clone();
        Callback::from(move |()| {
            act.emit(());
            on_show.emit(ends_at);
        })
    };
    let shift = |icon, way: &'static str, to: Option<usize>| {
        let to = to.filter(|&to| to < items.len());
        let at = to.unwrap_or(turn);
        let order = Rc::clone(order);
        let arrange = tool.on(move |()| {
            let mut order = order.to_vec();
            order.swap(turn, at);
            Action::Arrange(order)
        });
        let moves = does(arrange, at);
        let press = Callback::from(move |()| {
            moves.emit(());
            // The focus goes with the puzzle, so that Enter moves it again.
            let button = format!(".contents > :nth-child({}) [aria-label^='Move {way}']", at + 1);
            pacing::in_turn(move || page::focus_first(&[&button]));
        });
        icon_button(icon, format!("Move {way}: {name}"), press).enabled(to.is_some()).html()
    };
    let link = |label: &'static str, press| {
        button(label, press).class("link").named(format!("{label} {name}"))
    };
    let edit = Callback::from({
        let (shell, puzzle) = (shell.clone(), puzzle.clone());
        move |()| {
            let label = format!("puzzle {number} of your booklet");
            if shell.lend(&puzzle, puzzle.id(), label).is_none() {
                shell.tell(Messages::error("No tool can edit this puzzle without its answers."));
            }
        }
    });
    let show = on_show.reform(move |()| {
        pacing::in_turn(|| page::reveal(".leaf"));
        place
    });
    let label = group([
        thumbnail(&puzzle.thumbnail()),
        tag(
            "span",
            "",
            [text("strong", "", &name), text("small", "", Recipe::of(&puzzle).label())],
        ),
    ]);
    tag(
        "li",
        "",
        [
            button(label, show).class("entry").html(),
            row([
                link("Reroll", does(tool.does(Action::Reroll(place)), place))
                    .when(tool.can_reroll(item)),
                link("Edit", edit).html(),
                link("Remove", tool.does(Action::Remove(place))).html(),
            ]),
            tag(
                "div",
                "shifts",
                [shift("up", "up", turn.checked_sub(1)), shift("down", "down", Some(turn + 1))],
            ),
        ],
    )
}
