//! The home page: each job by its purpose, today's puzzle and the latest ones.

use yew::prelude::*;

use super::handle::Shell;
use super::listing::{cover_button, list_records};
use super::parts::controls::{group, heading, link, tag, text, when};
use super::parts::hooks::use_loaded;
use super::parts::machine::Same;
use super::parts::thumbnail::thumbnail;
use super::tool_page::{Offer, Purpose};
use crate::kinds::Thumbnail;
use crate::session::route::Route;

const RECENT: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Same<Shell>,
}

#[component]
pub fn HomePage(Props { shell }: &Props) -> Html {
    let listing = use_loaded(*shell.revision, async |_| list_records().await);
    let on_open = shell.task(Shell::open_record);
    let recent: Vec<_> = (listing.iter().flat_map(|it| &it.cards))
        .filter_map(|card| {
            Some(tag("li", "", [cover_button(card, card.cover.as_ref()?, &on_open)]))
        })
        .take(RECENT)
        .collect();
    let jobs = |title, purpose| {
        let offers = shell.tools.iter().map(|tool| tool.offer()).filter(|it| it.purpose == purpose);
        group([heading(title), tag("ul", "jobs", offers.map(job))])
    };
    let welcome = [
        text("h1", "", "Word puzzles, solved and made"),
        text("p", "lead", "Free, offline and with no account. Print or share whatever you make."),
    ];
    tag(
        "div",
        "page home stack",
        [
            tag(
                "div",
                "welcome",
                [tag("div", "", welcome), group(shell.tools.iter().map(|tool| tool.daily()))],
            ),
            jobs("Solve", Purpose::Solve),
            jobs("Make", Purpose::Make),
            when(!recent.is_empty(), || group([heading("Carry on"), tag("ul", "cards", recent)])),
        ],
    )
}

fn job(Offer { route, name, blurb, picture, .. }: Offer) -> Html {
    let words = tag("span", "", [text("strong", "", name), text("small", "", blurb)]);
    tag(
        "li",
        "",
        [link(&Route::Tool(route.into()), "", [thumbnail(&Thumbnail::drawn(picture)), words])],
    )
}
