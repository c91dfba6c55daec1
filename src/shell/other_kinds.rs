//! One list as another kind of puzzle. Each tool says what list it has and what it makes of one.

use std::rc::Rc;

use yew::prelude::*;

use super::handle::show;
use super::parts::controls::{button, group, text};
use super::parts::machine::{Same, Store};
use super::tool_page::{OpenTools, ToolPage};
use crate::session::Tool;
use crate::session::puzzle_list::PuzzleList;

/// A kind of puzzle that a tool makes from a list.
pub struct ListUse<T: Tool> {
    /// On its button, in the other tools.
    pub name: &'static str,
    /// Starts the puzzle.
    pub action: fn(PuzzleList) -> T::Action,
}

/// The label of each button, and what it does.
pub type OtherKinds = Same<Vec<(&'static str, Callback<()>)>>;

/// What the tool's list could become. It is read only when a button is pressed.
#[hook]
pub(super) fn use_other_kinds<T: ToolPage>(store: &Rc<Store<T>>, tools: &OpenTools) -> OtherKinds {
    let kind = store.handle().list().map(|(kind, _)| kind);
    Same(use_memo(kind, |&kind| {
        let uses = tools.iter().flat_map(|tool| {
            tool.list_uses().into_iter().map(|(name, start)| (name, start, tool.offer().route))
        });
        let offer = |(name, start, route): (_, Callback<PuzzleList>, _)| {
            let store = Rc::clone(store);
            let press = move |()| {
                let list = store.handle().list().map(|(_, list)| list());
                list.into_iter().for_each(|list| start.emit(list));
                show(route);
            };
            (name, Callback::from(press))
        };
        uses.filter(|(name, ..)| kind.is_some_and(|kind| kind != *name)).map(offer).collect()
    }))
}

#[component]
pub fn OtherKindButtons() -> Html {
    let Some(kinds) = use_context::<OtherKinds>().filter(|it| !it.is_empty()) else {
        return Html::default();
    };
    let buttons = kinds.iter().map(|(name, press)| button(*name, press.clone()).small().html());
    html! {
        <div class="other-kinds" role="group" aria-label="Same words as another puzzle">
            {text("span", "", "Same words as")}{group(buttons)}
        </div>
    }
}
