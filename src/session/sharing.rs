//! The address, the file name and the HTML file that a puzzle is shared by.

use serde::{Deserialize, Serialize};

use super::route::Route;
use crate::kinds::{self, Puzzle};
use crate::limits::LINK_BYTES;
use crate::text::escaped;

/// A long name loses its middle, since its end tells the kind and whether it has the answers.
const NAME_OPENING: usize = 36;
const NAME_ENDING: usize = "-word-search-with-answers".len();
const PAYLOAD_OPENING: &str = "id=\"shared-puzzle\">";

/// The address as the start of a link, if other people's devices could open it.
pub fn public_address(address: &str) -> Option<String> {
    let address = address.trim().split('#').next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let authority = rest.split(['/', '?']).next()?.to_lowercase();
    let port = authority.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let host = port.map_or(&*authority, |(host, _)| host);
    let is_loopback = host == "localhost"
        || host.ends_with(".localhost")
        || ["127.", "0.0.0.0", "[:"].iter().any(|start| host.starts_with(start));
    let is_web = ["http", "https"].contains(&scheme.to_lowercase().as_str());
    let is_host = !host.is_empty() && !host.contains(':') && !rest.contains(char::is_whitespace);
    (is_web && is_host && !is_loopback).then(|| format!("{scheme}://{rest}"))
}

pub fn link(address: &str, payload: &str) -> String {
    format!("{address}{}", Route::Play(payload.into()))
}

/// The QR codes that are printed on worksheets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codes {
    pub address: String,
    pub has_answers: bool,
}

impl Codes {
    pub fn link(&self, puzzle: &Puzzle) -> String {
        let payload = match self.has_answers {
            true => kinds::link::write(puzzle),
            false => kinds::link::write(&puzzle.without_answers()),
        };
        // Whatever is too large for a link is too large for a code, and is reported as that.
        link(&self.address, &payload.unwrap_or_else(|_| "-".repeat(LINK_BYTES)))
    }
}

/// A name that every system takes, from a puzzle's title.
pub fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let whole = words.collect::<Vec<_>>().join("-");
    let middle = NAME_OPENING..whole.chars().count().saturating_sub(NAME_ENDING);
    let kept = whole.chars().enumerate().filter(|(at, _)| !middle.contains(at));
    let stem: String = kept.map(|(_, c)| c).collect();
    format!("{}.{extension}", if stem.is_empty() { "puzzle" } else { &stem })
}

/// The player's page with a puzzle in it. The pages are SVG whose text is already escaped.
pub fn shared_file(template: &str, title: &str, pages: &[String], payload: &str) -> String {
    template
        .replacen("<!--payload-->", payload, 1)
        .replacen("<!--pages-->", &pages.concat(), 1)
        .replacen("<!--title-->", &escaped(title), 1)
}

/// The puzzle in the text of a shared file or a share link.
pub fn payload_in(text: &str) -> Option<&str> {
    let in_file = || text.split_once(PAYLOAD_OPENING)?.1.split('<').next();
    let link = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace));
    link.and_then(|link| Some(link.split_once("#/play/")?.1)).or_else(in_file)
}
