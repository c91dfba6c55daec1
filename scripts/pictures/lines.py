"""Draws short lines of print. Their letters are random, so the model favours no language."""

import math
from random import Random
from statistics import median
from string import ascii_uppercase

import cv2
import numpy as np

from pictures.fonts import CAPITAL_HEIGHT, Face, Glyph, Pixels
from pictures.letters import ACCENTED
from pictures.wear import misprint, normalise, photograph, stamp, stroke, warp

HEIGHT, WIDTH = 24, 112
MOST_SIGNS = 14
# In the order of SIGNS in src/engines/picture/list/signs.rs. Sign 0 is the blank between signs,
# "#" is any digit, "•" is any bullet or tick box, and ":" is also "!" and "?".
SIGNS = "_ " + ascii_uppercase + ACCENTED + "-'.,:#•"
SIGN_OF = dict.fromkeys("0123456789", "#") | {"!": ":", "?": ":", "’": "'", "*": "•"}
SIGN_OF |= dict.fromkeys("○□", "•") | dict.fromkeys("()", ",")
LETTERS = ascii_uppercase * 2 + "AAAEEEIIIOOLLNNRRSSTTCDHMU"
WITHOUT_TAILS = "AACEEIMMNNOORRSSTUVWWXZL"
BASELINE = 76


def draw_line(random: Random, face: Face) -> tuple[Pixels, list[int]]:
    """A normalised strip, and its signs padded with zeros."""
    text = _make_up_text(random)
    glyphs = [_tick_box(random, sign) if sign in "○□" else face.glyph(sign) for sign in text]
    top = min(glyph.top for glyph in glyphs[:8])
    bottom = max(glyph.top + glyph.ink.shape[0] for glyph in glyphs[:8])
    # The scale is chosen as in src/engines/picture/list/strip.rs, give or take.
    letter = median(glyph.ink.shape[0] for glyph in glyphs[:8])
    down = max(18 / 16.5, (bottom - top) / 16.5, letter / 13.5) * math.exp(random.gauss(0, 0.09))
    across = down * math.exp(random.gauss(0, 0.15))
    page = np.zeros((128, round(WIDTH * across)), np.float32)

    tracking = random.choice([random.uniform(-1.8, 1), 0, 0, random.uniform(0, 11)])
    x, signs = random.uniform(2, 9) * across, ""
    for character, glyph in zip(text, glyphs, strict=True):
        if x + glyph.advance > page.shape[1] - 2 * across or len(signs) == MOST_SIGNS:
            break
        stamp(page, glyph.ink, x + glyph.left, BASELINE + glyph.top)
        x += glyph.advance + tracking + random.gauss(0, 0.5)
        x += random.uniform(2, 14) + max(tracking, 0) if character == " " else 0
        x += random.uniform(2, 16) if character in "○□" else 0
        signs += SIGN_OF.get(character, character.upper())
    _draw_surroundings(random, page, face, text)
    page = misprint(random, page)

    slope, slant = random.gauss(0, 0.012), random.gauss(0, 0.09)
    axes = np.array([[across, slant * down], [slope * across, down]], np.float32)
    middle = BASELINE + (top + bottom) / 2 + random.gauss(0, 1.0) * down
    centre = np.array([page.shape[1] / 2, middle], np.float32)
    strip = normalise(photograph(random, warp(random, page, centre, axes, (WIDTH, HEIGHT))))
    return strip, [SIGNS.index(sign) for sign in signs.strip().ljust(MOST_SIGNS, "_")]


def _make_up_text(random: Random) -> str:
    case = random.choice([str.upper, str.upper, str.lower, str.capitalize])
    letters = random.choice([LETTERS] * 3 + [WITHOUT_TAILS])
    words = []
    for _ in range(random.choice([1, 2, 3, 3])):
        word = ""
        for _ in range(random.randint(2, 12)):
            kind = random.random()
            if word and kind < 0.04:
                word += word[-1]
            elif kind > 0.95:
                word += random.choice(ACCENTED + "ÁÉÍÓÑÄÖÜ")
            else:
                word += random.choice("-'’" if word and kind < 0.055 else letters)
        if random.random() < 0.04:
            word = random.choice(["{}", "({})"]).format(random.randint(2, 2999))
        words.append(case(word) + (random.choice(",,..:!?") if random.random() < 0.12 else ""))
    mark = random.choice(["○", "○ ", "□", "□ ", "• ", "* ", "- ", f"{random.randint(1, 30)}. "])
    return (mark if random.random() < 0.14 else "") + " ".join(words)


def _tick_box(random: Random, shape: str) -> Glyph:
    side, thickness = random.randint(22, 42), random.choice([1, 1, 2, 3, -1])
    ink = np.zeros((side, side), np.float32)
    if shape == "○":
        cv2.circle(ink, (side // 2, side // 2), side // 2 - 2, 1, thickness)
    else:
        cv2.rectangle(ink, (1, 1), (side - 2, side - 2), 1, thickness)
    return Glyph(ink, 0, -(CAPITAL_HEIGHT + side) // 2, side)


def _draw_surroundings(random: Random, page: Pixels, face: Face, text: str) -> None:
    """The lines above and below, an underline, or a solver's stroke."""
    width = page.shape[1]
    leading = random.uniform(39, 60)
    for row in (-1, 1):
        x = random.uniform(0, 20) if random.random() < 0.5 else width
        while x < width:
            glyph = face.glyph(random.choice(text.strip("○□")))
            stamp(page, glyph.ink, x + glyph.left, BASELINE + row * leading + glyph.top)
            x += glyph.advance
    if random.random() < 0.12:
        y = BASELINE + random.choice([random.uniform(3, 12), random.uniform(-22, -6)])
        ends = (0, y + random.gauss(0, 2), width, y + random.gauss(0, 2))
        stroke(page, ends, random.randint(1, 2), random.uniform(0.3, 1))
