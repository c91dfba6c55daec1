//! What an empty tool shows: one panel with every way to begin.

use web_sys::File;
use yew::prelude::*;

use super::controls::{
    button, camera, file_picker, group, picture_picker, row, tag, text, text_area,
};
use super::machine::Handle;
use super::thumbnail::thumbnail;
use super::toolbar::{news, way_back};
use super::topic_picker::TopicPicker;
use super::word_table::{LIST_LABEL, LIST_PLACEHOLDER};
use crate::kinds::Thumbnail;
use crate::lexicon::topics::Topic;
use crate::platform::page;
use crate::session::settings::Settings;
use crate::shell::examples;
use crate::shell::tool_page::ToolPage;

pub(crate) fn start_panel<T: ToolPage>(
    tool: &Handle<T>,
    contents: impl IntoIterator<Item = Html>,
) -> Html {
    let words = tag("div", "", [text("h1", "", T::NAME), text("p", "lead", T::BLURB)]);
    let head = tag("div", "start-head", [thumbnail(&Thumbnail::drawn(T::PICTURE)), words]);
    let panel = tag("section", "invitation stack", [head, group(contents), row([way_back(tool)])]);
    html! { <div key="start" class="start">{tag("div", "top", [news(tool)])}{panel}</div> }
}

/// More ways to begin, under a ruled line that introduces them.
pub fn or_else(introduction: &'static str, ways: impl IntoIterator<Item = Html>) -> Html {
    group([text("p", "or", introduction), tag("div", "ways", ways)])
}

pub fn file_and_example(on_file: &Callback<File>, on_example: Callback<()>) -> Html {
    let example = button("Try an example", on_example).icon("spark").html();
    group([file_picker("Open a file", on_file.clone()), example])
}

/// The camera where there is likely to be one, and otherwise a picture's file.
pub fn photo(on_file: &Callback<File>) -> Html {
    if page::has_touch_screen() { camera(on_file) } else { picture_picker(on_file) }
}

#[derive(Properties, PartialEq)]
pub struct DraftProps {
    /// Under which it is saved, until it is a puzzle.
    pub name: &'static str,
    pub label: &'static str,
    pub class: &'static str,
    pub placeholder: &'static str,
    pub submit: &'static str,
    pub on_submit: Callback<String>,
}

/// A box to type in, whose text is read only when its button is pressed.
#[component]
pub fn Draft(props: &DraftProps) -> Html {
    let settings: Handle<Settings> = use_context().expect("the app provides its settings");
    let name = props.name;
    let typed = settings.drafts.get(name).cloned().unwrap_or_default();
    let was_submitted = use_mut_ref(|| false);
    // Text that is refused leaves the box on screen, and so stays in it.
    use_effect_with((), {
        let (settings, was_submitted) = (settings.clone(), was_submitted.clone());
        move |()| {
            move || {
                if *was_submitted.borrow() {
                    settings.change(move |it| drop(it.drafts.remove(name)));
                }
            }
        }
    });
    let on_input = settings.setter({
        let was_submitted = was_submitted.clone();
        move |it, text| {
            was_submitted.replace(false);
            it.drafts.insert(name.into(), text);
        }
    });
    let field = text_area(props.label, props.class, props.placeholder, &typed, on_input);
    let submit = props.on_submit.reform(move |()| {
        was_submitted.replace(true);
        typed.clone()
    });
    group([field, button(props.submit, submit).primary().html()])
}

/// The start of a tool that makes its puzzle from a list of words.
pub(crate) fn list_start<T: ToolPage>(
    tool: &Handle<T>,
    submit: &'static str,
    on_list: Callback<String>,
    on_topic: Callback<Topic>,
    on_file: &Callback<File>,
) -> Html {
    let example = on_list.reform(|()| examples::LIST.into());
    let draft = html! {
        <Draft name={T::ROUTE} label={LIST_LABEL} class="list" placeholder={LIST_PLACEHOLDER} {submit} on_submit={on_list} />
    };
    let ways = [html! { <TopicPicker on_pick={on_topic} /> }, file_and_example(on_file, example)];
    start_panel(tool, [draft, or_else("or start from", ways)])
}
