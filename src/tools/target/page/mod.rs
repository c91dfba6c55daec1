//! The Target page.

mod answers;
mod definition;
mod downloads;
mod finder;
mod options;
mod tool_page;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use crate::engines::target::Tier;
use crate::grid::Position;
use crate::kinds::target::{SIZE, Target};
use crate::platform::page;
use crate::session::{Event, Messages, Swap};
use crate::shell::examples;
use crate::shell::parts::controls::{
    button, choice, form, group, messages, problem, row, status, tag, text, value_of, when,
};
use crate::shell::parts::grid::{CellView, GridEvent, GridView, Ground};
use crate::shell::parts::hooks::dictionary;
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::workbench::workbench;
use crate::shell::publish::Publish;
use crate::text::in_words;
use crate::tools::target::grid::position_of;
use crate::tools::target::{Action, Download, Solved, Tap, TargetTool, Verdict};

const GRID: &str = "target-grid";

type Tool = Handle<TargetTool>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    /// Takes a dictionary.
    pub on_file: Callback<File>,
}

#[component]
pub fn TargetPage(Props { tool, on_file }: &Props) -> Html {
    use_effect_with((), |()| page::focus(GRID));
    let stage = match &tool.solved {
        Some(solved) => playing(tool, solved),
        None => entering(tool),
    };
    let results = tool.solved.as_ref().map(|_| html! { <answers::Answers tool={tool.clone()} /> });
    let failure = when(tool.download == Download::Failed, || {
        downloads::failure(
            "obscure words are missing from the score and the lists, and Print and Share must wait",
            after_download(tool, |()| None),
        )
    });
    let stage = group([grid(tool), messages(&tool.session.messages), stage, failure]);
    workbench("target", options::panel(tool, on_file), stage, results.unwrap_or_default())
}

fn grid(tool: &Tool) -> Html {
    let grid = Rc::clone(&tool.session.work);
    let cell = move |position: Position| {
        let cell = SIZE.index_of(position);
        let letter = grid.cells[cell].map(String::from).unwrap_or_default();
        CellView { ground: Ground::Light, letter, ..CellView::default() }
            .marked("centre", cell == grid.centre)
            .marked("pinned", grid.pinned[cell])
    };
    let on = Callback::from({
        let tool = tool.clone();
        move |event| {
            tool.act(match (event, tool.cursor) {
                (GridEvent::Tap(position), _) => Action::Tap(SIZE.index_of(position)),
                (GridEvent::Text(typed), Some(cell)) if typed == " " && tool.tap != Tap::Change => {
                    Action::Tap(cell)
                }
                (GridEvent::Text(typed), _) => Action::Type(typed),
                (GridEvent::Arrow { direction, .. }, _) => Action::Move(direction),
                (GridEvent::Backspace | GridEvent::Delete, _) => Action::Backspace,
                (GridEvent::Enter, _) => Action::Submit,
                _ => return,
            });
        }
    });
    let context = if tool.cursor.is_none() { "Typing now spells a word." } else { "" };
    html! {
        <GridView id={GRID} name="Target letters" class="nine" size={SIZE} cell={Callback::from(cell)} {on} {context}
            cursor={tool.cursor.map(position_of)} takes_letters={tool.solved.is_none() || tool.tap == Tap::Change} />
    }
}

/// A button's action, after which typing goes to the grid again.
fn then_grid(tool: &Tool, action: Action) -> Callback<()> {
    tool.does(action).reform(|()| page::focus(GRID))
}

/// A button's action that sets a puzzle, which takes the whole dictionary.
fn sets_puzzle<E: 'static>(tool: &Tool, action: impl Fn(E) -> Action + 'static) -> Callback<E> {
    after_download(tool, move |event| Some(action(event)))
}

fn after_download<E: 'static>(
    tool: &Tool,
    action: impl Fn(E) -> Option<Action> + 'static,
) -> Callback<E> {
    let tool = tool.clone();
    Callback::from(move |event| {
        let (tool, action) = (tool.clone(), action(event));
        yew::platform::spawn_local(async move {
            match dictionary().await {
                Ok(dictionary) => [Action::BuiltIn(dictionary)]
                    .into_iter()
                    .chain(action)
                    .for_each(|it| tool.act(it)),
                Err(error) if action.is_some() => tool.send(Event::Tell(Messages::error(error))),
                Err(_) => tool.act(Action::DownloadFailed),
            }
        });
    })
}

fn previous(tool: &Tool) -> Html {
    let Some(grid) = tool.previous.as_ref().filter(|grid| grid.cells != tool.session.work.cells)
    else {
        return Html::default();
    };
    let letters: String = grid.cells.iter().flatten().collect();
    button(format!("Back to {letters}"), tool.does(Action::Open((**grid).clone()))).html()
}

fn entering(tool: &Tool) -> Html {
    let missing = tool.session.work.cells.iter().filter(|cell| cell.is_none()).count();
    let sentence = match missing {
        Target::CELLS => "Type the nine letters of your Target, row by row.".into(),
        _ => format!("A Target has nine letters: {} more to type.", in_words(missing)),
    };
    tag(
        "div",
        "invitation plain",
        [
            status("", text("p", "", sentence)),
            row([
                button("Try an example", tool.does(Action::Paste(examples::TARGET.into())))
                    .primary()
                    .when(missing == Target::CELLS),
                button("Puzzle of the day", sets_puzzle(tool, |()| Action::Daily(page::today())))
                    .when(missing == Target::CELLS),
                button("Clear", then_grid(tool, Action::Clear)).when(missing < Target::CELLS),
                previous(tool),
            ]),
        ],
    )
}

fn playing(tool: &Tool, solved: &Solved) -> Html {
    let taps = [
        (Tap::Spell, "Spell"),
        (Tap::Change, "Change"),
        (Tap::Centre, "Centre"),
        (Tap::Pin, "Pin"),
    ];
    let guess = html! {
        <input type="text" aria-label="Your word" placeholder="Your word" value={tool.guess.clone()} maxlength="30"
            oninput={tool.on(|event: InputEvent| Action::Guess(value_of(&event)))}
            autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false" enterkeyhint="send" />
    };
    let shuffle = button("Shuffle", tool.on(|()| Action::Shuffle(page::random_seed())));
    let rub_out =
        button("⌫", tool.does(Action::Backspace)).class("square").named("Delete a letter");
    group([
        no_full_word(tool, solved),
        form(
            "guess",
            tool.does(Action::Submit),
            "Enter",
            [shuffle.html(), guess, rub_out.enabled(!tool.guess.is_empty()).html()],
        ),
        status("remark", verdict(tool)),
        tag(
            "div",
            "row actions later",
            [
                text("span", "aside", "Tap a letter to"),
                choice("Tap a letter to", &taps, tool.tap, tool.on(Action::SetTap)),
            ],
        ),
        tag(
            "div",
            "row actions later",
            [
                button("Undo", tool.sender(|()| Event::Swap(Swap::Undo)))
                    .when(tool.session.can_undo()),
                button("New letters", then_grid(tool, Action::Clear)).html(),
                when(tool.download == Download::Done && !tool.has_refused_letters, || {
                    publish(tool, solved)
                }),
                previous(tool),
            ],
        ),
    ])
}

fn publish(tool: &Tool, solved: &Solved) -> Html {
    let warnings = Vec::from_iter(
        (!solved.has_full_word()).then(|| "No word uses all nine letters.".to_owned()),
    );
    html! { <Publish puzzle={Same(Rc::clone(&solved.puzzle))} {warnings} is_for_solver={!tool.session.work.shows_answers} /> }
}

fn no_full_word(tool: &Tool, solved: &Solved) -> Html {
    // The word may be an obscure one that is still to come.
    if solved.has_full_word() || tool.download != Download::Done {
        return Html::default();
    }
    let slips = solved.slips.iter().map(|&slip| {
        let which = if slip.cell == solved.target.centre() { "the centre " } else { "" };
        let label = format!("Change {which}{} to {}", slip.typed, slip.meant);
        button(label, tool.does(Action::Correct(slip))).small().html()
    });
    let doubt = if solved.slips.is_empty() { "" } else { " Is one of them mistyped?" };
    let name = &tool.words.dictionary_name;
    let source = if name.is_empty() { String::new() } else { format!(" in {name}") };
    let built_in = button("Use the built-in dictionary", tool.does(Action::UseBuiltIn)).small();
    problem([
        text("p", "", format!("No word{source} uses all nine letters.{doubt}")),
        row(slips.chain([built_in.when(!name.is_empty())])),
    ])
}

fn verdict(tool: &Tool) -> Html {
    match &tool.verdict {
        None => Html::default(),
        Some(Verdict::AlreadyFound(word)) => format!("You already have {word}.").into(),
        Some(Verdict::Waiting(word)) => {
            format!("{word} will be checked when the rest of the dictionary arrives.").into()
        }
        Some(Verdict::Accepted(answer)) => {
            let praise = match answer.tier() {
                _ if answer.is_full() => ", and it uses all nine letters!",
                Tier::Obscure => ", though it is obscure.",
                _ => ".",
            };
            text("span", "accepted", format!("✓ {} counts{praise}", answer.word))
        }
        Some(Verdict::Refused(word, refusal)) => group([
            format!("✗ {word} {refusal}. ").into(),
            button("Count it anyway", tool.does(Action::AddWord(word.clone())))
                .small()
                .when(refusal.can_be_overruled()),
        ]),
    }
}
