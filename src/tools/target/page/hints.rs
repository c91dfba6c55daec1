//! Asking for hints, and those that have been given.

use yew::prelude::*;

use super::Tool;
use crate::engines::target::tally;
use crate::session::Event;
use crate::shell::parts::controls::{button, group, status, tag, text, when};
use crate::shell::parts::dropdown::dropdown;
use crate::shell::parts::hooks::{clue_source, use_loaded, use_reveal, with_clues};
use crate::text::counted;
use crate::tools::target::{Action, Download, Solved};

fn ask(tool: &Tool, is_full: bool) -> Callback<()> {
    with_clues(tool.on(move |it| Action::Hint(is_full, it)), tool.sender(Event::Tell))
}

fn full_word(solved: &Solved) -> String {
    solved.solution.variant.full_word(solved.target.size())
}

fn has_found_full(tool: &Tool, solved: &Solved) -> bool {
    solved.solution.full().any(|it| tool.game.found.iter().any(|word| *word == it.word))
}

pub fn menu(tool: &Tool, solved: &Solved) -> Html {
    let has_full_to_find =
        solved.solution.full().any(|it| !tool.game.found.iter().any(|word| *word == it.word));
    let word = if tool.game.shows_counts { "Hint at a word" } else { "Count the words left" };
    let which = if has_found_full(tool, solved) { "another" } else { "the" };
    when(!tool.session.work.shows_answers && tool.downloads() == Download::Done, || {
        dropdown(
            "Hint",
            Some("hint"),
            [
                button(word, ask(tool, false)).html(),
                button(format!("Hint at {which} {}", full_word(solved)), ask(tool, true))
                    .when(has_full_to_find),
            ],
        )
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
}

#[component]
pub fn Hints(Props { tool }: &Props) -> Html {
    let game = &tool.game;
    let meanings =
        use_loaded(
            !game.hints.is_empty(),
            async |is_wanted| {
                if is_wanted { clue_source().await.ok() } else { None }
            },
        );
    use_reveal(tool.last_hint.filter(|&(_, is_count)| is_count), ".stage .counts");
    // A hint grows when its meaning arrives.
    let word_hint = tool.last_hint.filter(|&(_, is_count)| !is_count);
    use_reveal(word_hint.zip(Some(meanings.is_some())), ".stage .hints");
    let Some(solved) = tool.solved.as_ref().filter(|_| !tool.session.work.shows_answers) else {
        return Html::default();
    };
    let hints =
        game.hints.iter().filter(|(word, _)| !game.found.contains(word)).map(|(word, &shown)| {
            let letters =
                word.chars().enumerate().map(|(at, letter)| if at < shown { letter } else { '_' });
            let meaning = meanings.as_deref().and_then(|meanings| meanings.as_ref()?.hint(word));
            let kind = if tool.variant().is_full(solved.target.size(), word) {
                let which = if has_found_full(tool, solved) { "Another" } else { "The" };
                format!("{which} {}", full_word(solved))
            } else {
                counted(word.len(), "letter")
            };
            tag(
                "li",
                "",
                [
                    text("code", "", letters.collect::<String>()),
                    text("span", "", format!(" {kind}. {}", meaning.unwrap_or_default())),
                ],
            )
        });
    let has_hints = game.hints.keys().any(|word| !game.found.contains(word));
    let counts = when(game.shows_counts, || {
        let table = counts(solved, &game.found);
        html! {
            <details open=true>
                <summary>{"Words left, by first letter and length"}</summary>{table}
            </details>
        }
    });
    group([
        status("", tag("ul", "hints", hints)),
        when(has_hints, || text("p", "remark", "Ask again for a letter.")),
        counts,
    ])
}

fn counts(solved: &Solved, found: &[String]) -> Html {
    let tally = tally(&solved.solution, found);
    let head = tally.lengths.iter().map(|length| html! { <th scope="col">{length}</th> });
    let rows = tally.by_initial.iter().map(|(initial, counts)| {
        let count = |length| counts.get(length).map_or("·".into(), |&left| if left == 0 { "✓".into() } else { left.to_string() });
        html! { <tr><th scope="row">{initial}</th>{for tally.lengths.iter().map(|it| text("td", "", count(it)))}</tr> }
    });
    html! {
        <table class="counts" aria-label="Words left">
            <tr><td />{for head}</tr>
            {for rows}
        </table>
    }
}
