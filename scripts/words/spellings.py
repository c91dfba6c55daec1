"""Whether a word has a different British spelling.

SCOWL made many of its pairs by machine, and so takes PENNE for the American of PENNAE, and PERACID
for that of PREACID. A pair counts only if it differs in a way in which the two spellings do.
"""

import re

from words import own_lists
from words.lexicon import Lexicon

CHANGES = [
    (re.compile(american), british)
    for american, _, british in (item.partition(">") for item in own_lists.read("american"))
]


def has_british_spelling(word: str, lexicon: Lexicon) -> bool:
    """Whether a change or two make it another word, which Britain or Australia uses."""
    return any(spelling in lexicon.british_levels for spelling in british_spellings(word))


def british_spellings(word: str) -> set[str]:
    """What a change or two make of it, whether or not those are words."""
    once = _respellings(word)
    twice = {again for spelling in once for again in _respellings(spelling)}
    return (once | twice) - {word}


def _respellings(word: str) -> set[str]:
    return {
        word[: match.start()] + match.expand(british) + word[match.end() :]
        for american, british in CHANGES
        for match in american.finditer(word)
    }
