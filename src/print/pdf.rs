//! Pages as a vector PDF, with embedded fonts and selectable text.

use krilla::Document;
use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{self, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, TextDirection};

use super::fonts::Face;
use super::page::{Anchor, Ink, Page, Shape, Step};
use super::{Error, fonts};

/// A place that a PDF viewer lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
}

/// The pages as one PDF file, unless they have text that it would show wrongly.
pub fn pdf(pages: &[Page]) -> Result<Vec<u8>, Error> {
    pdf_with_bookmarks(pages, &[])
}

/// With any bookmarks it is a book, and viewers are asked to show facing pages together.
pub fn pdf_with_bookmarks(pages: &[Page], bookmarks: &[Bookmark]) -> Result<Vec<u8>, Error> {
    pages.iter().flat_map(|page| &page.shapes).try_for_each(check_glyphs)?;
    let faces =
        fonts().map(|font| Font::new(font.bytes.into(), 0).expect("the built-in font is valid"));
    let mut document = Document::new();
    let title = pages.first().map(|page| page.title.clone()).unwrap_or_default();
    let mut metadata = Metadata::new().title(title).creator("Gridwright".into());
    if !bookmarks.is_empty() {
        let mut outline = outline::Outline::new();
        for Bookmark { title, page } in bookmarks {
            let top = XyzDestination::new(*page, geom::Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(title.clone(), top));
        }
        document.set_outline(outline);
        metadata = metadata.page_layout(PageLayout::TwoPageRight);
    }
    document.set_metadata(metadata);
    for page in pages {
        let (width, height) = page.size;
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
                let start = geom::Point::from_xy(left, at.y);
                draw_run(surface, &text, start, (run[0].0, style.size), faces);
                left += style.width(&text);
            }
        }
    }
}

/// Draws text that is all in one face.
fn draw_run(
    surface: &mut Surface,
    text: &str,
    start: geom::Point,
    (face, size): (Face, f32),
    faces: &[Font],
) {
    let font = faces[face as usize].clone();
    // Shaping reads the font afresh each time. Most texts are a cell's letter or number, with no
    // need of it.
    let is_plain = text.chars().nth(1).is_none() || text.bytes().all(|it| it.is_ascii_digit());
    let glyph = |(at, character): (usize, char)| {
        let (id, advance) = (GlyphId::new(face.glyph(character)?.into()), face.advance(character)?);
        Some(KrillaGlyph::new(id, advance, 0.0, 0.0, 0.0, at..at + character.len_utf8(), None))
    };
    match is_plain.then(|| text.char_indices().map(glyph).collect::<Option<Vec<_>>>()).flatten() {
        Some(glyphs) => surface.draw_glyphs(start, &glyphs, font, text, size, false),
        None => surface.draw_text(start, font, size, text, false, TextDirection::LeftToRight),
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
