//! Making a word search.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, MakeTool};
use crate::engines::word_search::Difficulty;
use crate::grid::Direction;
use crate::kinds::Puzzle;
use crate::kinds::word_search::HiddenWord;
use crate::kinds::word_search::view::{Mode, SearchView, use_search_view};
use crate::shell::examples;
use crate::shell::parts::clueing::AddClues;
use crate::shell::parts::controls::{
    button, checkbox, choice, field, file_picker, fold, group, heading, messages, notices, row,
    setter, status, tag, text, when,
};
use crate::shell::parts::credits::credits_fold;
use crate::shell::parts::long_list::left_out_list;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::topic_picker::TopicPicker;
use crate::shell::parts::word_table::{Source, WordTableEditor};
use crate::shell::parts::workbench::{
    history, invitation, publish_if_current, size_fields, workbench,
};
use crate::shell::publish::{ClassSetProps, Publish};
use crate::shell::tool_page::{Shell, ToolPage, start};
use crate::text::counted;

const ARROWS: [&str; 8] = ["→", "↘\u{FE0E}", "↓", "↙\u{FE0E}", "←", "↖\u{FE0E}", "↑", "↗\u{FE0E}"];

type Tool = Handle<MakeTool>;

impl ToolPage for MakeTool {
    const ROUTE: &str = "make-search";
    const TITLE: &str = "Word search";
    const JOB: &str = "Make a word search";

    fn view(tool: &Tool, shell: &Shell) -> Html {
        html! { <MakePage tool={tool.clone()} on_file={shell.on_file()} /> }
    }

    fn take_text(tool: &Tool, text: String, notices: Vec<String>) {
        tool.act(Action::Load(text, notices));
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
    let (mode, found) = (use_state(|| Mode::Answers), use_state(Vec::new));
    let board = use_search_view(tool.view.puzzle.clone(), tool.session.id.clone(), *mode);
    let board = board.map(|board| SearchView {
        found: (*found).clone(),
        on_found: setter(&found),
        ..board
    });
    use_effect_with(tool.view.puzzle.clone().map(Same), move |_| found.set(Vec::new()));
    let (stage, results) = match board {
        Some(board) => (stage(tool, &board, setter(&mode)), results(tool, &board)),
        None if tool.session.job.is_some() => {
            (status("busy", "Hiding the words…"), Html::default())
        }
        None => (empty(tool, on_file), Html::default()),
    };
    workbench(
        "lists",
        input(tool, on_file),
        group([messages(&tool.session.messages), stage]),
        results,
    )
}

fn input(tool: &Tool, on_file: &Callback<File>) -> Html {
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
    group([
        html! {
            <WordTableEditor source={Rc::clone(work) as Source} problems={tool.view.survey.problems.clone()}
                on_edit={tool.on(Action::Table)} {on_file} />
        },
        choice("Difficulty", &levels, work.difficulty(), tool.on(Action::Difficulty)),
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
                    "Lower case, for early readers",
                    work.lower_case,
                    tool.on(Action::LowerCase),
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
        credits_fold(&work.credits, tool.on(Action::Credits)),
    ])
}

fn empty(tool: &Tool, on_file: &Callback<File>) -> Html {
    invitation(
        "Pick a topic, or drop, paste or type a word list, and it becomes a word search.",
        [
            button("Try an example", tool.does(Action::Load(examples::LIST.into(), Vec::new())))
                .primary()
                .html(),
            html! { <TopicPicker on_pick={tool.on(Action::Topic)} /> },
            file_picker("Open a file", on_file.clone()),
            history(tool),
        ],
    )
}

fn stage(tool: &Tool, board: &SearchView, on_mode: Callback<Mode>) -> Html {
    let (search, left_out, is_busy) =
        (board.search(), tool.view.left_out.len(), tool.session.job.is_some());
    let summary = group([
        format!("{} hidden in {}.", counted(search.words.len(), "word"), search.grid.size()).into(),
        when(is_busy, || text("span", "busy", " Improving…")),
    ]);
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
    group([
        tag(
            "div",
            "spread",
            [
                status("summary", summary),
                choice(
                    "Show",
                    &[(Mode::Hidden, "Puzzle"), (Mode::Answers, "Answers")],
                    board.mode,
                    on_mode,
                ),
            ],
        ),
        board.grid(Vec::new()),
        tag(
            "div",
            "row actions",
            [
                button("Reroll", tool.does(Action::Reroll)).primary().html(),
                history(tool),
                publish_if_current(
                    tool.is_current(),
                    html! { <Publish puzzle={Same(Rc::clone(&board.puzzle))} {class_set} {warnings} {drafts} on_open={tool.does(Action::Stop)} /> },
                ),
                button("Stop", tool.does(Action::Stop)).when(is_busy),
            ],
        ),
    ])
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
        group([heading(format!("Left out ({count})")), fixes, list])
    });
    group([
        left_out.unwrap_or_default(),
        heading("Words"),
        board.word_list(|_| true),
        notices(&tool.view.notices),
    ])
}
