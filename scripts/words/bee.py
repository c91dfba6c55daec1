"""What a bee needs to know of a word: whether America spells it so, and whether to list it."""

import re
from collections.abc import Mapping, Set
from pathlib import Path

from words.lexicon import COMMON, MAIN, UNLISTED, Lexicon
from words.sources.collaborative import AVERAGE, FAIR
from words.spellings import british_spellings

BANK = Path(__file__).parents[2] / "static" / "words" / "bank.txt"
# SCOWL's last level of words that a spelling checker would have.
CHECKED = 60
# A short rare word is rated well for its letters, and a long one only for being known.
LONG = 7


def read_bank() -> set[str]:
    """The word bank's ordinary single words, but for those that only Britain uses."""
    lines = BANK.read_text(encoding="utf-8").splitlines()
    entries = (line.partition(" |")[0] for line in lines if "region: British" not in line)
    return {entry.upper() for entry in entries if re.fullmatch("[a-z]+", entry)}


class Bee:
    def __init__(self, lexicon: Lexicon, ratings: Mapping[str, int], familiar: Set[str]) -> None:
        self._lexicon, self._ratings, self._familiar = lexicon, ratings, familiar
        american = lexicon.american_levels
        # Level 80 comes from word-game lists, which take every spelling for everybody's.
        self._british = {
            spelling
            for word, level in american.items()
            for spelling in british_spellings(word) | {word.replace("IZ", "IS")}
            if spelling in lexicon.british_levels
            and (
                spelling not in american
                or max(level, lexicon.british_levels[spelling]) <= MAIN < american[spelling]
            )
        }

    def is_british(self, word: str) -> bool:
        """Whether America spells it otherwise (COLOUR), or all but never has it (KERB)."""
        # SCOWL files some spellings that both sides use as Britain's, so the bank decides: FLYER.
        forms = {word, word.removesuffix("S")} & self._familiar
        return self._seems_british(word) and not any(map(self._seems_british, forms))

    def _seems_british(self, word: str) -> bool:
        is_common = self._lexicon.british_levels.get(word, UNLISTED) <= COMMON
        is_foreign = self._lexicon.american_levels.get(word, UNLISTED) > MAIN
        return word in self._british or is_common and is_foreign

    def lists(self, word: str) -> bool:
        """Whether a word that is not common in Britain is known well enough to be an answer."""
        if self.is_british(word):
            return False
        is_rated = self._ratings.get(word, 0) >= FAIR
        bases = self._lexicon.bases(word) if is_rated or word.endswith("S") else set()
        return any(self._is_known(it) for it in {word} | bases)

    def _is_known(self, word: str) -> bool:
        level, rating = (
            self._lexicon.american_levels.get(word, UNLISTED),
            self._ratings.get(word, 0),
        )
        if word in self._familiar or level <= COMMON:
            return True
        if level <= CHECKED:
            return rating >= FAIR or word in self._lexicon.senses
        return level <= MAIN and rating > AVERAGE and len(word) >= LONG
