//! The player's words, and the answers once they are asked for.

use std::cell::Cell;
use std::collections::BTreeMap;

use yew::prelude::*;

use super::Tool;
use crate::engines::target::{Answer, Tier};
use crate::kinds::target::Variant;
use crate::shell::parts::confirmed::confirmed;
use crate::shell::parts::controls::{
    aside, button, fold, group, growing, row, sets, tag, text, when,
};
use crate::shell::parts::definition::Definition;
use crate::shell::parts::pacing::use_growth;
use crate::shell::parts::workbench::answers_switch;
use crate::tools::target::{Action, Download};

const CHIPS_AT_ONCE: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
}

#[component]
pub fn Answers(Props { tool }: &Props) -> Html {
    let chosen = use_state(|| None::<String>);
    let listed = tool.solved.as_ref().filter(|_| tool.session.work.shows_answers);
    let wanted = listed.map_or(tool.game.found.len(), |solved| solved.solution.answers.len());
    let drawn = use_growth(wanted, CHIPS_AT_ONCE);
    let room = Cell::new(drawn);
    let Some(solved) = &tool.solved else { return Html::default() };
    let (game, shows) = (&tool.game, tool.session.work.shows_answers);
    let is_bee = tool.variant() == Variant::Bee;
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
                when(is_bee, || text("small", "", format!(" {}", Variant::Bee.points(&word)))),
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
        let pangrams = Vec::from_iter(solved.solution.full().map(|it| it.word.as_str()));
        group([
            text("h2", "minor", format!("Answers ({})", solved.solution.main().count())),
            aside(
                "Common words are in bold, and the ratings count those. Tap a word for its meaning.",
            ),
            when(is_bee && !pangrams.is_empty(), || {
                aside(format!(
                    "Each has its points. With all seven letters: {}.",
                    pangrams.join(", ")
                ))
            }),
            group(by_length.iter().rev().map(|(length, it)| {
                group([text("h3", "", format!("{length} letters")), words(it, has_played)])
            })),
            when(tool.downloads() != Download::Done, || {
                aside(match tool.lacks_words() {
                    true => "The words have not arrived yet.",
                    false => "The rarer words have not arrived yet.",
                })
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
            aside("Your words will be listed here.")
        } else {
            words(&found, false)
        }
    };

    let (found, answers) = if shows { (Html::default(), list) } else { (list, Html::default()) };
    let has_progress = !game.found.is_empty() || !game.hints.is_empty() || game.shows_counts;
    group([
        found,
        row([answers_switch(shows, tool.on(Action::ShowAnswers))]),
        answers,
        row(has_progress
            .then(|| confirmed("Start again", "Erase my progress", tool.does(Action::StartAgain)))),
    ])
}
