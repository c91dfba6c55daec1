//! The clue editor.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::Tool;
use crate::grid::Axis;
use crate::kinds::crossword::Clue;
use crate::limits::CLUE_CHARACTERS;
use crate::shell::parts::clueing::{AddClues, OtherClue};
use crate::shell::parts::controls::{
    bare_field, button, checkbox, group, row, status, tag, text, when,
};
use crate::shell::parts::long_list::long_list;
use crate::text::counted;
use crate::tools::fill::{Action, Edit};

pub fn panel(tool: &Tool) -> Html {
    let work = &tool.session.work;
    let clues = &work.crossword.clues;
    let is_later_part =
        |clue: &Clue| clues.iter().any(|other| other.continued.contains(&clue.slot));
    let missing =
        clues.iter().filter(|clue| clue.text.trim().is_empty() && !is_later_part(clue)).count();
    let drafts = clues.iter().filter(|clue| work.drafts.contains(&clue.text)).count();
    let count = match (missing, drafts) {
        (0, 0) => "Every entry has a clue.".into(),
        (_, 0) => format!("{} missing.", counted(missing, "clue")),
        _ => format!("{} missing, and {}.", counted(missing, "clue"), counted(drafts, "draft")),
    };
    let add = when(missing > 0 && clues.iter().any(|clue| !clue.answer.is_empty()), || {
        html! { <AddClues entries={Rc::new(work.entries())} on_add={tool.on(Action::AddClues)} /> }
    });
    let lists = Axis::BOTH.map(|axis| {
        let on_axis: Vec<_> =
            (0..clues.len()).filter(|&index| clues[index].slot.axis == axis).collect();
        let tool = tool.clone();
        let list = long_list("ul", "clue-editor", on_axis.len(), move |at| {
            editor(&tool, &tool.session.work.crossword.clues[on_axis[at]])
        });
        group([text("h2", "minor", axis.to_string()), list])
    });
    group([
        tag("div", "spread", [status("", count), add]),
        group(lists),
        checkbox("Enumerations, such as (5,4)", work.enumerations, tool.on(Action::Enumerations)),
        checkbox("Give each new entry a clue", work.is_kept_clued, tool.on(Action::KeepClued)),
    ])
}

fn editor(tool: &Tool, clue: &Clue) -> Html {
    let (name, work) = (clue.slot, &tool.session.work);
    let is_draft = work.drafts.contains(&clue.text);
    let linked: String = clue.continued.iter().map(|later| format!(" & {later}")).collect();
    let enumeration = work.enumerations.then(|| {
        bare_field(
            format!("Enumeration of {name}"),
            "",
            &clue.enumeration,
            tool.on(move |it| Action::Enumeration(name, it)),
        )
    });
    let other = when(!clue.answer.is_empty() && !clue.text.is_empty(), || {
        html! { <OtherClue name={format!("Other clue: {name}")} class="link" on_press={tool.on(move |it| Action::OtherClue(name, it))} /> }
    });
    let drafting = is_draft.then(|| {
        group([
            text("span", "badge", "draft"),
            button("Keep", tool.does(Action::AcceptDraft(name)))
                .class("link")
                .named(format!("Keep the clue for {name}"))
                .html(),
        ])
    });
    let is_current = tool.slot().is_some_and(|slot| slot.name == name);
    html! {
        <li class={classes!(is_current.then_some("current"))} onfocusin={tool.on(move |_| Action::Edit(Edit::GoTo(name)))}>
            {row([text("b", "", format!("{}{linked}", name.number)), text("code", "", &clue.answer), drafting.unwrap_or_default(), other])}
            {tag("div", "fields", [
                clue_field(tool, clue),
                enumeration.unwrap_or_default(),
            ])}
        </li>
    }
}

/// A box that grows with the clue, which stays on one line all the same.
fn clue_field(tool: &Tool, clue: &Clue) -> Html {
    let name = clue.slot;
    let oninput = tool.on(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Action::Clue(name, text.replace('\n', " "))
    });
    html! {
        <textarea rows="2" aria-label={format!("Clue for {name}")} placeholder="no clue yet"
            maxlength={CLUE_CHARACTERS.to_string()} value={clue.text.clone()} {oninput}
            autocomplete="off" autocorrect="off" />
    }
}
