//! The pages of the app, as fragments of its address.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Target,
    Search,
    Build,
    Fill,
    Puzzles,
    About,
    /// A shared puzzle, as the payload of its link.
    Play(String),
}

impl Route {
    pub const TOOLS: [Self; 4] = [Self::Target, Self::Search, Self::Build, Self::Fill];

    pub fn parse(fragment: &str) -> Option<Self> {
        let path = fragment.strip_prefix("#/")?;
        let (name, payload) = path.split_once('/').unwrap_or((path, ""));
        let others = [Self::Puzzles, Self::About, Self::Play(payload.into())];
        Self::TOOLS.into_iter().chain(others).find(|route| route.name() == name)
    }

    pub const fn name(&self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Search => "search",
            Self::Build => "build",
            Self::Fill => "fill",
            Self::Puzzles => "puzzles",
            Self::About => "about",
            Self::Play(_) => "play",
        }
    }

    pub const fn title(&self) -> &'static str {
        match self {
            Self::Target => "Target",
            Self::Search => "Word search",
            Self::Build => "Crossword",
            Self::Fill => "Grid filler",
            Self::Puzzles => "My puzzles",
            Self::About => "About",
            Self::Play(_) => "Play",
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(payload) => write!(formatter, "#/play/{payload}"),
            _ => write!(formatter, "#/{}", self.name()),
        }
    }
}
