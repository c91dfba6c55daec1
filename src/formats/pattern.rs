//! The pattern module.
