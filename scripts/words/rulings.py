"""Why a Target refuses a word: it is a name, an abbreviation, a plural or a verb form."""

from collections.abc import Mapping

from words.dictionary import LENGTHS
from words.forms import Form, Kind, field, likeliest_form
from words.lexicon import UNLISTED, Lexicon

NAME = "n"
ABBREVIATION = "b"


def derive(dictionary: Mapping[str, str], lexicon: Lexicon) -> dict[str, str]:
    """The field of each word, such as "n" for PARIS or "p3F" for WOLVES."""
    outsiders = {
        word: _name_or_abbreviation(word, lexicon)
        for word in lexicon.name_levels.keys() | lexicon.abbreviation_levels.keys()
        if len(word) in LENGTHS and word not in dictionary
    }
    s_forms = {word: _s_form(word, lexicon) for word, flags in dictionary.items() if "s" in flags}
    return outsiders | s_forms


def _name_or_abbreviation(word: str, lexicon: Lexicon) -> str:
    name_level = lexicon.name_levels.get(word, UNLISTED)
    return NAME if name_level < lexicon.abbreviation_levels.get(word, UNLISTED) else ABBREVIATION


def _s_form(word: str, lexicon: Lexicon) -> str:
    # A plural with no listed singular, such as BINOCS, is its own base.
    base, part_of_speech = likeliest_form(word, lexicon) or Form(word, "noun")
    return field(word, Kind.PLURAL if part_of_speech == "noun" else Kind.PRESENT_TENSE, base)
