//! From the marked-up text of a puzzle file to plain text.

pub const FORMATTING_LOST: &str = "Italics, bold and other formatting were left out of the text.";
pub const SHADING_LOST: &str = "Shaded cells are shown with circles.";

/// Anything else in angle brackets is taken to be what the author wrote.
const TAGS: [&str; 16] = [
    "a", "b", "big", "br", "div", "em", "font", "i", "p", "s", "small", "span", "strong", "sub",
    "sup", "u",
];

/// The text of some HTML, and whether it had tags.
pub fn plain_text(html: &str) -> (String, bool) {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let mut had_tags = false;
    for piece in pieces {
        let tag = piece.split_once('>').and_then(|(inside, rest)| {
            let name = inside.trim_matches('/').split_whitespace().next()?.to_ascii_lowercase();
            TAGS.contains(&name.as_str()).then_some((name, rest))
        });
        had_tags |= tag.is_some();
        text += &match tag {
            Some((name, rest)) if name == "br" || name == "p" => format!("\n{rest}"),
            Some((_, rest)) => rest.to_owned(),
            None => format!("<{piece}"),
        };
    }
    (html_escape::decode_html_entities(text.trim()).into_owned(), had_tags)
}
