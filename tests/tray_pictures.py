"""Screens of car parks and of sliding blocks, in the styles of other people's games."""

from PIL import Image, ImageDraw, ImageFont

from solvers.puzzles import get_kind
from tests.photos import OWN_FONT
from tests.servers import ROOT

BRIGHT = ["#2f7fd1", "#2e8b57", "#f2c230", "#8a4fbf", "#30c5c9", "#f39ac4", "#8b6b3e", "#9acd32"]
# The floor, its ruling, the pieces' colours, and the share of a cell that is left round a piece.
STYLES = {
    "wood": ("#5a3a1e", None, ["#e39a35"], 0.03),
    "flat": ("#ffffff", "#b0b0b0", BRIGHT, 0),
    "toy": ("#8d9096", "#6c6f75", BRIGHT, 0.1),
    "night": ("#16181d", None, ["#3a4150"], 0.05),
}
PLAIN_STYLES = {
    "outlines": ("#ffffff", None, ["#ffffff"], 0.12),
    "chart": ("#ffffff", "#000000", [*BRIGHT, "#000000", "#00ff00", "#000080", "#ffff00"], 0),
}


def any_tray(name, rng):
    """With no bent pieces."""
    stock = (ROOT / f"solvers/puzzles/{name}/stock.txt").read_text("utf-8").splitlines()
    while True:
        tray = get_kind(name).read("/".join(rng.choice(stock).split()[1:]))
        if all(len(piece.shape) == piece.height * piece.width for piece in tray.pieces):
            return tray


def layout(tray):
    """All but the pieces' names."""
    cells = [piece.cells for piece in tray.pieces]
    return tray.rows, tray.columns, tray.walls, tray.goal, cells[0], sorted(cells)


def screen(tray, style, font=OWN_FONT):
    """A phone's screen, with a title and buttons."""
    floor, ruling, colours, inset = (STYLES | PLAIN_STYLES)[style]
    image = Image.new("RGB", (600, 1000), "#d9d2c3")
    pen, pitch = ImageDraw.Draw(image), min(500 / tray.columns, 600 / tray.rows)
    pen.text((50, 70), "Level 17    Moves 0", "#404040", ImageFont.truetype(font, 44))
    for left in (50, 230, 410):
        pen.rounded_rectangle((left, 880, left + 140, 950), 14, "#6b7a8f")

    def box(corner, height, width, inset):
        x, y = 50 + corner[1] * pitch, 200 + corner[0] * pitch
        rim = inset * pitch
        return x + rim, y + rim, x + width * pitch - rim, y + height * pitch - rim

    pen.rectangle(box((0, 0), tray.rows, tray.columns, -0.15), "#33291f")
    for row in range(tray.rows):
        for column in range(tray.columns):
            pen.rectangle(box((row, column), 1, 1, 0), floor, ruling, 2)
    for wall in tray.walls:
        pen.rectangle(box(wall, 1, 1, inset), "#33291f", "black")
    for index, piece in enumerate(tray.pieces):
        colour = colours[index % len(colours)] if index else "#d42020"
        outline = box(piece.corner, piece.height, piece.width, inset)
        pen.rounded_rectangle(outline, 2 * inset * pitch, colour, "black", 2)
        if style == "toy":
            pen.rounded_rectangle(box(piece.corner, piece.height, piece.width, 0.33), 6, "#dfe8ee")
        for cell in piece.cells if style == "chart" else ():
            pen.rectangle(box(cell, 1, 1, 0), None, ruling, 2)
    return image
