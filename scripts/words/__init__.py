"""Derives the word lists and licence notices under static/. See docs/words.md."""
