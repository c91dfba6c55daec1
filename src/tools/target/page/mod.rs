//! The Target page.

mod answers;
mod hints;
mod letters;
mod options;
mod start;
mod tool_page;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, File};
use yew::prelude::*;

use self::tool_page::every_length;
use crate::engines::target::Tier;
use crate::kinds::target::progress::progress;
use crate::kinds::target::view::LettersView;
use crate::kinds::target::{Variant, worth};
use crate::platform::page;
use crate::session::{Event, Messages};
use crate::shell::parts::controls::{
    button, choice, form, group, icon_button, problem, row, sets, status, text, value_of, when,
};
use crate::shell::parts::downloads;
use crate::shell::parts::grid::GridEvent;
use crate::shell::parts::hooks::{dictionary, use_reveal};
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::toolbar::Toolbar;
use crate::shell::parts::workbench::{actions, use_workbench};
use crate::shell::publish::Publish;
use crate::text::in_words;
use crate::tools::target::{Action, Download, Solved, TargetTool, Verdict};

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
    let (bench, is_mending) = (use_workbench(tool.game_id.clone()), use_state(|| false));
    use_effect_with(tool.solved.is_some(), |_| page::focus(GRID));
    use_stray_letters(tool.on(Action::Type));
    use_reveal(tool.session.work.shows_answers.then_some(()), ".panels");
    use_reveal(tool.unknown_word.clone(), ".invitation .problem");
    let Some(solved) = &tool.solved else { return start::panel(tool) };
    let failure = when(tool.downloads() == Download::Failed, || {
        let consequence = match tool.lacks_words() {
            true => "your words cannot be checked yet",
            false => {
                "rarer words are missing from the score and the lists, and Print and Share must wait"
            }
        };
        downloads::failure(consequence, after_download(tool, |()| None))
    });
    let is_refusing = tool.has_refused_letters && tool.session.messages.error.is_some();
    let toolbar = Toolbar {
        title: text("h1", "", tool.variant().name()),
        publish: when(tool.downloads() == Download::Done && !is_refusing, || publish(tool, solved)),
        more: group([
            button("New puzzle", tool.does(Action::Clear)).icon("plus").html(),
            button("Change letters or centre", sets(&is_mending, true)).icon("pencil").html(),
            previous(tool),
        ]),
    };
    let on_close = sets(&is_mending, false);
    let targets = tool.game.paper.unwrap_or(solved.solution.targets());
    let stage = group([
        match tool.lacks_words() {
            true => status("progress", "Waiting for the dictionary…"),
            false => progress(tool.variant(), &tool.counted(), targets),
        },
        grid(tool),
        no_full_word(tool, solved, sets(&is_mending, true)),
        playing(tool, solved),
        html! { <hints::Hints tool={tool.clone()} /> },
        failure,
        when(*is_mending, || html! { <letters::LettersDialog tool={tool.clone()} {on_close} /> }),
    ]);
    let words = || html! { <answers::Answers tool={tool.clone()} /> };
    bench.html(
        "target",
        toolbar.html(tool),
        stage,
        ("Rules", &|| options::panel(tool, on_file)),
        &[("Words", &words)],
    )
}

/// Takes letters that are typed while no field has the focus, as happens after a press of a button
/// and in the moment when the last letter changes the page.
#[hook]
fn use_stray_letters(on_letter: Callback<String>) {
    use_effect_with((), move |()| {
        let take = move |event: &web_sys::Event| {
            let event: &KeyboardEvent = event.dyn_ref()?;
            let field = event
                .target_dyn_into::<Element>()?
                .closest("input, textarea, select, dialog")
                .ok()?;
            let is_letter = matches!(event.key().as_bytes(), [it] if it.is_ascii_alphabetic());
            (field.is_none()
                && is_letter
                && !(event.ctrl_key() || event.meta_key() || event.alt_key()))
            .then(|| {
                event.prevent_default();
                on_letter.emit(event.key());
                page::focus(GRID);
            })
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(
            &gloo::utils::window(),
            "keydown",
            options,
            move |it| {
                take(it);
            },
        );
        move || drop(listener)
    });
}

fn grid(tool: &Tool) -> Html {
    let on_key = Callback::from({
        let tool = tool.clone();
        move |event| {
            tool.act(match (event, tool.cursor) {
                (GridEvent::Text(typed), Some(cell)) if typed == " " && tool.solved.is_some() => {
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
    let context = if tool.solved.is_some() { "Typing now spells a word." } else { "" };
    let (grid, on_tap) = (&tool.session.work, tool.on(Action::Tap));
    let (variant, cursor, cells) = (tool.variant(), tool.cursor, grid.cells.clone());
    let (centre, pinned) = (grid.centre, &grid.pinned);
    LettersView { id: GRID, variant, cells, centre, pinned, cursor, context, on_tap, on_key }.html()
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
            // A wheel of the user's own word may be longer than the empty one.
            let arrival = match tool.variant() {
                Variant::Target => dictionary().await.map(Action::BuiltIn),
                _ => every_length().await.map(|it| Action::EveryLength(Some(it))),
            };
            match arrival {
                Ok(arrival) => [arrival].into_iter().chain(action).for_each(|it| tool.act(it)),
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
    button(format!("Back to {}", grid.text()), tool.does(Action::Open((**grid).clone())))
        .icon("back")
        .html()
}

fn playing(tool: &Tool, solved: &Solved) -> Html {
    let guess = html! {
        <input type="text" aria-label="Your word" placeholder="Your word" value={tool.guess.clone()} maxlength="30"
            oninput={tool.on(|event: InputEvent| Action::Guess(value_of(&event)))}
            autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false" enterkeyhint="send" />
    };
    let shuffle = button("Shuffle", tool.on(|()| Action::Shuffle(page::random_seed())));
    let rub_out = icon_button("erase", "Delete a letter", tool.does(Action::Backspace));
    group([
        form(
            "guess main",
            tool.does(Action::Submit),
            "Enter",
            [guess, rub_out.when(!tool.guess.is_empty())],
        ),
        status("remark", verdict(tool)),
        actions([shuffle.icon("shuffle").html(), hints::menu(tool, solved)]),
    ])
}

fn all_letters(tool: &Tool) -> String {
    format!("all {} letters", in_words(tool.session.work.cells.len()))
}

/// For choosing among some of the variants.
fn variants(
    among: impl Fn(Variant) -> bool,
    chosen: Variant,
    on_choice: Callback<Variant>,
) -> Html {
    let all = Variant::ALL.into_iter().filter(|&it| among(it));
    choice("Kind of puzzle", &Vec::from_iter(all.map(|it| (it, it.name()))), chosen, on_choice)
}

fn publish(tool: &Tool, solved: &Solved) -> Html {
    let warnings = Vec::from_iter(
        (!solved.has_full_word()).then(|| format!("No word uses {}.", all_letters(tool))),
    );
    html! { <Publish puzzle={Same(Rc::clone(&solved.puzzle))} {warnings} is_for_solver={!tool.session.work.shows_answers} /> }
}

fn no_full_word(tool: &Tool, solved: &Solved, mend: Callback<()>) -> Html {
    // The word may be a rarer one that is still to come.
    if solved.has_full_word() || tool.downloads() != Download::Done {
        return Html::default();
    }
    let slips = solved.slips.iter().map(|&slip| {
        let which = if slip.cell == solved.target.centre() { "the centre " } else { "" };
        let label = format!("Change {which}{} to {}", slip.typed, slip.meant);
        button(label, tool.does(Action::Correct(slip))).small().html()
    });
    let doubt = if solved.slips.is_empty() { "" } else { " Is one of them mistyped?" };
    let name = if tool.words.has_dictionary() { &*tool.words.dictionary_name } else { "" };
    let source = if name.is_empty() { String::new() } else { format!(" in {name}") };
    let built_in =
        button("Use the built-in dictionary", tool.does(Action::UseBuiltIn(true))).small();
    problem([
        text("p", "", format!("No word{source} uses {}.{doubt}", all_letters(tool))),
        row(slips
            .chain([button("Retype them", mend).small().html(), built_in.when(!name.is_empty())])),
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
                _ if answer.is_full() => format!(", and it uses {}!", all_letters(tool)),
                Tier::Obscure => ", though it is obscure.".into(),
                _ => ".".into(),
            };
            let worth = worth(tool.variant(), &answer.word);
            text("span", "accepted", format!("✓ {} counts{worth}{praise}", answer.word))
        }
        Some(Verdict::Refused(word, refusal)) => group([
            format!("✗ {word} {refusal}. ").into(),
            button("Count it anyway", tool.does(Action::AddWord(word.clone())))
                .small()
                .when(refusal.can_be_overruled()),
            button("Start a new puzzle with these", tool.does(Action::Start(word.clone())))
                .small()
                .when(tool.could_be_puzzle(word)),
        ]),
    }
}
