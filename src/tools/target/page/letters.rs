//! The dialog that mends a Target's letters, its centre and its pins.

use yew::prelude::*;

use super::Tool;
use crate::formats::target_letters::read_target;
use crate::kinds::target::Target;
use crate::shell::parts::controls::{
    aside, button, error, field, fold, form, group, sets, setter, tag,
};
use crate::shell::parts::dialog::Dialog;
use crate::tools::target::{Action, TargetGrid};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub on_close: Callback<()>,
}

#[component]
pub fn LettersDialog(Props { tool, on_close }: &Props) -> Html {
    let grid = &tool.session.work;
    let typed = use_state(|| grid.cells.iter().flatten().collect::<String>());
    let (centre, pinned) = (use_state(|| grid.centre), use_state(|| grid.pinned));
    let refusal = use_state(|| None::<String>);
    let mut letters = typed.chars().filter(|it| it.is_alphabetic()).flat_map(char::to_uppercase);
    let letters: [char; Target::CELLS] = std::array::from_fn(|_| letters.next().unwrap_or('·'));
    let picker = |title: &'static str,
                  is_on: &dyn Fn(usize) -> bool,
                  press: &dyn Fn(usize) -> Callback<()>| {
        let cells = letters.iter().enumerate().map(|(cell, letter)| {
            let name = format!("{title}: {letter}, letter {}", cell + 1);
            button(letter.to_string(), press(cell))
                .class("square")
                .named(name)
                .pressed(is_on(cell))
                .html()
        });
        tag("div", "stack", [aside(title), tag("div", "picker", cells)])
    };
    let pin = |cell: usize| {
        let mut pins = *pinned;
        pins[cell] ^= true;
        sets(&pinned, pins)
    };
    let pickers = [
        picker("Which is the centre?", &|cell| cell == *centre, &|cell| sets(&centre, cell)),
        fold("Keep letters still in a shuffle", [picker("Keep still", &|cell| pinned[cell], &pin)]),
    ];
    let save = Callback::from({
        let (tool, typed, refusal, on_close) =
            (tool.clone(), typed.clone(), refusal.clone(), on_close.clone());
        let (centre, pinned) = (*centre, *pinned);
        move |()| match read_target(&typed, None) {
            Ok(target) => {
                tool.act(Action::Mend(TargetGrid {
                    centre,
                    pinned,
                    ..TargetGrid::of(&target, tool.session.work.rules)
                }));
                on_close.emit(());
            }
            Err(error) => refusal.set(Some(error.to_string())),
        }
    });
    let letters = group([
        field("The nine letters, row by row", &typed, setter(&typed)),
        error(refusal.as_ref()),
    ]);
    html! {
        <Dialog title="Change the letters" class="narrow" {on_close}>
            {form("stack main", save, "Save", [letters, group(pickers)])}
        </Dialog>
    }
}
