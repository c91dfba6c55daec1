//! Word lists with scores, levels and clues, and their indexes.

pub mod bank;
pub mod clues;
pub mod dictionary;
pub mod front_coding;
pub mod meanings;
pub mod offensive;
pub mod rulings;
pub mod scored;
pub mod thesaurus;
pub mod topics;
