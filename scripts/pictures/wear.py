"""What printers, pens and cameras do to clean type."""

from functools import cache
from random import Random

import cv2
import numpy as np

from pictures.fonts import Pixels


def stamp(page: Pixels, ink: Pixels, left: float, top: float) -> None:
    """Adds the part of the ink that falls on the page."""
    x, y = round(left), round(top)
    part = ink[max(-y, 0) : max(page.shape[0] - y, 0), max(-x, 0) : max(page.shape[1] - x, 0)]
    under = page[max(y, 0) :, max(x, 0) :][: part.shape[0], : part.shape[1]]
    np.maximum(under, part, out=under)


def stroke(page: Pixels, ends: tuple[float, float, float, float], width: int, ink: float) -> None:
    line = np.zeros_like(page)
    x, y, to_x, to_y = map(round, ends)
    cv2.line(line, (x, y), (to_x, to_y), ink, width)
    np.maximum(page, line, out=page)


@cache
def _noise_sheet(grain: float) -> Pixels:
    sheet = np.random.default_rng(0).standard_normal((768, 1536), np.float32)
    sheet = cv2.GaussianBlur(sheet, (0, 0), grain)
    return sheet / sheet.std()


def noise(random: Random, like: Pixels, grain: float) -> Pixels:
    """Noise of unit deviation, in blots of about `grain` pixels."""
    sheet = _noise_sheet(grain)
    height, width = like.shape
    y, x = random.randrange(sheet.shape[0] - height), random.randrange(sheet.shape[1] - width)
    return sheet[y : y + height, x : x + width]


def misprint(random: Random, page: Pixels) -> Pixels:
    """Spreads, starves or breaks the type."""
    kind = random.random()
    if kind < 0.3:
        soft = cv2.GaussianBlur(page, (0, 0), random.uniform(0.6, 1.2))
        soft /= soft.max() + 1e-3
        soft += noise(random, page, 1) * random.uniform(0, 0.15) * (soft > 0.1)
        return np.clip((soft - random.uniform(0.2, 0.58)) * 4 + 0.5, 0, 1)
    if kind < 0.4:
        blots = noise(random, page, random.choice([0.5, 1, 2]))
        return page * np.clip(random.uniform(1.2, 2.4) - blots, 0, 1)
    return page


def warp(
    random: Random, page: Pixels, centre: Pixels, axes: Pixels, size: tuple[int, int]
) -> Pixels:
    """A cut of `size` (across, down) round `centre`. `axes` takes its pixels to the page's."""
    x, y = _doubled_pixels(size)
    wobble = random.choice([0, 0, 0.3, 0.7, 1.0])
    from_x = centre[0] + axes[0, 0] * x + axes[0, 1] * y + noise(random, x, 6) * wobble
    from_y = centre[1] + axes[1, 0] * x + axes[1, 1] * y + noise(random, x, 6) * wobble
    doubled = cv2.remap(page, from_x, from_y, cv2.INTER_LINEAR)
    return cv2.resize(doubled, size, interpolation=cv2.INTER_AREA)


@cache
def _doubled_pixels(size: tuple[int, int]) -> list[Pixels]:
    spans = [(np.arange(2 * side, dtype=np.float32) - side + 0.5) / 2 for side in size]
    return list(np.meshgrid(*spans))


def photograph(random: Random, ink: Pixels) -> Pixels:
    """Lightness from 0 to 255, after highlighter, uneven light, blur, noise and compression."""
    height, width = ink.shape
    paper = 1 + noise(random, ink, 6) * random.choice([0, 0.01, 0.03, 0.05])
    if random.random() < 0.15:
        band = np.zeros_like(ink)
        x, y = random.uniform(0, width), random.uniform(0, height)
        across, down = random.choice([(99, 0), (99, 0), (0, 99), (99, 99), (99, -99)])
        start = random.choice([0, 1, 1])
        ends = (x - across * start, y - down * start, x + across, y + down)
        stroke(band, ends, random.randint(10, 24), random.uniform(0.08, 0.45))
        paper *= 1 - band
    depth = random.uniform(0.25, 1)
    light = random.uniform(70, 255)
    picture = paper * (1 - ink * depth) * light
    if random.random() < 0.35:
        scale = random.uniform(0.48, 0.9)
        small = (round(width * scale), round(height * scale))
        picture = cv2.resize(picture, small, interpolation=cv2.INTER_AREA)
    elif random.random() < 0.7:
        picture = cv2.GaussianBlur(picture, (0, 0), random.triangular(0.3, 1.3, 0.4))
    grain = random.choice([0.2, 0.5, 1])
    picture += noise(random, picture, grain) * random.random() ** 2 * 0.09 * depth * light
    picture = np.clip(picture, 0, 255)
    if random.random() < 0.2:
        quality = [cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 90)]
        packed = cv2.imencode(".jpg", picture.astype(np.uint8), quality)[1]
        picture = cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE).astype(np.float32)
    return cv2.resize(picture, (width, height))


def normalise(lightness: Pixels) -> Pixels:
    """Paper becomes 0 and ink about 1, as in src/engines/picture/network.rs."""
    ranks = [lightness.size // 64, lightness.size * 3 // 4]
    ink, paper = np.partition(lightness.ravel(), ranks)[ranks]
    return (paper - lightness) / (paper - ink + 8)
