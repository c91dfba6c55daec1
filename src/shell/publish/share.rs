//! The share dialog: a link, a small HTML file, and files for other programs.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{address_field, edition, lay_out, link_address, print_options, save, use_settings};
use crate::formats::export::Exportable;
use crate::job::documents::{Edition, Output};
use crate::kinds::link;
use crate::platform::{files, host, page};
use crate::session::handout::{Handout, promise};
use crate::session::sharing::{file_name, shared_file};
use crate::session::{Messages, sharing};
use crate::shell::parts::controls::{
    aside, button, checkbox, error, fold, group, labelled, messages, notices, row, tag, task, text,
};
use crate::shell::parts::dialog::Dialog;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub about: super::Props,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(Props { about, on_close }: &Props) -> Html {
    let (settings, outcome) = (use_settings(), use_state(Messages::default));
    // The sections keep their order while an address is being typed.
    let was_public = *use_state(|| link_address(&settings).is_some());
    let (is_withheld, options) = (settings.withholds_answers, print_options(&settings, &about.id));
    let shared = use_memo(
        (about.puzzle.clone(), is_withheld, options.clone()),
        |(puzzle, is_withheld, options)| {
            let Handout { puzzle, worksheet } = Handout::new(puzzle, *is_withheld, options);
            let payload = link::write(&puzzle);
            (puzzle, payload, Rc::new(worksheet))
        },
    );
    let (puzzle, payload, worksheet) = &*shared;
    let address = link_address(&settings);

    let sections = match payload {
        Err(refusal) => error(Some(refusal)),
        Ok(payload) => {
            let link = sharing::link(&address.clone().unwrap_or_else(page::address), payload);
            let link = group([link_field(link, puzzle.name(), &outcome), address_field(&settings)]);
            let file = file_section(worksheet, payload, !was_public, &outcome);
            let link_note = match address {
                Some(_) => "The whole puzzle is in the link, and no server sees it.",
                None => "This link opens only on this device, until you give a public address.",
            };
            match was_public {
                true => group([text("h3", "", "A link"), aside(link_note), link, file]),
                false => group([
                    text(
                        "p",
                        "note",
                        "Gridwright is running from this device, so a link would not open for anyone else. Send a file.",
                    ),
                    file,
                    fold("A link", [aside(link_note), link]),
                ]),
            }
        }
    };
    let files = puzzle.formats().iter().map(|&format| {
        let (shared, options) = (Rc::clone(&shared), options.clone());
        let saving = task(&outcome, move || {
            save(edition(shared.0.clone(), options.clone()), Output::Data(format))
        });
        button(format!("Save {format}"), saving).html()
    });
    let withhold = promise(&about.puzzle, is_withheld).map(|promise| {
        let on_change = settings.setter(|it, is_withheld| it.withholds_answers = is_withheld);
        group([checkbox("Share without answers", is_withheld, on_change), aside(promise)])
    });
    html! {
        <Dialog title="Share" class="narrow" {on_close}>
            {tag("div", "stack", [notices(&about.all_warnings()), withhold.unwrap_or_default(), sections, text("h3", "", "For other programs"), row(files)])}
            {tag("div", "outcome", [messages(&outcome)])}
        </Dialog>
    }
}

fn link_field(link: String, title: &str, outcome: &UseStateHandle<Messages>) -> Html {
    let copy = task(outcome, {
        let link = link.clone();
        move || {
            let link = link.clone();
            async move { files::copy_text(&link).await.map(|()| vec!["Copied the link.".into()]) }
        }
    });
    let send = Callback::from({
        let (link, title) = (link.clone(), title.to_owned());
        move |()| {
            let (link, title) = (link.clone(), title.clone());
            spawn_local(async move { files::share_link(&title, &link).await });
        }
    });
    let onfocus =
        |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    group([
        labelled("Link", html! { <input type="text" readonly=true value={link} {onfocus} /> }),
        row([
            button("Copy link", copy).primary().html(),
            button("Send link…", send).when(files::has_share_sheet()),
        ]),
    ])
}

fn file_section(
    worksheet: &Rc<Edition>,
    payload: &str,
    is_main: bool,
    outcome: &UseStateHandle<Messages>,
) -> Html {
    let html_file = |is_sent: bool| {
        let (worksheet, payload) = (Rc::clone(worksheet), payload.to_owned());
        task(outcome, move || {
            let (worksheet, payload) = (Rc::clone(&worksheet), payload.clone());
            async move {
                let (title, (pages, _)) =
                    (worksheet.puzzles[0].name(), lay_out((*worksheet).clone()).await?);
                let html =
                    shared_file(&host::asset_text("player.html").await?, title, &pages, &payload);
                let (name, file) = (
                    file_name(&worksheet.puzzles[0].full_name(), "html"),
                    files::blob(&html.into(), "text/html"),
                );
                if is_sent {
                    files::share_file(&name, &file).await
                } else {
                    files::download(&name, &file)
                }
                Ok(vec![format!("Made {name}, {:.0} kB.", file.size() / 1e3)])
            }
        })
    };
    let worksheet = Rc::clone(worksheet);
    group([
        text("h3", "", "A file"),
        aside("One small page that plays and prints the puzzle in any browser, offline."),
        row([
            button("Save HTML file", html_file(false))
                .class(if is_main { "primary" } else { "" })
                .html(),
            button("Save PDF", task(outcome, move || save((*worksheet).clone(), Output::Pdf)))
                .html(),
            button("Send file…", html_file(true)).when(files::has_share_sheet()),
        ]),
    ])
}
