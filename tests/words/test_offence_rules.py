"""What counts as offensive, and what must not."""

import unittest

from tiny_lexicon import sense, tiny_lexicon

from words import fill, own_lists, word_search
from words.offence import Censor

# BLEEP and its kin stand in for rude words, so that these tests do not lean on our own lists.
LEXICON = tiny_lexicon(
    dict.fromkeys(
        "BLEEP BLEEPED BLEEPER BLEEPS WELFARE OFF YOU SHOO SHOOING ZORK DUCK LAME".split(), 35
    ),
    [sense("zork", label="slur"), sense("duck", label="slur"), sense("duck")],
    edited=["BLEEPED BLEEP verb", "SHOOING SHOO verb"],
)
CENSOR = Censor(["bleep", "welfare", "shoo off"], LEXICON)


def survivors(*entries: str) -> set[str]:
    return set(entries) & set(
        fill.inoffensive_readings(LEXICON, dict.fromkeys(entries, 80), CENSOR)
    )


class Words(unittest.TestCase):
    def test_inflections_follow_their_base(self) -> None:
        for word in ("BLEEP", "BLEEPED", "BLEEPS"):
            self.assertTrue(CENSOR.is_offensive_word(word), word)
        self.assertFalse(CENSOR.is_offensive_word("BLEEPER"))

    def test_the_allow_list_overrules_a_published_list(self) -> None:
        self.assertFalse(CENSOR.is_offensive_word("WELFARE"))

    def test_a_wordnet_label_counts_only_if_every_sense_has_it(self) -> None:
        self.assertTrue(CENSOR.is_offensive_word("ZORK"))
        self.assertFalse(CENSOR.is_offensive_word("DUCK"))

    def test_no_word_is_both_allowed_and_denied(self) -> None:
        denied = own_lists.read("offensive-words") | own_lists.read("offensive-phrases")
        self.assertEqual(denied & own_lists.read("harmless"), set())


class Phrases(unittest.TestCase):
    def test_a_word_counts_between_word_breaks_only(self) -> None:
        self.assertEqual(survivors("BLEEPYOU", "LAMEBLEEPER"), {"LAMEBLEEPER"})

    def test_a_listed_phrase_counts_inflected_and_inside_a_longer_one(self) -> None:
        self.assertEqual(survivors("SHOOINGOFF", "SHOOOFFYOU", "SHOOYOU"), {"SHOOYOU"})

    def test_a_fragment_counts_anywhere(self) -> None:
        self.assertEqual(survivors("XQPORNZ", "XQCORNZ"), {"XQCORNZ"})


class WordSearch(unittest.TestCase):
    def test_a_word_that_holds_a_shorter_one_is_left_out(self) -> None:
        words = {"BLEEP", "BLEEPING", "UNBLEEP", "ZORK"}
        self.assertEqual(word_search.without_covered(words), {"BLEEP", "ZORK"})

    def test_a_foreign_word_must_be_both_published_and_chosen(self) -> None:
        words = word_search.derive(LEXICON, CENSOR, ["mierda", "martillo"])
        self.assertIn("MIERDA", words)
        self.assertNotIn("MARTILLO", words)
        self.assertNotIn("KURWA", words)
