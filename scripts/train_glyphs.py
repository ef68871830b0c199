"""Trains the network that reads digits and capitals: `python -m scripts.train_glyphs`.

It draws its own examples, with these Debian packages' fonts: fonts-cabin, fonts-cantarell,
fonts-comfortaa, fonts-comic-neue, fonts-crosextra-caladea, fonts-dejavu-core, fonts-firacode,
fonts-freefont-ttf, fonts-inter, fonts-league-spartan, fonts-paratype,
fonts-roboto-unhinted and fonts-urw-base35. The benchmark uses other families.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from solvers.pictures.glyphs import CLASSES, DIGITS, LETTERS, OTHER, SIDE, WEIGHTS, normalised

FAMILIES = re.compile(
    r"(Cabin|Cantarell|Comfortaa|ComicNeue|Caladea|DejaVu(Sans|Serif)|FiraCode|Free|Inter|"
    r"LeagueSpartan|PT|Roboto|C059|Nimbus|P052|URW)"
)
OTHER_GLYPHS = "CHKMNPRUVWXYacehkmnruvwxy+×=<>%#&•"
FONTS_A_FAMILY, EXAMPLES, EPOCHS, BATCH = 10, 200_000, 14, 256
WIDTHS = (SIDE * SIDE, 160, 64, len(CLASSES))

rng = np.random.default_rng(0)


def fonts() -> Iterator[ImageFont.FreeTypeFont]:
    families: dict[str, list[Path]] = {}
    for file in sorted(Path("/usr/share/fonts").rglob("*.[ot]tf")):
        if (family := FAMILIES.match(file.name)) and "Math" not in file.name:
            families.setdefault(family[0], []).append(file)
    for files in families.values():
        for index in rng.choice(len(files), FONTS_A_FAMILY, len(files) < FONTS_A_FAMILY):
            yield ImageFont.truetype(files[index], 64)


def drawn(font: ImageFont.FreeTypeFont, text: str) -> np.ndarray:
    image = Image.new("L", (128, 128))
    ImageDraw.Draw(image).text((64, 64), text, 255, font, "mm")
    return np.asarray(image)


def shape() -> np.ndarray:
    """A tile, a dot, a corner or a scrawl."""
    image, which = np.zeros((128, 128), np.uint8), rng.integers(4)
    half = rng.integers(18, 34, 2).tolist()
    if which == 0:
        cv2.rectangle(image, (64 - half[0], 64 - half[1]), (64 + half[0], 64 + half[1]), 255, -1)
    elif which == 1:
        cv2.ellipse(image, (64, 64), (half[0] - rng.integers(10), half[1]), 0, 0, 360, 255, -1)
    elif which == 2:
        cv2.fillPoly(image, [rng.integers(30, 98, (rng.integers(3, 7), 2))], 255)
    else:
        cv2.polylines(image, [rng.integers(30, 98, (7, 2))], False, 255, int(rng.integers(2, 9)))
    return image


def photographed(image: np.ndarray) -> np.ndarray | None:
    """Turned, squeezed, small, blurred and noisy, and then cut from its ground at some level."""
    scale, angle = rng.uniform(0.22, 0.8), rng.normal(0, 0.13)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = turn @ [[rng.uniform(0.72, 1.2), rng.normal(0, 0.1)], [0, 1]]
    matrix = np.column_stack([linear, 64 - linear @ (64, 64)])
    small = cv2.resize(
        cv2.warpAffine(image, matrix, (128, 128)), None, None, scale, scale, cv2.INTER_AREA
    )
    seen = cv2.GaussianBlur(small, (0, 0), rng.uniform(0.3, 0.6 + 2 * scale)).astype(np.float32)
    seen += rng.normal(0, rng.uniform(0, 0.05) * seen.max(), seen.shape)
    ink = (seen > rng.uniform(0.25, 0.65) * seen.max()).astype(np.uint8)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    if count < 2:
        return None
    label = 1 + stats[1:, cv2.CC_STAT_AREA].argmax()
    left, top, width, height, area = stats[label]
    blob = labels[top : top + height, left : left + width] == label
    return normalised(blob) if area > 0.85 * ink.sum() else None


def examples() -> tuple[np.ndarray, np.ndarray]:
    glyphs = [{one: drawn(font, one) for one in CLASSES + OTHER_GLYPHS} for font in fonts()]
    inputs, answers = [], []
    while len(inputs) < EXAMPLES:
        name = str(rng.choice(list(DIGITS * 3 + LETTERS + OTHER * 8)))
        glyph = str(rng.choice(list(OTHER_GLYPHS))) if name == OTHER else name
        is_shape = name == OTHER and rng.random() < 0.5
        seen = photographed(shape() if is_shape else glyphs[rng.integers(len(glyphs))][glyph])
        if seen is not None:
            inputs.append(seen)
            answers.append(CLASSES.index(name))
    return np.array(inputs), np.array(answers)


def gradients(
    layers: list[np.ndarray], inputs: np.ndarray, answers: np.ndarray
) -> list[np.ndarray]:
    values = [inputs]
    for weights in layers:
        scores = values[-1] @ weights[:-1] + weights[-1]
        values.append(np.maximum(scores, 0))
    error = np.exp(scores - scores.max(axis=1, keepdims=True))
    error /= error.sum(axis=1, keepdims=True)
    error[np.arange(len(answers)), answers] -= 1
    found = []
    for weights, value in zip(layers[::-1], values[-2::-1], strict=True):
        found.append(np.vstack([value.T @ error, error.sum(axis=0)]) / len(answers))
        error = (error @ weights[:-1].T) * (value > 0)
    return found[::-1]


def trained(inputs: np.ndarray, answers: np.ndarray) -> list[np.ndarray]:
    """By gradient descent with momentum, at a rate that falls to nothing."""
    layers = [
        rng.normal(0, (2 / before) ** 0.5, (before + 1, after)).astype(np.float32)
        for before, after in pairwise(WIDTHS)
    ]
    speeds = [np.zeros_like(weights) for weights in layers]
    for epoch in range(EPOCHS):
        rate = 0.06 * (1 - epoch / EPOCHS)
        for batch in np.array_split(rng.permutation(len(inputs)), len(inputs) // BATCH):
            found = gradients(layers, inputs[batch], answers[batch])
            for weights, speed, gradient in zip(layers, speeds, found, strict=True):
                speed *= 0.9
                speed += gradient + 1e-4 * weights
                weights -= rate * speed
    return layers


if __name__ == "__main__":
    WEIGHTS.parent.mkdir(exist_ok=True)
    np.savez_compressed(WEIGHTS, *(one.astype(np.float16) for one in trained(*examples())))
