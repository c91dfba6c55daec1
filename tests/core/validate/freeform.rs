//! Checks freeform.
