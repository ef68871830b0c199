"""Reading pictures with known answers. It needs fonts-liberation, fonts-lato, fonts-open-sans,
fonts-quicksand, fonts-oxygen, fonts-jetbrains-mono and fonts-crosextra-carlito, which the network
that reads digits was not trained on."""

import io
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image

from benchmarks.measure import Row, best_time, duration
from solvers.errors import InputError
from solvers.puzzles import get_kind
from solvers.search.budget import Budget
from solvers.text.notes import Notes
from tests import jigsaws, photos, tray_pictures

EACH = 100
FAMILIES = (
    r"(Liberation(Sans|Serif|Mono)|Lato|OpenSans|Quicksand|Oxygen-Sans|JetBrainsMono|Carlito)"
)
FONTS = sorted(
    file
    for file in Path("/usr/share/fonts").rglob("*.ttf")
    if re.fullmatch(rf"{FAMILIES}(-Regular|-Bold|-Medium|-Italic)?", file.stem)
)

Case = tuple[str, bytes, Callable[[Any], bool]]


def rectangular(rng: Random, side: int = 1600) -> Case:
    image, maze = photos.printed_maze(rng, rng.choice(FONTS))
    data, _ = photos.photographed(image, rng, side)
    return "maze", data, lambda picture: picture.puzzle.text() == maze.text()


def shaped(rng: Random, side: int = 1600) -> Case:
    drawn = photos.shaped_maze(rng, rng.choice(FONTS))
    data, matrix = photos.photographed(drawn.image, rng, side)
    size = np.array(Image.open(io.BytesIO(data)).size)
    return "maze", data, lambda picture: photos.follows_the_way(picture, drawn, matrix, size)


def screenshot(rng: Random) -> Case:
    image, board = photos.sliding_board(rng, rng.choice(FONTS))
    scale = rng.uniform(0.35, 1.2)
    image = image.resize((round(image.width * scale), round(image.height * scale)))
    data = photos.saved(image, rng.choice(["PNG", "JPEG"]))
    return "sliding", data, lambda picture: picture.puzzle == board


def board(rng: Random, side: int = 1600) -> Case:
    image, true = photos.sliding_board(rng, rng.choice(FONTS))
    return (
        "sliding",
        photos.photographed(image, rng, side)[0],
        lambda picture: picture.puzzle == true,
    )


def tray(name: str, rng: Random) -> Case:
    true = tray_pictures.any_tray(name, rng)
    image = tray_pictures.screen(true, rng.choice(list(tray_pictures.STYLES)), rng.choice(FONTS))
    data, wanted = photos.photographed(image, rng)[0], tray_pictures.layout(true)
    return name, data, lambda picture: tray_pictures.layout(picture.puzzle) == wanted


def jigsaw(rng: Random) -> Case:
    size = {"size": rng.choice(["3x3", "4x4", "5x5"])}
    true = get_kind("sliding").generator.make(str(rng.random()), size, Budget())
    image = jigsaws.shuffled(jigsaws.scenery(rng.getrandbits(32)), true, rng.randrange(3))
    return "sliding", photos.saved(image), lambda picture: picture.puzzle == true


SORTS: dict[str, Callable[[Random], Case]] = {
    "Photos of rectangular mazes": rectangular,
    "Photos of round, hexagonal and freehand mazes": shaped,
    "Screenshots of sliding boards": screenshot,
    "Photos of sliding boards": board,
    "Screenshots of picture puzzles": jigsaw,
    "Photos of car parks": partial(tray, "traffic"),
    "Photos of sliding blocks": partial(tray, "blocks"),
}


def outcome(name: str, data: bytes, is_right: Callable[[Any], bool]) -> str:
    notes = Notes()
    try:
        picture = get_kind(name).picture(data, None, notes)
    except InputError:
        return "refused"
    doubted = any(guess.is_doubt for guess in notes.guesses)
    if is_right(picture):
        return "right, doubted" if doubted else "right"
    return "wrong, doubted" if doubted else "wrong"


def rows(_arguments: Namespace) -> Iterator[Row]:
    sorts = {
        work: Counter(outcome(*make(Random(f"photo {seed}"))) for seed in range(EACH))
        for work, make in SORTS.items()
    }
    for work, counts in (sorts | {"All": sum(sorts.values(), Counter())}).items():
        right = (counts["right"] + counts["right, doubted"]) / counts.total()
        details = "; ".join(f"{count} {name}" for name, count in counts.most_common())
        is_met = right >= 0.95 and not counts["wrong"]
        yield Row(work, details, "", f"{right:.1%}", "95%, none silently wrong", is_met)
    cases = [make(Random(0), 4000) for make in (rectangular, shaped, board)]
    slowest = max(best_time(lambda case=case: outcome(*case), 2)[0] for case in cases)
    yield Row(
        "A 12-megapixel photo, the slowest sort", duration(slowest), "", "", "2 s", slowest < 2
    )
