"""Whether a word is only a form of another, which a Polygon does not allow.

A form still counts if it is also a headword: FOUND is a verb, and BUILDING and COOLER are nouns.
WordNet has an entry for almost any participle, so its word alone is not enough.
"""

import re
from enum import StrEnum

from words import own_lists
from words.bases import FEWEST_OWN_USES, SHARE_OF_ONE_FORM, WIDEST_LEVEL_GAP
from words.lexicon import COMMON, Lexicon


class Derived(StrEnum):
    """The values are the flags that stand in the dictionary."""

    PLURAL = "p"
    VERB_FORM = "v"
    ADVERB = "l"
    COMPARATIVE = "c"
    SUPERLATIVE = "t"


KEPT = own_lists.read("headwords")
DROPPED = {
    word: Derived(flag) for word, _, flag in (i.partition(":") for i in own_lists.read("forms"))
}
# An ending, and what stands in its place in the word that it was added to.
ADVERB_ENDINGS = (("LY", ""), ("ILY", "Y"), ("LY", "LE"), ("ALLY", ""), ("LY", "L"), ("LY", "E"))
PARTICIPLE = re.compile(r"(.{3,}?)((?<=(.))\3)?(?:ED|ING)")
# A noun whose plural is as common as this is counted, as no mere act is: RAILINGS, not EATINGS.
COUNTED_LEVEL = 40


def derived(word: str, lexicon: Lexicon) -> Derived | None:
    """What kind of form it is. Those that end in S have a flag of their own."""
    if word in DROPPED:
        return DROPPED[word]
    if word in KEPT or word.endswith("S"):
        return None
    if word.endswith("LY"):
        return Derived.ADVERB if _is_adverb(word, lexicon) else None
    if word.endswith(("ED", "ING")) and not word.endswith("EED"):
        return Derived.VERB_FORM if _is_participle(word, lexicon) else None
    parts = _parts_as_form(word, lexicon)
    if word.endswith(("ER", "EST")) and parts & {"adj", "adv"}:
        degree = Derived.COMPARATIVE if word.endswith("ER") else Derived.SUPERLATIVE
        return degree if _is_degree(word, lexicon) else None
    if lexicon.is_a(word, "verb") or _is_attested(word, "noun", lexicon):
        return None
    if "verb" in parts:
        return Derived.VERB_FORM
    is_men = word.endswith("MEN") and word[:-2] + "AN" in lexicon.levels
    return Derived.PLURAL if "noun" in parts or is_men else None


def _own_parts(word: str, lexicon: Lexicon) -> set[str]:
    """The parts of speech under which the SPECIALIST Lexicon has the word itself."""
    return {i.part_of_speech for i in lexicon.edited_bases.get(word, ()) if i.base == word}


def _is_attested(word: str, part_of_speech: str, lexicon: Lexicon) -> bool:
    return lexicon.is_a(word, part_of_speech) and part_of_speech in _own_parts(word, lexicon)


def _is_edited_form(word: str, lexicon: Lexicon) -> bool:
    return any(i.base != word for i in lexicon.edited_bases.get(word, ()))


def _parts_as_form(word: str, lexicon: Lexicon) -> set[str]:
    """AGID guesses, so it is not believed against an entry: COMMA is no plural of COMMON."""
    has_entry = word in lexicon.senses or bool(_own_parts(word, lexicon))
    is_regular = word.endswith(("ER", "EST", "EED"))
    if has_entry and not is_regular and not _is_edited_form(word, lexicon):
        return set()
    rarest = lexicon.level(word) + WIDEST_LEVEL_GAP
    return {i.part_of_speech for i in lexicon.inflections(word) if lexicon.level(i.base) <= rarest}


def _is_adverb(word: str, lexicon: Lexicon) -> bool:
    if word in lexicon.senses:
        return not lexicon.is_a(word, "adj", "noun", "verb")
    if parts := _own_parts(word, lexicon):
        return parts == {"adv"}
    is_inflected = any(word[:-1] + ending in lexicon.levels for ending in ("IES", "IER", "IED"))
    stems = (word.removesuffix(new) + old for new, old in ADVERB_ENDINGS if word.endswith(new))
    return not is_inflected and any(len(stem) > 2 and stem in lexicon.levels for stem in stems)


def _is_participle(word: str, lexicon: Lexicon) -> bool:
    verbs = {i.base for i in lexicon.inflections(word) if i.part_of_speech == "verb"}
    if not verbs and word not in lexicon.senses and (match := PARTICIPLE.fullmatch(word)):
        # A verb that is newer than the tables (TEXTED) has both participles, unlike TUSKED.
        stem = re.sub("(ED|ING)$", "", word)
        if stem + "ED" in lexicon.levels and stem + "ING" in lexicon.levels:
            verbs = {stem, match[1], stem + "E"} & lexicon.levels.keys()
    verbs = {v for v in verbs if lexicon.level(v) <= lexicon.level(word) + WIDEST_LEVEL_GAP}
    if not verbs or lexicon.is_a(word, "verb"):
        return False
    if word not in lexicon.senses:
        return True
    if not _is_edited_form(word, lexicon) and not any(lexicon.is_a(v, "verb") for v in verbs):
        return False
    if lexicon.is_a(word, "noun") and lexicon.level(word + "S") <= COUNTED_LEVEL:
        return False
    # Otherwise it must be used in its own right far more than a form's share: WILLING, TIRED.
    own_uses = sum(
        lexicon.uses(word, part) for part in ("noun", "adj") if _is_attested(word, part, lexicon)
    )
    verb_uses = max(lexicon.uses(verb, "verb") for verb in verbs)
    share = SHARE_OF_ONE_FORM if word.endswith("ING") else 1
    return own_uses < max(FEWEST_OWN_USES, share * verb_uses)


def _is_degree(word: str, lexicon: Lexicon) -> bool:
    is_counted = lexicon.level(word + "S") <= COMMON
    if lexicon.is_a(word, "verb") or lexicon.is_a(word, "noun") and is_counted:
        return False
    if _is_edited_form(word, lexicon):
        return not _is_attested(word, "noun", lexicon) or not lexicon.uses(word, "noun")
    if _own_parts(word, lexicon):
        return False
    # AGID gives degrees to many a noun and verb, whose -ER is then a doer: BLUFFER.
    has_adjective = any(lexicon.is_a(base, "adj", "adv") for base in lexicon.bases(word))
    is_noun = lexicon.is_a(word, "noun") or word + "S" in lexicon.levels
    return has_adjective or not is_noun
