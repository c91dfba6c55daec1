//! The Booklet page.

mod contents;
mod form;
mod options;
mod pages;

use std::rc::Rc;

use yew::prelude::*;

use self::form::{FromMyPuzzles, form};
use self::pages::{Pages, use_pages};
use super::{Action, BookTool};
use crate::job::booklet::USUAL_COUNT;
use crate::kinds::Puzzle;
use crate::platform::page;
use crate::print::Paper;
use crate::session::booklet::Booklet;
use crate::session::records::key_of;
use crate::session::route::Route;
use crate::session::{Event, Messages, Swap, Tool as _};
use crate::shell::other_kinds::ListUse;
use crate::shell::parts::controls::{button, fold, group, row, setter, status, tag, when};
use crate::shell::parts::hooks::use_reveal;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::start::{or_else, start_panel};
use crate::shell::parts::toolbar::{Toolbar, title_field};
use crate::shell::parts::workbench::{actions, main_action, use_workbench};
use crate::shell::tool_page::{Loader, Purpose, Shell, ToolPage};
use crate::text::counted;

const NOT_FINISHED: &str = "The puzzle that you were editing has no finished grid, so the booklet \
    keeps it as it was. Your changes are in My puzzles.";

type Tool = Handle<BookTool>;

impl ToolPage for BookTool {
    const ROUTE: &str = "book";
    const PURPOSE: Purpose = Purpose::Make;
    const NAME: &str = "Puzzle booklet";
    const BLURB: &str = "Many puzzles in one PDF, with a cover and answers";
    const PICTURE: &str = ".# OW/.. LS/     /book /     ";
    const LIST_USES: &[ListUse<Self>] =
        &[ListUse { name: "Booklet", action: |list| Action::Start(Box::new(list)) }];

    async fn load(loader: &Loader) -> Result<Self, String> {
        let usual = loader.settings.print_options("", Paper::of_locale(&page::locale()));
        Ok(Self { usual_paper: usual.paper, ..Self::new(loader.session().await) })
    }

    fn view(tool: &Tool, shell: &Shell) -> Html {
        html! { <BookPage tool={tool.clone()} shell={Same(Rc::new(shell.clone()))} /> }
    }

    fn take_text(tool: &Tool, text: String, notices: Vec<String>) {
        tool.act(Action::AddList(text, notices));
    }

    /// Only a puzzle that is dropped on its own page.
    fn take_copy(tool: &Tool, puzzle: &Puzzle, notices: Vec<String>) -> bool {
        let is_open = Route::parse(&page::fragment()) == Some(Route::Tool(Self::ROUTE.into()));
        is_open.then(|| tool.act(Action::Add(vec![puzzle.clone()], notices))).is_some()
    }

    fn take_puzzles(tool: &Tool, puzzles: &[Puzzle], notices: &[String]) -> bool {
        tool.send(Event::Swap(Swap::Start(Booklet::default())));
        tool.act(Action::Add(puzzles.to_vec(), notices.to_vec()));
        true
    }
}

/// What the preview is open at.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Page(usize),
    Puzzle(usize),
}

#[component]
fn BookPage(form::Props { tool, shell }: &form::Props) -> Html {
    let (work, id) = (&tool.session.work, &tool.session.id);
    let (pages, shown) = (use_pages(work), use_state_eq(|| Shown::Page(0)));
    let bench = use_workbench((!work.items.is_empty()).then(|| id.clone()));
    use_effect_with((id.clone(), work.items.is_empty()), {
        let shown = shown.setter();
        move |_| shown.set(Shown::Page(0))
    });
    use_returned_edit(tool, shell, setter(&shown).reform(Shown::Puzzle));
    use_reveal(tool.progress().filter(|&(_, wanted)| wanted > 1).map(drop), ".making");
    // While the pages are set again, the one on show stays.
    let last_page = use_mut_ref(|| 0);
    let page = match *shown {
        Shown::Page(page) => page,
        Shown::Puzzle(place) => pages.places().get(place).map_or(*last_page.borrow(), |it| it.1),
    };
    last_page.replace(page);

    let count = counted(work.count.unwrap_or(USUAL_COUNT), "puzzle");
    let picker = html! { <FromMyPuzzles tool={tool.clone()} shell={shell.clone()} /> };
    if work.items.is_empty() {
        let make = main_action("Make the booklet", "book", form::make(tool), stop(tool));
        let brief = tag("div", "brief", [form(tool, shell)]);
        let make = tag("div", "go stack", [make, progress(tool)]);
        return start_panel(tool, [brief, make, or_else("or", [picker])]);
    }
    let remake = button("Make them all again", tool.does(Action::Remake)).icon("reroll");
    let toolbar = Toolbar {
        title: title_field::<BookTool>(&work.title, "Give it a title", tool.on(Action::Title)),
        publish: button("Print", outcome(tool, &pages, Pages::print)).icon("print").html(),
        more: group([
            button("New booklet", tool.sender(|()| Event::Swap(Swap::Start(Booklet::default()))))
                .icon("plus")
                .html(),
            remake.when(work.items.iter().any(|item| item.origin.is_some())),
        ]),
    };
    let save = outcome(tool, work, pages::save);
    let stage = group([
        pages.leaf(page, &setter(&shown).reform(Shown::Page)),
        actions([main_action("Save PDF", "file", save, stop(tool))]),
        progress(tool),
    ]);
    let input = || {
        let more = row([button(format!("Add {count}"), form::make(tool)).icon("plus").html()]);
        group([
            options::options(tool),
            when(!work.is_class_set, || {
                fold(
                    "Add more puzzles",
                    [row([picker.clone()]), tag("div", "brief", [form(tool, shell)]), more],
                )
            }),
        ])
    };
    let on_show = setter(&shown).reform(Shown::Puzzle);
    let contents = || contents::contents(tool, shell, pages.places(), &on_show);
    bench.html("booklet", toolbar.html(tool), stage, ("Options", &input), &[("Puzzles", &contents)])
}

fn stop(tool: &Tool) -> Option<Callback<()>> {
    tool.progress().map(|_| tool.does(Action::Stop))
}

fn progress(tool: &Tool) -> Html {
    group(tool.progress().map(|(made, wanted)| {
        let words = match wanted {
            1 => "Making a puzzle…".into(),
            _ => format!("Making puzzles: {made} of {wanted}…"),
        };
        let bar = html! { <progress aria-label="Puzzles made" max={wanted.to_string()} value={made.to_string()} /> };
        tag("div", "making stack", [bar, status("busy", words)])
    }))
}

/// A button's callback that runs a task on `input`, and tells how it went.
fn outcome<T: Clone + 'static, F: Future<Output = Result<Vec<String>, String>> + 'static>(
    tool: &Tool,
    input: &T,
    run: fn(T) -> F,
) -> Callback<()> {
    let (tell, input) = (tool.sender(Event::Tell), input.clone());
    Callback::from(move |()| {
        let (tell, running) = (tell.clone(), run(input.clone()));
        tell.emit(Messages::notices(vec!["Working…".into()]));
        yew::platform::spawn_local(async move {
            tell.emit(running.await.map_or_else(Messages::error, Messages::notices));
        });
    })
}

/// Takes back a puzzle that was lent to another tool, by whichever way the user has come back.
#[hook]
fn use_returned_edit(tool: &Tool, shell: &Same<Shell>, on_show: Callback<usize>) {
    let (tool, shell) = (tool.clone(), shell.clone());
    use_effect_with(key_of::<Booklet>(&tool.session.id), move |key| {
        let Some(loan) = shell.settings.loan.clone().filter(|loan| loan.lender == *key) else {
            return;
        };
        shell.end_loan();
        let place = tool.session.work.items.iter().position(|it| it.puzzle.id() == loan.ticket);
        place.into_iter().for_each(|place| on_show.emit(place));
        let take = shell.task(move |shell, ()| {
            let (tool, loan) = (tool.clone(), loan.clone());
            async move {
                let puzzle = shell.puzzle_of(&loan.copy).await?.ok_or(NOT_FINISHED)?;
                tool.act(Action::Edited(loan.ticket, Box::new(Rc::unwrap_or_clone(puzzle))));
                Ok::<_, String>(())
            }
        });
        take.emit(());
    });
}
