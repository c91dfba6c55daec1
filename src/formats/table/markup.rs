//! From marked-up text to plain text. The parser finds the marks, and all else stays as it was typed.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Parser, Tag};

use crate::text;

/// Anything else in angle brackets is taken to be what the author wrote.
const INLINE_TAGS: &str = "a b big body code em font html i img ol s small span strong sub sup table \
                           tbody td th thead u ul";
const BLOCK_TAGS: &str = "br div h1 h2 h3 h4 li p pre tr";

/// A stretch of the text, and what stands in its place.
type Edit = (Range<usize>, String);

/// The edits that `edit` asks for, in order. The text is parsed as one paragraph, in which `inert`
/// characters mean nothing.
fn edits(text: &str, inert: &str, edit: impl Fn(Event, Range<usize>) -> Vec<Edit>) -> Vec<Edit> {
    const OPENING: &str = "x ";
    let paragraph =
        [OPENING, &text.replace(|c| "\r\n\\".contains(c) || inert.contains(c), " ")].concat();
    let in_text = |at: usize| at.saturating_sub(OPENING.len());
    let events = Parser::new(&paragraph).into_offset_iter();
    let mut edits: Vec<_> = events
        .flat_map(|(event, span)| edit(event, in_text(span.start)..in_text(span.end)))
        .collect();
    edits.sort_by_key(|(span, _)| span.start);
    edits
}

fn edited(text: &str, edits: &[Edit]) -> String {
    let (mut plain, mut from) = (String::new(), 0);
    for (span, instead) in edits {
        plain.extend([&text[from.min(span.start)..span.start], instead]);
        from = from.max(span.end);
    }
    plain + &text[from..]
}

/// The text of some HTML, and whether it had tags.
fn without_html(html: &str, line_end: &str) -> (String, bool) {
    if !html.contains(['<', '&']) {
        return (html.into(), false);
    }
    let edits = edits(html, "`[*_", |event, span| {
        let instead = match event {
            Event::Text(text)
                if html[span.clone()].starts_with('&')
                    && html[span.clone()].ends_with(';')
                    && text.chars().count() <= 2 =>
            {
                Some(text.to_string())
            }
            Event::InlineHtml(tag) => {
                let name =
                    tag.split(|c: char| !c.is_ascii_alphanumeric()).find(|it| !it.is_empty());
                let is_among = |tags| text::is_among(name.unwrap_or_default(), tags);
                let ends_cell = tag.starts_with("</") && is_among("td th");
                let inline = if ends_cell { "\t" } else { "" };
                is_among(BLOCK_TAGS)
                    .then_some(line_end)
                    .or(is_among(INLINE_TAGS).then_some(inline))
                    .map(String::from)
            }
            _ => None,
        };
        Vec::from_iter(instead.map(|it| (span, it)))
    });
    (edited(html, &edits), edits.iter().any(|(span, _)| html[span.clone()].starts_with('<')))
}

/// The text of some HTML, and whether it had tags.
pub fn plain_text(html: &str) -> (String, bool) {
    let (text, had_tags) = without_html(html, "\n");
    (text.trim().into(), had_tags)
}

pub fn has_tags(html: &str) -> bool {
    html.contains('<') && without_html(html, "").1
}

/// Without the tags of a web page or the colours of a terminal, if it has either.
pub fn unmarked(text: &str) -> Cow<'_, str> {
    if has_tags(text) { plain_text(text).0.into() } else { without_colours(text) }
}

/// As [`plain_text`] for a row of a table, which keeps its empty cells and stays one line.
pub fn plain_line(html: &str) -> String {
    let text = without_html(html, " ").0.replace('\u{A0}', " ");
    // A deck of flash cards marks a recording so.
    let mut pieces = text.split("[sound:");
    let first = pieces.next();
    first.into_iter().chain(pieces.map(|it| it.split_once(']').map_or(it, |it| it.1))).collect()
}

/// Without Markdown's emphasis, code marks and the addresses of its links.
pub fn without_markdown(line: &str) -> String {
    if !line.contains(['*', '_', '`', '[']) {
        return line.into();
    }
    let edits = edits(line, "<", |event, span| {
        let marked = &line[span.clone()];
        let ticks = marked.len() - marked.trim_start_matches('`').len();
        let (opening, closing) = match event {
            Event::Start(Tag::Emphasis) => (1, 1),
            Event::Start(Tag::Strong) => (2, 2),
            Event::Code(_) => (ticks, ticks),
            Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, .. })
                if dest_url.starts_with("http") =>
            {
                (1, marked.rfind("](").map_or(0, |at| marked.len() - at))
            }
            _ => return Vec::new(),
        };
        // The stars of "2*3*4" are its own.
        let is_inside_word = line[..span.start].ends_with(char::is_alphanumeric)
            || line[span.end..].starts_with(char::is_alphanumeric);
        let marks = [span.start..span.start + opening, span.end - closing..span.end];
        marks.into_iter().filter(|_| !is_inside_word).map(|mark| (mark, String::new())).collect()
    });
    edited(line, &edits)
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
