"""The Target dictionary: each word with its level and flags."""

import re
from collections.abc import Mapping

from words.bee import Bee
from words.headwords import derived
from words.letters import as_word
from words.lexicon import COMMON, MAIN, NOT_WORDS, OBSCURE, UNLISTED, Lexicon
from words.offence import Censor
from words.s_endings import is_s_form
from words.sources.collaborative import FAIR
from words.spellings import has_british_spelling

LENGTHS = range(3, 10)
# Too long for a Target, so they are kept out of the first screen's download.
LONG_LENGTHS = range(10, 22)
ROMAN_NUMERAL = re.compile("M*(C[MD]|D?C{0,3})(X[CL]|L?X{0,3})(I[XV]|V?I{0,3})")


def derive(
    lexicon: Lexicon, ratings: Mapping[str, int], censor: Censor, lengths: range = LENGTHS
) -> dict[str, str]:
    """The field of each word, such as "10s"."""
    fields = {}
    for word in lexicon.levels.keys() | _phrase_openers(lexicon):
        if len(word) in lengths:
            level, is_american = level_and_spelling(word, lexicon)
            # Newspapers print most of the obscure words that both other sources know.
            if word in lexicon.senses and ratings.get(word, 0) >= FAIR:
                level = min(level, MAIN)
            flags = {
                "s": is_s_form(word, lexicon),
                "a": is_american,
                "x": censor.is_offensive_word(word),
            }
            fields[word] = str(level) + "".join(flag for flag, is_set in flags.items() if is_set)
    return fields


def derive_long(lexicon: Lexicon, ratings: Mapping[str, int], censor: Censor) -> dict[str, str]:
    """The longer words, without the obscure ones, which would double the file."""
    fields = derive(lexicon, ratings, censor, LONG_LENGTHS)
    return {word: field for word, field in fields.items() if not field.startswith(str(OBSCURE))}


def with_cousins_flags(fields: Mapping[str, str], lexicon: Lexicon, bee: Bee) -> dict[str, str]:
    """Adds the flags that only a Polygon or a bee reads."""

    def flags(word: str, level: int) -> str:
        for_bee = "b" if bee.is_british(word) else "k" if level > COMMON and bee.lists(word) else ""
        return (derived(word, lexicon) or "") + for_bee

    return {word: field + flags(word, int(field[:2])) for word, field in fields.items()}


def level_and_spelling(word: str, lexicon: Lexicon) -> tuple[int, bool]:
    """A word's level, and whether its spelling is American only."""
    level = lexicon.levels.get(word)
    if level is None:
        return OBSCURE, False
    british_level = lexicon.british_levels.get(word, UNLISTED)
    # Level 80 comes from word-game lists, which take every spelling for everybody's.
    if british_level != UNLISTED and not level <= MAIN < british_level:
        return british_level, False
    if has_british_spelling(word, lexicon):
        return level, True
    # SCOWL's false pairs have made-up words too, so it takes a second source to print one.
    forms = {word} | lexicon.bases(word)
    is_attested = word in lexicon.edited_bases or not forms.isdisjoint(lexicon.senses)
    return level if is_attested or len(word) in LONG_LENGTHS else OBSCURE, False


def _phrase_openers(lexicon: Lexicon) -> set[str]:
    """First words of phrases, such as the BONA of "bona fide", which newspapers accept."""
    openers = {
        word
        for senses in lexicon.wordnet_phrases.values()
        for sense in senses
        if " " in sense.text and (word := as_word(sense.text.partition(" ")[0]))
    }
    return {word for word in openers - NOT_WORDS if _may_be_ordinary(word, lexicon)}


def _may_be_ordinary(word: str, lexicon: Lexicon) -> bool:
    return not (
        word in lexicon.name_levels
        or word in lexicon.wordnet_names
        or word in lexicon.abbreviation_levels
        or ROMAN_NUMERAL.fullmatch(word)
    )
