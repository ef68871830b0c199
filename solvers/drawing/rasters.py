"""A `Raster` as a PNG file. Pillow is too large to send to a browser."""

import base64
import io

import numpy as np
import png as pypng

from solvers.drawing.scene import Raster


def png(raster: Raster) -> bytes:
    palette = [tuple(bytes.fromhex(colour[1:].ljust(8, "f"))) for colour in raster.palette]
    rows, columns = raster.pixels.shape
    depth = 1 if len(palette) <= 2 else 8
    packed = np.packbits(raster.pixels, axis=1) if depth == 1 else raster.pixels
    file = io.BytesIO()
    writer = pypng.Writer(columns, rows, palette=palette, bitdepth=depth, compression=3)
    writer.write_packed(file, map(np.ndarray.tobytes, packed))
    return file.getvalue()


def png_uri(raster: Raster) -> str:
    return f"data:image/png;base64,{base64.b64encode(png(raster)).decode()}"
