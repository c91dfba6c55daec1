"""Front coding, spelling, and the check on a package."""

import tempfile
import unittest
from pathlib import Path

from words.front_coding import decode, encode, encode_base
from words.letters import as_entry, as_word
from words.sources import packages


class FrontCoding(unittest.TestCase):
    def test_lines_are_sorted_and_share_their_prefixes(self) -> None:
        text = encode(["A list"], {"CATS": "10s", "DOG": "20", "CAT": "10"})
        self.assertEqual(text, "# A list\n0CAT;10\n3S;10s\n0DOG;20\n")

    def test_a_count_of_eleven_is_not_taken_for_the_separator(self) -> None:
        fields = {"GRANDFATHER": "60", "GRANDFATHERS": "56;1"}
        text = encode([], fields)
        self.assertIn("\n;S;56;1\n", text)
        self.assertEqual(decode(text), fields)

    def test_a_base_is_letters_to_drop_then_letters_to_add(self) -> None:
        self.assertEqual(encode_base("EATS", "EAT"), "1")
        self.assertEqual(encode_base("ATE", "EAT"), "3EAT")
        self.assertEqual(encode_base("CRIES", "CRY"), "3Y")

    def test_a_base_that_needs_two_digits_is_refused(self) -> None:
        with self.assertRaises(ValueError):
            encode_base("WENTTOTOWN", "GOTOTOWN")


class Letters(unittest.TestCase):
    def test_a_word_loses_its_accents_but_may_not_have_punctuation(self) -> None:
        self.assertEqual(as_word("roué"), "ROUE")
        for text in ("cat's", "x-ray", "ice cream", "b4", ""):
            self.assertIsNone(as_word(text), text)

    def test_an_entry_loses_its_punctuation_but_may_not_have_digits(self) -> None:
        self.assertEqual(as_entry("jack-o'-lantern"), "JACKOLANTERN")
        self.assertIsNone(as_entry("catch 22"))


class Packages(unittest.TestCase):
    def test_a_package_with_the_wrong_checksum_is_refused(self) -> None:
        with tempfile.TemporaryDirectory() as cache:
            (Path(cache) / packages.CUSS.file_name).write_bytes(b"something else")
            with self.assertRaisesRegex(packages.PackageError, "SHA-256"):
                packages.load(packages.CUSS, Path(cache))
