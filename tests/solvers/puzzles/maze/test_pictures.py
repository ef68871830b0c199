import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from solvers import limits
from solvers.errors import InputError, TooLarge
from solvers.puzzles.maze import KIND
from solvers.search.budget import Budget
from solvers.text.notes import Notes
from tests.photos import saved

NEAREST, BILINEAR = Image.Resampling.NEAREST, Image.Resampling.BILINEAR
LANCZOS = Image.Resampling.LANCZOS


def make_walls(size="9x13", seed="a", method="wilson"):
    """Thin walls with a way in at the top and a way out at the bottom."""
    walls = KIND.generator.make(seed, {"size": size, "method": method}, Budget(30)).walls
    walls.above[0, 1] = walls.above[-1, -2] = False
    return walls


def block_image(cells, scale=1, resample=NEAREST, margin=0):
    image = Image.fromarray(~cells).convert("L")
    size = round(image.width * scale), round(image.height * scale)
    return ImageOps.expand(image.resize(size, resample), margin, 255)


def line_image(walls, pitch, width, margin=12, smooth=False, border=None, colour="black"):
    zoom = 4 if smooth else 1
    size = [round(2 * margin + pitch * cells) * zoom for cells in walls.shape[::-1]]
    image = Image.new("RGB", size, "white")
    pen = ImageDraw.Draw(image)
    for mask, down, right in ((walls.above, 0, 1), (walls.left, 1, 0)):
        for row, column in np.argwhere(mask):
            outer = column in (0, walls.shape[1]) if down else row in (0, walls.shape[0])
            half = (border if border and outer else width) / 2
            x, y = margin + column * pitch, margin + row * pitch
            ends = x - half, y - half, x + right * pitch + half, y + down * pitch + half
            left, top, far, low = (int(end * zoom + 0.5) for end in ends)
            pen.rectangle((left, top, far - 1, low - 1), colour)
    return image.reduce(zoom)


def read(image, form="PNG", options=None, **how):
    return KIND.picture(saved(image, form, **how), options)


def doubts_about(image):
    KIND.picture(saved(image), None, notes := Notes())
    return " ".join(guess.said for guess in notes.guesses if guess.is_doubt)


def assert_has_lines(maze, walls):
    assert np.array_equal(maze.wall_above, walls.above)
    assert np.array_equal(maze.wall_left, walls.left)


@pytest.mark.parametrize("form", ["PNG", "GIF", "WEBP", "JPEG"])
def test_a_pixel_for_each_cell(form):
    cells = make_walls().as_blocks().cells
    picture = read(block_image(cells), form, quality=95)
    assert np.array_equal(picture.puzzle.blocks, cells)
    assert (picture.puzzle.start, picture.puzzle.goals()) == ((0, 3), [(18, 23)])
    assert picture.box == (0, 0, 270, 190)


@pytest.mark.parametrize("scale", [2, 2.5, 3, 3.3, 7.77, 24])
@pytest.mark.parametrize("resample", [NEAREST, BILINEAR, LANCZOS])
@pytest.mark.parametrize("form", ["PNG", "JPEG"])
def test_scaled_up_blocks(scale, resample, form):
    cells = make_walls().as_blocks().cells
    picture = read(block_image(cells, scale, resample, margin=9), form, quality=70)
    assert np.array_equal(picture.puzzle.blocks, cells)
    assert picture.box[:2] == pytest.approx((-90 / scale, -90 / scale), abs=5 / scale)


@pytest.mark.parametrize("scale", [1, 4, 10.4])
def test_blocks_that_spell_no_thin_walls(scale):
    cells = np.pad(np.random.default_rng(1).random((14, 18)) < 0.3, 1, constant_values=True)
    assert np.array_equal(read(block_image(cells, scale)).puzzle.blocks, cells)


def test_blocks_without_a_border():
    cells = make_walls().as_blocks().cells[1:-1, 1:-1]
    assert np.array_equal(read(block_image(cells, 6)).puzzle.blocks, cells)


@pytest.mark.parametrize(
    ("pitch", "width"), [(5, 1), (16, 2), (10, 4), (13.7, 1), (21.3, 3.5), (20, 13), (60, 5)]
)
@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("form", ["PNG", "JPEG"])
def test_line_drawings_become_thin_walls(pitch, width, smooth, form):
    walls = make_walls()
    picture = read(line_image(walls, pitch, width, smooth=smooth), form, quality=70)
    assert_has_lines(picture.puzzle, walls)
    assert (picture.puzzle.start, picture.puzzle.goals()) == ((0, 1), [(8, 11)])
    a_pixel = 10 / pitch
    expected = -12 * a_pixel, -12 * a_pixel, 130 + 24 * a_pixel, 90 + 24 * a_pixel
    assert picture.box == pytest.approx(expected, abs=2 * a_pixel)


@pytest.mark.parametrize("size", ["3x3", "4x30", "60x60"])
def test_line_drawings_of_other_shapes(size):
    walls = make_walls(size)
    assert_has_lines(read(line_image(walls, 14, 2)).puzzle, walls)


def test_a_heavy_border_and_coloured_walls():
    walls = make_walls()
    assert_has_lines(read(line_image(walls, 24, 2, border=8, colour="blue")).puzzle, walls)


def test_captions_arrows_and_a_drawn_solution_are_not_walls():
    walls = make_walls()
    image = line_image(walls, 20, 2, margin=40)
    pen = ImageDraw.Draw(image)
    pen.text((60, 4), "9 by 13 orthogonal maze", "black")
    pen.polygon([(64, 24), (76, 24), (70, 36)], "black")
    pen.line([(70, 38), (70, 50)], "red", 4)
    pen.ellipse((266, 206, 274, 214), "black")
    assert_has_lines(read(image).puzzle, walls)


def test_a_half_drawn_wall_is_doubted():
    image = line_image(make_walls(), 20, 2, margin=10)
    pen = ImageDraw.Draw(image)
    for top in (18, 38, 58):
        pen.rectangle((8, top, 12, top + 3), "white")
    pen.ellipse((236, 176, 244, 184), "black")
    assert "hard to see" in doubts_about(image)


def test_transparency_is_paper():
    walls = make_walls()
    drawing = line_image(walls, 15, 2, smooth=True)
    image = Image.new("RGBA", drawing.size)
    image.putalpha(ImageOps.invert(drawing.convert("L")))
    assert_has_lines(read(image).puzzle, walls)


def test_sixteen_bit_greys():
    cells = make_walls().as_blocks().cells
    image = Image.fromarray(np.where(cells, 3000, 60000).astype(np.uint16))
    assert np.array_equal(read(image).puzzle.blocks, cells)


def test_a_cameras_rotation_is_applied():
    walls, exif = make_walls(), Image.Exif()
    exif[0x0112] = 6
    on_its_side = line_image(walls, 16, 3).rotate(90, expand=True)
    assert_has_lines(read(on_its_side, "JPEG", exif=exif).puzzle, walls)


def test_a_closed_maze_runs_corner_to_corner_unless_options_say():
    walls = make_walls()
    walls.above[[0, -1]] = True
    maze = read(line_image(walls, 12, 2)).puzzle
    assert (maze.start, maze.goals()) == ((0, 0), [(8, 12)])
    maze = read(line_image(walls, 12, 2), options={"start": "2,3", "diagonal": True}).puzzle
    assert (maze.start, maze.diagonal) == ((2, 3), True)


def speckles(seed, size):
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (size, size), np.uint8))


def photo():
    return ImageOps.autocontrast(speckles(1, 300).filter(ImageFilter.GaussianBlur(6)))


def prose(framed=False):
    image = Image.new("L", (420, 200), 255)
    lines = "The quick brown fox jumps over the lazy dog\n" * 7
    ImageDraw.Draw(image).text((10, 10), lines, 0, font_size=18)
    return ImageOps.expand(image, 2, 0) if framed else image


def round_maze():
    image = Image.new("L", (300, 300), 255)
    for ring, inset in enumerate(range(10, 140, 16)):
        box = inset, inset, 300 - inset, 300 - inset
        ImageDraw.Draw(image).arc(box, 70 * ring, 70 * ring + 330, 0, 3)
    return image


@pytest.mark.parametrize(
    "draw",
    [
        photo,
        prose,
        lambda: prose(framed=True),
        lambda: prose().convert("1", dither=Image.Dither.NONE),
        lambda: photo().convert("1"),
        lambda: speckles(2, 200),
        lambda: Image.effect_mandelbrot((300, 300), (-2, -1.5, 1, 1.5), 40),
        lambda: block_image(np.random.default_rng(3).random((25, 25)) < 0.5, 8, margin=20),
        lambda: ImageOps.expand(Image.new("L", (200, 200), 255), 4, 0),
        lambda: ImageOps.expand(Image.new("L", (50, 50), 0), 20, 255),
    ],
)
def test_other_pictures_are_refused(draw):
    with pytest.raises(InputError, match="No maze was found"):
        read(draw())


def test_rings_are_walked_from_their_opening():
    maze = read(round_maze()).puzzle
    assert len(maze.solve(maze.start, Budget()).moves) > 20


@pytest.mark.parametrize("angle", [4, -20])
def test_a_tilted_drawing(angle):
    walls = make_walls()
    tilted = line_image(walls, 20, 2, margin=70).rotate(angle, BILINEAR, fillcolor="white")
    assert_has_lines(read(tilted).puzzle, walls)


@pytest.mark.parametrize("form", ["BMP", "TIFF", "AVIF"])
def test_other_formats(form):
    walls = make_walls()
    assert_has_lines(KIND.read_file(saved(line_image(walls, 16, 3), form))[0], walls)


def test_a_phones_heic():
    """The file is `line_image(make_walls(), 16, 3)`. Fewest has no encoder to make it with."""
    data = Path(__file__).with_name("lines.heic").read_bytes()
    assert_has_lines(KIND.read_file(data)[0], make_walls())


@pytest.mark.parametrize("margin", [0, 25])
def test_light_walls_on_a_dark_ground(margin):
    walls = make_walls()
    image = ImageOps.invert(line_image(walls, 16, 3, margin=margin + 2))
    assert_has_lines(KIND.picture(saved(image), None, notes := Notes()).puzzle, walls)
    assert "light parts" in notes.guesses[-1].said


def test_coloured_dots_are_the_ends():
    image = line_image(make_walls(), 20, 2, margin=10)
    ImageDraw.Draw(image).circle((80, 100), 6, "#e02020")
    ImageDraw.Draw(image).circle((200, 140), 6, "#10b030")
    maze, swapped = (read(image, options={"swap": swap}).puzzle for swap in (False, True))
    assert (maze.start, maze.goals()) == ((6, 9), [(4, 3)])
    assert (swapped.start, swapped.goals()) == ((4, 3), [(6, 9)])


@pytest.mark.parametrize("shade", [0, 255])
def test_a_blank_picture_is_refused(shade):
    with pytest.raises(InputError, match="blank"):
        read(Image.new("L", (40, 40), shade))


def test_other_files_are_refused():
    image = block_image(make_walls().as_blocks().cells, 8)
    with pytest.raises(InputError, match="not a"):
        read(image, "PCX")
    for document in (saved(image, "PDF"), b'<?xml version="1.0"?>\n<svg></svg>'):
        with pytest.raises(InputError, match="Take a screenshot"):
            KIND.read_file(document)
    with pytest.raises(InputError, match="cut short"):
        KIND.picture(saved(image)[:200])


@pytest.mark.parametrize("side", [7000, 12_000, 100_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    data = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    claimed = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    with pytest.raises(TooLarge, match="pixels"):
        KIND.picture(claimed)


@pytest.mark.slow
def test_too_many_bytes_or_cells_are_refused():
    with pytest.raises(TooLarge, match="MB"):
        KIND.picture(bytes(limits.PICTURE_BYTES + 1))
    with pytest.raises(TooLarge, match="cells a side"):
        read(block_image(make_walls("3x2100").as_blocks().cells))


def assert_maze_or_refusal(data):
    try:
        maze = KIND.picture(data).puzzle
    except InputError:
        return
    assert KIND.unpack(maze.pack()).text() == maze.text()


@given(st.sampled_from(["PNG", "GIF", "WEBP", "JPEG"]), st.data())
def test_a_damaged_file_is_a_maze_or_is_refused(form, data):
    file = bytearray(saved(line_image(make_walls("4x4"), 8, 2), form))
    for _ in range(data.draw(st.integers(1, 3))):
        file[data.draw(st.integers(0, len(file) - 1))] = data.draw(st.integers(0, 255))
    assert_maze_or_refusal(bytes(file))


@given(st.integers(1, 9), st.integers(1, 9), st.integers(0, 999), st.floats(1, 5), st.booleans())
def test_any_small_picture_is_a_maze_or_is_refused(rows, columns, seed, scale, framed):
    cells = np.random.default_rng(seed).random((rows, columns)) < seed / 1000
    cells = np.pad(cells, int(framed), constant_values=True)
    assert_maze_or_refusal(saved(block_image(cells, scale, BILINEAR, seed % 3)))
