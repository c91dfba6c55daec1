"""Finds the words in an entry that is written without spaces."""

from collections.abc import Mapping
from math import inf

from words import own_lists
from words.lexicon import UNLISTED, Lexicon

# A reading costs the sum of its words' levels, and this much for each word, so that one rare word
# (COCKTAIL) beats two common ones.
WORD_COST = 45
NAME_PENALTY = 5
ABBREVIATION_PENALTY = 25
SHORT_WORD_LEVEL = 10
# Any letter may stand alone, at a price, so that every entry has a reading.
STRAY_LETTER_LEVEL = UNLISTED
SHORT_WORDS = own_lists.read("short-words")


def phrase_word_levels(lexicon: Lexicon) -> dict[str, int]:
    """How unlikely each word, name or abbreviation is as part of a phrase."""
    levels: dict[str, int] = {}
    for table, penalty in (
        (lexicon.levels, 0),
        (lexicon.name_levels, NAME_PENALTY),
        (lexicon.abbreviation_levels, ABBREVIATION_PENALTY),
    ):
        for word, level in table.items():
            if len(word) > 2:
                levels[word] = min(level + penalty, levels.get(word, UNLISTED))
    return levels | dict.fromkeys(SHORT_WORDS, SHORT_WORD_LEVEL)


class Splitter:
    def __init__(self, levels: Mapping[str, int]) -> None:
        self._levels = levels
        self._prefixes = {word[:end] for word in levels for end in range(1, len(word) + 1)}

    def split(self, entry: str) -> list[str]:
        """The cheapest reading of the entry as a run of words."""
        costs = [0.0] + [inf] * len(entry)
        starts = [0] * len(costs)
        for start in range(len(entry)):
            for end in range(start + 1, len(entry) + 1):
                piece = entry[start:end]
                level = self._levels.get(piece, STRAY_LETTER_LEVEL if len(piece) == 1 else inf)
                if (cost := costs[start] + WORD_COST + level) < costs[end]:
                    costs[end], starts[end] = cost, start
                if piece not in self._prefixes:
                    break
        words = []
        end = len(entry)
        while end:
            words.append(entry[starts[end] : end])
            end = starts[end]
        return words[::-1]
