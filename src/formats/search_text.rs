//! The search_text module.
