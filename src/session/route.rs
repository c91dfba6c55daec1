//! The pages of the app, as fragments of its address.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// By its name, which may be no tool's.
    Tool(String),
    Puzzles,
    About,
    /// A shared puzzle, as the payload of its link.
    Play(String),
}

impl Route {
    pub fn parse(fragment: &str) -> Option<Self> {
        let path = fragment.strip_prefix("#/")?;
        Some(match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("puzzles", _) => Self::Puzzles,
            ("about", _) => Self::About,
            ("play", payload) => Self::Play(payload.into()),
            (name, _) => Self::Tool(name.into()),
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => write!(formatter, "#/"),
            Self::Tool(name) => write!(formatter, "#/{name}"),
            Self::Puzzles => write!(formatter, "#/puzzles"),
            Self::About => write!(formatter, "#/about"),
            Self::Play(payload) => write!(formatter, "#/play/{payload}"),
        }
    }
}
