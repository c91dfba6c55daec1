//! The payload of a share link: a whole puzzle, as `<version>.<base64url of deflated JSON
//! and a checksum>`.
//!
//! The checksum is of the deflated bytes, so it catches any one wrong character. zlib's own is of
//! the JSON, where one wrong bit changes many letters and the changes can cancel out.

pub mod parts;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use super::Link;
use crate::kinds::Puzzle;
use crate::limits::LINK_BYTES;

const VERSION: u32 = 1;
const BEST_COMPRESSION: u8 = 9;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error("This link is cut off or damaged. Ask for it again, and copy the whole of it.")]
    Damaged,
    #[error("This link was made by a newer Gridwright. Reload the page, or update this copy.")]
    Newer,
    #[error("The puzzle is larger than the limit of {} MB for sharing.", LINK_BYTES >> 20)]
    TooLarge,
}

/// A kind of puzzle that a link can carry.
pub trait Linked {
    type Link: Serialize + DeserializeOwned;

    fn link(&self) -> Self::Link;

    fn from_link(link: Self::Link) -> Option<Puzzle>;
}

pub fn write(puzzle: &Puzzle) -> Result<String, Error> {
    let json = serde_json::to_vec(&Link::of(puzzle)).expect("a puzzle is plain data");
    if json.len() > LINK_BYTES {
        return Err(Error::TooLarge);
    }
    let mut packed = miniz_oxide::deflate::compress_to_vec(&json, BEST_COMPRESSION);
    packed.extend(checksum(&packed));
    Ok(format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed)))
}

pub fn read(payload: &str) -> Result<Puzzle, Error> {
    let (version, coded) = payload.split_once('.').ok_or(Error::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Error::Newer),
        _ => return Err(Error::Damaged),
    }
    // Messages often carry a link at the end of a sentence, or in brackets.
    let coded = coded.trim_end_matches(|c: char| c.is_whitespace() || ".,;:!?)]>\"'".contains(c));
    let packed = URL_SAFE_NO_PAD.decode(coded).map_err(|_| Error::Damaged)?;
    let whole = packed.split_last_chunk().filter(|(deflated, sum)| checksum(deflated) == **sum);
    let (deflated, _) = whole.ok_or(Error::Damaged)?;
    let json = decompress_to_vec_with_limit(deflated, LINK_BYTES).map_err(|failure| {
        if failure.status == TINFLStatus::HasMoreOutput { Error::TooLarge } else { Error::Damaged }
    })?;
    let wire: Link =
        serde_json::from_str(&String::from_utf8_lossy(&json)).map_err(|_| Error::Damaged)?;
    wire.puzzle().filter(Puzzle::is_sound).ok_or(Error::Damaged)
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    miniz_oxide::mz_adler32_oxide(miniz_oxide::MZ_ADLER32_INIT, bytes).to_be_bytes()
}
