//! The file module.
