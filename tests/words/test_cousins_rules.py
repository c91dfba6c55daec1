"""What a Polygon and a bee are told about a word."""

import unittest

from tiny_lexicon import sense, tiny_lexicon

from words.bee import Bee
from words.headwords import Derived, derived
from words.sources.scowl import Listing


class Headwords(unittest.TestCase):
    def test_a_form_counts_only_if_it_is_also_a_headword(self) -> None:
        expected = {
            "FOUND": None,
            "BUILDING": None,
            "COMMA": None,
            "HOLY": None,
            "ATE": Derived.VERB_FORM,
            "EATING": Derived.VERB_FORM,
            "TEXTED": Derived.VERB_FORM,
            "MICE": Derived.PLURAL,
            "TALLER": Derived.COMPARATIVE,
            "TALLEST": Derived.SUPERLATIVE,
            "ICILY": Derived.ADVERB,
        }
        others = "FIND BUILD BUILDINGS COMMON EAT TEXT TEXTING MOUSE TALL ICY".split()
        lexicon = tiny_lexicon(
            dict.fromkeys([*expected, *others], 20),
            senses=[
                *(sense(verb, "verb") for verb in ("found", "build", "eat")),
                *(sense(noun) for noun in ("building", "eating", "comma")),
                *(sense(adjective, "adj") for adjective in ("holy", "tall")),
            ],
            edited=["FOUND FIND verb", "ATE EAT verb", "EATING EAT verb", "MICE MOUSE noun"],
            generated=["BUILDING BUILD verb", "COMMA COMMON noun"]
            + ["TALLER TALL adj", "TALLEST TALL adj"],
        )
        self.assertEqual({word: derived(word, lexicon) for word in expected}, expected)


class Bees(unittest.TestCase):
    def test_british_spellings(self) -> None:
        listings = [
            Listing("COLOR", 10, "american", "words", True),
            Listing("COLOUR", 10, "british", "words", True),
        ]
        bee = Bee(tiny_lexicon({"COLOUR": 80, "FOUR": 10, "FOR": 10}, listings=listings), {}, set())
        self.assertEqual([w for w in ("COLOR", "COLOUR", "FOUR") if bee.is_british(w)], ["COLOUR"])

    def test_a_rarer_word_needs_a_second_source(self) -> None:
        levels = {"RATED": 60, "BARE": 60, "BANKED": 80, "RARE": 70, "RAREFIED": 70}
        bee = Bee(tiny_lexicon(levels), {"RATED": 50, "RARE": 90, "RAREFIED": 90}, {"BANKED"})
        self.assertEqual([w for w in levels if bee.lists(w)], ["RATED", "BANKED", "RAREFIED"])
