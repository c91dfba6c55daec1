//! A picture without its colours.

/// Whoever decodes a picture scales it down until its longer side is no more than this.
pub const LONG_SIDE: usize = 1600;

/// Across and down, in pixels. The middle of the top left pixel is `[0.0, 0.0]`.
pub type Point = [f32; 2];

/// Lightness from 0 to 255, in reading order. It has at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Grey {
    pub fn from_fn(width: usize, height: usize, mut pixel: impl FnMut(usize, usize) -> u8) -> Self {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    /// What is transparent lies on white paper. `None` unless the bytes are whole rows.
    pub fn of_rgba(width: usize, rgba: &[u8]) -> Option<Self> {
        let lightness = |&[red, green, blue, alpha]: &[u8; 4]| {
            let luma = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
            (255 - (255 - luma) * u32::from(alpha) / 255) as u8
        };
        let height = rgba.len().checked_div(width.checked_mul(4)?)?;
        let pixels = rgba.as_chunks().0.iter().map(lightness).collect();
        (height > 0 && rgba.len() == 4 * width * height).then_some(Self { width, height, pixels })
    }

    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * self.width + x]
    }

    /// The lightness between pixels. Beyond an edge, it is the edge's.
    pub fn sample(&self, [x, y]: Point) -> f32 {
        let between = |at: f32, length: usize| {
            let at = at.clamp(0.0, (length - 1) as f32);
            (at as usize, (at as usize + 1).min(length - 1), at - at as usize as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (between(x, self.width), between(y, self.height));
        let row = |y| {
            f32::from(self.at(left, y)) * (1.0 - across) + f32::from(self.at(right, y)) * across
        };
        row(top) * (1.0 - down) + row(bottom) * down
    }
}
