//! The About page, with every notice that the word data and the libraries ask for.

use serde::Deserialize;
use yew::prelude::*;

use super::parts::controls::{aside, error, fold, group, heading, tag, text};
use super::parts::hooks::use_loaded;
use crate::platform::host;

#[derive(Deserialize)]
struct Notice {
    name: String,
    #[serde(rename = "use")]
    purpose: String,
    licence: String,
    text: String,
}

#[component]
pub fn AboutPage() -> Html {
    let notices = use_loaded((), async |()| {
        let json = host::asset_text("notices").await?;
        serde_json::from_str::<Vec<Notice>>(&json).map_err(|error| error.to_string())
    });
    let notice = |Notice { name, purpose, licence, text: terms }: &Notice| {
        fold(format!("{name} ({licence})"), [aside(purpose), text("pre", "", terms)])
    };
    tag(
        "div",
        "page prose stack",
        [
            text("h1", "", "About Gridwright"),
            text(
                "p",
                "",
                "A word-puzzle workshop that runs wholly on your device. It has no server and no account, \
            and what you make stays in this browser until you print it, share it or back it up.",
            ),
            text(
                "p",
                "",
                "Target answers are exact for the dictionary in use. Newspapers use dictionaries that cannot be \
            shipped, so a few words will differ, and you can add or strike any word.",
            ),
            text(
                "p",
                "",
                "The built-in clues and topics are model-written: a language model wrote them, and another \
            checked them. Read a puzzle through before you publish it.",
            ),
            text(
                "p",
                "",
                concat!(
                    "Version ",
                    env!("CARGO_PKG_VERSION"),
                    ". Free software, under the MIT or the Apache 2.0 licence."
                ),
            ),
            heading("Words, fonts and libraries"),
            match notices.as_deref() {
                None => aside("Loading…"),
                Some(Ok(notices)) => group(notices.iter().map(notice)),
                Some(Err(reason)) => error(Some(reason)),
            },
        ],
    )
}
