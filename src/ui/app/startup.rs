//! What is read before the first screen: the dictionary, and the work as it was left.

use std::rc::Rc;

use crate::lexicon::dictionary::Dictionary;
use crate::platform::{host, pacing, storage};
use crate::state::fill::FillWords;
use crate::state::records::{ONLY, Saved};
use crate::state::search::{make, solve};
use crate::state::settings::Settings;
use crate::state::target::{Board, TargetWords};
use crate::state::{crossword, fill};
use crate::ui::parts::hooks;

pub struct Startup {
    pub dictionary: Rc<Dictionary>,
    pub settings: Settings,
    pub board: Board,
    pub target_words: TargetWords,
    pub fill_words: FillWords,
    pub crossword: Option<(String, crossword::Work)>,
    pub made_search: Option<(String, make::Work)>,
    pub solved_search: Option<(String, solve::Work)>,
    pub grid: Option<(String, fill::Work)>,
}

async fn only<W: Saved>() -> W {
    storage::load(ONLY).await.unwrap_or_default()
}

async fn last_open<W: Saved>(settings: &Settings) -> Option<(String, W)> {
    let id = settings.open.get(W::SHELF)?;
    Some((id.clone(), storage::load(id).await?))
}

impl Startup {
    pub async fn load() -> Result<Self, String> {
        pacing::reserve_memory();
        // A hosted page starts without the obscure words, which are half of the download.
        let first_words = host::asset_text("first-words").await.ok();
        let dictionary = match first_words.and_then(|text| Dictionary::from_front_coded(&text).ok())
        {
            Some(first_words) => Rc::new(first_words),
            None => hooks::dictionary().await?,
        };
        storage::open().await;
        let settings = only().await;
        Ok(Self {
            dictionary,
            board: only().await,
            target_words: only().await,
            fill_words: only().await,
            crossword: last_open(&settings).await,
            made_search: last_open(&settings).await,
            solved_search: last_open(&settings).await,
            grid: last_open(&settings).await,
            settings,
        })
    }
}
