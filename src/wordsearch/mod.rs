//! The wordsearch module.
