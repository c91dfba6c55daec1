//! Print and Share, for any puzzle.

mod class_set;
mod print;
mod share;
mod ways_out;
mod wording;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

pub use self::class_set::ClassSetProps;
use super::parts::controls::{button, field, group, sets};
use super::parts::machine::{Handle, Same};
use crate::job::documents::{Answer, Edition, Output, Request};
use crate::kinds::{Puzzle, link};
use crate::platform::{documents, files, host, page};
use crate::print::{Options, Paper};
use crate::session::handout;
use crate::session::route::Route;
use crate::session::settings::Settings;
use crate::session::sharing::{Codes, file_name, public_address};
use crate::text::Language;

/// How long a puzzle must stay as it is before it is laid out for the browser's own Print.
const SETTLING_MS: u32 = 400;
/// A larger one is laid out only when the dialog asks.
const MOST_CELLS_UNASKED: usize = 2_500;
const FONT_STYLES: &str = "paper-fonts";

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Print,
    Share,
}

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub puzzle: Same<Puzzle>,
    /// Of its record, if it can be printed with a word bank or given letters.
    #[prop_or_default]
    pub id: AttrValue,
    /// For a puzzle that can have other layouts.
    #[prop_or_default]
    pub class_set: Option<ClassSetProps>,
    /// What the user should know before printing or sharing, that the puzzle does not show.
    #[prop_or_default]
    pub warnings: Vec<String>,
    /// How many clues are drafts.
    #[prop_or_default]
    pub drafts: usize,
    /// Whether the user is solving the puzzle, and so is not to be shown an answer unasked.
    #[prop_or_default]
    pub is_for_solver: bool,
    /// Whether it opens in the player, which a tool that is played in has no need of.
    #[prop_or_default]
    pub can_play: bool,
    /// Of its list, if it was made from one. Otherwise its words tell.
    #[prop_or_default]
    pub language: Option<Language>,
    /// Stops any search, so that the puzzle holds still.
    #[prop_or_default]
    pub on_open: Callback<()>,
}

impl Props {
    fn print_options(&self, settings: &Settings) -> Options {
        let language = self.language.unwrap_or_else(|| self.puzzle.language());
        Options { language, ..print_options(settings, &self.id) }
    }

    fn all_warnings(&self) -> Vec<String> {
        [self.warnings.clone(), handout::warnings(&self.puzzle, self.drafts)].concat()
    }

    /// What the browser's own Print is to put on paper.
    fn unasked_edition(&self, options: Options) -> Edition {
        if self.is_for_solver {
            return edition(self.puzzle.without_answers(), options);
        }
        match self.class_set.as_ref().and_then(ClassSetProps::puzzles) {
            Some(puzzles) => Edition { puzzles, options, links: Vec::new() },
            None => edition((*self.puzzle).clone(), options),
        }
    }
}

#[component]
pub fn Publish(props: &Props) -> Html {
    let (open, settings) = (use_state(|| None::<Open>), use_settings());
    let is_printing = *open == Some(Open::Print);
    let about = props.clone();
    use_effect_with(
        (props.puzzle.clone(), props.is_for_solver, props.print_options(&settings), is_printing),
        move |(puzzle, _, options, is_printing)| {
            let is_current = Rc::new(std::cell::Cell::new(true));
            let timer = (!is_printing && puzzle.size().area() <= MOST_CELLS_UNASKED).then(|| {
                let (options, is_current) = (options.clone(), is_current.clone());
                Timeout::new(SETTLING_MS, move || {
                    spawn_local(async move {
                        if let Ok((pages, _)) = lay_out(about.unasked_edition(options)).await {
                            page::set_paper_gradually(&pages, || is_current.get()).await;
                        }
                    });
                })
            });
            move || {
                is_current.set(false);
                drop(timer);
                page::set_paper(&[]);
            }
        },
    );
    let opens = |which| {
        let on_open = props.on_open.clone();
        sets(&open, Some(which)).reform(move |()| on_open.emit(()))
    };
    let play = Callback::from({
        let (puzzle, share) = (props.puzzle.clone(), opens(Open::Share));
        // The share dialog says why a puzzle cannot have a link.
        move |()| {
            link::write(&puzzle)
                .map_or_else(|_| share.emit(()), |it| page::go_to(&Route::Play(it).to_string()))
        }
    });
    let on_close = sets(&open, None);
    group([
        button("Play", play).icon("play").when(props.can_play),
        button("Print", opens(Open::Print)).icon("print").html(),
        button("Share", opens(Open::Share)).icon("share").html(),
        match *open {
            Some(Open::Print) => html! { <print::PrintDialog about={props.clone()} {on_close} /> },
            Some(Open::Share) => {
                html! { <share::ShareDialog about={props.clone()} {on_close} /> }
            }
            None => Html::default(),
        },
    ])
}

#[hook]
fn use_settings() -> Handle<Settings> {
    use_context().expect("the app provides its settings")
}

fn print_options(settings: &Settings, id: &str) -> Options {
    settings.print_options(id, Paper::of_locale(&page::locale()))
}

fn edition(puzzle: Puzzle, options: Options) -> Edition {
    Edition { puzzles: vec![puzzle], options, links: Vec::new() }
}

pub fn edition_of(puzzles: Vec<Puzzle>, options: Options, codes: Option<&Codes>) -> Edition {
    let links = codes.iter().flat_map(|codes| puzzles.iter().map(|it| codes.link(it))).collect();
    Edition { puzzles, options, links }
}

/// What links start with, if there is an address that other people can open.
fn link_address(settings: &Settings) -> Option<String> {
    let addresses = [settings.public_address.clone(), host::built_in_address(), page::address()];
    addresses.iter().find_map(|address| public_address(address))
}

fn address_field(settings: &Handle<Settings>) -> Html {
    field(
        "Public address of a hosted Gridwright",
        &settings.public_address,
        settings.setter(|it, address| it.public_address = address),
    )
}

/// Puts the fonts of the printed pages in the document, unless they are there.
pub async fn load_fonts() -> Result<(), String> {
    if page::element(FONT_STYLES).is_none() {
        page::set_style_sheet(FONT_STYLES, &documents::ask(&Request::Fonts).await?.text());
        page::load_paper_fonts().await;
    }
    Ok(())
}

/// The pages as SVG, with notices. Their fonts are in the document by then.
async fn lay_out(edition: Edition) -> Result<(Vec<String>, Vec<String>), String> {
    load_fonts().await?;
    let delivery = documents::ask(&Request::Pages(edition)).await?;
    Ok((
        if let Answer::Pages(pages) = delivery.answer { pages } else { Vec::new() },
        delivery.notices,
    ))
}

async fn save(edition: Edition, output: Output) -> Result<Vec<String>, String> {
    // The copy for the class must not be mistaken for the one with the key.
    let has_key = matches!(output, Output::Pdf)
        && edition.options.key
        && edition.puzzles.iter().any(Puzzle::has_answers);
    let name = edition.puzzles.first().map(Puzzle::full_name).unwrap_or_default();
    let title = name + if has_key { " with answers" } else { "" };
    download(&title, &Request::Save(edition, output), output).await
}

/// Saves the file that a request is answered with. The first notice says so.
pub async fn download(
    title: &str,
    request: &Request,
    output: Output,
) -> Result<Vec<String>, String> {
    let name = file_name(title, output.extension());
    let media_type = match output {
        Output::Pdf => "application/pdf",
        Output::Svg => "image/svg+xml",
        Output::Data(_) => "application/octet-stream",
    };
    let delivery = documents::ask(request).await?;
    files::download(&name, &files::blob(&delivery.bytes, media_type));
    Ok([vec![format!("Saved {name}.")], delivery.notices].concat())
}
