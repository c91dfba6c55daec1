//! Rewording the headings and instructions that a puzzle's pages have.

use std::collections::BTreeMap;

use yew::prelude::*;

use crate::print::{Options, PHRASES, has_phrases, in_language};
use crate::shell::parts::controls::{aside, bare_field, fold, group, labelled, menu};
use crate::text::{Language, escaped};

/// `pages` are SVG, and there are none while they are being laid out. A puzzle that has come without
/// its list has `on_language`.
#[hook]
pub fn use_wording(
    pages: &[String],
    options: &Options,
    on_wording: Callback<BTreeMap<String, String>>,
    on_language: Option<Callback<Language>>,
) -> Html {
    // A field that was once offered stays, so that none vanishes under the user's fingers.
    let is_offered = use_mut_ref(|| [false; PHRASES.len()]);
    let ends = pages.iter().take(2).chain(pages.iter().skip(2).last());
    let printed = ends.map(|svg| text_of(svg)).collect::<String>().to_lowercase();
    let mut is_offered = is_offered.borrow_mut();
    let fields = PHRASES.iter().zip(is_offered.iter_mut()).filter_map(|(row, is_offered)| {
        let usual = in_language(row[0], options.language);
        let own = options.wording.get(usual).cloned().unwrap_or_default();
        let is_printed = |piece| printed.contains(&escaped(piece).to_lowercase());
        *is_offered |= !own.is_empty() || usual.split("{}").all(is_printed);
        let whole = options.wording.clone();
        let reword = on_wording.reform(move |text: String| {
            let mut wording = whole.clone();
            wording.insert(usual.into(), text);
            wording.retain(|_, text| !text.is_empty());
            wording
        });
        let field =
            || labelled(usual, bare_field(format!("In place of “{usual}”"), "", &own, reword));
        Some(html! { <div key={row[0]}>{is_offered.then(field)?}</div> })
    });
    let languages = on_language.map(|on_language| {
        let known =
            Language::ALL.into_iter().filter(|&it| has_phrases(it) || it == options.language);
        let names = known.map(|it| (it, it.own_name().to_owned())).collect();
        menu("Language", names, options.language, on_language)
    });
    let advice = aside("Type your own words under any of these. {} stands for a number or a name.");
    let changed = PHRASES
        .iter()
        .filter(|row| options.wording.contains_key(in_language(row[0], options.language)));
    let label = match changed.count() {
        0 => "Reword the headings".into(),
        count => format!("Reword the headings ({count} changed)"),
    };
    fold(label, [group(languages), advice, fields.collect()])
}

/// Its lines of text, with a space after each.
fn text_of(svg: &str) -> String {
    let lines = svg.split("</text>").filter_map(|element| element.rsplit('>').next());
    lines.flat_map(|line| [line, " "]).collect()
}
