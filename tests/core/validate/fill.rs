//! Checks fill.
