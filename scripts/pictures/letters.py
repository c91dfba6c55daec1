"""Draws cells of word searches, and things that could be taken for them."""

import math
from random import Random
from string import ascii_lowercase, ascii_uppercase

import cv2
import numpy as np

from pictures.fonts import CAPITAL_HEIGHT, Face, Pixels
from pictures.wear import misprint, noise, normalise, photograph, stamp, stroke, warp

SIDE = 24
ACCENTED = "ÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÕÖØÙÚÛÜ"
# In the order of CLASSES in src/engines/picture/letters.rs. The class after them is "no letter".
CLASSES = ascii_uppercase + ascii_lowercase + ACCENTED + ACCENTED.lower()

PAGE = 96
MIDDLE = PAGE / 2
# These still look like letters when they are turned.
SAME_UPSIDE_DOWN = "HIMNOSWXZbdlmnopqsuwxz"
SAME_SIDEWAYS = "CHNOUXZcnouxz"


def draw_cell(random: Random, face: Face) -> tuple[Pixels, list[int]]:
    """A normalised cut, and its class."""
    is_lower = random.random() < 0.3
    alphabet = ascii_lowercase if is_lower else ascii_uppercase
    accented = (ACCENTED + "ÑÑÄÖÜÉ").lower() if is_lower else ACCENTED + "ÑÑÄÖÜÉ"
    letter = random.choice(accented if random.random() < 0.11 else alphabet)
    # The median letter of a lower-case grid may be a short one or a tall one.
    typical = face.glyph(random.choice("aaenh") if is_lower else "H").ink.shape[0]
    page = np.zeros((PAGE, PAGE), np.float32)
    label, turns, kind = len(CLASSES), 0, random.random()
    if kind < 0.77:
        label = CLASSES.index(letter)
        _draw_grid(random, page, face, letter, alphabet)
    elif kind < 0.87:
        turns = random.randint(1, 3)
        alike = SAME_UPSIDE_DOWN if turns == 2 else SAME_SIDEWAYS
        letter = random.choice([other for other in alphabet if other not in alike])
        _draw_grid(random, page, face, letter, alphabet)
    elif kind < 0.89:
        _draw_grid(random, page, face, random.choice("23456789?*#&%+=-.,:•"), alphabet)
    elif kind < 0.94:
        _draw_text(random, page, face, alphabet)
    elif kind < 0.97:
        _draw_grid(random, page, face, " ", alphabet)
    else:
        _draw_clutter(random, page)
    page = misprint(random, page)
    if random.random() < 0.12:
        _draw_pen_line(random, page)

    angle = turns * math.pi / 2 + random.gauss(0, 0.055)
    turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    stretch = np.array([[math.exp(random.gauss(0, 0.13)), random.gauss(0, 0.07)], [0, 1]])
    axes = stretch @ turn * typical / random.triangular(11.3, 18.7)
    centre = np.array([MIDDLE - 0.5 + random.gauss(0, 1.5) for _ in "xy"], np.float32)
    ink = warp(random, page, centre, axes.astype(np.float32), (SIDE, SIDE))
    return normalise(photograph(random, ink)), [label]


def _draw_grid(random: Random, page: Pixels, face: Face, letter: str, alphabet: str) -> None:
    glyph = face.glyph(letter)
    height, width = glyph.ink.shape
    top = MIDDLE - height / 2
    # Whoever cuts the letter out may miss its accent or its dot.
    if (letter.upper() in ACCENTED or letter in "ij") and random.random() < 0.5:
        body = face.glyph("H" if letter.isupper() else "x").top
        top -= max(body - glyph.top, 0) / 2
    stamp(page, glyph.ink, MIDDLE - width / 2, top)

    baseline = top - glyph.top
    across = max(face.glyph(alphabet[13]).advance, width) * random.uniform(1.12, 2.3)
    down = CAPITAL_HEIGHT * random.uniform(1.25, 2.2)
    for column, row in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (1, -1), (-1, 1)]:
        if random.random() < 0.85:
            other = face.glyph(random.choice(alphabet))
            left = MIDDLE + column * across - other.ink.shape[1] / 2
            stamp(page, other.ink, left, baseline + row * down + other.top)

    if random.random() < 0.4:
        share, thickness = random.choice([0.3, 1, 1]), random.choice([1, 1, 2, 2, 3, 5])
        ink, shift_x, shift_y = random.uniform(0.3, 1), random.gauss(0, 2), random.gauss(0, 2.5)
        for side in (-1, 1):
            x = MIDDLE + shift_x + side * (max(across, width + 6, 26) + thickness) / 2
            y = MIDDLE + shift_y + side * (max(down, height + 6) + thickness) / 2
            for ends in [(x, 0, x, PAGE), (0, y, PAGE, y)]:
                if random.random() < share:
                    stroke(page, ends, thickness, ink)


def _draw_text(random: Random, page: Pixels, face: Face, alphabet: str) -> None:
    scale = random.choice([1, 1, 0.7, 0.5])
    for row in (-1, 0, 1):
        x = random.uniform(-20, 0)
        while x < PAGE:
            glyph = face.glyph(random.choice(alphabet))
            ink = cv2.resize(np.pad(glyph.ink, 1), None, fx=scale, fy=scale)
            stamp(page, ink, x + glyph.left * scale, MIDDLE + (row * 48 + 13 + glyph.top) * scale)
            x += glyph.advance * scale * 0.96


def _draw_clutter(random: Random, page: Pixels) -> None:
    if random.random() < 0.5:
        page += noise(random, page, random.choice([1, 2, 6])) > random.uniform(0, 2)
        return
    for _ in range(random.randint(1, 3)):
        x, y = random.gauss(MIDDLE, 9), random.gauss(MIDDLE, 9)
        angle = random.choice([0, math.pi / 2, random.uniform(0, math.pi)])
        across, down = PAGE * math.cos(angle), PAGE * math.sin(angle)
        stroke(page, (x - across, y - down, x + across, y + down), random.randint(1, 8), 1)


def _draw_pen_line(random: Random, page: Pixels) -> None:
    """A solver has struck the letter through, or drawn a loop round its word."""
    angle = random.randrange(4) * math.pi / 4 + random.gauss(0, 0.08)
    across, down = math.cos(angle), math.sin(angle)
    width, ink = random.randint(1, 3), random.uniform(0.3, 0.9)
    for aside in random.choice([[random.gauss(0, 6)], [random.gauss(-19, 3), random.gauss(19, 3)]]):
        x, y = MIDDLE - down * aside, MIDDLE + across * aside
        ends = (x - across * PAGE, y - down * PAGE, x + across * PAGE, y + down * PAGE)
        stroke(page, ends, width, ink)
