//! The ways to begin a newspaper crossword: a theme, a topic, a pattern or a file.

use web_sys::File;
use yew::prelude::*;

use super::{Tool, is_designing, setup, summary};
use crate::engines::fill::DesignProblem;
use crate::kinds::crossword::checks::Style;
use crate::lexicon::topics::{self, Topic};
use crate::shell::examples;
use crate::shell::parts::controls::{
    aside, button, error, fold, group, notices, row, status, text_area,
};
use crate::shell::parts::hooks::use_loaded;
use crate::shell::parts::start::{file_and_example, or_else, photo, start_panel};
use crate::shell::parts::topic_picker::{TopicPicker, all_topics};
use crate::shell::tool_page::ToolProps;
use crate::text::counted;
use crate::tools::fill::{Action, Asked, FillForm, FillTool, phrases};

/// How many topics are suggested for a subject that none is called.
const SUGGESTIONS: usize = 3;

pub fn panel(
    tool: &Tool,
    on_file: &Callback<File>,
    on_list: &Callback<File>,
    on_list_text: &Callback<String>,
) -> Html {
    if is_designing(tool) {
        let stop = button("Stop", tool.does(Action::Stop)).icon("stop").html();
        return start_panel(tool, [status("waiting", summary(tool)), stop]);
    }
    let pattern = |label, side, style| {
        button(label, tool.does(Action::Design(DesignProblem::pattern(side, style)))).html()
    };
    let example = DesignProblem {
        side: FillForm::USUAL_SIDE,
        themeless: false,
        ..tool.design_problem(examples::THEME.map(String::from).to_vec())
    };
    let topics = html! { <TopicPicker takes_all=true on_pick={tool.on(Action::DesignTopic)}>{setup::new_shape(tool)}</TopicPicker> };
    start_panel(
        tool,
        [
            html! { <Asking tool={tool.clone()} /> },
            or_else(
                "or start from",
                [topics, file_and_example(on_file, tool.does(Action::Design(example)))],
            ),
            or_else(
                "or fill a grid yourself",
                [
                    pattern("15 × 15 American", 15, Style::American),
                    pattern("15 × 15 British", 15, Style::British),
                    pattern("5 × 5 mini", 5, Style::American),
                    pattern("21 × 21", 21, Style::American),
                    button("Empty grid", tool.does(Action::EmptyGrid)).html(),
                    photo(on_file),
                ],
            ),
            setup::limits(tool),
            typed_grid(tool, on_list_text),
            setup::word_lists(tool, on_list),
        ],
    )
}

/// The box, how its text is understood, and the button that acts on that.
#[component]
fn Asking(ToolProps { tool }: &ToolProps<FillTool>) -> Html {
    let text = &tool.form.theme;
    let asked = use_memo((text.clone(), tool.form.side), |_| tool.form.asked());
    let subject = match &*asked {
        Asked::Theme(entries) if entries.len() == 1 => entries[0].clone(),
        _ => String::new(),
    };
    let all = use_loaded(!subject.is_empty(), async |is_needed| match is_needed {
        true => all_topics().await.unwrap_or_default(),
        false => Vec::new(),
    });
    let all = all.unwrap_or_default();
    // The press may come before the topics do.
    let make = Callback::from({
        let (tool, subject) = (tool.clone(), subject.clone());
        move |()| {
            if subject.is_empty() {
                return tool.act(Action::DesignAsked);
            }
            let (tool, subject) = (tool.clone(), subject.clone());
            yew::platform::spawn_local(async move {
                let topic =
                    topics::called(&all_topics().await.unwrap_or_default(), &subject).cloned();
                tool.act(topic.map_or(Action::DesignAsked, Action::DesignTopic));
            });
        }
    });
    group([
        text_area(
            "A subject, theme entries or a word list",
            if text.lines().count() > 3 { "list" } else { "short" },
            "gardening",
            text,
            tool.on(Action::Theme),
        ),
        status("stack", understanding(tool, &asked, &subject, &all)),
        setup::new_shape(tool),
        button("Make the crossword", make).primary().html(),
    ])
}

fn understanding(tool: &Tool, asked: &Asked, subject: &str, all: &[Topic]) -> Html {
    let offer = |label: String, action| button(label, tool.does(action)).small().html();
    match (asked, topics::called(all, subject)) {
        (_, Some(topic)) => group([
            aside(format!(
                "{}: as many of its {} words as will go in, with clues.",
                topic.name,
                topic.entries.len()
            )),
            row([offer("Use it as a theme entry".into(), Action::DesignAsked)]),
        ]),
        (Asked::List(Err(reason)), _) => error(Some(reason)),
        (Asked::List(Ok(list)), _) => {
            let clues = list.entries.iter().filter(|entry| !entry.clue.is_empty()).count();
            let (words, clues) = (counted(list.entries.len(), "word"), counted(clues, "clue"));
            group([
                aside(format!("A list of {words} and {clues}. As many as possible will go in.")),
                notices(&Vec::from_iter(list.notices.iter().map(ToString::to_string))),
            ])
        }
        (Asked::Theme(entries), _) => match &entries[..] {
            [] => aside("Or leave it empty, for a crossword with no theme."),
            [only] => {
                let parts = phrases(only);
                let split = (parts.len() > 1).then(|| {
                    offer(
                        format!("Make it {} entries", parts.len()),
                        Action::Theme(parts.join("\n")),
                    )
                });
                let near = topics::near(all, subject).into_iter().take(SUGGESTIONS);
                let near = near.map(|it| {
                    offer(format!("Topic: {}", it.name), Action::DesignTopic(it.clone()))
                });
                group([
                    aside(
                        "No ready-made subject has this name, so it will be one entry among unrelated words. For more about it, add your own words, one a line.",
                    ),
                    row([group(split.into_iter().chain(near))]),
                ])
            }
            _ => aside(format!("{} theme entries, which all go in.", entries.len())),
        },
    }
}

fn typed_grid(tool: &Tool, on_list_text: &Callback<String>) -> Html {
    let typed = tool.form.refused_grid.clone();
    let field = text_area(
        "# for a block, and . for an empty cell",
        "letters short",
        "...#.\n.....\n.#...",
        &typed,
        tool.on(Action::GridText),
    );
    let could_be_list = !typed.contains(['.', '#']) && !typed.trim().is_empty();
    let open = button("Open this grid", tool.does(Action::Load(typed.clone())));
    let as_list = button("Add it as a word list", on_list_text.reform(move |()| typed.clone()));
    fold("Type or paste a grid", [field, row([open.html(), as_list.when(could_be_list)])])
}
