//! Drawing a QR code, with its caption under it.

use super::wrap::{printable, wrap_within};
use crate::print::page::{Anchor, Ink, Page, Point, Style, rectangle};
use crate::print::{LARGE_TYPE, Options, QrCode};

/// 0.42 mm in points, or five dots of a 300 dpi printer. Finer modules blur in a photocopy.
const SMALLEST_MODULE: f32 = 1.2;
/// 20 mm in points. A phone's camera cannot focus near enough for a smaller code.
const SMALLEST_SIDE: f32 = 57.0;
/// The side, in modules, of the largest QR code. It bounds the room that any matrix can take.
const MOST_MODULES: f32 = 177.0;
/// The bare paper that a scanner needs round a code, in modules.
const QUIET_ZONE: f32 = 4.0;
const CAPTION: Style = Style::regular(7.5);
/// In ems.
const CAPTION_LEADING: f32 = 1.2;
const NARROWEST_CAPTION: f32 = 6.0;
const CAPTION_LINES: usize = 4;

impl QrCode {
    /// The width and height in points.
    pub(super) fn side(&self) -> f32 {
        (self.modules_across().min(MOST_MODULES) * SMALLEST_MODULE).max(SMALLEST_SIDE)
    }

    /// With its caption.
    pub(super) fn width(&self, options: &Options) -> f32 {
        self.side().max(NARROWEST_CAPTION * caption_style(options).size)
    }

    fn modules_across(&self) -> f32 {
        self.modules.size().longer_side().max(1) as f32
    }

    /// Draws the code with its top left at `corner`. Returns the last baseline of the caption.
    pub(super) fn draw(&self, page: &mut Page, corner: Point, options: &Options) -> f32 {
        let side = self.side();
        let module = side / self.modules_across();
        // One path, so that no renderer leaves hairlines between neighbouring modules.
        let mut path = Vec::new();
        for (row, modules) in self.modules.rows().enumerate() {
            let mut start = corner.moved(0.0, row as f32 * module);
            for run in modules.chunk_by(|a, b| a == b) {
                let length = run.len() as f32 * module;
                if run[0] {
                    path.extend(rectangle(start, length, module));
                }
                start.x += length;
            }
        }
        page.fill(path, Ink::BLACK);

        let (style, width) = (caption_style(options), self.width(options));
        let leading = CAPTION_LEADING * style.size;
        let mut end = corner.moved(side, side + QUIET_ZONE * module - leading / 4.0);
        for line in wrap_within(&printable(&self.caption), style, width, CAPTION_LINES).0 {
            end.y += leading;
            page.text(&line, end, Anchor::Right, style);
        }
        end.y
    }
}

fn caption_style(options: &Options) -> Style {
    if options.large_print { Style::regular(LARGE_TYPE) } else { CAPTION }
}
