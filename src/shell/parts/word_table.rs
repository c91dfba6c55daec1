//! The editor of a word list, as a table or as text.

use std::collections::HashMap;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::controls::{
    aside, bare_field, button, checkbox, choice, error, fold, form, group, icon_button, menu,
    notices, prose_field, setter, tag, text_area, when,
};
use super::long_list::long_list;
use crate::formats::list::{Overrides, Reading, Separator, preview};
use crate::platform::page;
use crate::print::has_phrases;
use crate::session::word_table::{TableEdit, WordTable};
use crate::text::{Accents, Entry, Language, counted};

pub const LIST_LABEL: &str = "A word a line, with or without clues";
pub const LIST_PLACEHOLDER: &str = "otter, Playful river mammal\nheron, Tall wading bird";
const NEW_WORD: &str = "new-word";

/// The table itself, reached through the work that owns it.
pub type Source = Rc<dyn AsRef<WordTable>>;

#[derive(Properties)]
pub struct Props {
    pub source: Source,
    /// By row.
    pub problems: HashMap<usize, String>,
    pub on_edit: Callback<TableEdit>,
}

/// A layout's progress changes the work many times a second, and the table not at all.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        let (table, other) = ((*self.source).as_ref(), (*other.source).as_ref());
        std::ptr::eq(table, other) || table == other
    }
}

#[component]
pub fn WordTableEditor(props: &Props) -> Html {
    let (table, on_edit) = ((*props.source).as_ref(), &props.on_edit);
    // The text stays up while it is being typed. One that came from elsewhere shows as a table.
    let (wants_text, typed) = (use_state(|| false), use_mut_ref(|| None::<String>));
    let is_typed = table.source.is_none() || table.source == *typed.borrow();
    let shows_text = table.rows.is_empty() || table.error.is_some() || *wants_text && is_typed;
    let on_view = Callback::from({
        let (wants_text, typed, source) =
            (wants_text.setter(), typed.clone(), table.source.clone());
        move |as_text| {
            typed.borrow_mut().clone_from(&source);
            wants_text.set(as_text);
        }
    });
    let on_text = on_edit.reform(move |text: String| {
        *typed.borrow_mut() = Some(text.clone());
        wants_text.set(true);
        TableEdit::Text(text)
    });
    let views =
        choice("Show the list as", &[(false, "Table"), (true, "Text")], shows_text, on_view);
    group([
        if table.rows.is_empty() { Html::default() } else { views },
        match shows_text {
            true => text_area(LIST_LABEL, "list", LIST_PLACEHOLDER, &table.text(), on_text),
            false => rows(props),
        },
        error(table.error.as_ref()),
        rival(table, on_edit),
        html! { <NewRow on_edit={on_edit.clone()} /> },
        notices(&table.notices),
        reading(table, on_edit),
        when(!table.rows.is_empty(), || letters(table, on_edit)),
    ])
}

fn rows(props: &Props) -> Html {
    let (source, problems, on_edit) =
        (props.source.clone(), props.problems.clone(), props.on_edit.clone());
    let list = long_list("ol", "word-table", (*source).as_ref().rows.len(), move |index| {
        let Entry { word, clue } = &(*source).as_ref().rows[index].entry;
        let remove = icon_button(
            "close",
            format!("Remove {word}"),
            on_edit.reform(move |()| TableEdit::Remove(index)),
        );
        tag(
            "li",
            "",
            [
                bare_field(
                    format!("Word {}", index + 1),
                    "",
                    word,
                    on_edit.reform(move |it| TableEdit::Word(index, it)),
                ),
                prose_field(
                    format!("Clue for {word}"),
                    "no clue",
                    clue,
                    on_edit.reform(move |it| TableEdit::Clue(index, it)),
                ),
                remove.html(),
                error(problems.get(&index)),
            ],
        )
    });
    tag("div", "scroller", [list])
}

/// The first rows of two readings that are nearly as likely, to pick between.
fn rival(table: &WordTable, on_edit: &Callback<TableEdit>) -> Html {
    let Some(rival) = &table.rival else { return Html::default() };
    let pick = |Reading { separator, clue_first, title, .. }, entries: &[Entry], is_taken| {
        let overrides = Overrides {
            separator: Some(separator),
            clue_first: Some(clue_first),
            title: Some(title),
            ..table.overrides
        };
        let choose = on_edit.reform(move |()| TableEdit::Override(overrides));
        button(preview(entries), choose).class("entry").pressed(is_taken).html()
    };
    group([
        aside("This could be read in two ways. Which did you mean?"),
        pick(table.reading, &table.entries(), true),
        pick(rival.reading, &rival.entries, false),
    ])
}

/// How words become cells.
fn letters(table: &WordTable, on_edit: &Callback<TableEdit>) -> Html {
    let spelling = table.spelling();
    let language = spelling.language.unwrap_or_default();
    let words = || table.rows.iter().map(|row| row.entry.word.as_str());
    let languages = Language::ALL.map(|it| (it, it.own_name().to_owned())).to_vec();
    let has_articles = words().any(|word| language.without_article(word) != word);
    let articles = match (has_articles, spelling.keeps_articles) {
        (false, _) => "",
        (true, false) => ", without articles",
        (true, true) => ", with articles",
    };
    fold(
        format!("Language: {}{articles}", language.own_name()),
        [
            menu(
                if has_phrases(language) {
                    "Of the letters and the printed headings"
                } else {
                    "Of the letters. Print lets you reword the English headings"
                },
                languages,
                language,
                on_edit.reform(TableEdit::Language),
            ),
            when(has_articles, || {
                checkbox(
                    "Put articles in the grid too",
                    spelling.keeps_articles,
                    on_edit.reform(TableEdit::KeepArticles),
                )
            }),
            when(!words().all(str::is_ascii), || {
                checkbox(
                    "Ignore accents",
                    spelling.accents == Accents::Ignore,
                    on_edit.reform(TableEdit::IgnoreAccents),
                )
            }),
        ],
    )
}

/// How the list was read, with each guess open to correction.
fn reading(table: &WordTable, on_edit: &Callback<TableEdit>) -> Html {
    let (reading, overrides) = (table.reading, table.overrides);
    if table.source.is_none() || table.rows.is_empty() {
        return Html::default();
    }
    let flag = |label, is_on, set: fn(Overrides, Option<bool>) -> Overrides| {
        checkbox(
            label,
            is_on,
            on_edit.reform(move |it| TableEdit::Override(set(overrides, Some(it)))),
        )
    };
    let separators = Separator::ALL.map(|it| (it, it.name().to_owned())).to_vec();
    let set_separator =
        move |it| TableEdit::Override(Overrides { separator: Some(it), ..overrides });
    let clues = if reading.separator.has_clues() { "with clues" } else { "with no clues" };
    fold(
        format!("Read as {} {clues}", counted(table.rows.len(), "word")),
        [
            aside("If that is wrong, put it right here."),
            menu(
                "Between word and clue",
                separators,
                reading.separator,
                on_edit.reform(set_separator),
            ),
            flag("The clue comes first", reading.clue_first, |it, clue_first| Overrides {
                clue_first,
                ..it
            }),
            flag("The first line is a title", reading.title, |it, title| Overrides { title, ..it }),
            flag("A row names the columns", reading.header, |it, header| Overrides {
                header,
                ..it
            }),
        ],
    )
}

#[derive(Properties, PartialEq)]
struct NewRowProps {
    on_edit: Callback<TableEdit>,
}

#[component]
fn NewRow(props: &NewRowProps) -> Html {
    let (word, clue) = (use_state(String::new), use_state(String::new));
    let add = Callback::from({
        let (word, clue, on_add) =
            (word.clone(), clue.clone(), props.on_edit.reform(TableEdit::Add));
        move |()| {
            if !word.trim().is_empty() {
                on_add.emit(Entry::new(word.trim(), clue.trim()));
                word.set(String::new());
                clue.set(String::new());
            }
            page::focus(NEW_WORD);
        }
    });
    let oninput = setter(&word).reform(|event: InputEvent| super::controls::value_of(&event));
    // Lines that are pasted here are all added.
    let on_edit = props.on_edit.clone();
    let onpaste = move |event: Event| {
        let data = event.dyn_ref::<ClipboardEvent>().and_then(ClipboardEvent::clipboard_data);
        let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        if text.trim().contains('\n') {
            event.prevent_default();
            on_edit.emit(TableEdit::Append(text));
        }
    };
    form(
        "new-row",
        add,
        "Add",
        [
            html! {
                <input type="text" id={NEW_WORD} aria-label="New word" placeholder="word" value={(*word).clone()}
                    {oninput} {onpaste} autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false" />
            },
            prose_field("Clue for the new word".into(), "clue", &clue, setter(&clue)),
        ],
    )
}
