//! The freeform module.
