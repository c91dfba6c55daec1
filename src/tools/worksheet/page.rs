//! The page of a puzzle that is a list with no grid.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, Worksheet, WorksheetTool};
use crate::kinds::Puzzle;
use crate::lexicon::clues::Level;
use crate::session::Event;
use crate::session::drafts::Clueing;
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::session::word_table::TableEdit;
use crate::shell::other_kinds::ListUse;
use crate::shell::parts::clueing::{AddClues, use_clue_memory};
use crate::shell::parts::controls::{group, notices, setter, status, text, when};
use crate::shell::parts::credits::credits_fold;
use crate::shell::parts::hooks::with_clues;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::start::list_start;
use crate::shell::parts::toolbar::{Toolbar, new_puzzle, title_field};
use crate::shell::parts::word_table::{Source, WordTableEditor};
use crate::shell::parts::workbench::{
    actions, answers_switch, main_action, staleness, use_workbench,
};
use crate::shell::publish::Publish;
use crate::shell::tool_page::{Purpose, Shell, ToolPage, start};
use crate::text::counted;

pub type Tool<W> = Handle<WorksheetTool<W>>;

/// The first four are those of [`ToolPage`].
pub trait WorksheetPage: Worksheet {
    const ROUTE: &str;
    const NAME: &str;
    const BLURB: &str;
    const PICTURE: &str;
    /// As the other tools offer it.
    const SHORT_NAME: &str;
    const UNTITLED: &str;
    const SUBMIT: &str;
    /// What stands in place of a puzzle that lacks words.
    const WAITING: &str;

    /// The controls above the list.
    fn options(tool: &Tool<Self>) -> Html;

    /// Whether clues are printed, with these options.
    fn shows_clues(options: &Self::Options) -> bool;

    fn preview(puzzle: &Puzzle, shows_answers: bool) -> Html;
}

impl<W: WorksheetPage> ToolPage for WorksheetTool<W> {
    const ROUTE: &'static str = W::ROUTE;
    const PURPOSE: Purpose = Purpose::Make;
    const NAME: &'static str = W::NAME;
    const BLURB: &'static str = W::BLURB;
    const PICTURE: &'static str = W::PICTURE;
    const LIST_USES: &'static [ListUse<Self>] =
        &[ListUse { name: W::SHORT_NAME, action: Action::List }];

    fn view(tool: &Tool<W>, shell: &Shell) -> Html {
        html! { <Page<W> tool={tool.clone()} on_file={shell.on_file()} /> }
    }

    fn list(&self) -> Option<(&'static str, impl FnOnce() -> PuzzleList)> {
        let work = &self.session.work;
        PuzzleList::on_offer(W::SHORT_NAME, &work.table, &work.drafts, &work.credits)
    }

    fn take_text(tool: &Tool<W>, text: String, notices: Vec<String>) {
        tool.act(Action::Paste(text, notices));
    }

    fn take_copy(tool: &Tool<W>, puzzle: &Puzzle, notices: Vec<String>) -> bool {
        start(tool, W::work_of(puzzle), notices)
    }
}

#[derive(Properties, PartialEq)]
struct Props<W: WorksheetPage> {
    tool: Tool<W>,
    on_file: Callback<File>,
}

#[component]
fn Page<W: WorksheetPage>(Props { tool, on_file }: &Props<W>) -> Html {
    let (work, shows_answers) = (&tool.session.work, use_state(|| false));
    let bench = use_workbench((!work.is_blank()).then(|| tool.session.id.clone()));
    let own = Rc::clone(&use_clue_memory().clues);
    let add_clues = with_clues(
        tool.on(move |source| {
            Action::CluesCame(Clueing { source, own: Rc::clone(&own), level: Level::Adult })
        }),
        tool.sender(Event::Tell),
    );
    use_effect_with(tool.wants_clues.then(|| tool.session.id.clone()), move |bare| {
        bare.iter().for_each(|_| add_clues.emit(()))
    });
    // A list that is cleared in order to be retyped stays on screen.
    if work.is_blank() && !tool.session.can_undo() {
        let load = tool.on(|text| Action::Load(text, Vec::new()));
        return list_start(tool, W::SUBMIT, load, tool.on(Action::Topic), on_file);
    }
    let puzzle = tool.view.puzzle.as_ref();
    let on_title = tool.on(|it| Action::Table(TableEdit::Title(it)));
    let toolbar = Toolbar {
        title: title_field::<WorksheetTool<W>>(&work.table.title, W::UNTITLED, on_title),
        publish: group(puzzle.filter(|_| tool.is_current()).map(|it| publish(tool, it))),
        more: new_puzzle(tool),
    };
    let left_out = status("", notices(&tool.view.notices));
    let stage = match puzzle {
        Some(puzzle) => group([
            status("summary", format!("{}, {}.", W::KIND, counted(puzzle.size().rows, "word"))),
            left_out,
            html! {
                <div class="proof" tabindex="0" role="region" aria-label="The worksheet">
                    {W::preview(puzzle, *shows_answers)}
                </div>
            },
            actions([
                main_action("Reroll", "reroll", tool.does(Action::Reroll), None),
                answers_switch(*shows_answers, setter(&shows_answers)),
            ]),
            staleness(tool.is_current()),
        ]),
        None if tool.session.job.is_some() => status("waiting busy", "Mixing…"),
        None if tool.wants_clues && tool.session.messages.error.is_none() => {
            status("waiting busy", "Looking for clues…")
        }
        None => group([text("p", "waiting", W::WAITING), left_out]),
    };
    bench.html("gridless", toolbar.html(tool), stage, ("List and options", &|| input(tool)), &[])
}

fn input<W: WorksheetPage>(tool: &Tool<W>) -> Html {
    let work = &tool.session.work;
    let lacks_a_clue = work.table.rows.iter().any(|row| row.entry.clue.trim().is_empty());
    group([
        W::options(tool),
        when(lacks_a_clue && W::shows_clues(&work.options), || {
            let entries = Rc::new(work.table.entries());
            html! { <AddClues {entries} offers_child_level=true on_add={tool.on(Action::AddClues)} /> }
        }),
        html! {
            <WordTableEditor source={Rc::clone(work) as Source} problems={tool.view.survey.problems.clone()}
                on_edit={tool.on(Action::Table)} />
        },
        credits_fold(&work.credits, tool.on(Action::Credits)),
    ])
}

fn publish<W: WorksheetPage>(tool: &Tool<W>, puzzle: &Rc<Puzzle>) -> Html {
    let work = &tool.session.work;
    let printed = work.table.rows.iter().filter(|_| W::shows_clues(&work.options));
    let drafts = printed.filter(|row| work.drafts.contains(&row.entry.clue)).count();
    html! {
        <Publish puzzle={Same(Rc::clone(puzzle))} language={work.table.spelling().language}
            warnings={tool.view.notices.clone()} {drafts} can_play=true />
    }
}
