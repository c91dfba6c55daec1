"""Scores for fill entries, from 0 to 100, where 50 is an entry nobody minds.

A *rating* is the Collaborative list's own score. Ratings are noisy (VAUNTY has 80, PRAM under 45),
so a rating alone never lifts an entry to the default floor: a second source has to agree.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set

from words import own_lists
from words.bases import phrase_bases, word_base
from words.lexicon import COMMON, MAIN, UNLISTED, Lexicon
from words.sources.collaborative import AVERAGE, BEST, FAIR, GOOD, POOR, WEAK
from words.word_breaks import SHORT_WORDS

FLOOR = 50
"""The default floor of the filler."""
DOUBTFUL = 45
WELL_KNOWN_NAME = 55
# Pairs of a highest SCOWL level and its score.
WORD_SCORES = ((20, 65), (35, 60), (40, 56), (COMMON, 52), (60, DOUBTFUL), (MAIN, 35))
# Pairs of a lowest rating and its score, for an entry with nothing else to go by.
UNCONFIRMED_SCORES = ((BEST, DOUBTFUL), (GOOD, 42), (AVERAGE, 35))
# The same for a phrase that only splits into common words, and for one that a source lists.
PLAIN_PHRASE_SCORES = ((BEST, 48), (GOOD, 46), (FAIR, 44), (WEAK, 38))
LISTED_PHRASE_SCORES = ((BEST, 60), (AVERAGE, 55), (FAIR, FLOOR), (0, 40))

WELL_KNOWN_LEVEL = 40
# A word in this many of the list's phrases is in wide use, whatever its level.
PHRASES_FOR_WIDE_USE = 8
WIDE_USE_BONUS = 5
# An adjective with this many uses in WordNet has comparatives that people say.
USES_FOR_COMPARISON = 2
# Short entries cross everything, so a filler would use an S on every edge if it were free.
INFLECTION_PENALTY = 4
# Shorter names and phrases arise by chance when an entry is split, and are mostly fragments.
SHORTEST_NAME = 5
SHORTEST_PHRASE = 6
# From this length, an entry that splits into a name and words is seldom anything but that phrase.
SHORTEST_EVIDENT_PHRASE = 9
# A phrase that starts or ends like this is a piece of a longer one: OFAHAT, SONOFA.
BAD_FIRST_WORDS = frozenset({"AND", "OF", "OR"})
BAD_LAST_WORDS = frozenset({"A", "AN", "AND", "MY", "OR", "THE", "YOUR"})

FAMILIAR = own_lists.read("familiar")
UNFAMILIAR = own_lists.read("unfamiliar")


class Scorer:
    def __init__(
        self,
        lexicon: Lexicon,
        ratings: Mapping[str, int],
        thesaurus_phrases: Set[str],
        readings: Iterable[Sequence[str]],
    ) -> None:
        self._thesaurus_phrases = thesaurus_phrases
        self._lexicon = lexicon
        self._ratings = ratings
        self._phrases_with = Counter(w for words in readings if len(words) > 1 for w in set(words))

    def score(self, words: Sequence[str]) -> int:
        """Scores the entry that these words spell."""
        entry = "".join(words)
        rating = self._ratings.get(entry, 0)
        score = max(
            _by_rating(UNCONFIRMED_SCORES, rating),
            self._as_word(entry, rating),
            self._as_name(entry, rating),
            self._as_phrase(words, rating),
        )
        if entry in FAMILIAR:
            return max(score, FLOOR)
        is_unfamiliar = entry in UNFAMILIAR or word_base(entry, self._lexicon) in UNFAMILIAR
        return min(score, DOUBTFUL) if is_unfamiliar or len(entry) < 3 else score

    def _as_word(self, word: str, rating: int) -> int:
        lexicon = self._lexicon
        level = lexicon.level(word)
        score = next((score for highest, score in WORD_SCORES if level <= highest), 0)
        base = word_base(word, lexicon)
        if level > COMMON:
            is_current = len(word) >= SHORTEST_PHRASE and self._is_widely_used(base or word)
            return FLOOR if level <= MAIN and rating >= FAIR and is_current else score
        if base and rating < BEST and self._is_strained(word, base):
            return DOUBTFUL
        if rating < FAIR and not self._is_widely_used(base or word):
            return FLOOR if self._is_sound_though_unrated(word, base) else DOUBTFUL
        score += WIDE_USE_BONUS if self._is_widely_used(word) else 0
        return max(FLOOR, score - (INFLECTION_PENALTY if base else 0))

    def _is_strained(self, form: str, base: str) -> bool:
        """An inflection that SCOWL made by rule, for a use that WordNet lacks: VASTS, DUDED."""
        lexicon = self._lexicon
        if form in lexicon.senses or self._is_widely_used(form):
            return False
        if form.endswith("S"):
            is_known = base in lexicon.senses
            return base.endswith("NESS") or (is_known and not lexicon.is_a(base, "noun", "verb"))
        if form.endswith(("ED", "ING")):
            return not lexicon.is_a(base, "verb")
        if form.endswith(("ER", "EST")):
            return not lexicon.is_a(base, "adj") or lexicon.uses(base) < USES_FOR_COMPARISON
        return False

    def _is_sound_though_unrated(self, word: str, base: str | None) -> bool:
        """The list is American, so it lacks or marks down British and Australian words."""
        lexicon = self._lexicon
        if 0 < self._ratings.get(word, 0) < POOR and word not in lexicon.british_only:
            return False
        return lexicon.level(word) <= WELL_KNOWN_LEVEL and (base or word) in lexicon.senses

    def _as_name(self, name: str, rating: int) -> int:
        level = self._lexicon.name_levels.get(name, UNLISTED)
        if level <= WELL_KNOWN_LEVEL and rating >= GOOD and not self._is_plural_name(name):
            return WELL_KNOWN_NAME if len(name) > 3 else DOUBTFUL
        if level > COMMON or rating < FAIR:
            return 0
        is_famous = rating >= GOOD and self._is_widely_used(name) and not self._is_plural_name(name)
        return FLOOR if is_famous and len(name) >= SHORTEST_NAME else DOUBTFUL

    def _is_plural_name(self, name: str) -> bool:
        names = self._lexicon.name_levels
        is_plural = name.endswith("S") and (name[:-1] in names or name.removesuffix("ES") in names)
        return is_plural and name not in self._lexicon.wordnet_names

    def _as_phrase(self, words: Sequence[str], rating: int) -> int:
        entry = "".join(words)
        if len(words) == 1 or words[0] in BAD_FIRST_WORDS or words[-1] in BAD_LAST_WORDS:
            return 0
        if not self._are_within(words, COMMON):
            return self._as_phrase_with_name(words, rating)
        if self._is_attested(entry):
            score = _by_rating(LISTED_PHRASE_SCORES, rating)
            return score if len(entry) >= SHORTEST_NAME else min(score, DOUBTFUL)
        if any(self._is_attested(base) for base in phrase_bases(words, self._lexicon)):
            return min(_by_rating(LISTED_PHRASE_SCORES, rating), FLOOR - 1)
        return _by_rating(PLAIN_PHRASE_SCORES, rating)

    def _is_attested(self, phrase: str) -> bool:
        return phrase in self._lexicon.wordnet_phrases or phrase in self._thesaurus_phrases

    def _as_phrase_with_name(self, words: Sequence[str], rating: int) -> int:
        entry = "".join(words)
        names = self._lexicon.name_levels
        others = [w for w in words if len(w) < 3 or names.get(w, UNLISTED) > COMMON]
        if len(entry) < SHORTEST_EVIDENT_PHRASE or not self._are_within(others, COMMON):
            return 0
        is_famous = rating >= BEST and entry in self._lexicon.wordnet_names
        return FLOOR if is_famous else min(_by_rating(PLAIN_PHRASE_SCORES, rating), DOUBTFUL)

    def _are_within(self, words: Iterable[str], level: int) -> bool:
        return all(
            word in SHORT_WORDS
            or (len(word) > 2 and self._lexicon.level(word) <= level and word not in UNFAMILIAR)
            for word in words
        )

    def _is_widely_used(self, word: str) -> bool:
        return self._phrases_with[word] >= PHRASES_FOR_WIDE_USE


def _by_rating(scores: Iterable[tuple[int, int]], rating: int) -> int:
    return next((score for lowest, score in scores if rating >= lowest), 0)
