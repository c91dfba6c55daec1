"""SCOWL: words by level, from 10 (the commonest) to 95."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from words.letters import as_word
from words.sources.packages import Files

LIST_PATH = re.compile(r"usr/share/dict/scowl/(\w+)-([a-z-]+)\.(\d+)")
# Level 95 is mostly unchecked scans and word-game inventions.
LAST_LEVEL = 80


@dataclass(frozen=True)
class Listing:
    word: str
    level: int
    spelling: str
    """Such as "english" (shared by all), "british" or "australian_variant_1"."""
    category: str
    """Such as "words", "upper", "proper-names" or "abbreviations"."""
    is_lower_case: bool


def read(files: Files) -> list[Listing]:
    listings = []
    for path in sorted(files):
        match = LIST_PATH.fullmatch(path)
        if match and (level := int(match[3])) <= LAST_LEVEL:
            listings += [
                Listing(word, level, match[1], match[2], text.islower())
                for text in files[path].decode().split()
                if (word := as_word(text))
            ]
    return listings


def lowest_levels(levels: Iterable[tuple[str, int]]) -> dict[str, int]:
    lowest: dict[str, int] = {}
    for word, level in levels:
        lowest[word] = min(level, lowest.get(word, level))
    return lowest
