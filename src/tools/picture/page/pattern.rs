//! A crossword's pattern beside its picture.

use std::rc::Rc;

use yew::prelude::*;

use super::Tool;
use crate::grid::Position;
use crate::kinds::crossword::Crossword;
use crate::kinds::{Puzzle, link};
use crate::platform::page;
use crate::session::Messages;
use crate::session::route::Route;
use crate::shell::parts::comparison::{Comparison, doubts_in_words};
use crate::shell::parts::controls::{aside, button, group, status, tag};
use crate::shell::parts::grid::CellView;
use crate::shell::parts::machine::Same;
use crate::shell::parts::toolbar::{Toolbar, new_puzzle, title_field};
use crate::shell::parts::workbench::actions;
use crate::shell::tool_page::Shell;
use crate::text::counted;
use crate::tools::picture::{Action, PictureTool};

const INVITATION: &str = "Tap a cell to add or clear a block.";

pub fn view(tool: &Tool, shell: &Shell, crossword: Crossword) -> Html {
    let (work, size) = (&tool.session.work, crossword.grid.size());
    let toolbar = Toolbar {
        title: title_field::<PictureTool>(&work.title, "Crossword", tool.on(Action::Title)),
        publish: Html::default(),
        more: new_puzzle(tool),
    };
    let summary = format!(
        "{size}, with {}. {}",
        counted(crossword.clues.len(), "answer"),
        doubts_in_words(work.doubtful.len(), "cell")
    );
    let (grid, numbers) = (crossword.grid.clone(), crossword.numbers());
    let cell = move |at: Position| CellView::of(&grid[at], "", numbers.get(&at).copied());
    let choices = {
        let tool = tool.clone();
        move |at| match tool.session.work.doubtful.contains(&at) {
            true => button("It is right", tool.does(Action::Confirm(at))).html(),
            false => aside(INVITATION),
        }
    };
    let comparison = html! {
        <Comparison key={tool.session.id.clone()} name="Crossword" {size} cell={Callback::from(cell)}
            scan={tool.scan().cloned().map(Same)} doubtful={work.doubtful.clone()} choices={Callback::from(choices)}
            invitation={INVITATION} on_press={tool.on(Action::ToggleBlock)} on_reframe={tool.on(Action::Reframe)} />
    };
    let puzzle = Rc::new(Puzzle::Crossword(crossword));
    let opens = |open: fn(&Shell, &Puzzle)| {
        let (shell, puzzle) = (shell.clone(), Rc::clone(&puzzle));
        Callback::from(move |()| open(&shell, &puzzle))
    };
    let buttons = [
        button("Play", opens(play)).icon("play").class("main primary").html(),
        button("Fill with words", opens(|shell, it| shell.edit_copy(it, Vec::new())))
            .icon("pencil")
            .html(),
    ];
    let stage = [status("summary", summary), group([comparison]), actions(buttons)];
    let bench = tag("div", "workbench checking", [tag("section", "stage stack", stage)]);
    html! { <div key="pattern">{toolbar.html(tool)}{bench}</div> }
}

fn play(shell: &Shell, puzzle: &Puzzle) {
    match link::write(puzzle) {
        Ok(payload) => page::go_to(&Route::Play(payload).to_string()),
        Err(error) => shell.tell(Messages::error(error)),
    }
}
