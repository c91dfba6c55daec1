"""Fetches the fonts that fonts.tsv lists, and renders their glyphs."""

import csv
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels: TypeAlias = NDArray[np.float32]

CAPITAL_HEIGHT = 30
# A style that is named twice is drawn twice as often.
STYLES = ["400-normal"] * 5 + ["700-normal"] * 3 + ["300-normal", "900-normal", "400-italic"]
# Arial, Times, Courier, Calibri, Verdana and Comic Sans set most puzzles. These look like them.
COMMON = {"arimo", "tinos", "cousine", "carlito", "dejavu-sans", "dejavu-mono", "comic-relief"}


@dataclass(frozen=True)
class Glyph:
    """Ink from 0 to 1. `left` and `top` are measured from the pen's place on the baseline."""

    ink: Pixels
    left: int
    top: int
    advance: float


class Face:
    """One font file, at the size that makes its capitals CAPITAL_HEIGHT high."""

    def __init__(self, path: Path) -> None:
        _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("H")
        self.font = ImageFont.truetype(path, 100 * CAPITAL_HEIGHT / (bottom - top))
        self.glyphs: dict[str, Glyph] = {}

    def glyph(self, character: str) -> Glyph:
        if character not in self.glyphs:
            page = Image.new("L", (128, 128))
            ImageDraw.Draw(page).text((32, 80), character, 255, self.font, anchor="ls")
            box = page.getbbox() or (32, 79, 33, 80)
            ink = np.asarray(page.crop(box), np.float32) / 255
            advance = self.font.getlength(character)
            self.glyphs[character] = Glyph(ink, box[0] - 32, box[1] - 80, advance)
        return self.glyphs[character]


def load_faces(folder: Path, use: str) -> list[Face]:
    """The faces to "train" or to "check" on, each repeated as often as it should be drawn."""
    with Path(__file__).with_name("fonts.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    installed = folder / "node_modules" / "@fontsource"
    if not all((installed / row["family"]).exists() for row in rows):
        packages = [f"@fontsource/{row['family']}@{row['version']}" for row in rows]
        install = ["npm", "install", "--ignore-scripts", "--prefix", str(folder)]
        subprocess.run(install + packages, check=True)
    faces: list[Face] = []
    for family in (row["family"] for row in rows if row["use"] == use):
        for style in dict.fromkeys(STYLES):
            path = installed / family / "files" / f"{family}-latin-{style}.woff2"
            if path.exists():
                faces += [Face(path)] * STYLES.count(style) * (3 if family in COMMON else 1)
    return faces
