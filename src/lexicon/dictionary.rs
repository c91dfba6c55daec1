//! The dictionary.
