"""The base word of each inflected entry, by which a filler keeps EAT and ATE out of one grid."""

import re
from collections.abc import Mapping, Sequence

from words.front_coding import can_encode_base
from words.lexicon import Lexicon
from words.s_endings import is_s_form

# WordNet counts the uses of a word with all its forms. One form is taken to have this share.
SHARE_OF_ONE_FORM = 0.25
# One or two uses in WordNet's small corpus prove nothing.
FEWEST_OWN_USES = 3
# SCOWL lists a form at about its base's level, so a much rarer base is another word: BUS and BU.
WIDEST_LEVEL_GAP = 25
PARTICIPLE = re.compile("(.{3,})(?:ED|ING)")


def derive(readings: Mapping[str, Sequence[str]], lexicon: Lexicon) -> dict[str, str]:
    """Takes the words of each entry, and gives the base of each entry that has one."""
    links = {}
    for entry, words in readings.items():
        base = word_base(entry, lexicon) or _listed_base(words, readings, lexicon)
        if base:
            links[entry] = base
    roots = {entry: _root(entry, links) for entry in links}
    return {entry: root for entry, root in roots.items() if root and can_encode_base(entry, root)}


def word_base(word: str, lexicon: Lexicon) -> str | None:
    if word not in lexicon.levels or (word.endswith("S") and not is_s_form(word, lexicon)):
        return None
    candidates = {base for base in candidate_bases(word, lexicon) if len(base) > 1}
    if len(word) == 1 or not candidates:
        return None
    base = min(candidates, key=lambda b: (lexicon.level(b), -lexicon.uses(b), -len(b), b))
    if lexicon.level(base) - lexicon.level(word) > WIDEST_LEVEL_GAP:
        return None
    return None if _stands_alone(word, base, lexicon) else base


def candidate_bases(word: str, lexicon: Lexicon) -> set[str]:
    if word.endswith("S"):
        return lexicon.bases(word)
    is_edited = any(inflection.base != word for inflection in lexicon.edited_bases.get(word, ()))
    is_headword = word in lexicon.senses or word in lexicon.name_levels
    if is_headword and not is_edited and not PARTICIPLE.fullmatch(word):
        # AGID guesses at irregular forms: COMMA is not the plural of COMMON.
        return set()
    return lexicon.bases(word) or _new_verb_stems(word, lexicon)


def _new_verb_stems(word: str, lexicon: Lexicon) -> set[str]:
    """For verbs that are newer than the tables: TEXTED, VAPING."""
    match = PARTICIPLE.fullmatch(word)
    if not match or word in lexicon.senses:
        return set()
    return {stem for stem in (match[1], match[1] + "E") if stem in lexicon.levels}


def phrase_bases(words: Sequence[str], lexicon: Lexicon) -> list[str]:
    """The phrase with its last word uninflected (ICECREAM), then with its first (EATOUT)."""
    bases = []
    if last := word_base(words[-1], lexicon):
        bases.append("".join((*words[:-1], last)))
    if first := word_base(words[0], lexicon):
        bases.append("".join((first, *words[1:])))
    return bases


def _stands_alone(word: str, base: str, lexicon: Lexicon) -> bool:
    """Whether a form is commoner in its own right (BUILDING, OWNER), or is a verb (FOUND)."""
    if word.endswith("S"):
        return False
    if lexicon.is_a(word, "verb"):
        return True
    if word.endswith("ER"):
        return lexicon.is_a(word, "noun")
    # A participle is still its verb when it serves as an adjective: SCARED, FIXED.
    own_uses = lexicon.uses(word, "noun")
    parts_of_speech = {i.part_of_speech for i in lexicon.inflections(word) if i.base == base}
    uses_as_form = SHARE_OF_ONE_FORM * lexicon.uses(base, *parts_of_speech)
    return own_uses >= max(FEWEST_OWN_USES, uses_as_form)


def _listed_base(
    words: Sequence[str], entries: Mapping[str, Sequence[str]], lexicon: Lexicon
) -> str | None:
    """For a phrase or a name, the entry that differs only by an inflection at either end."""
    entry = "".join(words)
    if entry in lexicon.levels:
        return None
    candidates = phrase_bases(words, lexicon)
    if words[-1] == "S":
        candidates.append(entry[:-1])
    return next((candidate for candidate in candidates if candidate in entries), None)


def _root(entry: str, links: Mapping[str, str]) -> str | None:
    """The end of the chain of bases (WRITINGS, WRITING, WRITE), or None if it is a loop."""
    seen = set()
    while entry in links:
        if entry in seen:
            return None
        seen.add(entry)
        entry = links[entry]
    return entry
