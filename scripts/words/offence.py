"""Which words and phrases are offensive.

The published lists miss most phrases and block harmless words, so they are one input among
several: WordNet's usage labels and our own lists are the others.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations

from words import own_lists
from words.letters import as_entry
from words.lexicon import Lexicon

OFFENSIVE_LABELS = frozenset({"slur", "obscene"})
FRAGMENT = re.compile("|".join(sorted(own_lists.read("offensive-fragments"))))
HARMLESS = own_lists.read("harmless")
DISTASTEFUL = own_lists.read("distasteful")
SUGGESTIVE = own_lists.read("suggestive-words")


class Censor:
    def __init__(self, published: Iterable[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        own = own_lists.read("offensive-words") | own_lists.read("offensive-phrases")
        others = {entry for text in published if (entry := as_entry(text))} | _labelled(lexicon)
        self.listed = own | {entry for entry in others if not self._is_harmless(entry)}

    def is_offensive_word(self, word: str) -> bool:
        if word in self.listed:
            return True
        if word in HARMLESS:
            return False
        if FRAGMENT.search(word):
            return not self._is_harmless(word)
        bases = self._bases(word)
        # SPICES comes from SPICE, whatever else it might come from.
        return bool(bases) and bases <= self.listed

    def is_unfit_word(self, word: str) -> bool:
        """Whether a word is offensive, or too distasteful for a filler to choose."""
        if word in DISTASTEFUL or self.is_offensive_word(word):
            return True
        bases = self._bases(word)
        return bool(bases) and bases <= DISTASTEFUL

    def is_unfit_phrase(self, words: Sequence[str]) -> bool:
        entry = "".join(words)
        if self._is_harmless(entry):
            return False
        if FRAGMENT.search(entry) or not SUGGESTIVE.isdisjoint(words):
            return True
        return any(map(self.is_unfit_word, words)) or any(
            self._is_listed_in_some_form(words[start:end])
            for start, end in combinations(range(len(words) + 1), 2)
            if end - start > 1
        )

    def _is_listed_in_some_form(self, words: Sequence[str]) -> bool:
        first, *middle, last = words
        return any(
            "".join((opening, *middle, closing)) in self.listed
            for opening in (first, *self._bases(first))
            for closing in (last, *self._bases(last))
        )

    def _is_harmless(self, entry: str) -> bool:
        return entry in HARMLESS or not HARMLESS.isdisjoint(self._bases(entry))

    def _bases(self, word: str) -> set[str]:
        if word in self._lexicon.levels and (bases := self._lexicon.bases(word)):
            return bases
        # The singular may be slang that no dictionary lists.
        return {word[:-1]} if word.endswith("S") else set()


def _labelled(lexicon: Lexicon) -> set[str]:
    """The entries that WordNet labels as a slur or an obscenity in every sense."""
    return {
        entry
        for table in (lexicon.senses, lexicon.wordnet_phrases)
        for entry, senses in table.items()
        if all(sense.labels & OFFENSIVE_LABELS for sense in senses)
    }
