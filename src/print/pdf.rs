//! Pages as a vector PDF, with embedded fonts and selectable text.

use krilla::Document;
use krilla::color::luma;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};

use super::page::{Anchor, Ink, Page, Shape, Step};
use super::{Error, fonts};

/// The pages as one PDF file, unless they have text that it would show wrongly.
pub fn pdf(pages: &[Page]) -> Result<Vec<u8>, Error> {
    pages.iter().flat_map(|page| &page.shapes).try_for_each(check_glyphs)?;
    let faces =
        fonts().map(|font| Font::new(font.bytes.into(), 0).expect("the built-in font is valid"));
    let mut document = Document::new();
    if let Some(first) = pages.first() {
        document
            .set_metadata(Metadata::new().title(first.title.clone()).creator("Gridwright".into()));
    }
    for page in pages {
        let (width, height) = page.paper.size();
        let settings = PageSettings::from_wh(width, height).expect("paper has a size");
        let mut sheet = document.start_page_with(settings);
        let mut surface = sheet.surface();
        for shape in &page.shapes {
            draw(&mut surface, shape, &faces);
        }
    }
    document.finish().map_err(|error| Error::Writing(format!("{error:?}")))
}

/// The faces have no right-to-left or joining script, so this refuses those as well.
fn check_glyphs(shape: &Shape) -> Result<(), Error> {
    let Shape::Text { text, style, .. } = shape else { return Ok(()) };
    match text.chars().find(|&character| style.face.advance(character).is_none()) {
        Some(character) => Err(Error::UnsupportedText { text: text.clone(), character }),
        None => Ok(()),
    }
}

fn draw(surface: &mut Surface, shape: &Shape, faces: &[Font]) {
    let paint = |Ink(lightness)| Paint::from(luma::Color::new(lightness));
    let fill = |ink| Some(Fill { paint: paint(ink), ..Fill::default() });
    surface.set_fill(None);
    surface.set_stroke(None);
    match shape {
        Shape::Fill { path, ink } => {
            surface.set_fill(fill(*ink));
            draw_path(surface, path);
        }
        Shape::Stroke { path, width, ink } => {
            let (paint, width, line_cap) = (paint(*ink), *width, LineCap::Square);
            surface.set_stroke(Some(Stroke { paint, width, line_cap, ..Stroke::default() }));
            draw_path(surface, path);
        }
        Shape::Text { text, at, anchor, style } => {
            let mut left = match anchor {
                Anchor::Left => at.x,
                Anchor::Centre => at.x - style.width(text) / 2.0,
                Anchor::Right => at.x - style.width(text),
            };
            surface.set_fill(fill(style.ink));
            let characters: Vec<_> = text.chars().map(|it| (style.face.or_spare(it), it)).collect();
            for run in characters.chunk_by(|a, b| a.0 == b.0) {
                let text: String = run.iter().map(|(_, character)| character).collect();
                let (start, font) =
                    (geom::Point::from_xy(left, at.y), faces[run[0].0 as usize].clone());
                surface.draw_text(
                    start,
                    font,
                    style.size,
                    &text,
                    false,
                    TextDirection::LeftToRight,
                );
                left += style.width(&text);
            }
        }
    }
}

fn draw_path(surface: &mut Surface, path: &[Step]) {
    let mut builder = PathBuilder::new();
    for step in path {
        match *step {
            Step::Move(to) => builder.move_to(to.x, to.y),
            Step::Line(to) => builder.line_to(to.x, to.y),
            Step::Curve([a, b, to]) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Step::Close => builder.close(),
        }
    }
    if let Some(path) = builder.finish() {
        surface.draw_path(&path);
    }
}
