//! From marked-up text to plain text.

use std::borrow::Cow;

/// Anything else in angle brackets is taken to be what the author wrote.
const TAGS: [&str; 19] = [
    "a", "b", "big", "br", "div", "em", "font", "i", "img", "li", "p", "s", "small", "span",
    "strong", "sub", "sup", "u", "ul",
];

fn without_tags(html: &str, line_end: &str) -> (String, bool) {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let mut had_tags = false;
    for piece in pieces {
        let tag = piece.split_once('>').and_then(|(inside, rest)| {
            let name = inside.trim_matches('/').split_whitespace().next()?.to_ascii_lowercase();
            TAGS.contains(&name.as_str()).then_some((name, rest))
        });
        had_tags |= tag.is_some();
        text.extend(match &tag {
            Some((name, rest)) if ["br", "p", "div", "li"].contains(&&**name) => [line_end, rest],
            Some((_, rest)) => ["", rest],
            None => ["<", piece],
        });
    }
    (text, had_tags)
}

/// The text of some HTML, and whether it had tags.
pub fn plain_text(html: &str) -> (String, bool) {
    let (text, had_tags) = without_tags(html, "\n");
    (html_escape::decode_html_entities(text.trim()).into_owned(), had_tags)
}

pub fn has_tags(html: &str) -> bool {
    html.contains('<') && without_tags(html, "").1
}

/// Without the tags of a web page or the colours of a terminal, if it has either.
pub fn unmarked(text: &str) -> Cow<'_, str> {
    if has_tags(text) { plain_text(text).0.into() } else { without_colours(text) }
}

/// As [`plain_text`] for a row of a table, which keeps its empty cells and stays one line.
pub fn plain_line(html: &str) -> String {
    let text = without_tags(html, " ").0;
    // A deck of flash cards marks a recording so.
    let mut pieces = text.split("[sound:");
    let first = pieces.next();
    let text: String = first
        .into_iter()
        .chain(pieces.map(|it| it.split_once(']').map_or(it, |it| it.1)))
        .collect();
    html_escape::decode_html_entities(&text).replace('\u{A0}', " ")
}

/// Without Markdown's emphasis, code marks and the addresses of its links.
pub fn without_markdown(line: &str) -> String {
    let mut text = line.to_owned();
    for mark in ["***", "**", "__", "`", "*", "_"].into_iter().filter(|mark| line.contains(mark)) {
        let (mut plain, mut rest) = (String::new(), &*text);
        while let Some((before, after)) = rest.split_once(mark) {
            // A mark clings to the text inside it, and not to that outside: "2 * 3" and "a_b" have none.
            let opens = !before.ends_with(char::is_alphanumeric)
                && after.starts_with(|c: char| c.is_alphanumeric() || c == '"');
            let closes = |(inside, outside): &(&str, &str)| {
                !inside.ends_with(' ') && !outside.starts_with(char::is_alphanumeric)
            };
            let (inside, outside) =
                after.split_once(mark).filter(|it| opens && closes(it)).unwrap_or((mark, after));
            plain.extend([before, inside]);
            rest = outside;
        }
        text = plain + rest;
    }
    let mut pieces = text.split("](http");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match plain.rfind('[').zip(piece.split_once(')')) {
            Some((bracket, (_, rest))) => {
                plain = [&plain[..bracket], &plain[bracket + 1..], rest].concat()
            }
            None => plain.extend(["](http", piece]),
        }
    }
    plain
}

/// Without the codes by which a terminal colours its output.
pub fn without_colours(line: &str) -> Cow<'_, str> {
    let Some((plain, coded)) = line.split_once("\u{1B}[") else { return line.into() };
    let pieces = coded
        .split("\u{1B}[")
        .map(|it| it.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
    [plain]
        .into_iter()
        .chain(pieces.map(|it| it.strip_prefix(['m', 'K']).unwrap_or(it)))
        .collect::<String>()
        .into()
}
