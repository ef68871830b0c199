"""How a picture was saved makes no difference to its pixels."""

import struct
import weakref

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from solvers.detecting import detect
from solvers.errors import InputError, TooLarge
from solvers.pictures.decoding import decoded
from tests.photos import saved

DARK = np.random.default_rng(1).random((12, 20)) < 0.3
DRAWING = Image.fromarray(~DARK).convert("L")


def dark_in(data):
    return decoded(data)[..., 0] < 128


@pytest.mark.parametrize("orientation", range(10))
@pytest.mark.parametrize("form", ["PNG", "TIFF"])
def test_a_picture_is_turned_as_its_tag_says(orientation, form):
    exif = Image.Exif()
    exif[0x0112] = orientation
    image = DRAWING.copy()
    image.info["exif"] = exif.tobytes()
    upright = np.asarray(ImageOps.exif_transpose(image)) < 128
    assert np.array_equal(dark_in(saved(DRAWING, form, exif=exif)), upright)


def test_an_odd_tag_beside_the_orientation_is_passed_over():
    turned = struct.pack(">HHIHH", 0x0112, 3, 1, 3, 0)
    resolution_as_text = struct.pack(">HHI4s", 0x011A, 2, 4, b"abc")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + turned + resolution_as_text + bytes(4)
    data = saved(DRAWING, "JPEG", exif=exif, quality=95)
    assert np.array_equal(dark_in(data), DARK[::-1, ::-1])


@pytest.mark.parametrize("shade", [0, 255])
def test_what_is_drawn_on_transparency_stands_out(shade):
    image = Image.new("LA", DRAWING.size, shade)
    image.putalpha(ImageOps.invert(DRAWING))
    assert np.array_equal(dark_in(saved(image)), ~DARK if shade else DARK)


@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize(
    ("sort", "light"), [(np.uint16, 255), (np.uint16, 4095), (np.float32, 1), (np.float64, 0.5)]
)
def test_a_deep_tiff(sort, light, channels):
    samples = np.dstack([np.where(DARK, 0, light).astype(sort)] * channels)
    data = cv2.imencode(".tiff", samples, [cv2.IMWRITE_TIFF_COMPRESSION, 1])[1].tobytes()
    assert np.array_equal(dark_in(data), DARK)


def test_a_deep_tiff_is_held_to_the_limits():
    with pytest.raises(TooLarge, match="a side"):
        decoded(cv2.imencode(".tiff", np.zeros((1, 40_001, 3), np.uint16))[1].tobytes())


def test_readers_in_a_row_share_one_decoding_which_is_then_let_go():
    data = saved(DRAWING)
    held = decoded(data)
    first = weakref.ref(held)
    assert decoded(data) is held
    del held
    assert first() is None


def test_finding_the_kind_tells_of_damage():
    with pytest.raises(InputError, match="cut short"):
        detect(saved(DRAWING)[:60])
