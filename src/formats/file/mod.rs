//! From the bytes of a file to the text that every reader takes.

mod kind;
mod ods_extent;
mod spreadsheet;

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use kind::Kind;
use serde::{Deserialize, Serialize};

use crate::limits::FILE_BYTES;

const FILE_MEGABYTES: usize = FILE_BYTES >> 20;

/// Why a file gave no text. `name` is the file's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    #[error("{name} is larger than the limit of {FILE_MEGABYTES} MB.")]
    TooLarge { name: String },
    #[error("{name} unpacks to more than the limit of {FILE_MEGABYTES} MB.")]
    UnpacksTooLarge { name: String },
    #[error(
        "The cells of {name} are spread too widely to fit the limit of {FILE_MEGABYTES} MB. \
         Copy the ones you need and paste them instead."
    )]
    TooSpreadOut { name: String },
    #[error("{name} is {}. {}", kind.description(), kind.advice())]
    NotText { name: String, kind: Kind },
    #[error("{name} is damaged or locked with a password. Save it again as CSV, XLSX or ODS.")]
    Unreadable { name: String },
}

/// What a file holds that its text does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    OtherSheets { read: String, unread: Vec<String> },
    DamagedCharacters { line: usize },
    GuessedEncoding { name: String },
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherSheets { read, unread } => write!(
                formatter,
                "Only the sheet “{read}” was read. To use “{}”, copy its cells and paste them.",
                unread.join("” or “")
            ),
            Self::GuessedEncoding { name } => write!(
                formatter,
                "The file does not say how its text is encoded, and was read as {name}. If a letter looks wrong, save it again as UTF-8."
            ),
            Self::DamagedCharacters { line } => write!(
                formatter,
                "Some characters could not be read, the first on line {line}. \
                 Save the file again as UTF-8."
            ),
        }
    }
}

/// The text of a file, with LF line ends. A spreadsheet comes out tab-separated, a row a line.
///
/// The contents decide how a file is read; `name` is only for messages.
pub fn to_text(name: &str, bytes: &[u8]) -> Result<(String, Vec<Notice>), Error> {
    if bytes.len() > FILE_BYTES {
        return Err(Error::TooLarge { name: name.into() });
    }
    let (text, notices) = match Kind::by_signature(bytes) {
        Some(Kind::Archive) => spreadsheet::to_text(name, bytes)?,
        Some(kind) => return Err(Error::NotText { name: name.into(), kind }),
        None => decode(name, bytes)?,
    };
    Ok((text.replace("\r\n", "\n").replace('\r', "\n"), notices))
}

fn decode(name: &str, bytes: &[u8]) -> Result<(String, Vec<Notice>), Error> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if kind::is_binary(&text) {
        return Err(Error::NotText { name: name.into(), kind: Kind::Binary });
    }
    let damage = is_damaged.then(|| {
        let sound_lines = text.lines().take_while(|line| !line.contains('\u{FFFD}')).count();
        Notice::DamagedCharacters { line: sound_lines + 1 }
    });
    let is_guess = encoding.output_encoding() != encoding_rs::UTF_8;
    let guess = is_guess.then(|| Notice::GuessedEncoding { name: encoding.name().into() });
    Ok((text.into_owned(), guess.into_iter().chain(damage).collect()))
}
