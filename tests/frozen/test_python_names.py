"""Programs written against a release keep working."""

import inspect
import json
import pickle
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from solvers.puzzles import all_kinds, get_kind
from tests.servers import ROOT

NAMES = json.loads(Path(__file__).with_name("python_names.json").read_text("utf-8"))

pytestmark = pytest.mark.filterwarnings("ignore:this puzzle has no")


@pytest.mark.parametrize("module", NAMES)
def test_names_are_found_at_their_old_paths_and_take_their_old_arguments(module):
    for entry in NAMES[module]:
        name, call, parameters = entry.rstrip(")").partition("(")
        found = attrgetter(name)(import_module(module))
        if call:
            old = parameters.split(", ") if parameters else []
            now = list(inspect.signature(found).parameters.values())
            assert [one.name for one in now[: len(old)]] == old, entry
            assert all(one.default is not one.empty for one in now[len(old) :]), entry


def test_an_old_path_gives_the_same_objects_in_a_fresh_process():
    program = """
import solvers.puzzles
old = solvers.budget.Budget
from solvers import ids
from solvers.solution import Solution
import solvers.play.ids, solvers.search.budget, solvers.search.solution
assert old is solvers.search.budget.Budget and Solution is solvers.search.solution.Solution
assert ids is solvers.play.ids
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


def test_limits_and_words_keep_their_values():
    from solvers.limits import GRID_SIDE, LOCK_WHEELS
    from solvers.words import count, listing

    assert (LOCK_WHEELS, GRID_SIDE) == (6, 4096)
    assert (count(1200, "move"), listing([1, 2, 3], "or")) == ("1,200 moves", "1, 2 or 3")
    assert listing("ab", "nor") == "a nor b"


@pytest.mark.parametrize("kind", all_kinds(), ids=attrgetter("name"))
def test_every_kind_has_the_released_fields_and_methods(kind):
    from solvers.budget import Budget
    from solvers.scene import View

    puzzle = kind.read(kind.examples[0].text)
    assert all([kind.title, kind.tagline, kind.rules, kind.controls, kind.input_help])
    assert (kind.options, kind.text_limit) == (kind.reading.options, kind.reading.text_limit)
    assert kind.scene(puzzle, View("still", [puzzle.start])).label
    assert kind.unpack(puzzle.pack()).text() == puzzle.text()
    solution = puzzle.solve(puzzle.start, Budget(30))
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert isinstance(puzzle.fields(solution, Budget(30)), dict)
    assert puzzle.describe_briefly(puzzle.start, solution.moves[0])
    assert puzzle.node_label(puzzle.problem(puzzle.start).start)
    assert puzzle.interpret(puzzle.start, "wave", "") == []


def test_a_kind_written_to_the_released_interface_still_works():
    from solvers.budget import Budget
    from solvers.solution import solved

    from solvers.errors import IllegalMove
    from solvers.kind import Example, Kind
    from solvers.puzzle import Puzzle
    from solvers.search import catalogue
    from solvers.solving import solve

    class Count(Puzzle):
        start = 0
        read = classmethod(lambda cls, text, options: cls())
        text = summary = lambda self: "three"
        describe = nudge = lambda self, state, move: "Count"

        def moves(self, state):
            return ["1", "-1"]

        def apply(self, state, move):
            if move not in self.moves(state):
                raise IllegalMove("No.")
            return state + int(move)

        def is_goal(self, state):
            return state == 3

        def reverse(self, state, move):
            return str(-int(move))

        def goals(self):
            return [3]

        def solve(self, state, budget, known=None):
            return solved(["1"] * (3 - state), algorithm="own")

        def algorithms(self):
            return [catalogue.BIDIRECTIONAL]

    warmed, lock = [], get_kind("lock")
    kind = Kind(
        *("count", "Count", "", "", "", "", Count, lock.generator, lock.edit, lock.scene),
        examples=[Example("Three", "3")],
        judges={},
        options=["by"],
        warm_up=lambda: warmed.append(True),
    )
    kind.warm_up()
    puzzle = kind.read("3\nby = 1")
    assert (replace(kind, title="Other").title, kind.title, warmed) == ("Other", "Count", [True])
    assert solve(puzzle, Budget()).algorithm == "own"
    assert solve(puzzle, Budget(), algorithm="bidirectional").moves == ("1", "1", "1")
    with pytest.raises(IllegalMove, match=r"Move 2: No\."):
        puzzle.replay(["1", "2"])
