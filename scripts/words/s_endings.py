"""Whether a word is a plural or verb form ending in S, which a Target does not allow."""

from words import own_lists
from words.lexicon import Lexicon

KEPT = own_lists.read("s-keep")
DROPPED = own_lists.read("s-drop")
# Endings of singular nouns and of adjectives: CARESS, FAMOUS, CACTUS, BASIS.
SINGULAR_ENDINGS = ("SS", "US", "IS")


def is_s_form(word: str, lexicon: Lexicon) -> bool:
    if word in KEPT or not word.endswith("S") or word.endswith("SS"):
        return False
    if word in DROPPED:
        return True
    if lexicon.is_a(word, "adj", "adv") or _is_subject(word, lexicon):
        return False
    edited = {inflection.base for inflection in lexicon.edited_bases.get(word, ())}
    if edited - {word}:
        return True
    if word.endswith(SINGULAR_ENDINGS) and (edited or word in lexicon.senses):
        return False
    return bool(lexicon.bases(word) or _has_unlisted_base(word, lexicon))


def _is_subject(word: str, lexicon: Lexicon) -> bool:
    """WordNet has an entry for PHYSICS, but none for a mere plural such as PICNICS."""
    return word.endswith("ICS") and word in lexicon.senses


def _has_unlisted_base(word: str, lexicon: Lexicon) -> bool:
    """A plural whose singular is too rare to list, or that has none: TONGS, TROUSERS."""
    return not word.endswith((*SINGULAR_ENDINGS, "AS", "OS", "ICS"))
