//! Word lists with scores and levels, and their indexes.

pub mod dictionary;
pub mod front_coding;
pub mod meanings;
pub mod offensive;
pub mod rulings;
pub mod scored;
