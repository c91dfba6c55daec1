//! Making a word search.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, MakeTool};
use crate::engines::word_search::Difficulty;
use crate::grid::{Direction, Shape};
use crate::kinds::Puzzle;
use crate::kinds::word_search::HiddenWord;
use crate::kinds::word_search::view::{Mode, SearchView, use_search_view};
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::session::word_table::TableEdit;
use crate::shell::other_kinds::ListUse;
use crate::shell::parts::clueing::AddClues;
use crate::shell::parts::controls::{
    button, checkbox, choice, field, fold, group, menu, notices, row, setter, status, tag, text,
    when,
};
use crate::shell::parts::credits::credits_fold;
use crate::shell::parts::long_list::left_out_list;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::start::list_start;
use crate::shell::parts::toolbar::{Toolbar, new_puzzle, title_field};
use crate::shell::parts::word_table::{Source, WordTableEditor};
use crate::shell::parts::workbench::{
    Panel, actions, answers_switch, main_action, size_fields, staleness, use_workbench,
};
use crate::shell::publish::{ClassSetProps, Publish};
use crate::shell::tool_page::{Purpose, Shell, ToolPage, start};
use crate::text::counted;

const ARROWS: [&str; 8] = ["→", "↘\u{FE0E}", "↓", "↙\u{FE0E}", "←", "↖\u{FE0E}", "↑", "↗\u{FE0E}"];

const KIND: &str = "Word search";

type Tool = Handle<MakeTool>;

impl ToolPage for MakeTool {
    const ROUTE: &str = "make-search";
    const PURPOSE: Purpose = Purpose::Make;
    const NAME: &str = "Make a word search";
    const BLURB: &str = "Your words or a topic, easy or hard";
    const PICTURE: &str = "sQKTE/BuLOM/RAnDI/CHEnP/OWLAy";
    const LIST_USES: &[ListUse<Self>] = &[ListUse { name: KIND, action: Action::List }];

    fn list(&self) -> Option<(&'static str, impl FnOnce() -> PuzzleList)> {
        let work = &self.session.work;
        PuzzleList::on_offer(KIND, &work.table, &work.drafts, &work.credits)
    }

    fn view(tool: &Tool, shell: &Shell) -> Html {
        html! { <MakePage tool={tool.clone()} on_file={shell.on_file()} /> }
    }

    fn take_text(tool: &Tool, text: String, notices: Vec<String>) {
        tool.act(Action::Paste(text, notices));
    }

    fn take_copy(tool: &Tool, puzzle: &Puzzle, notices: Vec<String>) -> bool {
        let Puzzle::WordSearch(search) = puzzle else { return false };
        start(tool, super::Work::of_search(search), notices)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub on_file: Callback<File>,
}

#[component]
pub fn MakePage(Props { tool, on_file }: &Props) -> Html {
    let (work, shows_answers) =
        (&tool.session.work, use_state(|| tool.session.work.found.is_empty()));
    let mode = if *shows_answers { Mode::Answers } else { Mode::Hidden };
    let board =
        use_search_view(tool.view.puzzle.clone(), tool.session.id.clone(), mode).map(|board| {
            SearchView { found: work.found.clone(), on_found: tool.on(Action::Found), ..board }
        });
    let bench = use_workbench((!work.is_blank()).then(|| tool.session.id.clone()));
    // A list that is cleared in order to be retyped stays on screen.
    if work.is_blank() && !tool.session.can_undo() {
        let load = tool.on(|text| Action::Load(text, Vec::new()));
        return list_start(tool, "Make the word search", load, tool.on(Action::Topic), on_file);
    }
    let toolbar = Toolbar {
        title: title_field::<MakeTool>(
            &work.table.title,
            "Untitled word search",
            tool.on(|it| Action::Table(TableEdit::Title(it))),
        ),
        publish: group(board.iter().filter(|_| tool.is_current()).map(|it| publish(tool, it))),
        more: group([
            new_puzzle(tool),
            button("Erase my marks", tool.does(Action::Found(Vec::new())))
                .icon("erase")
                .when(!work.found.is_empty()),
        ]),
    };
    let stage = match &board {
        Some(board) => stage(tool, board, setter(&shows_answers)),
        None if tool.session.job.is_some() => status("waiting busy", "Hiding the words…"),
        None => {
            text("p", "waiting", "The word search appears here once its list has words that fit.")
        }
    };
    let words = || group(board.iter().map(|board| results(tool, board)));
    let results: &[Panel] = if board.is_none() { &[] } else { &[("Hidden words", &words)] };
    bench.html("lists", toolbar.html(tool), stage, ("List and options", &|| input(tool)), results)
}

fn input(tool: &Tool) -> Html {
    let work = &tool.session.work;
    let levels =
        [(Difficulty::Easy, "Easy"), (Difficulty::Medium, "Medium"), (Difficulty::Hard, "Hard")];
    let directions = Direction::ALL.into_iter().zip(ARROWS).map(|(direction, arrow)| {
        let is_on = work.directions.contains(&direction);
        let toggle = button(arrow, tool.does(Action::Direction(direction, !is_on)));
        toggle
            .class("square")
            .named(format!("Words run {}", direction.in_words()))
            .pressed(is_on)
            .html()
    });
    let named = |shape: Shape| (Some(shape), shape.name().into());
    let shapes = [(None, "Square".into())].into_iter().chain(Shape::ALL.map(named));
    group([
        choice("Difficulty", &levels, work.difficulty(), tool.on(Action::Difficulty)),
        menu("Shape", shapes.collect(), work.shape, tool.on(Action::Shape)),
        checkbox("Lower case, for early readers", work.lower_case, tool.on(Action::LowerCase)),
        fold(
            "Size, directions and more",
            [
                size_fields(work.size, tool.on(Action::Resize)),
                tag("div", "compass", directions),
                field(
                    "Hidden message, in the unused cells",
                    &work.message,
                    tool.on(Action::Message),
                ),
                checkbox(
                    "Clues in place of the word bank",
                    work.by_clues,
                    tool.on(Action::ByClues),
                ),
                when(work.by_clues && !work.table.rows.is_empty(), || {
                    let entries = Rc::new(work.table.entries());
                    html! { <AddClues {entries} offers_child_level=true on_add={tool.on(Action::AddClues)} /> }
                }),
            ],
        ),
        html! {
            <WordTableEditor source={Rc::clone(work) as Source} problems={tool.view.survey.problems.clone()}
                on_edit={tool.on(Action::Table)} />
        },
        credits_fold(&work.credits, tool.on(Action::Credits)),
    ])
}

fn stage(tool: &Tool, board: &SearchView, on_switch: Callback<bool>) -> Html {
    let (search, is_busy) = (board.search(), tool.session.job.is_some());
    let count = match board.mode {
        Mode::Hidden if !board.found.is_empty() => board.score_in_words(),
        _ => format!("{} hidden in {}.", counted(search.words.len(), "word"), search.grid.size()),
    };
    let stop = is_busy.then(|| tool.does(Action::Stop));
    group([
        status(
            "summary",
            group([count.into(), when(is_busy, || text("span", "busy", " Improving…"))]),
        ),
        board.grid(Vec::new()),
        actions([
            main_action("Reroll", "reroll", tool.does(Action::Reroll), stop),
            answers_switch(board.mode == Mode::Answers, on_switch),
        ]),
        staleness(tool.is_current()),
    ])
}

fn publish(tool: &Tool, board: &SearchView) -> Html {
    let (search, left_out) = (board.search(), tool.view.left_out.len());
    let class_set = ClassSetProps {
        original: Callback::from({
            let tool = tool.clone();
            move |()| tool.original()
        }),
        kept: Same(Rc::clone(&tool.session.work.class_set)),
        on_change: tool.on(Action::ClassSet),
    };
    let is_draft = |word: &&HiddenWord| tool.session.work.drafts.contains(&word.entry.clue);
    let drafts = search.words.iter().filter(|word| search.is_clued(word)).filter(is_draft).count();
    let warnings = Vec::from_iter(
        (left_out > 0).then(|| format!("The grid leaves out {}.", counted(left_out, "word"))),
    );
    html! { <Publish puzzle={Same(Rc::clone(&board.puzzle))} language={tool.session.work.table.spelling().language} {class_set} {warnings} {drafts} can_play=true on_open={tool.does(Action::Stop)} /> }
}

fn results(tool: &Tool, board: &SearchView) -> Html {
    let (view, work) = (Rc::clone(&tool.view), &tool.session.work);
    let count = view.left_out.len();
    let left_out = (count > 0).then(|| {
        let larger = tool.larger_size();
        let list = left_out_list(count, move |at| {
            let (word, reason) = &view.left_out[at];
            tag("li", "", [text("strong", "", word), format!(" {reason}. {}", reason.fix()).into()])
        });
        let fixes = row([
            button("Enlarge the grid", tool.does(Action::Resize(larger)))
                .small()
                .when(larger.is_some()),
            button("Allow every direction", tool.does(Action::EveryDirection))
                .small()
                .when(work.directions != Direction::ALL),
        ]);
        group([text("h2", "minor", format!("Left out ({count})")), fixes, list])
    });
    group([left_out.unwrap_or_default(), board.word_list(|_| true), notices(&tool.view.notices)])
}
