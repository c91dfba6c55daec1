//! Reading the files that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridwright::formats::import::{self, Contents};
use gridwright::kinds::Puzzle;
use gridwright::limits::FILE_BYTES;

use crate::Failure;

/// A file's name and contents. One byte past the limit is enough for the readers to refuse it.
pub fn read_bytes(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    let is_piped = path == Path::new("-");
    let name = if is_piped { "Standard input".into() } else { path.display().to_string() };
    let mut bytes = Vec::new();
    let mut read =
        |source: &mut dyn Read| source.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    let outcome = if is_piped {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut it| read(&mut it))
    };
    outcome.map_err(|error| format!("{name} cannot be read: {error}"))?;
    Ok((name, bytes))
}

/// Gathers the notices from the files that are read.
#[derive(Default)]
pub struct Inputs {
    pub notices: Vec<String>,
    has_read_standard_input: bool,
}

impl Inputs {
    fn bytes(&mut self, path: &Path) -> Result<(String, Vec<u8>), Failure> {
        if path == Path::new("-") && std::mem::replace(&mut self.has_read_standard_input, true) {
            return Err(
                "Standard input can be read only once. Name a file for one of the two.".into()
            );
        }
        read_bytes(path)
    }

    /// A puzzle, or else text.
    pub fn contents(&mut self, path: &Path) -> Result<Contents, Failure> {
        let (name, bytes) = self.bytes(path)?;
        let (contents, notices) = import::open(&name, &bytes)?;
        self.notices.extend(notices);
        Ok(contents)
    }

    /// As [`Self::contents`], but text is a puzzle too if it is a word search.
    pub fn puzzle_or_list(&mut self, path: &Path) -> Result<Contents, Failure> {
        let (name, bytes) = self.bytes(path)?;
        let (contents, notices) = match import::open(&name, &bytes)? {
            (Contents::Text(text), notices) => match import::open_puzzle(&name, &bytes) {
                Ok((puzzle @ Puzzle::WordSearch(_), notices)) => {
                    (Contents::Puzzle(puzzle.into()), notices)
                }
                _ => (Contents::Text(text), notices),
            },
            puzzle => puzzle,
        };
        self.notices.extend(notices);
        Ok(contents)
    }

    pub fn text(&mut self, path: &Path) -> Result<String, Failure> {
        let (name, bytes) = self.bytes(path)?;
        let (text, notices) = import::open_text(&name, &bytes)?;
        self.notices.extend(notices);
        Ok(text)
    }

    pub fn optional_text(&mut self, path: Option<PathBuf>) -> Result<Option<String>, Failure> {
        path.map(|path| self.text(&path)).transpose()
    }
}
