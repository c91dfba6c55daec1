//! What an item of a list may have beside plain text: boxes to write in, say.

use crate::print::page::{Page, Point};

pub trait Drawing {
    /// The least width, in ems, at which it looks right.
    fn least_width(&self) -> f32;

    /// It from top to bottom, for type of `size` in a column of `width`.
    fn strips(&self, size: f32, width: f32) -> Vec<Strip<'_>>;
}

/// Draws with its top left at a point.
type Draw<'a> = Box<dyn Fn(&mut Page, Point) + 'a>;

/// A part of a drawing that is never broken across columns.
pub struct Strip<'a> {
    pub height: f32,
    pub draw: Draw<'a>,
}

impl<'a> Strip<'a> {
    pub fn new(height: f32, draw: impl Fn(&mut Page, Point) + 'a) -> Self {
        Self { height, draw: Box::new(draw) }
    }
}
