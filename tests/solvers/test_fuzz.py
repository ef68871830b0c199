"""Any input gives a puzzle that works, or a named error. HYPOTHESIS_PROFILE=long runs longer."""

import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from solvers.drawing.scene import View
from solvers.errors import BadId, OutOfBudget, PuzzleError
from solvers.play import ids
from solvers.play.answers import answer_object
from solvers.play.game import Game
from solvers.puzzles import NAMES, get_kind
from solvers.search.budget import Budget
from solvers.solving import solve
from tests.solvers.test_real_text import FORMS

every_kind = pytest.mark.parametrize("name", NAMES)

PIECES = st.sampled_from(
    [
        *"0129 \n\t,;[]\"'=:-+./\\#*xSKHWa|\r\x00\ufffd\ud800²٣İß，",
        *("-1", "00", "4097", "9" * 19, "9" * 5000, "1e+00", "[]", "[[", "\n\n", "Input:"),
        *("\ngoal = ", "\nstart = ", "\nwidth = ", "\nmax_steps = ", "\nsource = ", "\nall = "),
        *("\nwall = ", "\nopen = ", "//", "/*", "{", "}", "new int[][]", "solve(", ")", "_", "🧱"),
    ]
) | st.text(max_size=2)


@st.composite
def damaged(draw, originals, pieces):
    data = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 1, 2, 9, len(data)]))
        data = data[:start] + draw(pieces | st.just(data[:0])) + data[end:]
    return data


def short_examples(kind):
    return [example.text for example in kind.examples if len(example.text) < 1500]


def assert_works(kind, puzzle):
    assert kind.unpack(kind.pack(puzzle)).text() == puzzle.text()
    assert kind.read(puzzle.text()).text() == puzzle.text()
    solution = solve(puzzle, Budget(0.02))
    states = puzzle.replay(solution.moves)
    assert solution.status != "solved" or puzzle.is_goal(states[-1])
    with suppress(OutOfBudget):
        answer_object(puzzle, solution, Budget(0.02))
    for mode in ("edit", "play", "thumb"):
        view = View(mode, states[:1], stuck=solution.status == "unsolvable")
        assert kind.scene(puzzle, view).label
    assert puzzle.summary()


def check(kind, make):
    try:
        puzzle = make()
    except PuzzleError as error:
        puzzle, message = None, str(error)
    if puzzle is None:
        assert 10 < len(message.encode()) < 1000
    else:
        assert_works(kind, puzzle)


@every_kind
@given(st.data())
def test_damaged_text(name, data):
    kind = get_kind(name)
    text = data.draw(damaged(short_examples(kind), PIECES) | st.lists(PIECES).map("".join))
    check(kind, lambda: kind.read(text))


@given(st.data())
def test_damaged_text_of_other_forms(data):
    name, text, _ = data.draw(st.sampled_from(FORMS))
    kind, text = get_kind(name), data.draw(damaged([text], PIECES))
    check(kind, lambda: kind.read(text))


@every_kind
@given(st.data())
def test_damaged_contents_of_an_id(name, data):
    kind = get_kind(name)
    packed = [kind.pack(kind.read(text)) for text in short_examples(kind)]
    contents = data.draw(damaged(packed, st.binary(max_size=3)) | st.binary(max_size=40))
    check(kind, lambda: kind.unpack(contents))


@every_kind
@given(st.data())
def test_any_option(name, data):
    kind = get_kind(name)
    values = PIECES | st.integers(-2, 40) | st.booleans() | st.lists(st.integers(0, 9), max_size=3)
    options = data.draw(st.dictionaries(st.sampled_from([*kind.reading.options, "other"]), values))
    check(kind, lambda: kind.read(kind.examples[0].text, options))


@given(st.data())
def test_a_damaged_id_is_noticed(data):
    contents = b"1 2 3 4 0 5" * data.draw(st.integers(1, 9))
    whole = ids.inline_id(ids.squeeze(contents))
    with suppress(BadId):
        assert ids.read_inline(data.draw(damaged([whole], PIECES.filter(is_short)))) == contents


def is_short(piece):
    return len(piece) < 100


@given(st.data())
def test_a_damaged_picture(data):
    picture = Image.new("L", (9, 9))
    picture.paste(255, (1, 0, 2, 9))
    picture.save(file := io.BytesIO(), data.draw(st.sampled_from(["PNG", "GIF", "JPEG", "WEBP"])))
    saved, kind = data.draw(damaged([file.getvalue()], st.binary(max_size=3))), get_kind("maze")
    check(kind, lambda: kind.read_file(saved)[0])


@given(st.text("udlr/.!~019 x", max_size=20))
def test_any_history_is_a_game_or_is_refused(history):
    puzzle = get_kind("eight").read("123405678")
    with suppress(PuzzleError):
        game = Game(puzzle, history)
        for step in (game.undo, game.undo, game.redo, game.redo, game.redo, game.restart):
            step()
            assert game.states == puzzle.replay(game.moves)
