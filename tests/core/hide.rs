//! Tests of hide.
