"""Turning written words and phrases into the letters that go in a grid."""

import re
import unicodedata


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def as_word(text: str) -> str | None:
    """ROUE for "roué"; None for anything with a space, hyphen, apostrophe or digit."""
    word = without_accents(text).upper()
    return word if word.isascii() and word.isalpha() else None


def as_entry(text: str) -> str | None:
    """JACKOLANTERN for "jack-o'-lantern"; None for anything with a digit or a symbol."""
    return as_word(re.sub(r"[ _'.-]", "", text))
