//! Photographing a puzzle.

mod framing;
mod pattern;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, PictureTool};
use crate::kinds::Puzzle;
use crate::platform::page;
use crate::session::photo::Photo;
use crate::session::{Event, Messages};
use crate::shell::parts::controls::{aside, camera, group, picture_picker, tag, when};
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::start::start_panel;
use crate::shell::tool_page::{Purpose, Shell, ToolPage};
use crate::tools::solve_search::{self, SolveTool};

const NOT_A_PICTURE: &str =
    "That is text, and this page takes a picture. For text, choose what to solve or make first.";

type Tool = Handle<PictureTool>;

impl ToolPage for PictureTool {
    const ROUTE: &str = "picture";
    const PURPOSE: Purpose = Purpose::Solve;
    const NAME: &str = "Photograph a puzzle";
    const BLURB: &str = "Reads a word search or a crossword";
    const PICTURE: &str = "##.##/#...#/photo/#...#/##.##";

    fn view(tool: &Tool, shell: &Shell) -> Html {
        html! { <PicturePage tool={tool.clone()} shell={Same(Rc::new(shell.clone()))} /> }
    }

    fn take_text(tool: &Tool, _: String, _: Vec<String>) {
        tool.send(Event::Tell(Messages::error(NOT_A_PICTURE)));
    }

    fn take_photo(tool: &Tool, photo: &Rc<Photo>) -> bool {
        tool.act(Action::Take(Rc::clone(photo)));
        true
    }

    fn take_copy(_: &Tool, _: &Puzzle, _: Vec<String>) -> bool {
        false
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    tool: Tool,
    shell: Same<Shell>,
}

#[component]
fn PicturePage(Props { tool, shell }: &Props) -> Html {
    let (to_solver, done) = (shell.hand_to::<SolveTool>(), tool.does(Action::HandedOver));
    use_effect_with(tool.search.clone().map(Same), move |search| {
        if let Some(Same(scan)) = search {
            to_solver.emit(solve_search::Action::Scanned(Rc::clone(scan)));
            done.emit(());
        }
    });
    let on_file = shell.on_file();
    if let Some(framing) = &tool.framing {
        return framing::view(tool, framing, &on_file);
    }
    match tool.session.work.crossword() {
        Some(crossword) => pattern::view(tool, shell, crossword),
        None => start_panel(
            tool,
            [
                tag("div", "ways first", [ways_in(&on_file)]),
                aside(
                    "Or drop or paste one. Get the whole grid in it, and a word search's list too. \
                     It is read on this device, and is neither stored nor sent.",
                ),
            ],
        ),
    }
}

fn ways_in(on_file: &Callback<File>) -> Html {
    group([when(page::has_touch_screen(), || camera(on_file)), picture_picker(on_file)])
}
