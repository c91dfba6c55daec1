//! The word finder's page. It sends the text in its box, and shows what comes back.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Action, FinderTool};
use crate::formats::own_words;
use crate::job::finding::Found;
use crate::kinds::Puzzle;
use crate::platform::{page, storage};
use crate::session::records::ONLY;
use crate::session::{Session, Tool};
use crate::shell::parts::controls::{
    bare_field, button, checkbox, error, group, icon_button, problem, row, sets, status, tag, text,
    when,
};
use crate::shell::parts::definition::Definition;
use crate::shell::parts::long_list::long_list;
use crate::shell::parts::machine::Handle;
use crate::shell::parts::start::start_panel;
use crate::shell::tool_page::{Loader, Purpose, Shell, ToolPage, ToolProps};
use crate::tools::target::TargetWords;

const EXAMPLES: [(&str, &str); 8] = [
    ("l?nd?n", "Fill the gaps"),
    ("?a?e? desert animal", "Gaps and a clue"),
    ("stubborn (9)", "A clue and its length"),
    ("i??c???m (3,5)", "A phrase"),
    ("dormitory", "Anagrams"),
    ("hurricane +h", "Words within, using H"),
    ("1 2 3 3 2 4 s", "A codeword's numbers"),
    ("hidden: became less (5)", "Hidden in a clue"),
];
/// After a failed download, say.
const RETRY_MS: u32 = 4_000;

impl ToolPage for FinderTool {
    const ROUTE: &str = "words";
    const PURPOSE: Purpose = Purpose::Solve;
    const NAME: &str = "Word finder";
    const BLURB: &str = "Help with gaps, clues, anagrams and codewords";
    const PICTURE: &str = "  .  /  R  /CLuE./  .  /  .  ";

    async fn load(loader: &Loader) -> Result<Self, String> {
        Ok(Self::new(Session::new(Some((ONLY.into(), loader.only().await)), 0)))
    }

    fn view(tool: &Handle<Self>, _: &Shell) -> Html {
        html! { <Finder tool={tool.clone()} /> }
    }

    fn take_text(tool: &Handle<Self>, text: String, _: Vec<String>) {
        // One character too many is enough for the worker to refuse it.
        let kept = text.trim().chars().take(crate::limits::CLUE_CHARACTERS + 1);
        tool.act(Action::Type(kept.map(|c| if c.is_whitespace() { ' ' } else { c }).collect()));
    }

    fn take_copy(_: &Handle<Self>, _: &Puzzle, _: Vec<String>) -> bool {
        false
    }
}

fn focus_box() {
    page::focus_first(&[".query input"]);
}

/// For a button that goes once it is pressed. On a phone, the keyboard would cover the answers.
fn types(tool: &Handle<FinderTool>, typed: String) -> Callback<()> {
    tool.on(move |()| {
        (!page::has_touch_screen()).then(focus_box);
        Action::Type(typed.clone())
    })
}

#[component]
fn Finder(ToolProps { tool }: &ToolProps<FinderTool>) -> Html {
    let work = &tool.session.work;
    // The text that an answer was opened for, and that answer's place.
    let opened = use_state(|| None::<(String, usize)>);
    let use_words = tool.on(Action::UseWords);
    use_effect_with((), |()| {
        focus_box();
        spawn_local(async move {
            let own: TargetWords = storage::peek(ONLY).await.ok().flatten().unwrap_or_default();
            let dictionary = if own.has_dictionary() { &own.dictionary[..] } else { "" };
            use_words.emit(own_words::write(dictionary, &own.corrections));
        });
    });
    let retry = tool.does(Action::Retry);
    use_effect_with(tool.failure.is_some() && tool.session.job.is_none(), {
        let retry = retry.clone();
        move |has_failed| {
            let timer = has_failed.then(|| Timeout::new(RETRY_MS, move || retry.emit(())));
            move || drop(timer)
        }
    });

    let on_input = tool.on(Action::Type);
    let field =
        bare_field("Letters or clue".into(), "Letters, gaps or a clue", &work.letters, on_input);
    let clear = tool.on(|()| {
        focus_box();
        Action::Type(String::new())
    });
    let is_empty = work.letters.trim().is_empty();
    let query = tag("div", "query", [field, icon_button("close", "Clear", clear).when(!is_empty)]);
    let nudge =
        checkbox("Just a nudge: hide the answers", work.wants_nudge, tool.on(Action::WantNudge));
    let failure = tool.failure.as_ref().map(|reason| {
        problem([text("p", "", reason), row([button("Try again", retry).small().html()])])
    });
    let found = tool.found.as_ref().filter(|it| !it.reading.is_empty());
    let told = match found {
        Some(found) if found.is_refused => Html::default(),
        Some(found) => group([text("p", "", &found.reading), text("p", "aside", &found.summary)]),
        None => when(!is_empty && tool.found.is_none() && failure.is_none(), || {
            text("p", "aside looking", "Looking…")
        }),
    };
    let below = match found {
        Some(found) => results(tool, found, &opened),
        None => when(is_empty || tool.found.is_some(), || examples(tool)),
    };
    start_panel(tool, [query, nudge, failure.unwrap_or_default(), status("reading", told), below])
}

fn examples(tool: &Handle<FinderTool>) -> Html {
    let example = |&(typed, purpose): &(&'static str, &'static str)| {
        let label = group([text("code", "", typed), text("span", "", purpose)]);
        tag("li", "", [button(label, types(tool, typed.into())).html()])
    };
    group([
        text(
            "p",
            "aside",
            "Type ? or a full stop for a missing letter, and * for several. Or try:",
        ),
        tag("ul", "examples", EXAMPLES.iter().map(example)),
    ])
}

fn results(
    tool: &Handle<FinderTool>,
    found: &Rc<Found>,
    opened: &UseStateHandle<Option<(String, usize)>>,
) -> Html {
    let others = found
        .others
        .iter()
        .map(|(name, typed)| button(name, types(tool, typed.clone())).small().html());
    let others = when(!found.others.is_empty(), || {
        tag("div", "readings", [text("span", "aside", "Or:"), group(others)])
    });
    let next = if found.nudge.is_empty() { "Show a letter" } else { "Show another letter" };
    let next = button(next, tool.does(Action::ShowLetter)).primary();
    let nudge = when(found.has_more_letters || !found.nudge.is_empty(), || {
        group([status("nudge", &found.nudge), next.enabled(found.has_more_letters).html()])
    });

    let (typed, opened, shown) = (tool.session.work.letters.clone(), opened.clone(), found.clone());
    let answer = move |at: usize| {
        let (answer, this) = (&shown.answers[at], Some((typed.clone(), at)));
        let is_open = *opened == this;
        let label = group([
            text(["b", "span", "i"][answer.rarity.min(2)], "", &answer.written),
            when(answer.is_backwards, || text("small", "", " backwards")),
        ]);
        let chip = button(label, sets(&opened, this.filter(|_| !is_open))).class("chip");
        let meanings =
            answer.keys.split(' ').map(|it| html! { <Definition word={it.to_owned()} /> });
        group([
            tag("li", "", [chip.pressed(is_open).html()]),
            when(is_open, || tag("li", "meaning", meanings)),
        ])
    };
    let answers = when(!found.answers.is_empty(), || {
        let tip = text("p", "aside", "Common ones are bold. Tap one for its meaning.");
        group([long_list("ul", "chips", found.answers.len(), answer), tip])
    });
    group([error(found.is_refused.then_some(&found.reading)), others, nudge, answers])
}
