//! Word lists with scores and levels, and their indexes.

pub mod dictionary;
pub mod front_coding;
pub mod offensive;
pub mod scored;
