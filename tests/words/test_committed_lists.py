"""The files under static/ have the formats of docs/words.md."""

import gzip
import json
import re
import unicodedata
import unittest
from collections import Counter
from pathlib import Path

from words.front_coding import decode, decode_base

HERE = Path(__file__).parent
STATIC = HERE.parents[1] / "static"
DICTIONARY_TEXT = (STATIC / "words/dictionary.txt").read_text(encoding="ascii")
FILL_TEXT = (STATIC / "words/fill.txt").read_text(encoding="ascii")
DICTIONARY = decode(DICTIONARY_TEXT)
FILL = decode(FILL_TEXT)


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def listed(name: str) -> dict[str, str]:
    return decode((STATIC / f"words/{name}.txt").read_text(encoding="ascii"))


def malformed(fields: dict[str, str], pattern: str) -> list[str]:
    line = re.compile(pattern)
    return [word for word, field in fields.items() if not line.fullmatch(f"{word};{field}")]


class Dictionary(unittest.TestCase):
    def test_format_and_size(self) -> None:
        self.assertEqual(malformed(DICTIONARY, r"[A-Z]{3,9};[1-8][05]s?a?x?[pvlct]?[bk]?"), [])
        self.assertEqual(list(DICTIONARY), sorted(DICTIONARY))
        self.assertLess(len(gzip.compress(DICTIONARY_TEXT.encode(), 6)), 550_000)

    def test_flags(self) -> None:
        for flags, words in (
            ("", "CHAOS NEWS CARESS ALIAS LENS THUS ALWAYS HERS PHYSICS MICE COLOUR ROUE INKJET"),
            ("", "WELFARE TINKER COCKTAIL ASSESS SCATTER SNATCH ESCORT SPICED"),
            ("s", "CATS RUNS BOXES CRIES WOLVES"),
            ("", "PENNE GLEBE COSTUMIER CARDIE STELE FOSSE BORAGE PRIZED GLUTEUS NAUGHT"),
            ("a", "COLOR CENTER TRAVELED ANALYZE DEFENSE GRAY PLOW MOM ESTRUS CATALOG SKILLFUL"),
            ("x", "SHIT WANKER"),
        ):
            for word in words.split():
                self.assertEqual(re.sub("[^sax]", "", DICTIONARY[word]), flags, word)
        self.assertNotIn("COSTUMIRE", DICTIONARY)


class Fill(unittest.TestCase):
    BASES = {e: decode_base(e, f.partition(";")[2]) for e, f in FILL.items() if ";" in f}

    def test_format_and_size(self) -> None:
        self.assertEqual(malformed(FILL, r"[A-Z]{2,25};[3-9]\d[ab]?(;\d[A-Z]*)?"), [])
        self.assertEqual(list(FILL), sorted(FILL))
        self.assertLess(len(gzip.compress(FILL_TEXT.encode(), 6)), 1_800_000)

    def test_a_phrase_that_only_splits_into_words_is_under_the_floor(self) -> None:
        entries = ("EELTANK", "LEGVEIN", "MEMORYADD", "IVOTENO", "ATEASE", "ICECREAM")
        kept = [entry for entry in entries if int(FILL.get(entry, "00")[:2]) >= 50]
        self.assertEqual(kept, ["ATEASE", "ICECREAM"])

    def test_spellings_are_marked_by_region(self) -> None:
        self.assertEqual([FILL[word][2:3] for word in ("COLOUR", "COLOR", "PENNE")], ["b", "a", ""])

    def test_there_are_enough_good_entries_of_each_short_length(self) -> None:
        lengths = Counter(len(entry) for entry, field in FILL.items() if int(field[:2]) >= 50)
        self.assertGreater(lengths.total(), 80_000)
        for length, fewest in ((3, 650), (4, 2400), (5, 4400)):
            self.assertGreater(lengths[length], fewest)

    def test_bases(self) -> None:
        self.assertEqual({self.BASES[form] for form in ("EATS", "ATE", "EATING")}, {"EAT"})
        self.assertEqual(self.BASES.keys() & {"NEWS", "BUILDING", "SEED", "OWNER"}, set())
        self.assertEqual(self.BASES.keys() & self.BASES.values(), set())

    def test_offensive_entries_are_absent_and_harmless_ones_present(self) -> None:
        flagged = {word for word, field in DICTIONARY.items() if "x" in field}
        self.assertEqual(flagged & FILL.keys(), set())
        self.assertEqual({"UPSHITCREEK", "PORCHMONKEY", "GOTLAID", "BADASS"} & FILL.keys(), set())
        self.assertLessEqual({"WELFARE", "TINKER", "COCKTAIL", "THERAPIST"}, FILL.keys())


class OtherFiles(unittest.TestCase):
    def test_long_words(self) -> None:
        words = listed("long-words")
        self.assertEqual(malformed(words, r"[A-Z]{10,21};[1-7][05]s?a?x?[pvlct]?[bk]?"), [])
        self.assertEqual([words[word][2:] for word in ("CONVERSATION", "CONVERSATIONS")], ["", "s"])

    def test_rulings_cover_the_s_forms_and_no_answer(self) -> None:
        rulings = listed("rulings")
        self.assertEqual(malformed(rulings, r"[A-Z]{3,9};([nb]|[pv](\d[A-Z]*)?)"), [])
        s_forms = {word for word, field in DICTIONARY.items() if "s" in field}
        self.assertEqual(rulings.keys() & DICTIONARY.keys(), s_forms)
        self.assertEqual([rulings[word] for word in ("CAIRO", "CATS", "WOLVES")], ["n", "p", "p3F"])

    def test_inflections(self) -> None:
        forms = listed("inflections")
        self.assertEqual(malformed(forms, r"[A-Z]{3,21};[pvdngct](\d[A-Z]*)?"), [])
        self.assertEqual(
            [forms[word] for word in ("ATE", "EATEN", "MICE")], ["d3EAT", "n2", "p3OUSE"]
        )
        self.assertEqual(forms.keys() & {"NEWS", "COULD", "CHAOS"}, set())

    def test_word_search_list(self) -> None:
        words = [word for (word,) in rows(STATIC / "words/offensive.txt")]
        self.assertIn("SHIT", words)
        for word in words:
            self.assertRegex(word, r"^\w{3,}$")
            self.assertEqual(word, unicodedata.normalize("NFC", word.upper()))
            self.assertEqual([other for other in words if other in word], [word])

    def test_every_notice_is_in_the_index(self) -> None:
        folder = STATIC / "licences"
        index = json.loads((folder / "sources.json").read_text(encoding="utf-8"))
        self.assertEqual({row["file"] for row in index}, {p.name for p in folder.glob("*.txt")})
        self.assertIn("J Ross Beresford", (folder / "scowl.txt").read_text(encoding="utf-8"))
