//! Makes the pictures. It shares no code with the reader but `Grey`.

use std::io::Cursor;
use std::process::Command;
use std::sync::LazyLock;

use gridwright::engines::picture::{Grey, Point};
use image::{DynamicImage, GrayImage, ImageFormat};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Neither square nor symmetrical, with blocks on its edges and in a corner.
pub const LOPSIDED: &str = "\
##....#....
#.....#....
...........
...#....###
....#......
###....#...
........#..
.....#.....
....##....#";

pub const LATTICE: &str = "\
.......#...
.#.#.#.#.#.
.....#.....
.#.#.#.#.#.
....#......
.###.#.###.
......#....
.#.#.#.#.#.
.....#.....
.#.#.#.#.#.
...#.......";

pub const LETTERS: &str = "\
MERCURYQLT
BWOHKDSJAE
VENUSPZUGN
FXCAYIRPMU
SATURNEIDT
KGLBOWHTCP
EARTHFVEYE
ZDMSQXBROM
URANUSLKWA
HCOMETGFNB";
pub const WORDS: [&str; 7] = ["COMET", "EARTH", "JUPITER", "MERCURY", "SATURN", "URANUS", "VENUS"];

pub static SEARCH_SHEET: LazyLock<Grey> =
    LazyLock::new(|| sheet("search", &format!("{LETTERS}\n\n{}", WORDS.join("\n")), &[]));

/// The first page that a command prints from this input.
pub fn sheet(command: &str, input: &str, flags: &[&str]) -> Grey {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &str, arguments: &[&str]| {
        let output = Command::new(program).args(arguments).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    std::fs::write(folder.path().join("input"), input).unwrap();
    let output: &[&str] = if command == "convert" { &["sheet.pdf"] } else { &["-o", "sheet.pdf"] };
    let arguments = [&[command, "input"], output, &["--paper", "a4"], flags].concat();
    run(env!("CARGO_BIN_EXE_gridwright"), &arguments);
    let page = run("pdftoppm", &["-gray", "-r", "90", "-l", "1", "sheet.pdf"]);
    let mut parts = page.splitn(5, u8::is_ascii_whitespace).skip(1);
    let mut number = || std::str::from_utf8(parts.next().unwrap()).unwrap().parse().unwrap();
    let (width, height, _) = (number(), number(), number());
    Grey { width, height, pixels: parts.next().unwrap().to_vec() }
}

/// A crossword's sheet, with its numbers. With no clue at all it would print as a fill-in.
pub fn crossword_sheet(pattern: &str, flags: &[&str]) -> Grey {
    let cell = |sign| if sign == '#' { "#" } else { "A" };
    let solution: Vec<Vec<_>> =
        pattern.lines().map(|row| row.chars().map(cell).collect()).collect();
    let ipuz = serde_json::json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Harbour walk",
        "dimensions": { "width": solution[0].len(), "height": solution.len() },
        "puzzle": pattern.lines().map(|row| row.replace('.', "0").chars().map(String::from).collect()).collect::<Vec<Vec<_>>>(),
        "solution": solution,
        "clues": { "Across": [[1, "A clue"]], "Down": [] },
    });
    sheet("convert", &ipuz.to_string(), flags)
}

pub const CELL: usize = 32;
pub const MARGIN: usize = 48;

/// Ruled cells with no numbers. `#` is black, `+` is shaded and any other sign is white.
pub fn ruled(rows: &str) -> Grey {
    let rows: Vec<_> = rows.lines().map(str::as_bytes).collect();
    let (width, height) = (rows[0].len() * CELL + 2, rows.len() * CELL + 2);
    Grey::from_fn(width + 2 * MARGIN, height + 2 * MARGIN, |x, y| {
        match (x.wrapping_sub(MARGIN), y.wrapping_sub(MARGIN)) {
            (x, y) if x >= width || y >= height => 250,
            (x, y) if x % CELL < 2 || y % CELL < 2 => 20,
            (x, y) => match rows[y / CELL][x / CELL] {
                b'#' => 20,
                b'+' => 180,
                _ => 250,
            },
        }
    })
}

/// Where a [`ruled`] grid of so many columns and rows has its corners.
pub fn corners_of(cols: usize, rows: usize) -> [Point; 4] {
    let corners = [[0, 0], [cols, 0], [cols, rows], [0, rows]];
    corners.map(|corner| corner.map(|cells| (MARGIN + cells * CELL) as f32 + 0.5))
}

pub fn side_by_side(left: &Grey, right: &Grey) -> Grey {
    Grey::from_fn(left.width + right.width, left.height.max(right.height), |x, y| {
        let (part, x) = if x < left.width { (left, x) } else { (right, x - left.width) };
        if y < part.height { part.at(x, y) } else { 250 }
    })
}

/// The page on a dark table: turned, leaning away, wavy, grainy and half in shadow.
pub fn photographed(page: &Grey, degrees: f32) -> Grey {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (width, height) = (page.width as f32, page.height as f32);
    let across = 1.15 * (width * cos.abs() + height * sin.abs());
    let down = 1.15 * (width * sin.abs() + height * cos.abs());
    let mut random = Pcg32::seed_from_u64(1);
    Grey::from_fn(across as usize, down as usize, |x, y| {
        let (x, y) = (x as f32 - across / 2.0, y as f32 - down / 2.0);
        let depth = 1.0 + 0.2 * y / down;
        let (u, v) = ((x * cos + y * sin) / depth, (y * cos - x * sin) / depth);
        let (u, v) = (u + width / 2.0, v + height / 2.0 + 6.0 * (6.0 * u / width).sin());
        let is_paper = (0.0..width).contains(&u) && (0.0..height).contains(&v);
        let lightness = if is_paper { page.sample([u, v]) } else { 50.0 };
        let light = 0.65 + 0.2 * ((x + 0.3 * y) / 15.0).clamp(-1.0, 1.0);
        (15.0 + light * lightness + random.random_range(-4.0..4.0)) as u8
    })
}

pub fn as_image(picture: &Grey) -> DynamicImage {
    let Grey { width, height, pixels } = picture.clone();
    GrayImage::from_raw(width as u32, height as u32, pixels).unwrap().into()
}

pub fn encoded(picture: &Grey, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    as_image(picture).write_to(&mut file, format).unwrap();
    file.into_inner()
}
