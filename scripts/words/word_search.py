"""The words that must never appear by chance in a word search."""

import unicodedata
from collections.abc import Iterable, Set

from words import own_lists
from words.lexicon import COMMON, MAIN, Lexicon
from words.offence import Censor

LANGUAGES = (
    "cs",
    "da",
    "de",
    "es",
    "fi",
    "fr",
    "hu",
    "it",
    "nl",
    "no",
    "pl",
    "pt",
    "ru",
    "sv",
    "tr",
)
# Two letters turn up by chance in every grid.
FEWEST_LETTERS = 3


def derive(lexicon: Lexicon, censor: Censor, published_foreign: Iterable[str]) -> list[str]:
    english = {
        word
        for word, level in lexicon.levels.items()
        if level <= MAIN and censor.is_offensive_word(word)
    }
    english |= own_lists.read("offensive-words") | own_lists.read("offensive-fragments")
    published = {unicodedata.normalize("NFC", word.upper()) for word in published_foreign}
    foreign = published & own_lists.read("word-search-foreign")
    words = english | {word for word in foreign if lexicon.level(word) > COMMON}
    words |= own_lists.read("word-search-extra")
    return sorted(without_covered({word for word in words if len(word) >= FEWEST_LETTERS}))


def without_covered(words: Set[str]) -> set[str]:
    """Leaves out each word that holds a shorter one, since a grid cannot have it without that."""
    return {word for word in words if not any(other in word for other in words if other != word)}
