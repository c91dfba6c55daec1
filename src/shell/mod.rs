//! The frame round every page: the menus, the routes and the footer. It names no tool.
//!
//! Components render a tool's state and send it actions, and hold no puzzle logic.

mod about;
mod backup;
pub mod examples;
mod handle;
mod home;
mod intake;
mod listing;
mod loan;
mod offline;
pub mod other_kinds;
pub mod parts;
pub mod picker;
pub mod play;
pub mod publish;
mod puzzles;
mod timer;
pub mod tool_page;

use std::rc::Rc;

use gloo::events::EventListener;
pub use play::start_player;
use yew::platform::spawn_local;
use yew::prelude::*;

use self::about::AboutPage;
use self::backup::UnsavedWarning;
use self::handle::Shell;
use self::home::HomePage;
use self::intake::use_intake;
use self::offline::OfflineStanding;
use self::parts::controls::{button, error, group, icon, link, messages, text};
use self::parts::dropdown::dropdown;
use self::parts::hooks::use_saved;
use self::parts::machine::{Handle, Same, use_machine};
use self::play::{Commands, PlayPage};
use self::publish::Publish;
use self::puzzles::PuzzlesPage;
use self::tool_page::{Loader, OpenTools, Purpose};
use crate::kinds::Puzzle;
use crate::lexicon::clues::OwnClues;
use crate::platform::{page, storage};
use crate::session::Messages;
use crate::session::own_clues::{self, ClueMemory};
use crate::session::records::ONLY;
use crate::session::route::Route;
use crate::session::settings::Settings;
use crate::tools;

/// What is read before the first screen.
struct Startup {
    loader: Loader,
    own_clues: OwnClues,
    tools: OpenTools,
}

pub async fn start_app() {
    storage::lasting::listen_for_install_offer();
    let mut loader = Loader::default();
    loader.settings = loader.only().await;
    let own_clues = loader.only().await;
    let tools = match tools::open_all(&loader).await {
        Ok(tools) => tools,
        Err(reason) => return page::root().set_text_content(Some(&reason)),
    };
    if loader.failure.get().is_some() {
        // Otherwise the empty tools would be saved as changes to whatever had been read.
        storage::forget_reads();
    }
    let startup = Same(Rc::new(Startup { loader, own_clues, tools }));
    yew::Renderer::<App>::with_root_and_props(page::root(), Props { startup }).render();
}

#[derive(Properties, PartialEq)]
struct Props {
    startup: Same<Startup>,
}

/// The route in the address bar, or else the last tool used, or else the home page.
#[hook]
fn use_route(tools: &OpenTools, last_tool: &str) -> Route {
    let tools = Rc::clone(tools);
    let parse = move |fragment: &str| {
        Route::parse(fragment).filter(|route| match route {
            Route::Tool(name) => tools.iter().any(|tool| tool.offer().route == name),
            Route::Home | Route::Puzzles | Route::About | Route::Play(_) => true,
        })
    };
    let route =
        use_state_eq(|| parse(&page::fragment()).or(parse(last_tool)).unwrap_or(Route::Home));
    use_effect_with((*route).clone(), {
        let set_route = route.setter();
        move |route| {
            page::show_fragment(&route.to_string());
            let current = route.clone();
            let listener = EventListener::new(&gloo::utils::window(), "hashchange", move |_| {
                gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
                set_route.set(parse(&page::fragment()).unwrap_or(current.clone()));
            });
            move || drop(listener)
        }
    });
    (*route).clone()
}

impl Shell {
    fn title(&self) -> &'static str {
        match self.route {
            Route::Home => "Word puzzles",
            Route::Tool(_) => self.open_tool().map_or("", |tool| tool.offer().name),
            Route::Puzzles => "My puzzles",
            Route::About => "About",
            Route::Play(_) => "Play",
        }
    }

    fn menu(&self, label: &'static str, purpose: Purpose) -> Html {
        let offers = self.tools.iter().map(|tool| tool.offer()).filter(|it| it.purpose == purpose);
        dropdown(label, None, offers.map(|offer| {
            let route = Route::Tool(offer.route.into());
            html! { <a href={route.to_string()} aria-current={(route == self.route).then_some("page")}>{offer.name}</a> }
        }))
    }

    fn arrive(&self) {
        gloo::utils::document().set_title(&format!("{} · Gridwright", self.title()));
        if self.route != Route::Puzzles {
            self.messages.set(Messages::default());
        }
        matches!(self.route, Route::Play(_)).then(|| spawn_local(storage::lasting::ask()));
        let fragment = self.route.to_string();
        self.open_tool()
            .inspect(|_| self.settings.change(move |settings| settings.tool = fragment));
    }
}

#[component]
fn App(Props { startup }: &Props) -> Html {
    let settings = use_machine(|| startup.loader.settings.clone());
    let clues = use_machine(|| ClueMemory::new(startup.own_clues.clone()));
    use_saved(Some(ONLY.into()), Rc::clone(&settings.state), Callback::noop());
    use_saved(Some(ONLY.into()), Rc::clone(&clues.clues), clues.on(own_clues::Action::Stored));
    let route = use_route(&startup.tools, &settings.tool);
    let (revision, messages) = (use_state(|| 0), use_state(Messages::default));
    let shell =
        Shell { route, tools: Rc::clone(&startup.tools), settings, clues, revision, messages };
    let is_hovering = use_intake(&shell);
    use_effect_with(shell.route.clone(), {
        let shell = shell.clone();
        move |_| shell.arrive()
    });

    let is_tool = shell.open_tool().is_some();
    let to_puzzle = Callback::from(|()| {
        page::focus_first(&[".keyboard", ".stage button", ".invitation :is(textarea, input)"])
    });
    html! {
        <ContextProvider<Handle<Settings>> context={shell.settings.clone()}>
            <header class="masthead">
                {link(&Route::Home, "brand", [Html::from("Gridwright")])}
                <nav aria-label="Tools">{shell.menu("Solve", Purpose::Solve)}{shell.menu("Make", Purpose::Make)}</nav>
                <a href={Route::Puzzles.to_string()} class="puzzles" aria-current={(shell.route == Route::Puzzles).then_some("page")}>
                    {icon("folder")}{text("span", "", "My puzzles")}
                </a>
            </header>
            <main class={classes!(is_hovering.then_some("hovering"))}>
                {button("Skip to the puzzle", to_puzzle).class("skip").when(is_tool)}
                {error(startup.loader.failure.get())}
                <UnsavedWarning />
                <ContextProvider<Handle<ClueMemory>> context={shell.clues.clone()}>
                    {for shell.tools.iter().map(|tool| tool.host(&shell))}
                </ContextProvider<Handle<ClueMemory>>>
                {other_page(&shell)}
            </main>
            <footer><OfflineStanding />{link(&Route::About, "", [Html::from("About")])}</footer>
        </ContextProvider<Handle<Settings>>>
    }
}

fn other_page(shell: &Shell) -> Html {
    match &shell.route {
        Route::Home => group([
            messages(&shell.messages),
            html! { <HomePage shell={Same(Rc::new(shell.clone()))} /> },
        ]),
        Route::Tool(_) => Html::default(),
        Route::Puzzles => html! {
            <PuzzlesPage revision={*shell.revision} messages={(*shell.messages).clone()} on_backup={shell.on_file()}
                on_open={shell.task(Shell::open_record)} on_gather={shell.task(Shell::gather)}
                on_changed={shell.task(Shell::records_changed).reform(|key| vec![key])} />
        },
        Route::About => group([messages(&shell.messages), html! { <AboutPage /> }]),
        Route::Play(payload) => {
            let (editor, last_tool) = (shell.clone(), shell.settings.tool.clone());
            let actions = Callback::from(move |puzzle: Rc<Puzzle>| {
                let publish =
                    html! { <Publish puzzle={Same(Rc::clone(&puzzle))} is_for_solver=true /> };
                let editor = editor.clone();
                let copy = Callback::from(move |()| editor.edit_copy(&puzzle, Vec::new()));
                let back = Route::parse(&last_tool).unwrap_or(Route::Home);
                Commands {
                    back: link(&back, "leave", [icon("back"), text("span", "unseen", "Back")]),
                    publish,
                    more: button("Take a copy to edit", copy).html(),
                }
            });
            group([
                messages(&shell.messages),
                html! { <PlayPage payload={payload.clone()} {actions} /> },
            ])
        }
    }
}
