//! The dialog that mends a puzzle's letters, its variant, its centre and its pins.

use yew::prelude::*;

use super::{Tool, variants};
use crate::kinds::target::{Target, Variant};
use crate::shell::parts::controls::{
    aside, button, error, field, fold, form, group, sets, setter, tag,
};
use crate::shell::parts::dialog::Dialog;
use crate::tools::target::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub on_close: Callback<()>,
}

#[component]
pub fn LettersDialog(Props { tool, on_close }: &Props) -> Html {
    let grid = &tool.session.work;
    let typed = use_state(|| grid.text());
    let (centre, pinned) = (
        use_state(|| grid.centre),
        use_state(|| {
            let mut pins = [false; Target::MOST];
            pins[..grid.pinned.len()].copy_from_slice(&grid.pinned);
            pins
        }),
    );
    let variant = use_state(|| tool.variant());
    let is_square = *variant == Variant::Target;
    let refusal = use_state(|| None::<String>);
    let mut letters = typed.chars().filter(|it| it.is_alphabetic()).flat_map(char::to_uppercase);
    let (fewest, most) = variant.sizes().into_inner();
    let size = letters.clone().count().clamp(fewest, most);
    let letters = Vec::from_iter((0..size).map(|_| letters.next().unwrap_or('·')));
    let centre_cell = if *centre < size { *centre } else { variant.hub() };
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
        tag(
            "div",
            "stack",
            [aside(title), tag("div", if is_square { "picker" } else { "picker in-a-row" }, cells)],
        )
    };
    let pin = |cell: usize| {
        let mut pins = *pinned;
        pins[cell] ^= true;
        sets(&pinned, pins)
    };
    let pickers = [
        picker("Which is the centre?", &|cell| cell == centre_cell, &|cell| sets(&centre, cell)),
        fold("Keep letters still in a shuffle", [picker("Keep still", &|cell| pinned[cell], &pin)]),
    ];
    let save = Callback::from({
        let (tool, typed, refusal, on_close) =
            (tool.clone(), typed.clone(), refusal.clone(), on_close.clone());
        let (variant, pinned) = (*variant, *pinned);
        move |()| match tool.session.work.mended(&typed, variant, centre_cell, &pinned) {
            Ok(grid) => {
                tool.act(Action::Mend(grid));
                on_close.emit(());
            }
            Err(error) => refusal.set(Some(error.to_string())),
        }
    });
    let letters = group([
        variants(|_| true, *variant, setter(&variant)),
        field(
            if is_square { "The nine letters, row by row" } else { "The letters" },
            &typed,
            setter(&typed),
        ),
        error(refusal.as_ref()),
    ]);
    html! {
        <Dialog title="Change the letters" class="narrow" {on_close}>
            {form("stack main", save, "Save", [letters, group(pickers)])}
        </Dialog>
    }
}
