//! The files that people offer by mistake, and what to tell them.

use serde::{Deserialize, Serialize};

/// One byte in ten of random data is a control character. Text has a stray one at most.
const BYTES_PER_STRAY_CONTROL: usize = 40;

/// A kind of file that is neither plain text nor a spreadsheet that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Picture,
    Pdf,
    Document,
    /// The container of XLS, DOC and every Office file that has a password.
    OldOffice,
    Archive,
    Binary,
}

impl Kind {
    pub(super) fn by_signature(bytes: &[u8]) -> Option<Self> {
        const SIGNATURES: [(&[u8], Kind); 9] = [
            (b"\x89PNG", Kind::Picture),
            (b"\xFF\xD8\xFF", Kind::Picture),
            (b"GIF87a", Kind::Picture),
            (b"GIF89a", Kind::Picture),
            (b"%PDF-", Kind::Pdf),
            (b"{\\rtf", Kind::Document),
            (b"\xD0\xCF\x11\xE0", Kind::OldOffice),
            (b"PK\x03\x04", Kind::Archive),
            (b"PK\x05\x06", Kind::Archive),
        ];
        SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, kind)| kind)
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Picture => "a picture, not text",
            Self::Pdf => "a PDF, not plain text",
            Self::Document => "a word-processor document, not plain text",
            Self::OldOffice => "an old Excel or Word file, or one locked with a password",
            Self::Archive => "a zip archive, not text or a spreadsheet that can be read",
            Self::Binary => "a binary file, not text",
        }
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::Picture => "Type what it shows, or give a text, CSV, XLSX or ODS file.",
            Self::Pdf | Self::Document => "Open it, copy the text and paste that instead.",
            Self::OldOffice => "Save it as XLSX or CSV with no password, or paste its text.",
            Self::Archive | Self::Binary => "Give a text (UTF-8), CSV, XLSX or ODS file instead.",
        }
    }
}

/// Any bytes decode to something, so it is the control characters that give a binary file away.
pub(super) fn is_binary(text: &str) -> bool {
    const END_OF_DOS_FILE: u8 = 0x1A;
    const COLOUR_CODE: u8 = 0x1B;
    let is_control =
        |byte: &u8| *byte < b' ' && !matches!(*byte, b'\t'..=b'\r' | END_OF_DOS_FILE | COLOUR_CODE);
    text.contains('\0')
        || text.bytes().filter(is_control).count() > text.len() / BYTES_PER_STRAY_CONTROL
}
