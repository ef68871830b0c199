"""`N M`, then M lines of `from to weight`, then `S T K`."""

import numpy as np

from solvers.errors import InputError, TooLarge
from solvers.graphs.adjacency import Numbers
from solvers.puzzles.kth.graph import Graph
from solvers.puzzles.kth.limits import KTH_EDGES, KTH_K, KTH_VERTICES, KTH_WEIGHT
from solvers.text.numbers import integer, integers
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase, plural


def read_problem(text: Text) -> tuple[Graph, int, int, int]:
    """The graph, S, T and K."""
    text = text.without_title()
    numbers = integers(text, 3 * KTH_EDGES + 5)
    lines = _line_of_each(text)
    if len(numbers) < 2:
        cause = phrase("the text must begin with N M: its vertices and edges.")
        raise InputError(cause, text.first_line)
    vertices = _size(numbers[0], phrase("N, the number of vertices,"), lines[0], 1, KTH_VERTICES)
    edges = _size(numbers[1], phrase("M, the number of edges,"), lines[1], 0, KTH_EDGES)
    if lines[0] != lines[-1]:
        _require_whole_lines(lines)
    if len(numbers) != 3 * edges + 5:
        cause = plural(
            "M promises {n:,} edge and then S T K, which is {wanted:,} numbers after N M, "
            "but there are {found:,}.",
            "M promises {n:,} edges and then S T K, which is {wanted:,} numbers after N M, "
            "but there are {found:,}.",
            edges,
            wanted=3 * edges + 3,
            found=len(numbers) - 2,
        )
        raise InputError(cause, int(lines[min(len(numbers) - 1, 3 * edges + 5)]))
    table, highest = numbers[2:-3].reshape(-1, 3), (vertices, vertices, KTH_WEIGHT)
    if (wrong := (table < 1) | (table > highest)).any():
        edge, field = divmod(int(wrong.argmax()), 3)
        what = _fields_of(edge + 1)[field]
        integer(str(table[edge, field]), what, int(lines[2 + 3 * edge]), 1, highest[field])
    last = int(lines[-1])
    source = integer(str(numbers[-3]), phrase("the start, S,"), last, 1, vertices)
    target = integer(str(numbers[-2]), phrase("the target, T,"), last, 1, vertices)
    k = _size(numbers[-1], phrase("K"), last, 1, KTH_K)
    return Graph.of(vertices, table), source, target, k


def _fields_of(edge: int) -> tuple[Phrase, Phrase, Phrase]:
    return (
        phrase("in edge {edge:,}, the vertex that it leaves", edge=edge),
        phrase("in edge {edge:,}, the vertex that it enters", edge=edge),
        phrase("in edge {edge:,}, its weight", edge=edge),
    )


def _size(number: int, what: Phrase, line: int, low: int, high: int) -> int:
    if number > high:
        cause = phrase("{what} is {n:,}; the limit is {most:,}.", what=what, n=number, most=high)
        raise TooLarge(cause, int(line))
    return integer(str(number), what, int(line), low)


def _line_of_each(text: Text) -> Numbers:
    """For a text of numbers alone."""
    codes = np.frombuffer(f" {text.body}".encode(), np.uint8)
    solid = (codes >= ord("+")) & (codes <= ord("9")) & (codes != ord(","))
    starts = np.flatnonzero(solid[1:] > solid[:-1])
    return text.first_line + np.searchsorted(np.flatnonzero(codes == ord("\n")), starts, "right")


def _require_whole_lines(lines: Numbers) -> None:
    """A number too few on one line and too many on another would shift every edge between."""
    starts = np.flatnonzero(np.diff(lines, prepend=0))
    sizes = np.diff(starts, append=len(lines))
    wrong = sizes != 3
    wrong[0] = sizes[0] != 2
    if wrong.any():
        row = int(wrong.argmax())
        wanted = "S T K" if row == len(sizes) - 1 else phrase("from to weight") if row else "N M"
        cause = plural(
            "expected “{wanted}”, but the line has {n:,} number.",
            "expected “{wanted}”, but the line has {n:,} numbers.",
            int(sizes[row]),
            wanted=wanted,
        )
        raise InputError(cause, int(lines[starts[row]]))
