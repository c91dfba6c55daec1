//! What the page of a matching puzzle has of its own.

use yew::prelude::*;

use super::{ClueOrder, NoOptions};
use crate::kinds::Puzzle;
use crate::kinds::matching::{PICTURE, play};
use crate::tools::worksheet::page::{Tool, WorksheetPage};

impl WorksheetPage for ClueOrder {
    const ROUTE: &str = "matching";
    const NAME: &str = "Matching";
    const BLURB: &str = "Words to pair with clues or translations";
    const PICTURE: &str = PICTURE;
    const SHORT_NAME: &str = "Matching";
    const UNTITLED: &str = "Untitled matching";
    const SUBMIT: &str = "Make the matching puzzle";
    const WAITING: &str =
        "The puzzle appears here once two words have clues or translations. Type them in the list.";

    fn options(_: &Tool<Self>) -> Html {
        Html::default()
    }

    fn shows_clues(_: &NoOptions) -> bool {
        true
    }

    fn preview(puzzle: &Puzzle, shows_answers: bool) -> Html {
        let Puzzle::Matching(matching) = puzzle else { return Html::default() };
        play::preview(matching, shows_answers)
    }
}
