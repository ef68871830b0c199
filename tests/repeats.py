"""Texts that repeat one piece, on which a careless pattern or loop takes quadratic time."""

from contextlib import suppress

from solvers.errors import PuzzleError
from solvers.exercises.paths import follow
from solvers.judging.problems import all_problems
from solvers.puzzles import all_kinds
from solvers.text.tidy import plain

PIECES = [
    *"=-#/ \t\n,;:.\"'[]{}()<>01aS+|*x\\",
    *["list(", "a=", "a ", "1 ", "1,", "0\n", " \n", ",\n", "[1]", "/*", "//a", "# ", "a[1]", "a<"],
    *["1.", "1/", "+-", "-->", "a:", "a\n", '"a', "int ", "1x", "goal=", "\ninput", "list(1),"],
]
HEADS = ["", "a = [", "a = [[1,"]


def texts(piece, size):
    """Alone and inside a list; ending as it goes, and in something unexpected."""
    body = piece * (size // len(piece))
    closed = ")" * body.count("(") if piece == "list(" else ""
    return [head + body + tail for head in HEADS for tail in (closed, "?]")]


def readers():
    """Each by name, as a function of a text."""

    def of_kind(kind):
        def read(text):
            with suppress(PuzzleError):
                kind.collection(text)
                kind.read(text)

        return read

    def of_output(problem):
        judge, exercise = problem.kind.judges[problem.name], problem.exercise
        puzzle = problem.kind.read(judge.split(exercise.sample)[0], judge.options)

        def read(text):
            exercise.output.read(plain(text))
            follow(puzzle, exercise.paths, plain(text))

        return read

    kinds = {kind.name: of_kind(kind) for kind in all_kinds()}
    return kinds | {problem.name: of_output(problem) for problem in all_problems()}
