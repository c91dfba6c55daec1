//! Solving a word search.

mod checking;
mod on_photo;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::retyping::faulty_line;
use super::{Action, SolveTool};
use crate::engines::word_search::Slip;
use crate::formats::search_text;
use crate::grid::Size;
use crate::job::solving::{Findings, SolveError};
use crate::kinds::Puzzle;
use crate::kinds::word_search::view::{Mode, SearchView, use_search_view};
use crate::limits::SEARCH_SIDE;
use crate::platform::page;
use crate::session::drafts::Drafts;
use crate::session::photo::Scan;
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::shell::examples;
use crate::shell::parts::controls::{
    aside, bare_field, button, error, fold, form, group, notices, number_field, problem, row, sets,
    setter, status, tag, text, text_area, when,
};
use crate::shell::parts::credits::credits_fold;
use crate::shell::parts::long_list::left_out_list;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::pacing::{arriving_later, use_growth};
use crate::shell::parts::start::{Draft, file_and_example, or_else, photo, start_panel};
use crate::shell::parts::toolbar::{Toolbar, new_puzzle, title_field};
use crate::shell::parts::workbench::{Panel, actions, use_workbench};
use crate::shell::publish::Publish;
use crate::shell::tool_page::{Purpose, Shell, ToolPage, start};
use crate::text::{Letter, counted, spell};
use crate::tools::make_search::{self, MakeTool};
use crate::tools::picture::{self, PictureTool};

/// Outlining every word that a dictionary finds would bury the grid.
const DISCOVERIES_OUTLINED: usize = 12;
/// Words whose outlines are added in one turn.
const OUTLINED_AT_ONCE: usize = 2_500;
/// A browser takes seconds to lay out more than this in a text box.
const LONGEST_SHOWN: usize = 40_000;

const GRID: &str = "search-grid";
const PLACEHOLDER: &str = "C A T S\nO X E N\nW R E N\n\nFind the words: cat, cow";

type Tool = Handle<SolveTool>;

impl ToolPage for SolveTool {
    const ROUTE: &str = "search";
    const PURPOSE: Purpose = Purpose::Solve;
    const NAME: &str = "Solve a word search";
    const BLURB: &str = "Every word in your grid, outlined";
    const PICTURE: &str = "TQKAE/plumO/RANDI/CFIGP/OWLAY";

    fn view(tool: &Tool, shell: &Shell) -> Html {
        let to_maker = shell.hand_to::<MakeTool>();
        let on_make = to_maker.reform(|text| make_search::Action::Load(text, Vec::new()));
        let on_reframe = shell.hand_to::<PictureTool>().reform(picture::Action::Reframe);
        html! { <SolvePage tool={tool.clone()} on_file={shell.on_file()} {on_make} {on_reframe} /> }
    }

    fn list(&self) -> Option<(&'static str, impl FnOnce() -> PuzzleList)> {
        // The words that a dictionary found are not a list that anybody chose.
        let (search, _) = self.solved().filter(|(_, findings)| !findings.is_discovered)?;
        let list = || {
            let entries = search.words.iter().map(|word| word.entry.clone()).collect();
            PuzzleList::of_entries(&search.info, entries, Drafts::default())
        };
        (!search.words.is_empty()).then_some(("", list))
    }

    fn take_text(tool: &Tool, text: String, notices: Vec<String>) {
        tool.act(Action::Load(text, notices));
    }

    fn take_copy(tool: &Tool, puzzle: &Puzzle, mut notices: Vec<String>) -> bool {
        let Puzzle::WordSearch(search) = puzzle else { return false };
        if search.words.iter().any(|word| !word.entry.clue.is_empty()) {
            notices.push("This opens as a grid to solve, so its clues were left out.".into());
        }
        // The maker loses nothing of a puzzle that it can take.
        let work =
            make_search::Work::of_search(search).is_none().then(|| super::Work::of_search(search));
        start(tool, work, notices)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub on_file: Callback<File>,
    /// Takes the text as a list to make a word search from.
    pub on_make: Callback<String>,
    pub on_reframe: Callback<Rc<Scan>>,
}

#[component]
pub fn SolvePage(Props { tool, on_file, on_make, on_reframe }: &Props) -> Html {
    let (work, wants_editing) = (&tool.session.work, use_state(|| false));
    let has_blanks =
        work.input.typed.as_ref().is_some_and(|grid| grid.cells().contains(&Letter::BLANK));
    let checking = work.checks.as_ref().filter(|it| it.is_open).zip(work.input.typed.as_ref());
    let wants_photo = use_state(|| false);
    let mode = match work.is_hidden {
        _ if checking.is_some() => Mode::Hidden,
        _ if *wants_editing || has_blanks => Mode::Editing,
        true => Mode::Hidden,
        false => Mode::Answers,
    };
    let is_discovered = tool.findings.as_ref().is_some_and(|it| it.is_discovered);
    let words = tool.solved().map_or(0, |(search, _)| search.words.len());
    let outlined = use_growth(words, OUTLINED_AT_ONCE);
    let board = use_search_view(tool.puzzle.clone(), tool.session.id.clone(), mode).map(|board| {
        SearchView {
            found: work.found.clone(),
            on_found: tool.on(Action::Found),
            on_type: tool.on(|(position, letters)| Action::Type(position, letters)),
            most_outlined: if is_discovered { DISCOVERIES_OUTLINED } else { outlined },
            ..board
        }
    });
    let last_id = use_mut_ref(String::new);
    // Editing goes on after the last letter, which may be a slip like any other.
    use_effect_with((tool.session.id.clone(), has_blanks && board.is_some()), {
        let wants_editing = wants_editing.setter();
        move |(id, is_ready)| {
            if last_id.replace(id.clone()) != *id || *is_ready {
                wants_editing.set(*is_ready);
            }
            is_ready.then(|| page::focus(GRID));
        }
    });
    let on_mode = Callback::from({
        let tool = tool.clone();
        move |mode| {
            wants_editing.set(mode == Mode::Editing);
            tool.act(Action::Hide(mode == Mode::Hidden));
            (mode == Mode::Editing).then(|| page::focus(GRID));
        }
    });
    let bench = use_workbench((!work.is_blank()).then(|| tool.session.id.clone()));
    // Text that is cleared in order to be retyped stays on screen.
    if work.is_blank() && !tool.session.can_undo() && !page::is_typing_in(".workbench") {
        return empty(tool, on_file);
    }
    let solved = board.as_ref().zip(tool.findings.as_deref());
    let title = board.as_ref().map(|it| &it.search().info.title).filter(|_| work.name.is_empty());
    let toolbar = Toolbar {
        title: title_field::<SolveTool>(title.unwrap_or(&work.name), "Untitled word search", tool.on(Action::Name)),
        publish: group(board.iter().map(|board| {
            html! { <Publish puzzle={Same(Rc::clone(&board.puzzle))} warnings={tool.warnings()} is_for_solver={mode == Mode::Hidden} /> }
        })),
        more: group([
            new_puzzle(tool),
            button("Check the letters", tool.does(Action::Check)).icon("camera").when(work.checks.is_some() && checking.is_none() && solved.is_some()),
            button("Edit letters", on_mode.reform(|()| Mode::Editing)).icon("pencil").when(solved.is_some() && mode != Mode::Editing),
        ]),
    };
    if let Some((checks, grid)) = checking {
        let bench = checking::view(tool, checks, grid, &on_mode, on_reframe);
        return html! { <div key="checking">{toolbar.html(tool)}{bench}</div> };
    }
    let stage = match solved {
        Some((board, findings)) => stage(tool, board, findings, on_mode, &wants_photo),
        None => when(tool.session.job.is_some(), || status("waiting busy", "Searching…")),
    };
    let words =
        || arriving_later(group(solved.map(|(board, findings)| results(tool, board, findings))));
    let results: &[Panel] = if solved.is_none() { &[] } else { &[("Words", &words)] };
    bench.html(
        "",
        toolbar.html(tool),
        group([refusal(tool, on_make), stage]),
        ("The puzzle", &|| input(tool)),
        results,
    )
}

fn input(tool: &Tool) -> Html {
    let input = &tool.session.work.input;
    let words_error = tool.error.as_ref().filter(|error| matches!(error, SolveError::Words(_)));
    group([
        match input.text.len() > LONGEST_SHOWN {
            true => aside(
                "This grid is too large to show as text. Edit letters changes its cells, and pasting replaces it.",
            ),
            false => text_area("Grid", "letters", PLACEHOLDER, &input.text, tool.on(Action::Text)),
        },
        text_area(
            "Words to find, if they are not below the grid",
            "",
            "",
            &input.words,
            tool.on(Action::Words),
        ),
        error(words_error),
        notices(tool.findings.as_ref().map_or(&[], |it| &it.notices)),
        credits_fold(&tool.session.work.credits, tool.on(Action::Credits)),
    ])
}

fn empty(tool: &Tool, on_file: &Callback<File>) -> Html {
    let load = tool.on(|text| Action::Load(text, Vec::new()));
    let example = load.reform(|()| examples::WORD_SEARCH.into());
    start_panel(
        tool,
        [
            html! {
                <Draft name={SolveTool::ROUTE} label="The grid, a row a line, and then its words" class="list letters"
                    placeholder={PLACEHOLDER} submit="Find the words" on_submit={load} />
            },
            or_else("or start from", [photo(on_file), file_and_example(on_file, example)]),
            or_else(
                "or type into an empty grid",
                [html! { <EmptyGrid on_make={tool.on(Action::EmptyGrid)} /> }],
            ),
        ],
    )
}

/// Why the text cannot be read, with its line there to mend.
fn refusal(tool: &Tool, on_make: &Callback<String>) -> Html {
    let cause = match &tool.error {
        Some(SolveError::Grid(cause)) => cause,
        other => return error(other.as_ref().filter(|it| matches!(it, SolveError::Places(_)))),
    };
    let typed = tool.session.work.input.text.clone();
    let mend = faulty_line(&typed, cause).map(|line| {
        // Keyed, so that a draft of one line is never taken for the next.
        let key = format!("{:?} {line}", cause.line());
        html! { <><MendLine {key} line={line.to_owned()} on_mend={tool.on(Action::MendLine)} /></> }
    });
    let is_list = *cause == search_text::Error::NoGrid;
    let find = button("Find them in the last grid", tool.does(Action::FindInLastGrid))
        .when(is_list && tool.follows_a_grid);
    let make =
        button("Make a word search from these words", on_make.reform(move |()| typed.clone()));
    problem([
        text("p", "", cause.to_string()),
        mend.unwrap_or_default(),
        row([find, make.when(is_list)]),
    ])
}

fn stage(
    tool: &Tool,
    board: &SearchView,
    findings: &Findings,
    on_mode: Callback<Mode>,
    wants_photo: &UseStateHandle<bool>,
) -> Html {
    let words = &board.search().words;
    let found = words.iter().filter(|word| !word.places.is_empty()).count();
    let summary = match findings.is_discovered {
        _ if board.mode == Mode::Hidden => board.score_in_words(),
        true => format!("{} from the dictionary.", counted(found, "word")),
        false => format!("Found {found} of {}.", counted(words.len(), "word")),
    };
    let suspects =
        findings.nearest.iter().flatten().filter(|_| board.mode != Mode::Hidden).map(|nearest| {
            let cells = match &nearest.slip {
                Slip::Differs(differences) => differences.iter().map(|it| it.position).collect(),
                Slip::WordLacks { position, .. } => vec![*position],
                Slip::WordAdds { .. } => Vec::new(),
            };
            (nearest.place, cells)
        });
    let enter = |label, mode| button(label, on_mode.reform(move |()| mode));
    let here = board.state.cursor;
    let shift =
        |label, action| button(label, tool.does(action).reform(|()| page::focus(GRID))).html();
    let fits = |scan: &&Rc<Scan>| scan.read.size == board.search().grid.size();
    let scan = tool.scan().filter(fits).filter(|_| board.mode == Mode::Answers);
    let buttons = match board.mode {
        Mode::Answers => group([
            enter("Solve it myself", Mode::Hidden).icon("play").class("main primary").html(),
            button("On the photo", sets(wants_photo, !**wants_photo))
                .icon("camera")
                .pressed(**wants_photo)
                .when(scan.is_some()),
        ]),
        Mode::Hidden => group([
            button("Start again", tool.does(Action::Found(Vec::new())))
                .icon("erase")
                .when(!board.found.is_empty()),
            enter("Show answers", Mode::Answers).icon("eye").html(),
        ]),
        Mode::Editing => group([
            shift("Insert a gap", Action::OpenGap(here)),
            shift("Take one out", Action::CloseGap(here)),
            enter("Done", Mode::Answers)
                .primary()
                .when(!board.search().grid.cells().contains(&Letter::BLANK)),
        ]),
    };
    let grid = match scan.filter(|_| **wants_photo) {
        Some(scan) => on_photo::view(board, scan),
        None => board.grid(suspects.collect()),
    };
    let doubts = tool.session.work.checks.as_ref().map_or(0, |it| it.doubtful.len());
    let check = button(format!("Check {}", counted(doubts, "letter")), tool.does(Action::Check));
    group([status("summary", summary), grid, actions([buttons, check.when(doubts > 0)])])
}

fn not_found_list(tool: &Tool) -> Html {
    let words = tool.solved().map_or(&[][..], |(search, _)| &search.words);
    let missing: Vec<_> = (0..words.len()).filter(|&word| words[word].places.is_empty()).collect();
    when(!missing.is_empty(), || {
        let (tool, count) = (tool.clone(), missing.len());
        let list = left_out_list(count, move |at| not_found(&tool, missing[at]));
        group([text("h2", "minor", format!("Not found ({count})")), list])
    })
}

fn results(tool: &Tool, board: &SearchView, findings: &Findings) -> Html {
    let words = &board.search().words;
    let has_left_over =
        !findings.left_over.is_empty() && !findings.is_discovered && board.mode != Mode::Hidden;
    group([
        not_found_list(tool),
        when(findings.is_discovered, || {
            aside(
                "You gave no words, so these are the dictionary's, longest first. Give yours under The puzzle.",
            )
        }),
        board.word_list(|word| !words[word].places.is_empty()),
        when(has_left_over, || {
            fold("Letters left over", [text("p", "left-over", &findings.left_over)])
        }),
    ])
}

fn not_found(tool: &Tool, word: usize) -> Html {
    let Some((search, findings)) = tool.solved() else { return Html::default() };
    let name = text("strong", "", &search.words[word].entry.word);
    let Some(nearest) = &findings.nearest[word] else {
        return tag("li", "", [tag("p", "", [name, " is not in the grid.".into()])]);
    };
    let spelling = spell(&nearest.spelling);
    let broken = tool.broken_by_correcting(word);
    let can_correct = matches!(nearest.slip, Slip::Differs(_)) && broken.is_empty();
    let obstacle = when(!broken.is_empty(), || {
        format!(" Correcting the grid there would break {}.", broken.join(", ")).into()
    });
    tag(
        "li",
        "",
        [
            tag(
                "p",
                "",
                [
                    name,
                    format!(" is not in the grid. Nearest is {spelling}: {nearest}.").into(),
                    obstacle,
                ],
            ),
            row([
                button("Correct the grid", tool.does(Action::CorrectGrid(word)))
                    .small()
                    .when(can_correct),
                button(
                    format!("Change the word to {spelling}"),
                    tool.does(Action::CorrectWord(word)),
                )
                .small()
                .html(),
            ]),
        ],
    )
}

#[derive(Properties, PartialEq)]
struct MendLineProps {
    line: String,
    on_mend: Callback<String>,
}

/// The line goes into the text only when it is finished, since half of one reads as another grid.
#[component]
fn MendLine(props: &MendLineProps) -> Html {
    let draft = use_state(|| props.line.clone());
    let field = bare_field("Mend that line here".into(), "", &draft, setter(&draft));
    let on_mend = props.on_mend.reform(move |()| (*draft).clone());
    group([aside("Mend that line here"), form("guess", on_mend, "Mend", [field])])
}

#[derive(Properties, PartialEq)]
struct EmptyGridProps {
    on_make: Callback<Size>,
}

#[component]
fn EmptyGrid(props: &EmptyGridProps) -> Html {
    const USUAL_SIDE: usize = 12;
    let (cols, rows) = (use_state(|| Some(USUAL_SIDE)), use_state(|| Some(USUAL_SIDE)));
    let size = Size { rows: rows.unwrap_or(USUAL_SIDE), cols: cols.unwrap_or(USUAL_SIDE) };
    row([
        number_field("Width", "12", 1..=SEARCH_SIDE, *cols, setter(&cols)),
        number_field("Height", "12", 1..=SEARCH_SIDE, *rows, setter(&rows)),
        button("Start typing", props.on_make.reform(move |()| size)).html(),
    ])
}
