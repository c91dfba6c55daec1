"""Prints the fullest grid that word-search-generator makes in a second of processor time."""

import importlib
import json
import random
import sys
import time

job = json.load(sys.stdin)
random.seed(job["seed"])
generator = importlib.import_module("word_search_generator")

words = ",".join(job["words"])
best: list[str] = []
most = -1
deadline = time.process_time() + 1
while time.process_time() < deadline and most < len(job["words"]):
    search = generator.WordSearch(words, "N,NE,E,SE,S,SW,W,NW", job["side"], validators=None)
    if len(search.placed_words) > most:
        most, best = len(search.placed_words), ["".join(row) for row in search.puzzle]
json.dump(best, sys.stdout)
