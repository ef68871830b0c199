"""Boards whose tiles make a picture."""

import cv2
import numpy as np
from PIL import Image

SIDE = 480


def scenery(seed):
    """Clouds of colour, large and small."""
    rng = np.random.default_rng(seed)
    layers = (
        cv2.resize(
            rng.normal(0, depth, (count, count, 3)), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC
        )
        for count, depth in ((4, 45), (12, 25), (40, 8))
    )
    return Image.fromarray((128 + sum(layers)).clip(0, 255).astype(np.uint8))


def shuffled(picture, board, gutter=2):
    """A phone's screen, on which tile 1 is the picture's top left."""
    screen, pitch = Image.new("RGB", (600, 900), "#eeeeee"), SIDE // board.columns
    screen.paste("#303030", (55, 195, 65 + SIDE, 205 + SIDE))
    for cell, tile in enumerate(board.start):
        if tile:
            top, left = (at * pitch + gutter for at in divmod(tile - 1, board.columns))
            face = picture.crop((left, top, left + pitch - 2 * gutter, top + pitch - 2 * gutter))
            y, x = (at * pitch + gutter for at in divmod(cell, board.columns))
            screen.paste(face, (60 + x, 200 + y))
    return screen
