//! Scored lists.
