//! The bar that shows the way to good, very good and excellent.

use yew::prelude::*;

use crate::kinds::target::{Targets, Variant};
use crate::shell::parts::controls::{status, tag, text};
use crate::text::counted;

/// `found` are the words that count.
pub fn progress(variant: Variant, found: &[&str], targets: Targets) -> Html {
    let score: usize = found.iter().map(|word| variant.points(word)).sum();
    let outcome = match variant {
        Variant::Bee => format!(", {}", counted(score, "point")),
        _ => " found".into(),
    };
    let ratings = targets.named();
    let earned = ratings
        .iter()
        .rfind(|&&(_, count)| score >= count.max(1))
        .map(|(rating, _)| format!(" {rating}!"));
    let next = ratings.iter().find(|&&(_, count)| score < count);
    let next = next.map(|(rating, count)| format!(" {} more to reach {rating}.", count - score));
    let share = |count: usize| {
        format!("--share:{}%", 100 * count.min(targets.excellent) / targets.excellent.max(1))
    };
    let ticks = ratings.map(|(_, count)| html! { <i style={share(count)} /> });
    let labels = ratings
        .map(|(rating, count)| tag("li", "", [format!("{rating} ").into(), text("b", "", count)]));
    tag(
        "div",
        "progress",
        [
            status(
                "",
                format!(
                    "{}{outcome}.{}{}",
                    counted(found.len(), "word"),
                    earned.unwrap_or_default(),
                    next.unwrap_or_default()
                ),
            ),
            html! { <div class="bar" aria-hidden="true" style={share(score)}>{for ticks}</div> },
            tag("ul", "ratings", labels),
        ],
    )
}
