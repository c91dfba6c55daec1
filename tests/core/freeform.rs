//! Tests of freeform.
