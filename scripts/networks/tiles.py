"""The faces of numbered tiles."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import choice, choices, randint, randrange, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scripts.networks import paints
from scripts.networks.paints import chance, colour, dull, grown, pick, rectangle, shaded, unlike
from solvers.puzzles.sliding.pictures import faces

_SIDE = 64
_NO_DIGITS = re.compile("Initials|Symbols|D050000L|Math")
_NUMBERS = [0.5, *[3] * 9, *[2] * 6, *[0.8] * 9, 7]  # how often each is drawn, and then none


def batches(count: int) -> Iterator[list[np.ndarray]]:
    while True:
        numbers = choices(range(faces.BLANK + 1), _NUMBERS, k=count)
        yield [np.array([faces.inputs(_tile(one)) for one in numbers]), np.array(numbers)]


@cache
def _fonts() -> tuple[list[Path], list[float]]:
    """And a weight for each, so that a large family does not crowd out the rest."""
    files = sorted(Path(os.environ["FONTS"]).rglob("*.[ot]tf"))
    files = [one for one in files if not _NO_DIGITS.search(one.name)]
    files = [one for one in files if not np.array_equal(_digit(one, "1"), _digit(one, "7"))]
    folders = [one.parent for one in files]
    return files, [folders.count(one) ** -0.6 for one in folders]


@cache
def _digit(font: Path, digit: str) -> np.ndarray:
    image = Image.new("L", (96, 96))
    ImageDraw.Draw(image).text((48, 48), digit, 255, ImageFont.truetype(font, 56), "mm")
    left, _, width, _ = cv2.boundingRect(np.asarray(image))
    return np.asarray(image)[:, left : left + width + 1]


def _ink(number: int) -> np.ndarray:
    font, gap = choices(*_fonts())[0], np.zeros((96, randint(0, 8)), np.uint8)
    text = f"{number:02}" if chance(0.02) else str(number)
    ink = np.hstack([part for digit in text for part in (gap, _digit(font, digit))])
    if chance(0.25):
        ink = cv2.dilate(ink, np.ones((randint(2, 4),) * 2))
    left, top, width, height = cv2.boundingRect(ink)
    place = pick(middle=8, corner=1.5)
    tall = _SIDE * (uniform(0.2, 0.85) if place == "middle" else uniform(0.18, 0.35))
    wide = min(width * tall / max(height, 1) * uniform(0.8, 1.2), _SIDE * uniform(0.7, 0.92))
    size = max(2, int(wide)), int(tall)
    ink = cv2.resize(ink[top : top + height, left : left + width], size, None, 0, 0, cv2.INTER_AREA)
    room = (_SIDE - np.array(size)) / 2
    shift = np.random.randn(2) * 2.5
    if place == "corner":
        shift += (room - uniform(4, 9)) * choice([(-1, -1), (-1, -1), (1, -1), (1, 1), (-1, 1)])
    matrix = cv2.getRotationMatrix2D((wide / 2, tall / 2), np.random.randn() * 4, 1)
    matrix[:, 2] += room + shift.clip(-room, room)
    return cv2.warpAffine(ink, matrix, (_SIDE, _SIDE))


def _coat(paint: np.ndarray, grain: float, light: float) -> np.ndarray:
    coat = np.empty((_SIDE, _SIDE, 3), np.uint8)
    rectangle(coat, np.array([0, 0, _SIDE, _SIDE]), paint)
    paints.textured(coat, grain)
    if light:
        paints.lit(coat, 1 + np.random.randn(randint(2, 7), randint(1, 4)) * light)
    return coat


def _tile(number: int) -> np.ndarray:
    paint, radius = choice([colour, dull])(), choice([0, 0, 0, 4, 4, 10, 10, 32])
    image = _coat(paint, 0, 0)
    box = grown(np.array([0, 0, _SIDE, _SIDE]) + np.tile(np.random.randn(2) * 2.5, 2), 1)
    if chance(0.85):
        image = _coat(dull(), 0, 0)
        rectangle(image, box := grown(box, -uniform(0, 6)), unlike(paint), radius)
        rectangle(image, box := grown(box, -choice([0, 1, 2, 4])), paint, radius)
        if chance(0.08):
            rectangle(
                image, box := grown(box, -uniform(2, 6)), shaded(paint, uniform(-0.5, 0.5)), 32
            )
    if is_painted := chance(0.15):
        paints.blended(image, paints.painting(_SIDE, _SIDE), uniform(0.2, 0.8))
    if chance(0.2):
        paints.scribble(image, box, [shaded(paint, uniform(-0.25, 0.25))], randint(1, 6), 4)
    if number != faces.BLANK:
        ink, tint = _ink(number), choice([colour(), unlike(paint, 0.15, 1), unlike(paint, 0.6, 1)])
        if is_painted or abs(tint - paint).max() < 25:
            tint = unlike(paint, 0.7, 1)
        coats = [(ink, _coat(tint, choice([0, 0, 0.4]), choice([0, 0, 0, 0.15, 0.35])))]
        edge = pick(none=6, outline=1.5, shadow=2, hollow=0.4)
        if edge == "shadow":
            shadow = np.roll(ink, (randint(1, 3), randint(-2, 3)), (0, 1))
            coats.insert(0, (shadow, _coat(shaded(paint, uniform(-0.9, 0.6)), 0, 0)))
        elif edge != "none":
            rim = cv2.dilate(ink, np.ones((choice([3, 3, 5]),) * 2))
            coats = [(rim, _coat(unlike(paint if edge == "hollow" else tint, 0.5, 1), 0, 0))]
            coats.append((ink, _coat(paint if edge == "hollow" else tint, 0, 0)))
        for mask, coat in coats:
            share = mask.astype(np.float32) / 255
            image = cv2.blendLinear(coat, image, share, 1 - share)
    paints.textured(image, choice([0, 0, 0.08, uniform(0, 0.3)]))
    if chance(0.4):
        paints.lit(image, 1 + np.random.randn(randrange(2, 5), 2) * 0.1)
        image = cv2.GaussianBlur(image, (5, 5), uniform(0.3, 1.3))
    return cv2.resize(image, (faces.SIDE,) * 2, interpolation=cv2.INTER_AREA)
