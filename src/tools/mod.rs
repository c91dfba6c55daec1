//! The tools. Each has its state, which is one value that actions change, and beside it its page.
//!
//! A tool is a folder, and a line in the registry below. Its state implements [`Tool`], and its
//! page implements `ToolPage`.

pub mod book;
pub mod codeword;
pub mod crossword;
pub mod fill;
pub mod finder;
pub mod make_search;
pub mod matching;
pub mod picture;
pub mod scramble;
pub mod solve_search;
pub mod target;
pub mod worksheet;

use crate::lexicon::clues::OwnClues;
use crate::session::Tool;
use crate::session::collections::Collection;
use crate::session::play::Played;
use crate::session::settings::Settings;
#[cfg(feature = "app")]
use crate::shell::tool_page::{Loader, OpenTools, open};

const SHARED: [Collection; 3] = [
    Collection::of::<Settings>(),
    Collection::of::<OwnClues>(),
    Collection::of_puzzles::<Played>(false),
];

macro_rules! registry {
    ($($tool:ty,)*) => {
        /// Every collection of records that the app stores.
        pub fn collections() -> Vec<Collection> {
            [$(<$tool>::collections(),)* SHARED.to_vec()].concat()
        }

        /// Every tool as it was left, in the order that they are offered.
        #[cfg(feature = "app")]
        pub async fn open_all(loader: &Loader) -> Result<OpenTools, String> {
            Ok([$(open::<$tool>(loader).await?,)*].into())
        }
    };
}

registry! {
    target::TargetTool,
    solve_search::SolveTool,
    finder::FinderTool,
    picture::PictureTool,
    crossword::CrosswordTool,
    fill::FillTool,
    make_search::MakeTool,
    scramble::ScrambleTool,
    matching::MatchingTool,
    codeword::CodewordTool,
    book::BookTool,
}
