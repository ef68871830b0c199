"""Pictures of puzzles with known answers, as a phone would take them."""

import io
import math
from dataclasses import dataclass
from itertools import product
from types import SimpleNamespace

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from solvers.puzzles import get_kind
from solvers.search.budget import Budget
from tests.servers import ROOT

OWN_FONT = ROOT / "static/vendor/fonts/nunito-bold.ttf"
PAPERS = ["#ffffff", "#f6f0df", "#e9eef5", "#fdf6b8", "#e4e4e4"]
INKS = ["#000000", "#222222", "#14306e", "#3b2412", "#124a2a"]
# Ground, tile and number.
THEMES = [
    ("#5a3a1e", "#e9cb98", "#3a2410"),
    ("#111111", "#333333", "#ffffff"),
    ("#bbada0", "#eee4da", "#776e65"),
    ("#ffffff", "#2f7fd1", "#ffffff"),
    ("#202020", "#f2f2f2", "#c01818"),
    ("#d8d8d8", "#2e8b57", "#ffe680"),
]


@dataclass(frozen=True)
class Drawn:
    """A maze of any shape: its rooms' centres in the picture, and the rooms on its way."""

    image: Image.Image
    rooms: dict
    way: list


def photographed(image, rng, side=1600, form="JPEG"):
    """On a table, tilted and in perspective, with a shadow, blur and noise. Also the matrix."""
    page = np.asarray(image.convert("RGB"))
    size = np.array([side, side * 3 // 4][:: 1 if image.width > image.height else -1])
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * image.size
    angle, scale = (
        math.radians(rng.uniform(-14, 14)),
        rng.uniform(0.68, 0.82) * min(size / image.size),
    )
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    placed = (corners - corners.mean(axis=0)) @ turn * scale + size / 2
    placed += [[rng.uniform(-0.055, 0.055) * min(size) for _ in "xy"] for _ in corners]
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), placed.astype(np.float32))
    table = rng.choice([(92, 64, 40), (40, 40, 46), (200, 196, 188)])
    seen = cv2.warpPerspective(page, matrix, size.tolist(), borderValue=table).astype(np.float32)
    y, x = np.mgrid[0 : 1 : size[1] * 1j, 0 : 1 : size[0] * 1j].astype(np.float32)
    across, down = (rng.uniform(-1, 1) for _ in "xy")
    edge = (x - rng.random()) * across + (y - rng.random()) * down
    light = (1 - rng.uniform(0, 0.3) * x) * (1 - rng.uniform(0, 0.4) / (1 + np.exp(-40 * edge)))
    seen = cv2.GaussianBlur(seen * light[..., None], (0, 0), rng.uniform(0.5, 1.5) * side / 1600)
    seen += np.random.default_rng(rng.getrandbits(32)).normal(0, rng.uniform(1, 6), x.shape)[
        ..., None
    ]
    photo = Image.fromarray(seen.clip(0, 255).astype(np.uint8))
    return saved(photo, form, quality=rng.randint(45, 90)), matrix


def saved(image, form="PNG", **how):
    image.save(file := io.BytesIO(), form, **how)
    return file.getvalue()


def _page(rng, font, size=(1000, 1300)):
    image = Image.new("RGB", size, rng.choice(PAPERS))
    pen, ink = ImageDraw.Draw(image), rng.choice(INKS)
    pen.text((120, 70), "Puzzle 17: find the way", ink, ImageFont.truetype(font, 46))
    pen.text((120, 1190), "Name: ________   Time: 4 min", ink, ImageFont.truetype(font, 28))
    return image, pen, ink


def printed_maze(rng, font=OWN_FONT):
    """A page with a rectangular maze, and that maze. Its ends are openings, dots or letters."""
    rows, columns = rng.randint(6, 26), rng.randint(6, 24)
    options = {"size": f"{rows}x{columns}", "method": rng.choice(["backtracker", "prim", "wilson"])}
    maze = get_kind("maze").generator.make(str(rng.random()), options, Budget())
    image, pen, ink = _page(rng, font)
    pitch = min(820 / columns, 900 / rows)
    left, top, width = 500 - pitch * columns / 2, 660 - pitch * rows / 2, rng.randint(3, 7)
    above, ends = (
        maze.wall_above.copy(),
        [(0, rng.randrange(columns)), (rows - 1, rng.randrange(columns))],
    )
    style = rng.choice(["openings", "openings", "dots", "letters"])
    for (row, column), colour, letter in zip(ends, ("#18a830", "#e02020"), "SE", strict=True):
        x, y = left + (column + 0.5) * pitch, top + (row + 0.5) * pitch
        if style == "openings":
            above[row + bool(row), column] = False
        elif style == "dots":
            pen.circle((x, y), 0.27 * pitch, colour)
        else:
            pen.text((x, y), letter, ink, ImageFont.truetype(font, 0.6 * pitch), "mm")
    for walls, (down, across) in ((above, (0, 1)), (maze.wall_left, (1, 0))):
        for row, column in np.argwhere(walls).tolist():
            x, y = left + column * pitch - width / 2, top + row * pitch - width / 2
            pen.rectangle((x, y, x + across * pitch + width, y + down * pitch + width), ink)
    walls = type(maze.walls)(above, maze.wall_left)
    return image, type(maze)(walls, ends[0], np.array(ends[1:]))


def shaped_maze(rng, font=OWN_FONT, shape=None):
    """Rooms are polygons, with a wall along each side that the maze's tree does not cross."""
    shape = shape or rng.choice(["round", "hexagonal", "freehand"])
    rooms = {"round": _rings, "hexagonal": _hexagons, "freehand": _bent_squares}[shape](rng)
    sides = {}
    for room, outline in rooms.items():
        points = [(round(x), round(y)) for x, y in outline]
        for side in zip(points, points[1:] + points[:1], strict=True):
            sides.setdefault(frozenset(side), []).append(room)
    beside = {room: set() for room in rooms}
    for one, other in (pair for pair in sides.values() if len(pair) == 2):
        beside[one].add(other)
        beside[other].add(one)
    centres = {room: np.mean(outline, axis=0) for room, outline in rooms.items()}
    edge = sorted(
        (room for (room, *other) in sides.values() if not other), key=lambda room: centres[room][1]
    )
    parents, stack = {edge[0]: None}, [edge[0]]
    while stack:
        if fresh := sorted(beside[stack[-1]] - set(parents)):
            parents[room := rng.choice(fresh)] = stack[-1]
            stack.append(room)
        else:
            stack.pop()
    image, pen, ink = _page(rng, font)
    width, doors = rng.randint(4, 7), {}
    for end, outwards in ((edge[0], -1), (edge[-1], 1)):
        outer = [side for side, pair in sides.items() if pair == [end]]
        if shape == "round":
            doors |= dict.fromkeys(outer)
        else:
            doors[max(outer, key=lambda side: outwards * sum(y for _, y in side))] = None
    for side, (one, *others) in sides.items():
        is_open = any(parents[one] == other or parents[other] == one for other in others)
        if not is_open and side not in doors:
            pen.line(list(side), ink, width)
            for point in side:
                pen.circle(point, width / 2 - 0.5, ink)
    way = [edge[-1]]
    while parents[way[-1]] is not None:
        way.append(parents[way[-1]])
    return Drawn(image, centres, way[::-1])


def _hexagons(rng):
    count = rng.randint(7, 14)
    radius = 780 / (1.5 * count + 0.5)
    turns = [(math.cos(turn * math.pi / 3), math.sin(turn * math.pi / 3)) for turn in range(6)]
    height = radius * math.sqrt(3)
    centres = {
        (row, column): (
            110.3 + radius * (1 + 1.5 * column),
            220.3 + height * (row + 0.5 + column % 2 / 2),
        )
        for row, column in product(range(count - 1), range(count))
    }
    return {
        room: [(x + radius * dx, y + radius * dy) for dx, dy in turns]
        for room, (x, y) in centres.items()
    }


def _rings(rng):
    count, points = rng.randint(4, 9), 192
    step = 410 / (count + 2)

    def arc(ring, turns):
        angles = (2 * math.pi * (turn % points) / points for turn in turns)
        return [
            (500.3 + step * ring * math.cos(one), 660.3 + step * ring * math.sin(one))
            for one in angles
        ]

    rooms = {(0, 0): arc(2, range(points))}
    for ring in range(2, count + 2):
        span = 16 if ring < 4 else 8 if ring < 8 else 4
        for first in range(0, points, span):
            turns = range(first, first + span + 1)
            rooms[ring, first] = arc(ring, turns) + arc(ring + 1, turns[::-1])
    return rooms


def _bent_squares(rng):
    count, phases = rng.randint(7, 14), [rng.uniform(0, 6) for _ in range(4)]

    def bent(row, column):
        x, y = 140 + 720 * column / count, 280 + 760 * row / count
        return (
            x + 34 * math.sin(y / 130 + phases[0]) + 12 * math.sin(x / 90 + phases[1]),
            y + 34 * math.sin(x / 130 + phases[2]) + 12 * math.sin(y / 90 + phases[3]),
        )

    return {
        (row, column): [
            bent(row + down, column + across) for down, across in ((0, 0), (0, 1), (1, 1), (1, 0))
        ]
        for row, column in product(range(count), repeat=2)
    }


def follows_the_way(picture, drawn, matrix, photo_size):
    """Whether the solution runs from end to end of the true way, and never strays from it."""
    maze = picture.puzzle
    moves = maze.solve(maze.start, Budget()).moves
    if not (moves and hasattr(maze, "spots")):
        return False
    left, top, width, height = picture.box
    route = (np.array([maze.spots[spot] for spot in maze.replay(moves)]) - (left, top)) / (
        width,
        height,
    )
    route = cv2.perspectiveTransform((route * photo_size)[None], np.linalg.inv(matrix))[0]
    way = np.array([drawn.rooms[room] for room in drawn.way])
    gaps = np.linalg.norm(route[:, None] - way, axis=2)
    # A round maze's middle room is wide, and a way through it need not meet its centre.
    reach = np.full(len(way), np.median(np.linalg.norm(np.diff(way, axis=0), axis=1)))
    reach[[room == (0, 0) and len(drawn.rooms) % 12 == 1 for room in drawn.way]] *= 2.2
    return bool((gaps < 1.1 * reach).any(axis=1).all() and (gaps < 0.9 * reach).any(axis=0).all())


def sliding_board(rng, font=OWN_FONT, side=None):
    """A phone's screen with a board, a title and a clock; and that board."""
    rows, columns = rng.choice([(3, 3), (3, 3), (4, 4), (4, 4), (4, 4), (5, 5), (3, 4), (6, 6)])
    if side:
        rows = columns = side
        board = SimpleNamespace(start=tuple(rng.sample(range(side * side), side * side)))
    else:
        options = {"size": f"{rows}x{columns}"}
        board = get_kind("sliding").generator.make(str(rng.random()), options, Budget())
    ground, tile, ink = rng.choice(THEMES)
    image = Image.new("RGB", (900, 1300), rng.choice(["#fafafa", "#26282e", "#cfe3f2"]))
    pen, pitch, radius = ImageDraw.Draw(image), 780 / columns, rng.choice([0, 10, 30])
    header = f"Moves {rng.randrange(200)}    {rng.randrange(9)}:{rng.randrange(10, 60)}"
    pen.text((70, 120), header, "#808080", ImageFont.truetype(font, 60))
    pen.rounded_rectangle((45, 305, 855, 335 + rows * pitch), radius, ground)
    digits = ImageFont.truetype(font, pitch * rng.uniform(0.3, 0.58 if columns < 10 else 0.4))
    for cell, number in enumerate(board.start):
        x, y = 60 + cell % columns * pitch, 320 + cell // columns * pitch
        if number:
            pen.rounded_rectangle((x + 5, y + 5, x + pitch - 5, y + pitch - 5), radius, tile)
            pen.text((x + pitch / 2, y + pitch / 2), str(number), ink, digits, "mm")
    return image, board
