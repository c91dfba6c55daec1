"""What the thesaurus keeps of WordNet, and how it is laid out."""

import unittest

from words import thesaurus
from words.sources.wordnet import Sense


def group(synset: str, parent: str, members: str) -> list[Sense]:
    return [Sense(text, "noun", frozenset(), 0, synset, parent) for text in members.split(",")]


class Thesaurus(unittest.TestCase):
    def test_kinds_follow_the_nearest_group_that_is_kept(self) -> None:
        senses = [
            *group("camel", "ungulate", "camel,ship of the desert,oont"),
            *group("animal", "", "animal,beast"),
            *group("ungulate", "animal", "ungulate"),
            *group("alone", "", "quickly"),
        ]
        scores = {"ANIMAL": "65", "BEAST": "60", "CAMEL": "60", "QUICKLY": "65", "UNGULATE": "35"}
        lines = thesaurus.derive(senses, scores | {"SHIPOFTHEDESERT": "50"}, {})
        self.assertEqual(lines, ["0animal,beast", "1camel,ship of the desert"])

    def test_a_rude_sense_of_harmless_words_is_left_out(self) -> None:
        senses = group("rude", "", "cat,dog,drat,darn")
        fill = {"CAT": "65", "DOG": "65"}
        self.assertEqual(thesaurus.derive(senses, fill, {"DRAT": "35x"}), ["0cat,dog"])
        self.assertEqual(thesaurus.derive(senses, fill, {"DRAT": "35x", "DARN": "35x"}), [])
