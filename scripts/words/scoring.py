"""Scores for fill entries, from 0 to 100, where 50 is an entry nobody minds."""

from collections.abc import Mapping, Sequence

from words.lexicon import Lexicon


class Scorer:
    def __init__(self, lexicon: Lexicon, ratings: Mapping[str, int]) -> None:
        self._lexicon = lexicon
        self._ratings = ratings

    def score(self, words: Sequence[str]) -> int:
        entry = "".join(words)
        lexicon = self._lexicon
        rating = self._ratings.get(entry, 0)
        by_level = ((20, 65), (35, 60), (50, 52), (60, 45), (70, 35))
        own = next((s for level, s in by_level if lexicon.level(entry) <= level), 0)
        mapped = next((s for r, s in ((80, 56), (61, 50), (50, 42), (40, 35)) if rating >= r), 0)
        if len(entry) < 6 or any(lexicon.level(w) > 50 for w in words):
            mapped = min(mapped, 45)
        score = max(own, mapped)
        return min(score, 45) if rating <= 25 else score
