//! The words round a puzzle.

use serde::{Deserialize, Serialize};

/// Any of them may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Info {
    pub title: String,
    pub author: String,
    pub copyright: String,
    pub notes: String,
}

/// The rest of [`Info`], for a tool whose title comes with its words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credits {
    pub author: String,
    pub copyright: String,
    pub notes: String,
}

impl Info {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn credits(&self) -> Credits {
        let Self { author, copyright, notes, .. } = self.clone();
        Credits { author, copyright, notes }
    }
}

impl Credits {
    /// For another puzzle of the same author's, since notes are about the one.
    pub fn without_notes(&self) -> Self {
        Self { notes: String::new(), ..self.clone() }
    }

    pub fn titled(&self, title: &str) -> Info {
        let Self { author, copyright, notes } = self.clone();
        Info { title: title.into(), author, copyright, notes }
    }
}
