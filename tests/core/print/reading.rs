//! Reading printed pages back: a PDF through poppler, and an SVG by its attributes.

use std::io::Write;
use std::process::{Command, Stdio};

use gridwright::print;
use gridwright::print::page::{Anchor, Point, Style};
use gridwright::print::{Page, Paper};

/// 12 mm in points.
const MARGIN: f32 = 34.0;

/// A word with its box: left, top, right and bottom.
pub struct Word {
    pub text: String,
    pub bounds: [f32; 4],
}

fn pdftotext(pages: &[Page], mode: &str) -> String {
    let mut child = Command::new("pdftotext")
        .args([mode, "-", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("poppler's pdftotext is installed");
    child.stdin.take().unwrap().write_all(&print::pdf(pages).unwrap()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The text of each page in the order it was drawn, with single spaces.
pub fn pdf_text(pages: &[Page]) -> Vec<String> {
    let text = pdftotext(pages, "-raw");
    let spaced = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split_terminator('\u{C}').map(spaced).collect()
}

pub fn pdf_words(pages: &[Page]) -> Vec<Vec<Word>> {
    let word = |element| Word {
        text: content(element).to_owned(),
        bounds: ["xMin", "yMin", "xMax", "yMax"].map(|name| number(element, name)),
    };
    let boxes = pdftotext(pages, "-bbox");
    boxes.split("<page ").skip(1).map(|page| elements(page, "word").map(word).collect()).collect()
}

/// The size of the smallest word in Literata, told by the height of its box.
pub fn smallest_type_in_pdf(pages: &[Page]) -> f32 {
    let mut yardstick = Page::new(Paper::A4.size(), String::new());
    yardstick.text("Yardstick", Point::new(50.0, 200.0), Anchor::Left, Style::regular(100.0));
    let least_height = |pages: &[Page]| {
        let words = pdf_words(pages).into_iter().flatten();
        words.map(|word| word.bounds[3] - word.bounds[1]).fold(f32::INFINITY, f32::min)
    };
    100.0 * least_height(pages) / least_height(&[yardstick])
}

/// Describes the first word that is in a margin or on top of another.
pub fn misplaced_word(words: &[Word], paper: Paper) -> Option<String> {
    misplaced_within(words, paper.size(), MARGIN)
}

pub fn misplaced_within(
    words: &[Word],
    (width, height): (f32, f32),
    margin: f32,
) -> Option<String> {
    // A box is taller than its letters, so only its middle half counts.
    let ink = |word: &Word| {
        let [left, top, right, bottom] = word.bounds;
        [left, top + (bottom - top) / 4.0, right, bottom - (bottom - top) / 4.0]
    };
    words.iter().enumerate().find_map(|(index, word)| {
        let [left, top, right, bottom] = ink(word);
        if left.min(top).min(width - right).min(height - bottom) < margin {
            return Some(format!("{} is in the margin", word.text));
        }
        let overlaps = |[l, t, r, b]: [f32; 4]| l < right && left < r && t < bottom && top < b;
        let other = words[..index].iter().find(|other| overlaps(ink(other)))?;
        Some(format!("{} is on top of {}", word.text, other.text))
    })
}

/// The elements with a name. Both poppler and the SVG writer put one on a line.
pub fn elements<'a>(markup: &'a str, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let opening = format!("<{name} ");
    markup.lines().map(str::trim).filter(move |line| line.starts_with(&opening))
}

pub fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

pub fn number(element: &str, name: &str) -> f32 {
    attribute(element, name).unwrap().parse().unwrap()
}

pub fn content(element: &str) -> &str {
    element.split(['>', '<']).nth(2).unwrap()
}

/// The box round the points of a path: left, top, right and bottom.
pub fn path_bounds(path: &str) -> [f32; 4] {
    let data = attribute(path, "d").unwrap().split(['M', 'L', 'C', 'Z', ' ']);
    let numbers: Vec<f32> = data.filter_map(|number| number.parse().ok()).collect();
    numbers.chunks(2).fold([f32::MAX, f32::MAX, f32::MIN, f32::MIN], |[l, t, r, b], point| {
        [l.min(point[0]), t.min(point[1]), r.max(point[0]), b.max(point[1])]
    })
}

/// The letters printed in cells, in reading order. No other text is centred.
pub fn cell_letters(page: &Page) -> String {
    let svg = print::svg(page);
    let centred = |text: &&str| attribute(text, "text-anchor") == Some("middle");
    elements(&svg, "text").filter(centred).map(content).collect()
}
