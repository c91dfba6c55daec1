//! Making a codeword.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, CodewordTool, Work};
use crate::engines::fill::codeword::Unfit;
use crate::grid::Position;
use crate::kinds::codeword::{BLOCK, Codeword};
use crate::kinds::{Kind, Puzzle};
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::session::word_table::{TableEdit, WordTable};
use crate::shell::other_kinds::ListUse;
use crate::shell::parts::controls::{
    aside, button, choice, file_picker, group, setter, status, tag, text, when,
};
use crate::shell::parts::credits::credits_fold;
use crate::shell::parts::grid::{CellView, GridView};
use crate::shell::parts::long_list::left_out_list;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::start::{or_else, start_panel};
use crate::shell::parts::toolbar::{Toolbar, new_puzzle, title_field};
use crate::shell::parts::topic_picker::TopicPicker;
use crate::shell::parts::word_table::{Source, WordTableEditor};
use crate::shell::parts::workbench::{
    Panel, actions, answers_switch, main_action, staleness, use_workbench,
};
use crate::shell::publish::Publish;
use crate::shell::tool_page::{Purpose, Shell, ToolPage, start};
use crate::text::{Language, counted};

type Tool = Handle<CodewordTool>;

impl ToolPage for CodewordTool {
    const ROUTE: &str = "codeword";
    const PURPOSE: Purpose = Purpose::Make;
    const NAME: &str = "Make a codeword";
    const BLURB: &str = "No clues: each number stands for a letter";
    const PICTURE: &str = "q..z./.#.#./..e../.#.#./e...e";
    const LIST_USES: &[ListUse<Self>] = &[ListUse { name: Codeword::NAME, action: Action::List }];

    fn list(&self) -> Option<(&'static str, impl FnOnce() -> PuzzleList)> {
        let work = &self.session.work;
        PuzzleList::on_offer(Codeword::NAME, &work.table, &work.drafts, &work.credits)
    }

    fn view(tool: &Tool, shell: &Shell) -> Html {
        html! { <CodewordPage tool={tool.clone()} on_file={shell.on_file()} /> }
    }

    fn take_text(tool: &Tool, text: String, notices: Vec<String>) {
        tool.act(Action::Paste(text, notices));
    }

    fn take_copy(tool: &Tool, puzzle: &Puzzle, notices: Vec<String>) -> bool {
        let Puzzle::Codeword(codeword) = puzzle else { return false };
        start(tool, Work::of_codeword(codeword), notices)
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    tool: Tool,
    on_file: Callback<File>,
}

#[component]
fn CodewordPage(Props { tool, on_file }: &Props) -> Html {
    let (work, view) = (&tool.session.work, &tool.view);
    // Whoever makes one may well want to solve it, so each starts with its answers hidden.
    let shows_answers = use_state_eq(|| false);
    use_effect_with(tool.session.id.clone(), {
        let shows_answers = shows_answers.setter();
        move |_| shows_answers.set(false)
    });
    let bench = use_workbench((!work.is_blank()).then(|| tool.session.id.clone()));
    if work.is_blank() {
        let make =
            button("Make a codeword", tool.does(Action::Start(WordTable::default(), vec![])));
        let on_pick = tool.on(|topic| Action::Start(WordTable::of_topic(topic), Vec::new()));
        let ways = [
            html! { <TopicPicker {on_pick} takes_all=true /> },
            file_picker("Open a list", on_file.clone()),
        ];
        return start_panel(tool, [make.primary().html(), or_else("or work in some words", ways)]);
    }
    let on_title = tool.on(|it| Action::Table(TableEdit::Title(it)));
    let publish = view.puzzle.clone().filter(|_| view.is_current).map(|puzzle| {
        let language = work.table.spelling().language;
        html! { <Publish puzzle={Same(puzzle)} {language} is_for_solver={!*shows_answers} can_play=true on_open={tool.does(Action::Stop)} /> }
    });
    let toolbar = Toolbar {
        title: title_field::<CodewordTool>(&work.table.title, "Untitled codeword", on_title),
        publish: group(publish),
        more: new_puzzle(tool),
    };
    let codeword = view.puzzle.as_deref().and_then(|puzzle| match puzzle {
        Puzzle::Codeword(codeword) => Some(codeword),
        _ => None,
    });
    let stage = stage(tool, codeword, *shows_answers, setter(&shows_answers));
    let words = || list_results(tool);
    let has_list = work.made.as_ref().is_some_and(|(_, words)| !words.is_empty());
    let results: &[Panel] = if has_list { &[("Your words", &words)] } else { &[] };
    bench.html("lists", toolbar.html(tool), stage, ("Options", &|| input(tool)), results)
}

fn input(tool: &Tool) -> Html {
    let work = &tool.session.work;
    let sides = [(11, "11 × 11"), (13, "13 × 13"), (15, "15 × 15")];
    let starts = [(6, "Easy"), (3, "Medium"), (2, "Hard"), (0, "Fiendish")];
    group([
        choice("Size", &sides, work.side, tool.on(Action::Resize)),
        choice("Difficulty", &starts, work.starters, tool.on(Action::Starters)),
        text("h2", "minor", "Words to work in, if you like"),
        html! {
            <WordTableEditor source={Rc::clone(work) as Source} problems={tool.view.survey.problems.clone()}
                on_edit={tool.on(Action::Table)} />
        },
        credits_fold(&work.credits, tool.on(Action::Credits)),
    ])
}

fn stage(
    tool: &Tool,
    codeword: Option<&Codeword>,
    shows_answers: bool,
    on_switch: Callback<bool>,
) -> Html {
    let stop = tool.session.job.is_some().then(|| tool.does(Action::Stop));
    let summary = match codeword {
        _ if stop.is_some() => text("span", "busy", "Making a codeword…"),
        Some(it) if it.given.is_empty() => "No letter is given, and there is one solution.".into(),
        Some(it) => {
            format!("{} given, and one solution.", counted(it.given.len(), "letter")).into()
        }
        None => "There is no codeword yet.".into(),
    };
    let is_fresh = stop.is_some() || codeword.is_none() || tool.view.is_current;
    group([
        status("summary", summary),
        group(codeword.map(|it| grid(it, shows_answers))),
        actions([
            main_action("Reroll", "reroll", tool.does(Action::Reroll), stop),
            when(codeword.is_some(), || answers_switch(shows_answers, on_switch)),
        ]),
        staleness(is_fresh),
    ])
}

fn grid(codeword: &Codeword, shows_answers: bool) -> Html {
    let (size, crossword, codeword) =
        (codeword.codes.size(), codeword.crossword(), codeword.clone());
    let cell = Callback::from(move |at: Position| {
        let code = codeword.codes[at];
        let (is_given, number) =
            (codeword.given.contains(&code), (code != BLOCK).then_some(code.into()));
        let letter = String::from_iter(codeword.letter(code).filter(|_| is_given || shows_answers));
        CellView::of(&crossword.grid[at], &letter, number)
            .marked("filled", !is_given && !letter.is_empty())
    });
    html! {
        <GridView id="codeword-grid" name="Codeword" class="dense coded" {size} {cell} cursor={None} on={Callback::noop()} />
    }
}

fn list_results(tool: &Tool) -> Html {
    let (work, left_out) = (&tool.session.work, &tool.view.left_out);
    let listed = work.made.as_ref().map_or(0, |(_, words)| words.len());
    let count =
        format!("The grid has {} of your {}.", listed - left_out.len(), counted(listed, "word"));
    let is_foreign = work.table.spelling().language.is_some_and(|it| it != Language::English);
    // Most of a long list is left over, and nothing is wrong with those words.
    let (spare, unfit): (Vec<_>, Vec<_>) =
        left_out.iter().cloned().partition(|it| it.1 == Unfit::NoRoom);
    let spare: Vec<_> = spare.into_iter().map(|(word, _)| word).collect();
    let unfit = left_out_list(unfit.len(), move |at| {
        let (word, reason) = &unfit[at];
        tag("li", "", [text("strong", "", word), format!(" {reason}.").into()])
    });
    group([
        text("p", "", count),
        when(is_foreign, || aside("Its other words are English, and no letter has an accent.")),
        when(!left_out.is_empty(), || {
            let spare =
                when(!spare.is_empty(), || aside(format!("No room for {}.", spare.join(", "))));
            group([text("h2", "minor", format!("Left out ({})", left_out.len())), unfit, spare])
        }),
    ])
}
