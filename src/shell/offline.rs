//! The footer's word on whether the app can do without the network.

use yew::prelude::*;

use crate::platform::host;

#[component]
pub fn OfflineStanding() -> Html {
    let standing = use_state_eq(String::new);
    use_effect_with((), {
        let standing = standing.setter();
        move |()| host::keep_offline(move |news| standing.set(news))
    });
    let words = match standing.as_str() {
        "ready" => "Ready to work offline.",
        "update" => {
            "Ready to work offline. A new version opens once you close every tab of this one."
        }
        "superseded" => "Gridwright was updated while this page was open. Reload to finish.",
        "unfinished" => "Not ready to work offline: the download failed, and will be tried again.",
        "refused" => "This browser will not keep Gridwright for use offline.",
        _ => "Getting ready to work offline…",
    };
    html! { <span role="status">{words}</span> }
}
