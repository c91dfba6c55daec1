"""What enters the Target dictionary, at what level, and with which flags."""

import unittest

from tiny_lexicon import sense, tiny_lexicon

from words import dictionary
from words.lexicon import Lexicon
from words.offence import Censor
from words.s_endings import is_s_form
from words.sources.scowl import Listing


def derive(lexicon: Lexicon, **ratings: int) -> dict[str, str]:
    return dictionary.derive(lexicon, ratings, Censor([], lexicon))


class Dictionary(unittest.TestCase):
    def test_only_ordinary_words_of_three_to_nine_letters_enter(self) -> None:
        others = [
            Listing("PARIS", 50, "english", "upper", False),
            Listing("ETC", 40, "english", "abbreviations", True),
            Listing("VIII", 35, "special", "roman-numerals", True),
        ]
        lexicon = tiny_lexicon({"AT": 10, "CAT": 10, "HURRICANES": 35}, listings=others)
        self.assertEqual(derive(lexicon), {"CAT": "10"})

    def test_spellings(self) -> None:
        listings = [
            Listing(word, 10, spelling, "words", True)
            for word, spelling in (
                ("COLOR", "american"),
                ("COLOR", "australian_variant_2"),
                ("COLOUR", "british"),
                ("REALIZE", "american"),
                ("REALIZE", "british_z"),
                ("ROPEY", "british_variant_2"),
            )
        ]
        self.assertEqual(
            derive(tiny_lexicon({}, listings=listings)),
            {"COLOR": "10a", "COLOUR": "10", "REALIZE": "10", "ROPEY": "55"},
        )

    def test_a_pair_that_is_two_words_is_no_american_spelling(self) -> None:
        pairs = (("PENNE", "PENNAE"), ("VETER", "VETRE"), ("FIBER", "FIBRE"))
        listings = [
            Listing(word, 70, spelling, "words", True)
            for pair in pairs
            for word, spelling in zip(pair, ("american", "british"), strict=True)
        ]
        fields = derive(tiny_lexicon({}, [sense("penne")], listings=listings))
        self.assertEqual([fields[american] for american, _ in pairs], ["70", "80", "70a"])

    def test_the_first_word_of_a_phrase_is_obscure_unless_it_is_a_name(self) -> None:
        phrases = [sense("habeas corpus"), sense("guelph lily"), sense("Guelph")]
        self.assertEqual(derive(tiny_lexicon({}, phrases)), {"HABEAS": "80"})

    def test_an_obscure_word_needs_both_other_sources_to_be_promoted(self) -> None:
        levels = {"SASHIMI": 80, "KITTUL": 80, "VAUNTY": 80}
        lexicon = tiny_lexicon(levels, [sense("sashimi"), sense("kittul")])
        self.assertEqual(
            derive(lexicon, SASHIMI=50, VAUNTY=80),
            {"SASHIMI": "70", "KITTUL": "80", "VAUNTY": "80"},
        )


class SEndings(unittest.TestCase):
    LEXICON = tiny_lexicon(
        dict.fromkeys(("WOLF", "CARES", "ALWAY", "PHYSIC", "PICNIC", "BASI", "SKI", "WEBLOG"), 35),
        [sense("always", "adv"), sense("physics"), sense("basis")],
        edited=["WOLVES WOLF noun", "PHYSICS PHYSIC verb", "SKIS SKI noun", "MICE MOUSE noun"],
        generated=["BASIS BASI noun", "ALWAYS ALWAY noun", "PICNICS PICNIC noun"],
    )

    def test_plurals_and_verb_forms_are_dropped(self) -> None:
        for word in ("WOLVES", "SKIS", "PICNICS", "WEBLOGS", "TROUSERS"):
            self.assertTrue(is_s_form(word, self.LEXICON), word)

    def test_words_that_only_look_inflected_are_kept(self) -> None:
        for word in ("CARESS", "ALWAYS", "PHYSICS", "BASIS", "FAMOUS", "MICE"):
            self.assertFalse(is_s_form(word, self.LEXICON), word)
