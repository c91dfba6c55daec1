"""Prints the best layout that genxword finds in a second of processor time."""

import importlib
import json
import random
import sys
import time
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

job = json.load(sys.stdin)
random.seed(job["seed"])
# Its search shares a module with its drawing code, which is not installed.
sys.modules.update({name: MagicMock() for name in ("gi", "gi.repository", "cairo")})
calculate = importlib.import_module("genxword.calculate")

# Longest first, as its own front end sorts them.
words = [[word, ""] for word in sorted(job["words"], key=len, reverse=True)]
crossword = calculate.Crossword(job["side"], job["side"], "#", words)
with patch.object(calculate, "time", SimpleNamespace(time=time.process_time)):
    crossword.compute_crossword(1)
json.dump(["".join(row) for row in crossword.best_grid], sys.stdout)
