//! The scored_list module.
