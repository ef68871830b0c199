"""Photos with known answers. The benchmark `pictures` reads hundreds more."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from solvers.errors import InputError, TooLarge
from solvers.puzzles import get_kind
from solvers.search.budget import Budget
from solvers.text.notes import Notes
from tests import photos
from tests.solvers.test_fuzz import assert_works

MAZE, SLIDING = get_kind("maze"), get_kind("sliding")


@pytest.mark.parametrize("seed", range(4))
def test_a_printed_maze(seed):
    image, maze = photos.printed_maze(rng := Random(seed))
    assert MAZE.picture(photos.photographed(image, rng)[0]).puzzle.text() == maze.text()


@pytest.mark.parametrize("shape", ["round", "hexagonal", "freehand"])
def test_a_maze_of_any_shape(shape):
    drawn = photos.shaped_maze(rng := Random(1), shape=shape)
    data, matrix = photos.photographed(drawn.image, rng)
    picture = MAZE.picture(data)
    assert photos.follows_the_way(picture, drawn, matrix, (1200, 1600))
    assert_works(MAZE, picture.puzzle)


@pytest.mark.parametrize("ink", ["#14306e", "#124a2a"])
@pytest.mark.parametrize("seed", [3, 4])
def test_hexagons_in_coloured_ink_have_no_grid_and_no_marks(monkeypatch, ink, seed):
    monkeypatch.setattr(photos, "INKS", [ink])
    drawn = photos.shaped_maze(rng := Random(seed), shape="hexagonal")
    data, matrix = photos.photographed(drawn.image, rng)
    picture = MAZE.picture(data, None, notes := Notes())
    assert photos.follows_the_way(picture, drawn, matrix, (1200, 1600))
    assert not any(guess.is_doubt for guess in notes.guesses)


def test_a_finger_leads_the_way_through_corridors():
    maze = MAZE.picture(photos.saved(photos.shaped_maze(Random(2)).image)).puzzle
    way, spot = maze.replay(maze.solve(maze.start, Budget()).moves), maze.start
    for ahead in [*way[::2], way[-1]]:
        for move in maze.interpret(spot, "over", "{},{}".format(*maze.node_spot(ahead))):
            spot = maze.apply(spot, move)
    assert maze.is_goal(spot)
    assert maze.interpret(maze.start, "over", "{},{}".format(*maze.node_spot(maze.goal))) == []


@pytest.mark.parametrize("seed", range(4))
def test_a_photo_of_a_board(seed):
    image, board = photos.sliding_board(rng := Random(seed))
    assert SLIDING.picture(photos.photographed(image, rng)[0]).puzzle == board


def test_two_hidden_tiles_are_doubted():
    image, board = photos.sliding_board(Random(0))
    pitch, hidden = 780 / board.columns, [cell for cell in (5, 6, 9) if board.start[cell]][:2]
    for row, column in (divmod(cell, board.columns) for cell in hidden):
        middle = 60 + (column + 0.5) * pitch, 320 + (row + 0.5) * pitch
        ImageDraw.Draw(image).circle(middle, 0.45 * pitch, "grey")
    SLIDING.picture(photos.saved(image), None, notes := Notes())
    doubted = {pick for guess in notes.guesses for pick in guess.picks}
    assert {board.start[cell] for cell in hidden} <= doubted


def test_corners_choose_one_of_two_mazes():
    (left, _), (right, maze) = (photos.printed_maze(Random(seed)) for seed in (1, 2))
    page = Image.new("RGB", (2000, 1300))
    page.paste(left)
    page.paste(right, (1000, 0))
    corners = {"corners": "0.53,0.14 0.97,0.14 0.97,0.88 0.53,0.88"}
    assert MAZE.picture(photos.saved(page), corners).puzzle.text() == maze.text()
    with pytest.raises(InputError, match="four points"):
        MAZE.picture(photos.saved(page), {"corners": "0,0 1,1"})


def test_the_largest_board_is_read_and_a_larger_one_refused():
    image, board = photos.sliding_board(Random(1), side=12)
    assert SLIDING.picture(photos.saved(image)).puzzle.start == board.start
    with pytest.raises(TooLarge, match="12×12"):
        SLIDING.picture(photos.saved(photos.sliding_board(Random(1), side=13)[0]))


def test_a_picture_one_pixel_high_is_refused_from_its_header():
    with pytest.raises(TooLarge, match="40,000 a side"):
        MAZE.picture(photos.saved(Image.new("1", (39_000_000, 1))))
