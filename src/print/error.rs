//! Why a PDF could not be written.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    #[error(
        "A PDF cannot show “{text}”, because its font has no “{character}”. \
         Use the browser's Print, or save as SVG."
    )]
    UnsupportedText { text: String, character: char },
    #[error("The PDF could not be written ({0}). Use the browser's Print, or save as SVG.")]
    Writing(String),
}
