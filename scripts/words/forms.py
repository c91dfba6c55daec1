"""The likeliest reading of an inflected word: which word it comes from, and as what form."""

from collections.abc import Iterable, Set
from enum import StrEnum
from typing import NamedTuple

from words.bases import candidate_bases
from words.front_coding import can_encode_base, encode_base
from words.lexicon import Lexicon
from words.s_endings import is_s_form
from words.sources.wordnet import PARTS_OF_SPEECH


class Kind(StrEnum):
    """The values are the letters that stand in the files."""

    PLURAL = "p"
    PRESENT_TENSE = "v"
    PAST_TENSE = "d"
    PAST_PARTICIPLE = "n"
    ING_FORM = "g"
    COMPARATIVE = "c"
    SUPERLATIVE = "t"


class Form(NamedTuple):
    base: str
    part_of_speech: str


# BE has more forms than other verbs, so neither endings nor the tables tell them apart.
FORMS_OF_BE = {"ARE": Kind.PRESENT_TENSE, "WAS": Kind.PAST_TENSE, "BEEN": Kind.PAST_PARTICIPLE}
# WordNet has no auxiliary verbs, so COULD would come to mean "put in a can".
AUXILIARIES = frozenset({"COULD", "COULDST", "CANST", "WOULD", "WOULDST"})


def derive(words: Iterable[str], lexicon: Lexicon, participles: Set[str]) -> dict[str, str]:
    """The field of each inflected word whose base WordNet defines, such as "d3EAT" for ATE."""
    return {
        word: field(word, _kind(word, form.part_of_speech, participles), form.base)
        for word in set(words) - AUXILIARIES
        if (form := likeliest_form(word, lexicon))
        and lexicon.is_a(*form)
        and can_encode_base(word, form.base)
    }


def field(word: str, kind: Kind, base: str) -> str:
    """The kind, then the base, unless that is just the word without its final S."""
    return kind + ("" if word == base + "S" else encode_base(word, base))


def likeliest_form(word: str, lexicon: Lexicon) -> Form | None:
    if word.endswith("S") and not is_s_form(word, lexicon):
        return None
    forms = [
        Form(base, part)
        for base in candidate_bases(word, lexicon)
        for part in _parts_of_speech(word, base, lexicon)
    ]
    return min(
        forms,
        key=lambda form: (
            not lexicon.is_a(*form),
            lexicon.level(form.base),
            -lexicon.uses(*form),
            PARTS_OF_SPEECH.index(form.part_of_speech),
            form.base,
        ),
        default=None,
    )


def _parts_of_speech(word: str, base: str, lexicon: Lexicon) -> Set[str]:
    listed = {i.part_of_speech for i in lexicon.inflections(word) if i.base == base}
    if word.endswith("S"):
        return listed & {"noun", "verb"} or {"noun", "verb"}
    return listed & set(PARTS_OF_SPEECH) if listed else {"verb"}


def _kind(word: str, part_of_speech: str, participles: Set[str]) -> Kind:
    if part_of_speech == "noun":
        return Kind.PLURAL
    if part_of_speech != "verb":
        return Kind.SUPERLATIVE if word.endswith("ST") else Kind.COMPARATIVE
    if word in FORMS_OF_BE:
        return FORMS_OF_BE[word]
    if word.endswith(("S", "TH")):
        return Kind.PRESENT_TENSE
    if word.endswith("ING"):
        return Kind.ING_FORM
    return Kind.PAST_PARTICIPLE if word in participles else Kind.PAST_TENSE
