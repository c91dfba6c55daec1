//! A page as a list of shapes: all that the SVG and PDF writers know.

use super::fonts::Face;

/// One side of a sheet of paper, ready to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Width and height.
    pub size: (f32, f32),
    /// Names the page to a screen reader, and the document to a PDF viewer.
    pub title: String,
    /// Later shapes cover earlier ones.
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        path: Vec<Step>,
        ink: Ink,
    },
    /// Lines have square ends, so that they meet in clean corners.
    Stroke {
        path: Vec<Step>,
        width: f32,
        ink: Ink,
    },
    /// One line of text, with `at` on its baseline.
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        style: Style,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve([Point; 3]),
    Close,
}

/// Lightness, from black at 0 to white at 255. Nothing is printed in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u8);

/// Which part of a line of text is at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
}

impl Ink {
    pub const BLACK: Self = Self(0);
    /// Plainly not black, yet dark enough to survive a photocopier.
    pub const GREY: Self = Self(140);
    pub const TINT: Self = Self(205);
    pub const WHITE: Self = Self(255);
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        Self { face: Face::Regular, size, ink: Ink::BLACK }
    }

    pub const fn bold(size: f32) -> Self {
        Self { face: Face::Bold, size, ink: Ink::BLACK }
    }

    pub fn width(self, text: &str) -> f32 {
        self.face.width(text) * self.size
    }
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

impl Page {
    pub fn new(size: (f32, f32), title: String) -> Self {
        Self { size, title, shapes: Vec::new() }
    }

    /// Infinite if it has no text.
    pub fn smallest_type(&self) -> f32 {
        let size = |shape: &Shape| match shape {
            Shape::Text { style, .. } => style.size,
            Shape::Fill { .. } | Shape::Stroke { .. } => f32::INFINITY,
        };
        self.shapes.iter().map(size).fold(f32::INFINITY, f32::min)
    }

    /// Draws what is on another page, with that page's top left at `corner`.
    pub fn add(&mut self, other: &Self, corner: Point) {
        self.add_scaled(other, corner, 1.0);
    }

    pub fn add_scaled(&mut self, other: &Self, corner: Point, scale: f32) {
        let place = |point: Point| corner.moved(scale * point.x, scale * point.y);
        let placed = |path: &[Step]| {
            let step = |step: &Step| match *step {
                Step::Move(to) => Step::Move(place(to)),
                Step::Line(to) => Step::Line(place(to)),
                Step::Curve(points) => Step::Curve(points.map(place)),
                Step::Close => Step::Close,
            };
            path.iter().map(step).collect()
        };
        for shape in &other.shapes {
            match shape {
                Shape::Fill { path, ink } => self.fill(placed(path), *ink),
                Shape::Stroke { path, width, ink } => {
                    self.stroke(placed(path), scale * width, *ink)
                }
                Shape::Text { text, at, anchor, style } => {
                    self.text(
                        text,
                        place(*at),
                        *anchor,
                        Style { size: scale * style.size, ..*style },
                    );
                }
            }
        }
    }

    pub fn text(&mut self, text: &str, at: Point, anchor: Anchor, style: Style) {
        if !text.is_empty() {
            self.shapes.push(Shape::Text { text: text.to_owned(), at, anchor, style });
        }
    }

    pub fn fill(&mut self, path: Vec<Step>, ink: Ink) {
        if !path.is_empty() {
            self.shapes.push(Shape::Fill { path, ink });
        }
    }

    pub fn stroke(&mut self, path: Vec<Step>, width: f32, ink: Ink) {
        if !path.is_empty() {
            self.shapes.push(Shape::Stroke { path, width, ink });
        }
    }

    /// A black horizontal line.
    pub fn rule(&mut self, left: Point, length: f32, width: f32) {
        self.stroke(vec![Step::Move(left), Step::Line(left.moved(length, 0.0))], width, Ink::BLACK);
    }
}

pub fn rectangle(corner: Point, width: f32, height: f32) -> Vec<Step> {
    vec![
        Step::Move(corner),
        Step::Line(corner.moved(width, 0.0)),
        Step::Line(corner.moved(width, height)),
        Step::Line(corner.moved(0.0, height)),
        Step::Close,
    ]
}

/// The outline that lies `radius` from the line between two points: a circle if they are the same.
pub fn capsule(from: Point, to: Point, radius: f32) -> Vec<Step> {
    /// How far along its tangents a Bézier curve's control points lie, to draw a quarter circle.
    const KAPPA: f32 = 0.552_284_8;
    let (right, down) = (to.x - from.x, to.y - from.y);
    let length = (right * right + down * down).sqrt();
    let (x, y) = if length > 0.0 { (right / length, down / length) } else { (1.0, 0.0) };
    let mut path = Vec::new();
    for (centre, reach) in [(to, radius), (from, -radius)] {
        let at = |along: f32, across: f32| {
            centre.moved((along * x - across * y) * reach, (along * y + across * x) * reach)
        };
        let side = at(0.0, -1.0);
        path.push(if path.is_empty() { Step::Move(side) } else { Step::Line(side) });
        path.push(Step::Curve([at(KAPPA, -1.0), at(1.0, -KAPPA), at(1.0, 0.0)]));
        path.push(Step::Curve([at(1.0, KAPPA), at(KAPPA, 1.0), at(0.0, 1.0)]));
    }
    path.push(Step::Close);
    path
}
