//! Puzzles that pass between tools: gathered from their records, or lent to be edited.

use std::rc::Rc;

use yew::prelude::*;

use super::handle::{Shell, show};
use super::parts::controls::{button, tag, text};
use super::picker::Picked;
use crate::kinds::{Puzzle, link};
use crate::platform::storage;
use crate::session::play::Played;
use crate::session::records::id_in;
use crate::session::settings::Loan;

impl Shell {
    /// `None` if the record has no finished puzzle.
    pub async fn puzzle_of(&self, key: &str) -> Result<Option<Rc<Puzzle>>, String> {
        for tool in self.tools.iter() {
            if let Some(puzzle) = tool.puzzle_of(key).await? {
                return Ok(Some(puzzle));
            }
        }
        let Some(id) = id_in::<Played>(key) else { return Ok(None) };
        let played = storage::peek::<Played>(id).await.map_err(|error| error.to_string())?;
        Ok(played.and_then(|played| link::read(&played.payload).ok()).map(Rc::new))
    }

    /// The puzzles of some records, with a notice for each record that has none.
    pub async fn puzzles_of(
        &self,
        picked: Vec<Picked>,
    ) -> Result<(Vec<Puzzle>, Vec<String>), String> {
        let (mut puzzles, mut notices) = (Vec::new(), Vec::new());
        for (key, name) in picked {
            match self.puzzle_of(&key).await? {
                Some(puzzle) => puzzles.push(Rc::unwrap_or_clone(puzzle)),
                None => notices.push(format!("“{name}” has no grid yet, so it was left out.")),
            }
        }
        Ok((puzzles, notices))
    }

    /// Hands some saved puzzles to the tool that gathers them, and goes there.
    pub async fn gather(self, picked: Vec<Picked>) -> Result<(), String> {
        let (puzzles, notices) = self.puzzles_of(picked).await?;
        let taker = self.tools.iter().find(|tool| tool.take_puzzles(&puzzles, &notices));
        taker.inspect(|tool| show(tool.offer().route));
        Ok(())
    }

    /// Opens a copy of a puzzle in its own tool. The record that is open now can later take it back.
    pub fn lend(&self, puzzle: &Puzzle, ticket: String, label: String) -> Option<()> {
        let lender = self.open_tool()?.key();
        let mut others = self.tools.iter().filter(|tool| tool.key() != lender);
        let editor = others.find(|tool| tool.take_copy(puzzle, Vec::new()))?;
        let loan = Loan { lender, copy: editor.key(), ticket, label };
        self.settings.change(move |settings| settings.loan = Some(loan));
        show(editor.offer().route);
        Some(())
    }

    pub fn end_loan(&self) {
        self.settings.change(|settings| settings.loan = None);
    }

    /// The way back, above the record with this key if that is a lent puzzle.
    pub(super) fn loan_banner(&self, key: &str) -> Html {
        let Some(loan) = self.settings.loan.clone().filter(|loan| loan.copy == key) else {
            return Html::default();
        };
        let label = text("span", "", format!("Editing {}", loan.label));
        let lender = loan.lender;
        let back = self.task(move |shell, keeps_edit: bool| {
            let lender = lender.clone();
            async move {
                (!keeps_edit).then(|| shell.end_loan());
                // Opening it afresh would lose its history.
                let open = shell.tools.iter().find(|tool| tool.key() == lender);
                match open.map(|tool| tool.offer().route) {
                    Some(route) => show(route),
                    None => shell.open_record(lender).await?,
                }
                Ok::<_, storage::Unavailable>(())
            }
        });
        let done =
            button("Done", back.reform(|()| true)).icon("check").named("Done: back to the booklet");
        tag(
            "div",
            "note row loan",
            [label, button("Cancel", back.reform(|()| false)).html(), done.html()],
        )
    }
}
