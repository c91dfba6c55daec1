//! The print module.
