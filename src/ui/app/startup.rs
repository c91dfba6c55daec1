//! What is read before the first screen: the dictionary, and the work as it was left.

use std::rc::Rc;

use crate::lexicon::clues::OwnClues;
use crate::lexicon::dictionary::Dictionary;
use crate::platform::storage::{self, Unavailable};
use crate::platform::{host, pacing};
use crate::state::fill::FillWords;
use crate::state::records::{ONLY, Saved};
use crate::state::search::{make, solve};
use crate::state::settings::Settings;
use crate::state::target::{Board, TargetWords};
use crate::state::{crossword, fill};
use crate::ui::parts::hooks;

pub struct Startup {
    pub dictionary: Rc<Dictionary>,
    pub saved: SavedWork,
    /// Why the tools start empty, if the saved work could not be read.
    pub failure: Option<Unavailable>,
}

#[derive(Default)]
pub struct SavedWork {
    pub settings: Settings,
    pub board: Board,
    pub target_words: TargetWords,
    pub fill_words: FillWords,
    pub fill_form: fill::FillForm,
    pub own_clues: OwnClues,
    /// The names of lists whose words were never stored, as when storage was full.
    pub lost_lists: Vec<String>,
    pub crossword: Option<(String, crossword::Work)>,
    pub made_search: Option<(String, make::Work)>,
    pub solved_search: Option<(String, solve::Work)>,
    pub grid: Option<(String, fill::Work)>,
}

async fn only<W: Saved>() -> Result<W, Unavailable> {
    Ok(storage::load(ONLY).await?.unwrap_or_default())
}

async fn last_open<W: Saved>(settings: &Settings) -> Result<Option<(String, W)>, Unavailable> {
    let Some(id) = settings.open.get(W::SHELF) else { return Ok(None) };
    Ok(storage::load(id).await?.map(|work| (id.clone(), work)))
}

impl SavedWork {
    async fn load() -> Result<Self, Unavailable> {
        let (settings, mut fill_words) = (only().await?, only::<FillWords>().await?);
        let mut lost_lists = Vec::new();
        for list in std::mem::take(&mut fill_words.lists) {
            match storage::has_list(&list.id).await? {
                true => fill_words.lists.push(list),
                false => lost_lists.push(list.name),
            }
        }
        Ok(Self {
            board: only().await?,
            fill_form: only().await?,
            own_clues: only().await?,
            target_words: only().await?,
            crossword: last_open(&settings).await?,
            made_search: last_open(&settings).await?,
            solved_search: last_open(&settings).await?,
            grid: last_open(&settings).await?,
            settings,
            fill_words,
            lost_lists,
        })
    }
}

impl Startup {
    pub async fn load() -> Result<Self, String> {
        pacing::reserve_memory();
        storage::lasting::listen_for_install_offer();
        // A hosted page starts without the obscure words, which are half of the download.
        let first_words = host::asset_text("first-words").await.ok();
        let dictionary = match first_words.and_then(|text| Dictionary::from_front_coded(&text).ok())
        {
            Some(first_words) => Rc::new(first_words),
            None => hooks::dictionary().await?,
        };
        let saved = SavedWork::load().await;
        let failure = saved.as_ref().err().copied();
        if failure.is_some() {
            // Otherwise the empty tools would be saved as changes to whatever had been read.
            storage::forget_reads();
        }
        Ok(Self { dictionary, saved: saved.unwrap_or_default(), failure })
    }
}
