//! The `read` command.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gridwright::job::{self, PictureKind, ReadOptions, ReadReport};

use crate::Failure;
use crate::arguments::size;
use crate::inputs::read_bytes;

#[derive(Args)]
pub struct ReadArgs {
    /// A photograph, scan or screenshot: JPEG, PNG or WebP
    picture: PathBuf,
    /// What to look for [default: either]
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
    /// The grid's four outer corners, clockwise, in pixels from the picture's top left
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = corners, allow_hyphen_values = true)]
    corners: Option<[[f32; 2]; 4]>,
    /// The side of the grid in cells, or WIDTHxHEIGHT
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<(usize, usize)>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Search,
    Crossword,
}

pub fn run(arguments: ReadArgs) -> Result<ReadReport, Failure> {
    let (name, bytes) = read_bytes(&arguments.picture)?;
    let mut options = ReadOptions::default();
    options.name = Some(name);
    options.kind =
        arguments.kind.map(|it| [PictureKind::Search, PictureKind::Crossword][it as usize]);
    options.corners = arguments.corners;
    options.size = arguments.size;
    Ok(job::read(&bytes, &options)?)
}

/// As `search` and `fill` take it.
pub fn display(report: &ReadReport) -> String {
    let parts = [&report.grid, &report.words].into_iter().filter(|lines| !lines.is_empty());
    parts.map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn corners(text: &str) -> Result<[[f32; 2]; 4], &'static str> {
    let parts = text.split([',', ';', ' ']).filter(|part| !part.is_empty());
    match parts.map(str::parse).collect::<Result<Vec<f32>, _>>().as_deref() {
        Ok(&[a, b, c, d, e, f, g, h]) => Ok([[a, b], [c, d], [e, f], [g, h]]),
        _ => Err("give eight numbers, such as 40,60,900,50,920,880,30,900"),
    }
}
