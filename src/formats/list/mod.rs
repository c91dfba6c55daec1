//! Reading a word list in whatever form its author keeps it.
//!
//! 1. `table` cuts the text into rows, each with the `cuts` at which it could be parted.
//! 2. `plan` lists the ways to read that table, and `apply` says what one of them makes of each row.
//! 3. `score` gives each outcome a cost, and the cheapest is taken. A close second is offered.
//! 4. `entries` cleans and checks the words. Whatever does not become an entry gets a notice.
//!
//! Only a sample from the top is scored, and the rest is linear.

mod apply;
mod cuts;
mod entries;
mod labels;
mod markers;
mod messages;
mod named_columns;
mod plan;
mod prose;
mod reading;
mod score;
mod score_top;
mod table;

pub use entries::problem_with;
pub use messages::{Error, Notice, Problem, Trim};
pub(super) use named_columns::NamedColumns;
pub use reading::{Overrides, Reading, Rival, Separator};
use serde::{Deserialize, Serialize};

use self::apply::{Use, apply};
use self::table::Table;
use crate::text::{Entry, Language};

/// A second reading is offered if it costs no more than this for each row, or for a list of few.
const CLOSE_PER_ROW: f32 = 0.25;
const CLOSE: f32 = 0.5;
/// The entries of it that are shown.
const RIVAL_ENTRIES: usize = 3;

/// A list as it was read. The title is empty if it had none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub title: String,
    pub entries: Vec<Entry>,
    pub reading: Reading,
    /// Another reading that is nearly as likely.
    pub rival: Option<Rival>,
    pub language: Language,
    /// In the order of their lines.
    pub notices: Vec<Notice>,
}

/// Reads a list, guessing whatever `overrides` leaves open.
pub fn read(text: &str, overrides: &Overrides) -> Result<WordList, Error> {
    let table = Table::cut(text, overrides)?;
    let sample = table.sample();
    let scored = plan::all(&sample, &table, overrides).into_iter().map(|plan| {
        let uses = apply(&plan, &sample);
        (score::cost(&plan, &sample, &uses), plan, uses)
    });
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (least, plan, uses) = scored.first().ok_or(Error::Empty)?;

    let close = least + CLOSE.max(CLOSE_PER_ROW * sample.len() as f32);
    let rival = scored.iter().take_while(|it| it.0 <= close).find_map(|(_, other, its_uses)| {
        let (reading, best) = (other.reading(), plan.reading());
        let is_other = Reading { header: best.header, ..reading } != best;
        let [entries, taken] =
            [its_uses, uses].map(|it| it.iter().flat_map(Use::entries).take(RIVAL_ENTRIES));
        let entries = Vec::from_iter(entries);
        (is_other && !entries.is_empty() && !entries.iter().cloned().eq(taken))
            .then_some(Rival { reading, entries })
    });
    let rows: Vec<_> = table.rows.iter().collect();
    let list = entries::gather(&table, plan, &apply(plan, &rows), overrides)?;
    Ok(WordList { rival, ..list })
}

impl WordList {
    /// Its entries with only what goes into the grid as their words.
    pub fn without_articles(&self) -> Vec<Entry> {
        self.entries
            .iter()
            .map(|it| Entry::new(self.language.without_article(&it.word), &it.clue))
            .collect()
    }

    /// Its notices, with the flags that would choose the rival reading.
    pub fn remarks(&self) -> Vec<String> {
        let rival = self.rival.iter().map(|Rival { reading, entries }| {
            let separator = serde_json::to_value(reading.separator).unwrap_or_default();
            let flag = separator.as_str().unwrap_or_default().replace('_', "-");
            let order = if reading.clue_first { " --clue-first" } else { "" };
            let flags = match reading.title == self.reading.title {
                true => format!("--separator {flag}{order}"),
                false => format!("--separator {flag}{order} --title-line={}", reading.title),
            };
            let [taken, other] = [&self.entries, entries].map(|it| preview(it));
            format!("The list was read as {taken}. To read it as {other}, use {flags}.")
        });
        self.notices.iter().map(ToString::to_string).chain(rival).collect()
    }
}

/// The first few entries, on one line.
pub fn preview(entries: &[Entry]) -> String {
    let shown =
        entries.iter().take(RIVAL_ENTRIES).map(|Entry { word, clue }| match clue.is_empty() {
            true => messages::excerpt(word).to_uppercase(),
            false => {
                format!("{} ({})", messages::excerpt(word).to_uppercase(), messages::excerpt(clue))
            }
        });
    Vec::from_iter(shown).join(", ")
}
