"""Word breaks, scores and bases of the fill list."""

import unittest

from tiny_lexicon import sense, tiny_lexicon

from words import bases
from words.scoring import FLOOR, Scorer
from words.word_breaks import Splitter


class WordBreaks(unittest.TestCase):
    SPLITTER = Splitter({"CAR": 10, "PET": 20, "CARPET": 35, "RED": 10})

    def test_one_word_beats_two_commoner_ones(self) -> None:
        self.assertEqual(self.SPLITTER.split("REDCARPET"), ["RED", "CARPET"])

    def test_unknown_letters_stand_alone(self) -> None:
        self.assertEqual(self.SPLITTER.split("QXCAR"), ["Q", "X", "CAR"])


class Scores(unittest.TestCase):
    LEXICON = tiny_lexicon(
        {"ICE": 10, "CREAM": 20, "VAST": 20, "VASTS": 35, "CREAMS": 35, "SLOOP": 50, "VAUNTY": 80},
        [sense("ice cream"), sense("cream"), sense("vast", "adj")],
    )

    def score(self, phrase: str, rating: int) -> int:
        words = phrase.split()
        return Scorer(self.LEXICON, {"".join(words): rating}, {"VASTCREAM"}, []).score(words)

    def test_a_commoner_word_scores_higher(self) -> None:
        self.assertGreater(self.score("CREAM", 50), self.score("SLOOP", 50))
        self.assertGreaterEqual(self.score("SLOOP", 50), FLOOR)

    def test_a_top_rating_alone_does_not_reach_the_floor(self) -> None:
        for phrase in ("VAUNTY", "Q X Z", "VAUNTY CREAM", "OF ICE CREAM", "ICE CREAM A"):
            self.assertLess(self.score(phrase, 90), FLOOR, phrase)

    def test_a_common_word_that_the_list_advises_against_falls_below_the_floor(self) -> None:
        self.assertLess(self.score("CREAM", 20), FLOOR)

    def test_a_strained_plural_falls_below_the_floor(self) -> None:
        self.assertLess(self.score("VASTS", 50), FLOOR)
        self.assertGreaterEqual(self.score("CREAMS", 50), FLOOR)

    def test_a_phrase_needs_a_source_for_its_exact_form(self) -> None:
        self.assertGreaterEqual(self.score("ICE CREAM", 45), FLOOR)
        self.assertGreaterEqual(self.score("VAST CREAM", 45), FLOOR)
        self.assertLess(self.score("ICE CREAMS", 90), FLOOR)
        self.assertLess(self.score("VAST ICE", 90), FLOOR)


class Bases(unittest.TestCase):
    WORDS = "EAT ATE EATING EATINGS BUILD BUILDING BUILDINGS FIND FOUND COMMON COMMA OUT".split()
    LEXICON = tiny_lexicon(
        dict.fromkeys(WORDS, 10),
        [
            *(sense(verb, "verb", uses=100) for verb in ("eat", "build", "find", "found")),
            sense("eating", uses=5),
            sense("building", uses=50),
            sense("comma"),
        ],
        edited=["ATE EAT verb", "EATING EAT verb", "BUILDING BUILD verb", "FOUND FIND verb"],
        generated=["COMMA COMMON noun"],
    )

    def test_forms_lead_to_one_base_unless_they_stand_alone(self) -> None:
        readings = {word: [word] for word in self.WORDS}
        readings |= {"EATOUT": ["EAT", "OUT"], "ATEOUT": ["ATE", "OUT"]}
        self.assertEqual(
            bases.derive(readings, self.LEXICON),
            {
                "ATE": "EAT",
                "EATING": "EAT",
                "EATINGS": "EAT",
                "BUILDINGS": "BUILDING",
                "ATEOUT": "EATOUT",
            },
        )
