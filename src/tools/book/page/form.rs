//! What a booklet's new puzzles are to be, and the other way to get some: from My puzzles.

use yew::prelude::*;

use super::options::page_size;
use super::{Action, Tool};
use crate::engines::word_search::Difficulty;
use crate::job::booklet::{Recipe, Subject, USUAL_COUNT};
use crate::lexicon::topics::Topic;
use crate::limits::BOOKLET_PUZZLES;
use crate::platform::page;
use crate::session::{Event, Messages};
use crate::shell::parts::controls::{
    aside, button, choice, error, file_picker, group, icon, number_field, row, sets, tag, text,
    when,
};
use crate::shell::parts::dialog::Dialog;
use crate::shell::parts::machine::Same;
use crate::shell::parts::start::Draft;
use crate::shell::parts::topic_picker::TopicPicker;
use crate::shell::parts::word_table::{LIST_LABEL, LIST_PLACEHOLDER};
use crate::shell::picker::PuzzlePicker;
use crate::shell::tool_page::Shell;
use crate::text::counted;

const LEVELS: [(Difficulty, &str); 3] =
    [(Difficulty::Easy, "Easy"), (Difficulty::Medium, "Medium"), (Difficulty::Hard, "Hard")];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub shell: Same<Shell>,
}

pub fn form(tool: &Tool, shell: &Same<Shell>) -> Html {
    let work = &tool.session.work;
    let subjects = work.subjects.iter().enumerate().map(|(place, subject)| {
        let name = match subject {
            Subject::Topic(name) => name.clone(),
            Subject::List { entries, .. } => {
                format!("{} ({})", subject.name(), counted(entries.len(), "word"))
            }
        };
        let label = group([text("span", "", &name), icon("close")]);
        let remove = button(label, tool.does(Action::RemoveSubject(place)));
        remove.class("chip subject").named(format!("Remove {name}")).html()
    });
    let on_topic = tool.on(|topic: Topic| Action::AddTopic(topic.name));
    let kinds = Recipe::all().map(|recipe| {
        let is_on = work.recipes.contains(&recipe);
        button(recipe.label(), tool.does(Action::Recipe(recipe, !is_on)))
            .class("chip")
            .pressed(is_on)
    });
    let mix =
        button("A mix", tool.does(Action::Mix)).class("chip").pressed(work.recipes.is_empty());
    let count = Some(work.count.unwrap_or(USUAL_COUNT));
    group([
        text("h2", "minor", "Subjects"),
        when(work.subjects.is_empty(), || {
            aside("With none, each puzzle has an everyday topic of its own.")
        }),
        tag("div", "chips", subjects),
        row([
            html! { <TopicPicker on_pick={on_topic} takes_all=true /> },
            html! { <OwnList tool={tool.clone()} shell={shell.clone()} /> },
        ]),
        row([
            number_field("How many", "", 1..=BOOKLET_PUZZLES, count, tool.on(Action::Count)),
            choice("Difficulty", &LEVELS, work.difficulty, tool.on(Action::Difficulty)),
        ]),
        // Once there are puzzles, these are among the options.
        when(work.items.is_empty(), || page_size(tool)),
        text("h2", "minor", "Kinds of puzzle"),
        tag("div", "chips", [mix].into_iter().chain(kinds).map(|it| it.html())),
    ])
}

/// Makes the puzzles, unless their number has been refused. The last good one would be a surprise.
pub fn make(tool: &Tool) -> Callback<()> {
    const REFUSED: &str = ".brief [aria-invalid=true]";
    let make = tool.does(Action::Make);
    Callback::from(move |()| match gloo::utils::document().query_selector(REFUSED) {
        Ok(Some(_)) => page::focus_first(&[REFUSED]),
        _ => make.emit(()),
    })
}

#[component]
fn OwnList(Props { tool, shell }: &Props) -> Html {
    // It stays open until a list has been taken, so that one which is refused can be mended.
    let (lists_before, lists) = (use_state(|| None), tool.session.work.subjects.len());
    let is_open = *lists_before == Some(lists);
    use_effect_with(lists, {
        let close = sets(&lists_before, None);
        move |_| close.emit(())
    });
    let clear = tool.sender(|()| Event::Tell(Messages::default()));
    let open = sets(&lists_before, Some(lists)).reform(move |()| clear.emit(()));
    let dialog = || {
        let on_submit = tool.on(|text| Action::AddList(text, Vec::new()));
        let contents = [
            html! { <Draft name="book" label={LIST_LABEL} class="list" placeholder={LIST_PLACEHOLDER} submit="Add the list" {on_submit} /> },
            error(tool.session.messages.error.as_ref()),
            row([file_picker("Open a file", shell.on_file())]),
        ];
        html! { <Dialog title="My own words" class="narrow" on_close={sets(&lists_before, None)}>{tag("div", "stack", contents)}</Dialog> }
    };
    group([button("My own words", open).icon("pencil").html(), when(is_open, dialog)])
}

#[component]
pub fn FromMyPuzzles(Props { tool, shell }: &Props) -> Html {
    let is_open = use_state(|| false);
    let (close, tool) = (sets(&is_open, false), tool.clone());
    let on_pick = shell.task({
        let close = close.clone();
        move |shell, picked| {
            let tool = tool.clone();
            close.emit(());
            async move {
                let (puzzles, notices) = shell.puzzles_of(picked).await?;
                tool.act(Action::Add(puzzles, notices));
                Ok::<_, String>(())
            }
        }
    });
    let dialog = || {
        html! {
            <Dialog title="My puzzles" class="narrow" on_close={&close}>
                <PuzzlePicker verb="Add" {on_pick} on_cancel={&close} />
            </Dialog>
        }
    };
    let open = button("Pick from My puzzles", sets(&is_open, true)).icon("folder");
    group([open.html(), when(*is_open, dialog)])
}
