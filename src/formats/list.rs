//! The list module.
