//! The author, copyright and notes of a puzzle whose title is typed elsewhere.

use yew::prelude::*;

use super::controls::{fold, labelled_prose, text_area};
use crate::kinds::Credits;

pub fn credits_fold(credits: &Credits, on_change: Callback<Credits>) -> Html {
    let set = |part: fn(&mut Credits) -> &mut String| {
        let credits = credits.clone();
        on_change.reform(move |text| {
            let mut credits = credits.clone();
            *part(&mut credits) = text;
            credits
        })
    };
    fold(
        "Author, copyright and notes",
        [
            labelled_prose("Author", &credits.author, set(|it| &mut it.author)),
            labelled_prose("Copyright", &credits.copyright, set(|it| &mut it.copyright)),
            text_area("Notes", "short", "", &credits.notes, set(|it| &mut it.notes)),
        ],
    )
}
