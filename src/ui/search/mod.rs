//! The Word search page, which solves a grid or makes one.

mod make;
mod solve;

pub use make::MakePage;
pub use solve::SolvePage;
use yew::prelude::*;

use super::parts::controls::{choice, tag};

pub fn switch(is_making: bool, on_switch: Callback<bool>) -> Html {
    let jobs = [(false, "Solve a word search"), (true, "Make a word search")];
    tag("div", "switch", [choice("Job", &jobs, is_making, on_switch)])
}
