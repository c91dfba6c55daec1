//! The part of a picture that is a grid, seen from straight above.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::engines::picture::{Grey, Perspective, Point};
use crate::grid::{Grid, Position, Size};

/// In pixels. The page reads the whole of it as text, so it is no larger than a screen needs.
const LONGEST_SIDE: usize = 800;
const LARGEST_CELL: usize = 64;
/// One pixel in so many at each end of the range becomes black or white, so that dim paper is legible.
const CLIPPED: usize = 100;

/// A `data:` address. `centres` are by cell, if they are known, and take out the bend of a page.
pub fn straightened(
    picture: &Grey,
    size: Size,
    corners: [Point; 4],
    centres: &[Point],
) -> Option<String> {
    let perspective = Perspective::new(corners)?;
    let flat = |[x, y]: Point| {
        perspective.apply([(x + 0.5) / size.cols as f32, (y + 0.5) / size.rows as f32])
    };
    let bends = bends(size, centres, flat);
    let cell = (LONGEST_SIDE / size.longer_side()).clamp(1, LARGEST_CELL);
    let mut seen = Grey::from_fn(size.cols * cell, size.rows * cell, |x, y| {
        let at = [x, y].map(|pixel| (pixel as f32 + 0.5) / cell as f32 - 0.5);
        let ([x, y], [right, down]) = (flat(at), between(&bends, at));
        picture.sample([x + right, y + down]) as u8
    });
    stretch_contrast(&mut seen.pixels);
    Some(format!("data:image/bmp;base64,{}", BASE64_STANDARD.encode(bitmap(&seen))))
}

/// How far each cell is from where a flat page would have it. Taken alone, a letter's centre would
/// warp the letter, so each is the mean of its neighbours'.
fn bends(size: Size, centres: &[Point], flat: impl Fn(Point) -> Point) -> Grid<Point> {
    Grid::from_fn(size, |at| {
        let near = |at: usize, length: usize| at.saturating_sub(1)..length.min(at + 2);
        let (rows, cols) = (near(at.row, size.rows), near(at.col, size.cols));
        let count = (rows.len() * cols.len()) as f32;
        let cells = rows.flat_map(|row| cols.clone().map(move |col| Position { row, col }));
        cells.fold([0.0; 2], |sum, cell| {
            let expected = flat([cell.col as f32, cell.row as f32]);
            let seen = centres.get(size.index_of(cell)).unwrap_or(&expected);
            [0, 1].map(|axis| sum[axis] + (seen[axis] - expected[axis]) / count)
        })
    })
}

fn between(bends: &Grid<Point>, [x, y]: Point) -> Point {
    let Size { rows, cols } = bends.size();
    let mix = |at: f32, length: usize, bend: &dyn Fn(usize) -> Point| {
        let first = (at as usize).min(length - 1);
        let (share, a, b) =
            ((at - first as f32).max(0.0), bend(first), bend((first + 1).min(length - 1)));
        [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
    };
    mix(y, rows, &|row| mix(x, cols, &|col| bends[Position { row, col }]))
}

fn stretch_contrast(pixels: &mut [u8]) {
    let (mut ranked, last) = (pixels.to_vec(), pixels.len() - 1);
    let [darkest, lightest] = [last / CLIPPED, last - last / CLIPPED]
        .map(|rank| u32::from(*ranked.select_nth_unstable(rank).1));
    for pixel in pixels.iter_mut().filter(|_| darkest < lightest) {
        let above = u32::from(*pixel).clamp(darkest, lightest) - darkest;
        *pixel = (above * 255 / (lightest - darkest)) as u8;
    }
}

/// A BMP file, which every browser shows and which needs no encoder in the worker.
fn bitmap(&Grey { width, height, ref pixels }: &Grey) -> Vec<u8> {
    const FILE_HEADER: usize = 14;
    const INFO_HEADER: usize = 40;
    const ONE_PLANE_OF_8_BITS: usize = 8 << 16 | 1;
    let (stride, start) = (width.next_multiple_of(4), FILE_HEADER + INFO_HEADER + 4 * 256);
    let file = [start + stride * height, 0, start];
    let info = [INFO_HEADER, width, height, ONE_PLANE_OF_8_BITS, 0, 0, 0, 0, 0, 0];
    let greys = (0..256).map(|grey| grey * 0x01_01_01);
    let mut bytes = b"BM".to_vec();
    bytes
        .extend(file.into_iter().chain(info).chain(greys).flat_map(|it| (it as u32).to_le_bytes()));
    for row in pixels.chunks(width).rev() {
        bytes.extend(row);
        bytes.resize(bytes.len() + stride - width, 0);
    }
    bytes
}
