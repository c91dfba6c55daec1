//! The fill module.
