//! The player's words, the hints, and the answers once they are asked for.

use std::cell::Cell;
use std::collections::BTreeMap;

use yew::prelude::*;

use super::Tool;
use super::definition::Definition;
use crate::engines::target::{Answer, Tier, tally};
use crate::kinds::target::Target;
use crate::kinds::target::progress::progress;
use crate::session::Event;
use crate::shell::parts::confirmed::confirmed;
use crate::shell::parts::controls::{
    aside, button, fold, group, growing, heading, row, sets, status, tag, text, when,
};
use crate::shell::parts::hooks::{clue_source, use_loaded, with_clues};
use crate::shell::parts::pacing::use_growth;
use crate::text::counted;
use crate::tools::target::{Action, Download, Solved};

const CHIPS_AT_ONCE: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
}

#[component]
pub fn Answers(Props { tool }: &Props) -> Html {
    let chosen = use_state(|| None::<String>);
    let has_hints = !tool.game.hints.is_empty();
    let meanings = use_loaded(
        has_hints,
        async |is_wanted| if is_wanted { clue_source().await.ok() } else { None },
    );
    let listed = tool.solved.as_ref().filter(|_| tool.session.work.shows_answers);
    let wanted = listed.map_or(tool.game.found.len(), |solved| solved.solution.answers.len());
    let drawn = use_growth(wanted, CHIPS_AT_ONCE);
    let room = Cell::new(drawn);
    let Some(solved) = &tool.solved else { return Html::default() };
    let (game, shows) = (&tool.game, tool.session.work.shows_answers);
    let is_found = |word: &str| game.found.iter().any(|found| found == word);

    let words = |answers: &[&Answer], marks_missed: bool| {
        let count = answers.len().min(room.get());
        room.set(room.get() - count);
        let chips = answers[..count].iter().map(|answer| {
            let (word, is_open) =
                (answer.word.to_string(), chosen.as_deref() == Some(&answer.word));
            let mark = marks_missed
                .then(|| if is_found(&word) { ("✓ ", ", found") } else { ("", ", missed") });
            let (tick, spoken) = mark.unwrap_or_default();
            let label = group([
                tick.into(),
                text(if answer.tier() == Tier::Common { "b" } else { "span" }, "", &word),
                text("span", "unseen", spoken),
            ]);
            let class = if marks_missed && !is_found(&word) { "chip missed" } else { "chip" };
            tag(
                "li",
                "",
                [button(label, sets(&chosen, Some(word).filter(|_| !is_open)))
                    .class(class)
                    .pressed(is_open)
                    .html()],
            )
        });
        let open =
            chosen.as_ref().filter(|word| answers.iter().any(|answer| answer.word == **word));
        let definition = open.map(|word| {
            html! { <Definition word={word.clone()} on_strike={tool.does(Action::StrikeWord(word.clone()))} /> }
        });
        let busy = (count < answers.len()).then_some("true");
        group([
            html! { <ul class="chips" aria-busy={busy}>{growing(chips)}</ul> },
            definition.unwrap_or_default(),
        ])
    };
    let list = if shows {
        let mut by_length: BTreeMap<_, Vec<_>> = BTreeMap::new();
        solved
            .solution
            .main()
            .for_each(|answer| by_length.entry(answer.word.len()).or_default().push(answer));
        let obscure: Vec<_> = solved.solution.in_tier(Tier::Obscure).collect();
        let has_played = !game.found.is_empty();
        group([
            heading(format!("Answers ({})", solved.solution.main().count())),
            aside(
                "Common words are in bold, and the ratings count those. Tap a word for its meaning.",
            ),
            group(by_length.iter().rev().map(|(length, it)| {
                group([text("h3", "", format!("{length} letters")), words(it, has_played)])
            })),
            when(tool.download != Download::Done, || {
                aside("The obscure words have not arrived yet.")
            }),
            if obscure.is_empty() {
                Html::default()
            } else {
                fold(format!("Obscure words ({})", obscure.len()), [words(&obscure, has_played)])
            },
        ])
    } else {
        let found: Vec<_> =
            game.found.iter().rev().filter_map(|word| solved.solution.get(word)).collect();
        if found.is_empty() {
            Html::default()
        } else {
            group([heading("Your words"), words(&found, false)])
        }
    };

    let hints =
        game.hints.iter().filter(|(word, _)| !shows && !is_found(word)).map(|(word, &shown)| {
            let letters =
                word.chars().enumerate().map(|(at, letter)| if at < shown { letter } else { '_' });
            let meaning = meanings.as_deref().and_then(|meanings| meanings.as_ref()?.hint(word));
            let kind = if word.len() == Target::CELLS {
                "The nine-letter word".into()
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
    let hint = |is_full| {
        with_clues(tool.on(move |it| Action::Hint(is_full, it)), tool.sender(Event::Tell))
    };
    let has_full_to_find = solved.solution.full().any(|answer| !is_found(&answer.word));
    group([
        progress(tool.score(), game.paper.unwrap_or(solved.solution.targets())),
        row([
            button(
                if shows { "Hide answers" } else { "Show answers" },
                tool.does(Action::ShowAnswers(!shows)),
            )
            .primary()
            .html(),
            button("Hint", hint(false)).when(!shows),
            button("Nine-letter hint", hint(true)).when(!shows && has_full_to_find),
        ]),
        status("", tag("ul", "hints", hints)),
        when(game.shows_counts && !shows, || {
            group([
                status("aside", "Words left, by first letter and length"),
                counts(solved, &game.found),
            ])
        }),
        list,
        row((!game.found.is_empty() || has_hints || game.shows_counts)
            .then(|| confirmed("Start again", "Erase my progress", tool.does(Action::StartAgain)))),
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
