//! Buttons, fields and messages, each with its accessible name.

use std::ops::RangeInclusive;

use web_sys::{File, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::status::Status;
use crate::limits::CLUE_CHARACTERS;
use crate::session::Messages;
use crate::session::route::Route;

pub fn value_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let state = state.setter();
    Callback::from(move |value| state.set(value))
}

pub fn sets<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    setter(state).reform(move |()| value.clone())
}

#[must_use]
pub struct Button {
    label: Html,
    icon: Option<&'static str>,
    on_press: Callback<()>,
    class: &'static str,
    name: Option<String>,
    is_disabled: bool,
    is_pressed: Option<bool>,
}

pub fn button(label: impl Into<Html>, on_press: Callback<()>) -> Button {
    Button {
        label: label.into(),
        icon: None,
        on_press,
        class: "",
        name: None,
        is_disabled: false,
        is_pressed: None,
    }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn small(self) -> Self {
        self.class("small")
    }

    /// A name for when the label alone would not say which one it is.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_disabled: !is_enabled, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn html(self) -> Html {
        let Self { label, icon, on_press, class, name, is_disabled, is_pressed } = self;
        // A truly disabled button would drop the focus, as Stop would on being pressed.
        html! {
            <button type="button" {class} title={name.clone()} aria-label={name}
                aria-disabled={is_disabled.then_some("true")} tabindex={is_disabled.then_some("-1")}
                aria-pressed={is_pressed.map(|it| it.to_string())}
                onclick={(!is_disabled).then(|| on_press.reform(drop))}>
                {icon.map(self::icon)}{label}
            </button>
        }
    }

    pub fn when(self, is_shown: bool) -> Html {
        if is_shown { self.html() } else { Html::default() }
    }
}

/// By its name in `static/icons/symbols.svg`.
pub fn icon(name: &'static str) -> Html {
    html! { <svg class="glyph" aria-hidden="true"><@{"use"} href={format!("#i-{name}")} /></svg> }
}

/// A button that shows only its icon.
pub fn icon_button(icon: &'static str, name: impl Into<String>, on_press: Callback<()>) -> Button {
    button(Html::default(), on_press).icon(icon).class("icon").named(name)
}

pub fn link(to: &Route, class: &'static str, contents: impl IntoIterator<Item = Html>) -> Html {
    html! { <a href={to.to_string()} {class}>{group(contents)}</a> }
}

pub fn tag(
    name: &'static str,
    class: &'static str,
    contents: impl IntoIterator<Item = Html>,
) -> Html {
    fn element(name: &'static str, class: &'static str, contents: Vec<Html>) -> Html {
        html! { <@{name} class={classes!(class)}>{for contents}</@> }
    }
    element(name, class, contents.into_iter().collect())
}

pub fn text(name: &'static str, class: &'static str, text: impl Into<Html>) -> Html {
    tag(name, class, [text.into()])
}

pub fn row(contents: impl IntoIterator<Item = Html>) -> Html {
    tag("div", "row", contents)
}

pub fn group(contents: impl IntoIterator<Item = Html>) -> Html {
    contents.into_iter().collect()
}

/// For controls that are added to at the end. Yew pairs unkeyed nodes from the last, so the one
/// with the focus would otherwise become another as the list grew.
pub fn growing(items: impl IntoIterator<Item = Html>) -> Html {
    items.into_iter().enumerate().map(|(place, item)| html! { <key={place}>{item}</> }).collect()
}

pub fn when(is_shown: bool, contents: impl FnOnce() -> Html) -> Html {
    if is_shown { contents() } else { Html::default() }
}

pub fn heading(title: impl Into<Html>) -> Html {
    text("h2", "", title)
}

pub fn aside(remark: impl Into<Html>) -> Html {
    text("p", "aside", remark)
}

/// A line that is read out when it changes.
pub fn status(class: &'static str, contents: impl Into<Html>) -> Html {
    html! { <Status {class}>{contents.into()}</Status> }
}

pub fn fold(title: impl Into<Html>, contents: impl IntoIterator<Item = Html>) -> Html {
    tag("details", "", [text("summary", "", title), tag("div", "stack", contents)])
}

pub fn problem(contents: impl IntoIterator<Item = Html>) -> Html {
    html! { <div role="alert" class="problem">{group(contents)}</div> }
}

pub fn error(message: Option<impl ToString>) -> Html {
    message.map(|it| problem([text("p", "", it.to_string())])).unwrap_or_default()
}

pub fn notices(notices: &[String]) -> Html {
    const SHOWN: usize = 4;
    let list =
        |notices: &[String]| tag("ul", "notices", notices.iter().map(|it| text("li", "", it)));
    match notices.len() {
        0 => Html::default(),
        1..=SHOWN => list(notices),
        count => fold(format!("{count} notes"), [list(notices)]),
    }
}

pub fn messages(messages: &Messages) -> Html {
    group([error(messages.error.as_ref()), status("", notices(&messages.notices))])
}

pub fn checkbox(label: impl Into<Html>, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange =
        on_change.reform(|it: Event| it.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} /><span>{label.into()}</span></label> }
}

pub fn labelled(label: &'static str, control: Html) -> Html {
    tag("label", "field", [text("span", "", label), control])
}

/// A field that has no label beside it, and whose letters a phone must leave as they are typed.
pub fn bare_field(
    name: String,
    placeholder: &'static str,
    value: &str,
    on_input: Callback<String>,
) -> Html {
    text_input(name, placeholder, value, on_input, false)
}

/// The same for a clue or a title. It gets capitals and underlines, but no word is changed unasked.
pub fn prose_field(
    name: String,
    placeholder: &'static str,
    value: &str,
    on_input: Callback<String>,
) -> Html {
    text_input(name, placeholder, value, on_input, true)
}

fn text_input(
    name: String,
    placeholder: &'static str,
    value: &str,
    on_input: Callback<String>,
    is_prose: bool,
) -> Html {
    let oninput = on_input.reform(|event: InputEvent| value_of(&event));
    html! {
        <input type="text" aria-label={name} {placeholder} value={value.to_owned()} {oninput}
            maxlength={CLUE_CHARACTERS.to_string()} autocomplete="off" autocorrect="off"
            autocapitalize={if is_prose { "sentences" } else { "off" }} spellcheck={is_prose.to_string()} />
    }
}

pub fn field(label: &'static str, value: &str, on_input: Callback<String>) -> Html {
    labelled(label, bare_field(label.into(), "", value, on_input))
}

pub fn labelled_prose(label: &'static str, value: &str, on_input: Callback<String>) -> Html {
    labelled(label, prose_field(label.into(), "", value, on_input))
}

pub fn text_area(
    label: &'static str,
    class: &'static str,
    placeholder: &'static str,
    value: &str,
    on_input: Callback<String>,
) -> Html {
    let oninput =
        on_input.reform(|it: InputEvent| it.target_unchecked_into::<HtmlTextAreaElement>().value());
    labelled(
        label,
        html! {
            <textarea class={classes!(class)} {placeholder} value={value.to_owned()} {oninput}
                autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false" />
        },
    )
}

/// A row of buttons, of which at most one is down.
pub fn choice<T: Copy + PartialEq + 'static>(
    name: &'static str,
    options: &[(T, &'static str)],
    chosen: impl Into<Option<T>>,
    on_choice: Callback<T>,
) -> Html {
    let chosen = chosen.into();
    let buttons = options.iter().map(|&(option, label)| {
        button(label, on_choice.reform(move |()| option)).pressed(Some(option) == chosen).html()
    });
    html! { <div class="choice" role="group" aria-label={name}>{group(buttons)}</div> }
}

pub fn menu<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    chosen: T,
    on_choice: Callback<T>,
) -> Html {
    let items = group(options.iter().map(|(option, label)| {
        html! { <option selected={*option == chosen}>{label}</option> }
    }));

    let key = options.iter().position(|(option, _)| *option == chosen).unwrap_or(usize::MAX);
    let onchange = on_choice.reform(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        options.get(index as usize).map_or(chosen, |(option, _)| *option)
    });
    labelled(label, html! { <Select index={key} {onchange}>{items}</Select> })
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    index: usize,
    onchange: Callback<Event>,
    children: Html,
}

#[component]
/// A browser ignores `selected` once the user has chosen, so the choice is set after each render.
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    use_effect({
        let (node, index) = (node.clone(), props.index as i32);
        move || node.cast::<HtmlSelectElement>().iter().for_each(|it| it.set_selected_index(index))
    });
    html! { <select ref={node} onchange={&props.onchange}>{props.children.clone()}</select> }
}

/// A field for a whole number, which is `None` when it is left empty.
pub fn number_field(
    label: &'static str,
    placeholder: &'static str,
    range: RangeInclusive<usize>,
    value: Option<usize>,
    on_change: Callback<Option<usize>>,
) -> Html {
    html! { <NumberField {label} {placeholder} {range} {value} {on_change} /> }
}

#[derive(Properties, PartialEq)]
struct NumberProps {
    label: &'static str,
    placeholder: &'static str,
    range: RangeInclusive<usize>,
    value: Option<usize>,
    on_change: Callback<Option<usize>>,
}

/// A number counts only once it is finished, or else 15 would first shrink a grid to 1.
#[component]
fn NumberField(props: &NumberProps) -> Html {
    let (draft, is_refused) = (use_state(|| None::<String>), use_state(|| false));
    let (lowest, highest) = props.range.clone().into_inner();
    let onchange = {
        let (draft, is_refused, on_change) =
            (draft.clone(), is_refused.clone(), props.on_change.clone());
        move |event: Event| {
            let typed = value_of(&event);
            let number = typed.trim().parse().ok().filter(|it| (lowest..=highest).contains(it));
            is_refused.set(number.is_none() && !typed.trim().is_empty());
            if number.is_some() || typed.trim().is_empty() {
                draft.set(None);
                on_change.emit(number);
            }
        }
    };
    // Leaving Width fills in Height, and the number that is typed next must replace that.
    let is_typing = draft.is_some();
    let onclick = move |event: MouseEvent| {
        (!is_typing).then(|| event.target_unchecked_into::<HtmlInputElement>().select());
    };
    let value = (*draft).clone().or(props.value.map(|it| it.to_string())).unwrap_or_default();
    let oninput = setter(&draft).reform(|event: InputEvent| Some(value_of(&event)));
    let input = html! {
        <input type="text" inputmode="numeric" {onclick} placeholder={props.placeholder} {value} {oninput} {onchange}
            aria-invalid={is_refused.to_string()} autocomplete="off" />
    };
    let refusal = is_refused.then(|| format!("From {lowest} to {highest}."));
    tag("div", "number", [labelled(props.label, input), error(refusal)])
}

pub fn file_picker(label: &'static str, on_file: Callback<File>) -> Html {
    picker(label, "file", None, None, on_file)
}

pub fn picture_picker(on_file: &Callback<File>) -> Html {
    picker("Open a picture", "camera", Some("image/*"), None, on_file.clone())
}

/// Goes straight to a phone's camera.
pub fn camera(on_file: &Callback<File>) -> Html {
    picker("Take a photo", "camera", Some("image/*"), Some("environment"), on_file.clone())
}

fn picker(
    label: &'static str,
    symbol: &'static str,
    accept: Option<&'static str>,
    capture: Option<&'static str>,
    on_file: Callback<File>,
) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| on_file.emit(file));
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    html! { <label class="button">{icon(symbol)}{label}<input type="file" class="unseen" {accept} {capture} {onchange} /></label> }
}

/// A form whose Enter key and submit button call `on_submit`. Of class `main`, it is the main action.
pub fn form(
    class: &'static str,
    on_submit: Callback<()>,
    submit: &'static str,
    fields: impl IntoIterator<Item = Html>,
) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form {class} {onsubmit}>{group(fields)}<button type="submit" class={class.contains("main").then_some("primary")}>{submit}</button></form> }
}

/// A button's callback that runs a task and shows how it went.
pub fn task<F: Future<Output = Result<Vec<String>, String>> + 'static>(
    outcome: &UseStateHandle<Messages>,
    start: impl Fn() -> F + 'static,
) -> Callback<()> {
    let outcome = outcome.setter();
    Callback::from(move |()| {
        let (outcome, running) = (outcome.clone(), start());
        outcome.set(Messages::notices(vec!["Working…".into()]));
        yew::platform::spawn_local(async move {
            outcome.set(running.await.map_or_else(Messages::error, Messages::notices))
        });
    })
}
