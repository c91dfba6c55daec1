//! An open puzzle between its panels. Where there is no room for that, they are tabs.

use gloo::events::EventListener;
use yew::prelude::*;

use super::controls::{button, group, heading, number_field, row, setter, tag, text};
use super::pacing::use_turns;
use crate::grid::Size;
use crate::limits::BOARD_SIDE;
use crate::platform::{pacing, page};
use crate::shell::other_kinds::OtherKindButtons;

/// As in `layout.css`.
const WIDE: &str = "(min-width: 67.51em)";

/// Its name, and its contents if they are wanted.
pub type Panel<'a> = (&'static str, &'a dyn Fn() -> Html);

pub struct Workbench {
    pub is_wide: bool,
    /// The panels come a frame after a new puzzle, since all at once they would hold up the page.
    has_panels: bool,
    chosen: UseStateHandle<&'static str>,
}

/// The page goes to its top, and to its first tab, whenever `puzzle` becomes another.
#[hook]
pub fn use_workbench(puzzle: Option<String>) -> Workbench {
    let (query, chosen) =
        (gloo::utils::window().match_media(WIDE).ok().flatten(), use_state_eq(|| ""));
    let (is_wide, render) = (query.as_ref().is_some_and(|it| it.matches()), use_force_update());
    use_effect_with((), move |()| {
        let listener =
            query.map(|it| EventListener::new(&it, "change", move |_| render.force_update()));
        move || drop(listener)
    });
    let was_open = use_mut_ref(|| puzzle.is_some());
    let has_panels = use_turns(|is_turn| is_turn || puzzle.is_none() || *was_open.borrow());
    was_open.replace(puzzle.is_some() && has_panels);
    let has_panels = has_panels || page::is_typing_in(".workbench");
    use_effect_with(puzzle, {
        let chosen = chosen.setter();
        move |_| {
            if !page::is_typing_in_field() {
                chosen.set("");
                gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    });
    Workbench { is_wide, has_panels, chosen }
}

impl Workbench {
    fn show(&self, contents: &dyn Fn() -> Html) -> Html {
        if self.has_panels {
            contents()
        } else {
            html! { <div aria-busy="true" /> }
        }
    }

    fn opens(&self, panel: &'static str) -> Callback<()> {
        setter(&self.chosen).reform(move |()| panel)
    }

    /// `input` is what the puzzle is made of, and `results` are what came of it.
    pub fn html(
        &self,
        class: &'static str,
        top: Html,
        stage: Html,
        input: Panel,
        results: &[Panel],
    ) -> Html {
        let (beside, tabbed) = match self.is_wide {
            true => (Some(input), results.to_vec()),
            false => (None, [results, &[input]].concat()),
        };
        let open = tabbed.iter().find(|it| it.0 == *self.chosen).or(tabbed.first()).copied();
        let tabs = tabbed.iter().map(|&(name, _)| {
            let onclick = self.opens(name).reform(|_| pacing::in_turn(|| page::reveal(".panels")));
            html! { <button type="button" role="tab" aria-selected={open.is_some_and(|it| it.0 == name).to_string()} {onclick}>{name}</button> }
        });
        // A panel that gets the focus is chosen, so that it stays open if another comes to be first.
        let has_tabs = tabbed.len() > 1;
        html! {
            <div key="workbench">
                {top}
                <div class={classes!("workbench", class, beside.is_none().then_some("two"))}>
                    if let Some((name, contents)) = beside {
                        <section class="input stack" aria-label="Input">{heading(name)}{self.show(contents)}</section>
                    }
                    <section class="stage stack" aria-label="Puzzle">{stage}if self.is_wide { <OtherKindButtons /> }</section>
                    if let Some((open, contents)) = open {
                        <section class="panels" aria-label="Results">
                            if has_tabs {
                                <div class="tabs" role="tablist">{for tabs}</div>
                            } else {
                                {heading(open)}
                            }
                            <>
                                <div key={open} class="results stack" role={has_tabs.then_some("tabpanel")} aria-label={has_tabs.then_some(open)}
                                    onfocusin={self.opens(open).reform(drop)}>
                                    {self.show(contents)}
                                </div>
                            </>
                        </section>
                    }
                    if !self.is_wide {
                        <OtherKindButtons />
                    }
                </div>
            </div>
        }
    }
}

/// The main action, or Stop in its place while a search runs.
pub fn main_action(
    label: &'static str,
    icon: &'static str,
    on_press: Callback<()>,
    stop: Option<Callback<()>>,
) -> Html {
    match stop {
        Some(stop) => button("Stop", stop).icon("stop").class("main").html(),
        None => button(label, on_press).icon(icon).class("main primary").html(),
    }
}

pub fn actions(buttons: impl IntoIterator<Item = Html>) -> Html {
    tag("div", "row actions", buttons)
}

pub fn answers_switch(is_shown: bool, on_change: Callback<bool>) -> Html {
    let (label, icon) = if is_shown { ("Hide answers", "hide") } else { ("Show answers", "eye") };
    button(label, on_change.reform(move |()| !is_shown)).icon(icon).html()
}

/// Why Print and Share are missing, if the grid on show is not for the list and settings as they are.
pub fn staleness(is_current: bool) -> Html {
    let remark = "This grid is from before your last change, so it cannot be printed or shared.";
    group((!is_current).then(|| text("p", "remark", remark)))
}

/// A board's width and height. One of them alone makes a square, and neither an automatic size.
pub fn size_fields(size: Option<Size>, on_change: Callback<Option<Size>>) -> Html {
    let side = |label, value, with: fn(Size, usize) -> Size| {
        let resized = move |side: Option<usize>| {
            side.map(|side| with(size.unwrap_or(Size::square(side)), side))
        };
        number_field(label, "auto", 2..=BOARD_SIDE, value, on_change.reform(resized))
    };
    row([
        side("Width", size.map(|it| it.cols), |size, cols| Size { cols, ..size }),
        side("Height", size.map(|it| it.rows), |size, rows| Size { rows, ..size }),
    ])
}
