//! Pages as SVG. There are no ids or style sheets, so any number can stand inline in a web page.

use super::fonts::{FALLBACKS, Face};
use super::page::{Anchor, Ink, Page, Point, Shape, Step, Style};
use crate::text::{escaped, is_right_to_left};

/// One page as an `<svg>` element, at the size of its paper.
pub fn svg(page: &Page) -> String {
    let (width, height) = page.size;
    document(width, height, &page.title, &contents(page))
}

/// All the pages in one file, each below the last.
pub fn svg_file(pages: &[Page]) -> String {
    let (mut width, mut height) = (0.0_f32, 0.0);
    let mut body = String::new();
    for page in pages {
        body += &format!("<g transform=\"translate(0 {})\">\n", rounded(height));
        body += &contents(page);
        body += "</g>\n";
        let (page_width, page_height) = page.size;
        width = width.max(page_width);
        height += page_height;
    }
    document(width, height, pages.first().map_or("", |page| &page.title), &body) + "\n"
}

fn document(width: f32, height: f32, title: &str, body: &str) -> String {
    let (width, height, title) = (rounded(width), rounded(height), escaped(title));
    let families = families(Face::Regular);
    // Text is scaled, not hinted, so that a line is as wide as it was measured at any zoom.
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{title}\" \
         font-family=\"{families}\" font-weight=\"400\" fill=\"#000\" \
         text-rendering=\"geometricPrecision\" stroke-linecap=\"square\">\n{body}</svg>"
    )
}

fn families(face: Face) -> String {
    format!("'{}', '{}', {FALLBACKS}", face.family(), Face::Spare.family())
}

fn contents(page: &Page) -> String {
    let (width, height) = (rounded(page.size.0), rounded(page.size.1));
    let paper = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n");
    page.shapes.iter().fold(paper, |svg, shape| svg + &element(shape))
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Fill { path, ink } => {
            format!("<path d=\"{}\" fill=\"{}\"/>\n", path_data(path), colour(*ink))
        }
        Shape::Stroke { path, width, ink } => format!(
            "<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"/>\n",
            path_data(path),
            colour(*ink),
            rounded(*width)
        ),
        Shape::Text { text, at, anchor, style } => text_element(text, *at, *anchor, *style),
    }
}

fn text_element(text: &str, at: Point, anchor: Anchor, style: Style) -> String {
    let (x, y, size) = (rounded(at.x), rounded(at.y), rounded(style.size));
    let mut element = format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"");
    let from_right = text.matches(char::is_alphabetic).next().is_some_and(is_right_to_left);
    if from_right {
        element += " direction=\"rtl\"";
    }
    // SVG anchors follow the direction of reading, and ours do not.
    element += match (anchor, from_right) {
        (Anchor::Centre, _) => " text-anchor=\"middle\"",
        (Anchor::Left, true) | (Anchor::Right, false) => " text-anchor=\"end\"",
        (Anchor::Left, false) | (Anchor::Right, true) => "",
    };
    if style.face == Face::Bold {
        element += " font-weight=\"700\"";
    }
    if style.face == Face::Reader {
        element += &format!(" font-family=\"{}\"", families(style.face));
    }
    if style.ink != Ink::BLACK {
        element += &format!(" fill=\"{}\"", colour(style.ink));
    }
    format!("{element}>{}</text>\n", escaped(text))
}

fn path_data(path: &[Step]) -> String {
    let pair = |point: Point| format!("{} {}", rounded(point.x), rounded(point.y));
    let command = |step: &Step| match *step {
        Step::Move(to) => format!("M{}", pair(to)),
        Step::Line(to) => format!("L{}", pair(to)),
        Step::Curve(points) => format!("C{}", points.map(pair).join(" ")),
        Step::Close => "Z".to_owned(),
    };
    path.iter().map(command).collect()
}

/// A hundredth of a point is finer than any printer.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn colour(Ink(lightness): Ink) -> String {
    format!("#{lightness:02x}{lightness:02x}{lightness:02x}")
}
