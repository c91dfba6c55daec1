//! Headings and instructions among the entries.

use super::{Top, bare, subtitles};
use crate::formats::list::fields::{own_fields, splits};
use crate::formats::list::lines::{Line, Mark, sample};
use crate::formats::list::prose::{is_among, is_short, most, tokens};
use crate::formats::list::{Notice, Separator, labels};

/// An instruction has at least as many tokens as "Find all the words below."
const SENTENCE_TOKENS: usize = 5;

/// Removes instructions, the headings of sections, and repeats of the header.
pub fn drop_sections(
    lines: &mut Vec<Line>,
    top: &Top,
    separator: Separator,
    notices: &mut Vec<Notice>,
) {
    if top.title.is_some() && top.header.is_none() && separator.has_clues() {
        notices.extend(lines.drain(..subtitles(sample(lines))).map(|line| line.heading_notice()));
    }
    let has_clue = |line: &Line| separator.has_clues() && splits(&line.text, separator);
    let headings_are_words = most(sample(lines), is_section_heading);
    let has_directions = separator.has_clues()
        && lines.iter().filter(|line| labels::is_clue_direction(&line.text)).count() == 2;
    let sentences_are_rare =
        !most(sample(lines), |line| is_sentence(&line.text) && !has_clue(line));
    let mut is_at_top = sentences_are_rare && separator != Separator::NextLine;
    let postscript = match &lines[..] {
        [.., above, last] if is_at_top && above.has_gap_below => Some(last.number),
        _ => None,
    };
    lines.retain(|line| {
        let lacks_clue = separator == Separator::Colon && line.text.ends_with(':');
        let is_heading = line.mark == Mark::Heading
            || (is_section_heading(line) && !headings_are_words && !lacks_clue && !has_clue(line))
            || (has_directions && labels::is_clue_direction(&line.text))
            || ((is_at_top || postscript == Some(line.number)) && is_instruction(line, separator))
            || top.header.as_ref().is_some_and(|header| *header == line.text && has_clue(line));
        let is_kept = !is_heading || top.kept_line == Some(line.number);
        is_at_top &= !is_kept;
        notices.extend((!is_kept).then(|| line.heading_notice()));
        is_kept
    });
}

pub fn is_section_heading(line: &Line) -> bool {
    let text = bare(&line.text);
    let is_heading = text.ends_with(':') || labels::is_division(text);
    line.mark == Mark::Heading || (line.mark == Mark::None && is_heading && !text.contains('\t'))
}

fn is_sentence(text: &str) -> bool {
    bare(text).ends_with(['.', '!']) && tokens(text) >= SENTENCE_TOKENS
}

fn is_instruction(line: &Line, separator: Separator) -> bool {
    let starts_with_word = match &own_fields(&line.text)[..] {
        [first, _, ..] => {
            is_short(&first.text) && !is_among(&first.text, "directions instructions")
        }
        _ => separator == Separator::Space,
    };
    let is_row =
        separator.has_clues() && separator != Separator::Colon && splits(&line.text, separator);
    line.mark == Mark::None && is_sentence(&line.text) && !starts_with_word && !is_row
}
