//! What the page of a word scramble has of its own.

use yew::prelude::*;

use super::Scrambles;
use crate::kinds::Puzzle;
use crate::kinds::scramble::{ScrambleOptions, play};
use crate::shell::parts::controls::{checkbox, field, group};
use crate::tools::worksheet::Action;
use crate::tools::worksheet::page::{Tool, WorksheetPage};

impl WorksheetPage for Scrambles {
    const ROUTE: &str = "scramble";
    const NAME: &str = "Word scramble";
    const BLURB: &str = "Mixed-up letters, and a final phrase";
    const PICTURE: &str = "NOMEL/lemon/     /PRAGE/g....";
    const SHORT_NAME: &str = "Scramble";
    const UNTITLED: &str = "Untitled scramble";
    const SUBMIT: &str = "Scramble the words";
    const WAITING: &str = "The puzzle appears here once its list has words to scramble.";

    fn options(tool: &Tool<Self>) -> Html {
        let options = &tool.session.work.options;
        let switch = |label, flag: fn(&mut ScrambleOptions) -> &mut bool| {
            let mut switched = options.clone();
            *flag(&mut switched) ^= true;
            let is_on = !*flag(&mut switched);
            checkbox(label, is_on, tool.on(move |_| Action::Options(switched.clone(), None)))
        };
        let rest = options.clone();
        let on_phrase = tool.on(move |phrase| {
            Action::Options(ScrambleOptions { phrase, ..rest.clone() }, Some("phrase"))
        });
        group([
            switch("Show the clues", |it| &mut it.clues),
            switch("Give each first letter", |it| &mut it.first_letters),
            field("Final phrase, from circled letters", &options.phrase, on_phrase),
        ])
    }

    fn shows_clues(options: &ScrambleOptions) -> bool {
        options.clues
    }

    fn preview(puzzle: &Puzzle, shows_answers: bool) -> Html {
        let Puzzle::Scramble(scramble) = puzzle else { return Html::default() };
        play::preview(scramble, shows_answers)
    }
}
