"""What the sources say about single words, arranged for the rules to look up."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from words import own_lists
from words.letters import as_entry, as_word
from words.sources.inflections import Inflection
from words.sources.scowl import Listing, lowest_levels
from words.sources.wordnet import Sense

COMMON = 50
UNCOMMON = 55
MAIN = 70
OBSCURE = 80
UNLISTED = 100

# SCOWL files COLOR and CENTER as seldom-used Australian variants.
AMERICAN_SPELLINGS = ("american", "canadian", "variant_1", "variant_2", "australian_variant_2")
USUAL_IN_AMERICA = ("english", "american", "variant_1")
# SCOWL gives a rare spelling (FETICH) the level of the usual one, so it is moved down.
LOWEST_LEVEL_BY_SPELLING_SUFFIX = {"variant_2": UNCOMMON, "variant_3": MAIN}
NOT_WORDS = own_lists.read("not-words")
CLIPPED_WORDS = own_lists.read("clipped-words")


@dataclass(frozen=True)
class Lexicon:
    levels: dict[str, int]
    """SCOWL's level for each ordinary word, in any spelling."""
    british_levels: dict[str, int]
    """The same for British and Australian spellings alone."""
    american_levels: dict[str, int]
    """The same for the spellings that are usual in America."""
    british_only: set[str]
    """The words in spellings that America does not use."""
    name_levels: dict[str, int]
    abbreviation_levels: dict[str, int]
    senses: dict[str, list[Sense]]
    """WordNet's senses of single lower-case words."""
    wordnet_names: set[str]
    """WordNet's words and phrases that have capitals, as entries."""
    wordnet_phrases: dict[str, list[Sense]]
    """WordNet's lower-case phrases, by entry."""
    edited_bases: dict[str, list[Inflection]]
    """By form, from the SPECIALIST Lexicon, where a base is a form of itself."""
    generated_bases: dict[str, list[Inflection]]
    """By form, from AGID."""

    def level(self, word: str) -> int:
        return self.levels.get(word, UNLISTED)

    def is_a(self, word: str, *parts_of_speech: str) -> bool:
        return any(sense.part_of_speech in parts_of_speech for sense in self.senses.get(word, ()))

    def uses(self, word: str, *parts_of_speech: str) -> int:
        """How often WordNet's corpus has the word in all its forms, as these parts or as any."""
        return sum(
            sense.uses
            for sense in self.senses.get(word, ())
            if not parts_of_speech or sense.part_of_speech in parts_of_speech
        )

    def inflections(self, form: str) -> list[Inflection]:
        """The ways in which a form comes from a different, listed word."""
        for table in (self.edited_bases, self.generated_bases):
            found = [i for i in table.get(form, ()) if i.base != form and i.base in self.levels]
            if found:
                return found
        return []

    def bases(self, form: str) -> set[str]:
        """The words that a form comes from. The tables lack new plurals, such as WEBLOGS."""
        return {i.base for i in self.inflections(form)} or {
            stem for stem in regular_stems(form) if stem in self.levels
        }


def regular_stems(word: str) -> list[str]:
    """The words that would give this one by the regular rules for adding S."""
    if not word.endswith("S") or word.endswith("SS"):
        return []
    stems = [word[:-1]]
    if word.endswith("IES"):
        stems.append(word[:-3] + "Y")
    if word.endswith(("SES", "XES", "ZES", "CHES", "SHES", "OES")):
        stems.append(word[:-2])
    return stems


def build(
    listings: list[Listing],
    senses: Iterable[Sense],
    edited: Iterable[Inflection],
    generated: Iterable[Inflection],
) -> Lexicon:
    lower_case = [w for w in listings if w.is_lower_case and w.word not in NOT_WORDS]
    words = [w for w in lower_case if w.category == "words"]
    # The level of a clipped word is that of the abbreviation, so it cannot make the word common.
    words += [
        replace(w, level=max(w.level, UNCOMMON)) for w in lower_case if w.word in CLIPPED_WORDS
    ]
    single_senses: dict[str, list[Sense]] = defaultdict(list)
    phrases: dict[str, list[Sense]] = defaultdict(list)
    names = set()
    for sense in senses:
        if entry := as_entry(sense.text):
            if not sense.text.islower():
                names.add(entry)
            else:
                (single_senses if as_word(sense.text) else phrases)[entry].append(sense)
    return Lexicon(
        levels=_levels(words),
        british_levels=_levels(w for w in words if not w.spelling.startswith(AMERICAN_SPELLINGS)),
        american_levels=_levels(w for w in words if w.spelling in USUAL_IN_AMERICA),
        british_only={w.word for w in words if w.spelling in ("british", "australian")}
        - {w.word for w in words if w.spelling in ("english", "american")},
        name_levels=_levels(n for n in listings if n.category in ("upper", "proper-names")),
        abbreviation_levels=_levels(a for a in listings if a.category == "abbreviations"),
        senses=dict(single_senses),
        wordnet_names=names,
        wordnet_phrases=dict(phrases),
        edited_bases=_by_form(edited),
        generated_bases=_by_form(generated),
    )


def _levels(listings: Iterable[Listing]) -> dict[str, int]:
    return lowest_levels((listing.word, _level(listing)) for listing in listings)


def _level(listing: Listing) -> int:
    for suffix, lowest in LOWEST_LEVEL_BY_SPELLING_SUFFIX.items():
        if listing.spelling.endswith(suffix):
            return max(listing.level, lowest)
    return listing.level


def _by_form(inflections: Iterable[Inflection]) -> dict[str, list[Inflection]]:
    by_form = defaultdict(list)
    for inflection in sorted(inflections):
        by_form[inflection.form].append(inflection)
    return dict(by_form)
