"""A declaration's sizes, or else the line breaks, give a flat list its shape."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.puzzles import all_kinds, get_kind
from solvers.text.notes import Notes

FORMS = [
    "int a[{rows}][{columns}] = {{{flat}}};",
    "int a[{rows}][{columns}] = {{\n  {lines},\n}};",
    "static const int a[][{columns}] = {{ {flat} }}; // the grid",
    "int a[{rows} * {columns}] = {{{flat}}};",
    "int a[N][M] = {{{lines}}};",
    "a = [{lines}]",
]


def written(form, grid):
    lines = [", ".join(map(str, row)) for row in grid]
    sizes = {"rows": len(grid), "columns": len(grid[0])}
    return form.format(flat=", ".join(lines), lines=",\n  ".join(lines), **sizes)


@pytest.mark.parametrize("name", ["maze", "forest", "colours", "flood", "distance"])
@given(st.sampled_from(FORMS), st.integers(2, 5), st.integers(2, 5), st.randoms())
def test_a_flat_list_reads_as_the_nested_one(name, form, rows, columns, rng):
    kind, grid = get_kind(name), [rng.choices([0, 1], k=columns) for _ in range(rows)]
    grid[0][1] = 1
    assert kind.read(written(form, grid)).text() == kind.read(str(grid)).text()


@pytest.mark.parametrize("form", FORMS)
def test_a_sliding_board_takes_its_shape_too(form):
    assert get_kind("sliding").read(written(form, [[1, 2, 3], [4, 0, 5]])).summary() == "2×3"


def test_a_square_board_on_two_long_lines_stays_square_and_says_so():
    sliding, notes = get_kind("sliding"), Notes()
    text = "[1,2,3,4,5,6,7,8,\n9,10,11,12,13,14,15,0]"
    assert sliding.read(text, notes=notes).summary() == "4×4"
    assert sliding.read(text, notes.guesses[0].choices[0].options).summary() == "2×8"
    assert sliding.read("[1,2,3,4,5,\n6,7,8,0]").summary() == "3×3"


def test_a_list_that_misses_its_sizes_is_refused():
    with pytest.raises(InputError, match="says 2 rows of 3, but its list has 5"):
        get_kind("maze").read("int maze[2][3] = {0, 0, 0, 1, 0};")


@pytest.mark.parametrize("text", ["grid = []", "[[]]", "[[], []]", "int a[2][2] = {};", '[""]'])
@pytest.mark.parametrize("kind", all_kinds(), ids=lambda kind: kind.name)
def test_an_empty_list_is_read_or_refused_in_words(kind, text):
    try:
        puzzle = kind.read(text)
    except InputError:
        return
    assert kind.name == "rewrite", puzzle.text()  # whose strings may hold any character
