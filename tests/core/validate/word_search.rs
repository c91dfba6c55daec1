//! Checks word_search.
