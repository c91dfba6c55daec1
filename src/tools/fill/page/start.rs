//! The ways to begin a newspaper crossword: a theme, a topic, a pattern or a file.

use web_sys::File;
use yew::prelude::*;

use super::{Tool, is_designing, setup, summary};
use crate::engines::fill::DesignProblem;
use crate::kinds::crossword::checks::Style;
use crate::shell::examples;
use crate::shell::parts::controls::{button, fold, row, status, text_area};
use crate::shell::parts::start::{file_and_example, or_else, start_panel};
use crate::shell::parts::topic_picker::TopicPicker;
use crate::tools::fill::{Action, FillForm};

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
    let theme = examples::THEME.map(String::from).to_vec();
    let example = DesignProblem { theme, side: FillForm::USUAL_SIDE, ..tool.design_problem() };
    let topics = html! { <TopicPicker takes_all=true on_pick={tool.on(Action::DesignTopic)}>{setup::new_shape(tool)}</TopicPicker> };
    start_panel(
        tool,
        [
            text_area(
                "One to six theme entries, one a line, or none",
                "short",
                "polar bear\nbrown bear",
                &tool.form.theme,
                tool.on(Action::Theme),
            ),
            setup::new_shape(tool),
            button("Make the crossword", tool.does(Action::Design(tool.design_problem())))
                .primary()
                .html(),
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
                ],
            ),
            typed_grid(tool, on_list_text),
            setup::word_lists(tool, on_list),
        ],
    )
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
