"""The published lists of offensive words: cuss and naughty-words."""

import json
import re

from words.sources.packages import Files

CUSS_ROW = re.compile(r"^  '?([^':]+)'?: (\d)", re.MULTILINE)
# cuss rates a word 0 (unlikely to be profane), 1 (maybe) or 2 (likely).
LIKELY_PROFANE = "2"


def read_cuss(files: Files) -> set[str]:
    rows = CUSS_ROW.findall(files["package/index.js"].decode())
    return {text for text, rating in rows if rating == LIKELY_PROFANE}


def read_naughty_words(files: Files, language: str) -> set[str]:
    return set(json.loads(files[f"package/{language}.json"]))
