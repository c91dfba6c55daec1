"""The fill list: each entry with its score, its region, and its base if it is inflected."""

from collections.abc import Mapping, Sequence, Set

from words import bases
from words.dictionary import level_and_spelling
from words.front_coding import encode_base
from words.lexicon import COMMON, Lexicon
from words.offence import DISTASTEFUL, Censor
from words.scoring import FAMILIAR, Scorer
from words.sources.collaborative import WEAK
from words.word_breaks import Splitter, phrase_word_levels

LENGTHS = range(2, 26)
LOWEST_SCORE = 30


def derive(
    lexicon: Lexicon, ratings: Mapping[str, int], phrases: Set[str], censor: Censor
) -> dict[str, str]:
    """The fields of each entry, such as "60", "60b" or "60;3EAT"."""
    readings = inoffensive_readings(lexicon, ratings, censor)
    scorer = Scorer(lexicon, ratings, phrases, readings.values())
    scores = {
        entry: score
        for entry, words in readings.items()
        if (score := scorer.score(words)) >= LOWEST_SCORE
    }
    base_of = bases.derive({entry: readings[entry] for entry in scores}, lexicon)
    return {
        entry: f"{score}{region(readings[entry], lexicon)}"
        + (f";{encode_base(entry, base_of[entry])}" if entry in base_of else "")
        for entry, score in scores.items()
    }


def region(words: Sequence[str], lexicon: Lexicon) -> str:
    """The mark of an entry that has a word in a spelling of Britain's or America's alone."""
    if any(word in lexicon.british_only for word in words):
        return "b"
    return "a" if any(level_and_spelling(word, lexicon)[1] for word in words) else ""


def inoffensive_readings(
    lexicon: Lexicon, ratings: Mapping[str, int], censor: Censor
) -> dict[str, list[str]]:
    """The words of every candidate entry that is not offensive."""
    levels = phrase_word_levels(lexicon)
    # Offensive words count as common, so that a doubtful phrase is read the rude way.
    unfit = {word for word in censor.listed | DISTASTEFUL if len(word) > 2}
    splitter = Splitter(levels | {word: min(levels.get(word, COMMON), COMMON) for word in unfit})
    readings = {}
    candidates = {entry for entry, rating in ratings.items() if rating >= WEAK}
    candidates |= lexicon.levels.keys() | lexicon.wordnet_phrases.keys() | FAMILIAR
    for entry in candidates:
        if len(entry) not in LENGTHS or censor.is_unfit_word(entry):
            continue
        is_one_word = entry in lexicon.levels or entry in lexicon.name_levels
        words = [entry] if is_one_word else splitter.split(entry)
        if is_one_word or not censor.is_unfit_phrase(words):
            readings[entry] = words
    return readings
