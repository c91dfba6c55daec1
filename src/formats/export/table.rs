//! A puzzle as a table, to paste into a spreadsheet or a document.

use super::{Exportable, one_line};
use crate::text::escaped;

/// A spreadsheet takes a cell that starts with one of these for a formula, or for quoted text.
const TRIGGERS: [char; 5] = ['=', '+', '-', '@', '"'];
/// Invisible, and enough to keep a cell as text wherever it is pasted.
const WORD_JOINER: char = '\u{2060}';
const CELL_STYLE: &str = "width:2em;height:2em;text-align:center;border:1px solid #000";
/// For a cell that holds several words, in a puzzle that has no grid.
const PROSE_STYLE: &str = "padding:0 .5em;border:1px solid #000";

/// The rows of the grid, with `None` for a block, and the lines that go below it.
pub type TableContents = (Vec<Vec<Option<String>>>, Vec<String>);

/// The two forms in which a clipboard holds a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub tab_separated: String,
    pub html: String,
}

/// The grid at one letter a cell, and below it the clues or words.
pub fn table(puzzle: &impl Exportable) -> Table {
    let (grid, lines) = puzzle.table_contents();
    let (mut rows, mut html) =
        (Vec::new(), String::from("<table style=\"border-collapse:collapse\">"));
    for row in &grid {
        let texts: Vec<_> = row.iter().map(|cell| inert(cell.as_deref().unwrap_or(""))).collect();
        html += "<tr>";
        for (cell, text) in row.iter().zip(&texts) {
            let shade = if cell.is_none() { ";background:#000" } else { "" };
            let style = if text.contains(' ') { PROSE_STYLE } else { CELL_STYLE };
            html += &format!("<td style=\"{style}{shade}\">{}</td>", escaped(text));
        }
        html += "</tr>";
        rows.push(texts.join("\t"));
    }
    html += "</table>";
    rows.push(String::new());
    for line in lines.iter().map(|line| inert(line)) {
        html += &format!("<p>{}</p>", escaped(&line));
        rows.push(line);
    }
    Table { tab_separated: rows.join("\n").trim_end_matches('\n').to_owned() + "\n", html }
}

fn inert(text: &str) -> String {
    let text = one_line(text);
    if text.starts_with(TRIGGERS) { format!("{WORD_JOINER}{text}") } else { text }
}
