"""What the command line writes passes other people's readers: puzpy and ipuz.

GRIDWRIGHT_BIN is the path of the command line.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

import ipuz
import puz

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("GRIDWRIGHT_BIN", str(ROOT / "target/debug/gridwright"))
INPUTS = ROOT / "benches/inputs"
EFFORT = ("--seed", "1", "--steps", "30")
DECORATED = """Title: Tom & <Jerry>
Author: Zoë
Special: circle
Rebus: 1=BEE


a1
CD


A1. {clue} ~ ABEE
A3. Disc ~ CD

D1. Current ~ AC
D2. Stung ~ BEED
"""


def enumerated(placed: dict[str, Any]) -> str:
    lengths = ",".join(str(len(part)) for part in placed["word"].split())
    return f"{placed['clue']} ({lengths})" if placed["clue"] else ""


class Written(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, *arguments: str | Path, text: str = "") -> tuple[Path, Any]:
        """The file, and the command's JSON report if it has one."""
        path = self.folder / name
        ending = [path] if arguments[0] == "convert" else ["--json", "-o", path]
        command = [BINARY, *map(str, (*arguments, *ending))]
        done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 0, done.stderr)
        return path, json.loads(done.stdout or "null")


class Puz(Written):
    """puzpy verifies every checksum as it reads."""

    def test_each_clue_of_a_built_crossword_is_at_its_word(self) -> None:
        for name in ("planets", "spanish"):
            path, report = self.write("a.puz", "build", INPUTS / f"lists/{name}.txt", *EFFORT)
            puzzle = puz.read(str(path))
            self.assertEqual(puzzle.solution, "".join(report["grid"]).replace("#", "."))
            numbering = puzzle.clue_numbering()
            theirs = {
                (direction, *divmod(clue["cell"], puzzle.width)): clue["clue"]
                for direction, clues in (("E", numbering.across), ("S", numbering.down))
                for clue in clues
            }
            ours = {(w["direction"], w["row"], w["col"]): enumerated(w) for w in report["placed"]}
            self.assertEqual(theirs, ours)

    def test_a_filled_grid(self) -> None:
        path, report = self.write(
            "a.puz", "fill", "-", "--polish", "0", text="#...\n....\n....\n...#"
        )
        puzzle = puz.read(str(path))
        self.assertEqual(puzzle.solution, "".join(report["grid"]).replace("#", "."))
        self.assertEqual(len(puzzle.clues), 8)

    def test_a_grid_with_an_empty_cell(self) -> None:
        path, _ = self.write("a.puz", "convert", "-", text="AT#\nN.W")
        puzzle = puz.read(str(path))
        self.assertEqual((puzzle.solution, puzzle.solution_state), ("AT.N-W", 0))

    def test_rebus_circle_and_text_in_both_versions(self) -> None:
        for clue, version in (("«Café»", b"1.3"), ("α and кот", b"2.0")):
            path, _ = self.write("a.puz", "convert", "-", text=DECORATED.format(clue=clue))
            puzzle = puz.read(str(path))
            self.assertEqual((puzzle.version, puzzle.clues[0]), (version, clue))
            self.assertEqual((puzzle.title, puzzle.author), ("Tom & <Jerry>", "Zoë"))
            self.assertEqual(puzzle.rebus().get_rebus_solution(1), "BEE")
            self.assertEqual(puzzle.markup().get_markup_squares(), [0])

    def test_the_reader_notices_damage(self) -> None:
        path, _ = self.write("a.puz", "convert", "-", text=DECORATED.format(clue="Honey"))
        with self.assertRaises(puz.PuzzleFormatError):
            puz.load(path.read_bytes().replace(b"Honey", b"Money"))


class Ipuz(Written):
    """ipuz.read raises if a file breaks the specification."""

    def test_a_built_crossword(self) -> None:
        text = "polar bear\tArctic hunter\nX-ray\tScan\nseal\tIt barks"
        path, report = self.write("a.ipuz", "build", "-", *EFFORT, text=text)
        puzzle = ipuz.read(path.read_text(encoding="utf-8"))
        rows = ["".join(cell or "#" for cell in row) for row in puzzle["solution"]]
        self.assertEqual(rows, report["grid"])
        clues = [clue for clues in puzzle["clues"].values() for clue in clues]
        self.assertEqual({clue["enumeration"] for clue in clues}, {"5,4", "1-3", "4"})

    def test_rebus_circle_and_markup(self) -> None:
        path, _ = self.write("a.ipuz", "convert", "-", text=DECORATED.format(clue="α"))
        puzzle = ipuz.read(path.read_text(encoding="utf-8"))
        self.assertEqual(puzzle["title"], "Tom &amp; &lt;Jerry&gt;")
        self.assertEqual(puzzle["solution"], [["A", "BEE"], ["C", "D"]])
        self.assertEqual(puzzle["puzzle"][0][0]["style"], {"shapebg": "circle"})

    def test_an_unfilled_grid(self) -> None:
        path, _ = self.write("a.ipuz", "convert", "-", text="A.#\n...")
        self.assertEqual(ipuz.read(path.read_text(encoding="utf-8"))["puzzle"][0], [1, 2, "#"])

    def test_a_word_search(self) -> None:
        path, _ = self.write("a.ipuz", "hide", INPUTS / "lists/planets.txt", *EFFORT)
        puzzle = ipuz.read(path.read_text(encoding="utf-8"))
        self.assertEqual(len(puzzle["solution"]), 10)
        for word, place in puzzle["solution"].items():
            letters = (puzzle["puzzle"][y - 1][x - 1] for x, y in place["cells"])
            self.assertEqual("".join(letters), word.upper())
