//! The frame round every page: the tabs, the routes and the footer.

mod intake;
mod offline;
mod startup;
mod workshop;

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use self::intake::use_intake;
use self::offline::OfflineStanding;
use self::startup::Startup;
use self::workshop::{Workshop, use_workshop};
use super::about::AboutPage;
use super::backup::UnsavedWarning;
use super::crossword::CrosswordPage;
use super::fill::FillPage;
use super::parts::controls::{button, error, group, messages, text};
use super::parts::machine::{Handle, Same};
use super::play::PlayPage;
use super::publish::Publish;
use super::puzzles::PuzzlesPage;
use super::search::{self, MakePage, SolvePage};
use super::target::TargetPage;
use crate::platform::page;
use crate::puzzle::Puzzle;
use crate::state::desk::Messages;
use crate::state::own_clues::ClueMemory;
use crate::state::route::Route;
use crate::state::search::make;
use crate::state::settings::Settings;
use crate::state::word_table::WordTable;

pub async fn start_app() {
    match Startup::load().await {
        Ok(startup) => drop(
            yew::Renderer::<App>::with_root_and_props(
                page::root(),
                Props { startup: Same(Rc::new(startup)) },
            )
            .render(),
        ),
        Err(reason) => page::root().set_text_content(Some(&reason)),
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    startup: Same<Startup>,
}

/// The route in the address bar, or else the last tool used.
#[hook]
fn use_route(last_tool: &str) -> Route {
    let route = use_state_eq(|| {
        Route::parse(&page::fragment()).or(Route::parse(last_tool)).unwrap_or_default()
    });
    use_effect_with((*route).clone(), {
        let set_route = route.setter();
        move |route| {
            page::show_fragment(&route.to_string());
            gloo::utils::document().set_title(&format!("{} · Gridwright", route.title()));
            let current = route.clone();
            let listener = EventListener::new(&gloo::utils::window(), "hashchange", move |_| {
                gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
                set_route.set(Route::parse(&page::fragment()).unwrap_or(current.clone()));
            });
            move || drop(listener)
        }
    });
    (*route).clone()
}

#[component]
fn App(Props { startup }: &Props) -> Html {
    let route = use_route(&startup.saved.settings.tool);
    let workshop = use_workshop(startup, route.clone());
    let is_hovering = use_intake(&workshop);
    use_effect_with(route.clone(), {
        let messages = workshop.messages.setter();
        move |route| {
            if *route != Route::Puzzles {
                messages.set(Messages::default());
            }
        }
    });

    // On a phone the puzzle is above its list, and as it grows would push the list out of view.
    use_effect(|| {
        let typing =
            gloo::utils::document().query_selector(".input :is(textarea, input[type=text]):focus");
        typing
            .ok()
            .flatten()
            .filter(|_| page::has_touch_screen())
            .iter()
            .for_each(page::bring_into_view);
    });

    let link = |to: Route| {
        html! { <a href={to.to_string()} class={to.name()} aria-current={(to == route).then_some("page")}>{to.title()}</a> }
    };
    let to_puzzle = Callback::from(|()| page::focus_first(&[".keyboard", ".stage button"]));
    let skip = button("Skip to the puzzle", to_puzzle).class("skip");
    let title = Route::TOOLS.contains(&route).then(|| text("h1", "unseen", route.title()));
    html! {
        <ContextProvider<Handle<Settings>> context={workshop.settings.clone()}>
            <header class="masthead">
                <span class="brand">{"Gridwright"}</span>
                <nav aria-label="Tools">{for Route::TOOLS.map(link)}</nav>
                {link(Route::Puzzles)}
            </header>
            <main class={classes!(is_hovering.then_some("hovering"))}>
                {title.unwrap_or_default()}
                {skip.when(Route::TOOLS.contains(&route))}
                {error(startup.failure)}
                <UnsavedWarning />
                <ContextProvider<Handle<ClueMemory>> context={workshop.clues.clone()}>
                    {page_of(&workshop)}
                </ContextProvider<Handle<ClueMemory>>>
            </main>
            <footer><OfflineStanding />{link(Route::About)}</footer>
        </ContextProvider<Handle<Settings>>>
    }
}

fn page_of(workshop: &Workshop) -> Html {
    let on_file = workshop.task(Workshop::take_file);
    match &workshop.route {
        Route::Target => {
            html! { <TargetPage tool={workshop.target.clone()} on_file={workshop.task(Workshop::take_dictionary)} /> }
        }
        Route::Build => html! { <CrosswordPage tool={workshop.crossword.clone()} {on_file} /> },
        Route::Fill => {
            html! { <FillPage tool={workshop.filler.clone()} {on_file} on_list={workshop.task(Workshop::take_list)}
            on_list_text={workshop.task(|it, text: String| async move { it.add_list("Pasted list".into(), &text.as_bytes().into()) })} /> }
        }
        Route::Search => {
            let is_making = workshop.settings.is_making_search;
            let on_make = workshop.task(|workshop, text| async move {
                workshop.maker.act(make::Action::Load(text, Vec::new()));
                workshop.show_search(true);
            });
            let on_topic = workshop.task(|workshop, topic| async move {
                let table = Box::new(WordTable::of_topic(topic));
                workshop.maker.act(make::Action::Start(table, Vec::new()));
                workshop.show_search(true);
            });
            group([
                search::switch(
                    is_making,
                    workshop.settings.setter(|it, is_making| it.is_making_search = is_making),
                ),
                match is_making {
                    true => html! { <MakePage tool={workshop.maker.clone()} {on_file} /> },
                    false => {
                        html! { <SolvePage tool={workshop.solver.clone()} {on_file} {on_make} {on_topic} /> }
                    }
                },
            ])
        }
        Route::Puzzles => html! {
            <PuzzlesPage revision={*workshop.revision} messages={(*workshop.messages).clone()} on_backup={on_file}
                on_open={workshop.task(Workshop::open_record)}
                on_changed={workshop.task(Workshop::records_changed).reform(|key| vec![key])} />
        },
        Route::About => group([messages(&workshop.messages), html! { <AboutPage /> }]),
        Route::Play(payload) => {
            let copy = workshop.task(|workshop, puzzle: Rc<Puzzle>| async move {
                workshop.edit_copy(&puzzle, Vec::new())
            });
            let actions = Callback::from(move |puzzle: Rc<Puzzle>| {
                let publish =
                    html! { <Publish puzzle={Same(Rc::clone(&puzzle))} is_for_solver=true /> };
                group([
                    publish,
                    button("Take a copy to edit", copy.reform(move |()| Rc::clone(&puzzle))).html(),
                ])
            });
            group([
                messages(&workshop.messages),
                html! { <PlayPage payload={payload.clone()} {actions} /> },
            ])
        }
    }
}
