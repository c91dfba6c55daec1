"""Builds a lexicon from a few words, so that a rule can be tested without the packages."""

from collections.abc import Iterable, Mapping

from words import lexicon
from words.sources.inflections import Inflection
from words.sources.scowl import Listing
from words.sources.wordnet import Sense


def sense(text: str, part_of_speech: str = "noun", uses: int = 0, label: str = "") -> Sense:
    return Sense(text, part_of_speech, frozenset(label.split()), uses)


def tiny_lexicon(
    levels: Mapping[str, int],
    senses: Iterable[Sense] = (),
    edited: Iterable[str] = (),
    generated: Iterable[str] = (),
    listings: Iterable[Listing] = (),
) -> lexicon.Lexicon:
    """An inflection is written as "ATE EAT verb"."""
    words = [Listing(word, level, "english", "words", True) for word, level in levels.items()]
    return lexicon.build(
        [*words, *listings],
        senses,
        edited=[Inflection(*row.split()) for row in edited],
        generated=[Inflection(*row.split()) for row in generated],
    )
