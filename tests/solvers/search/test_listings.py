"""The code that the search page shows gives the judges' answers, in each of its languages."""

import itertools
import subprocess
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from solvers.judging.problems import all_problems
from solvers.puzzles import all_kinds
from solvers.search import listings
from solvers.search.budget import Budget
from solvers.search.snapshot import Snapshot
from solvers.solving import algorithms_for, problem_of

FOLDER = Path(listings.__file__).parent
NEVER_SHORTEST = {"dfs", "greedy"}
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
MOST_EXPANSIONS = 1500


class Numbered:
    """A puzzle as the listings see it. A state is its place in `nodes`."""

    def __init__(self, puzzle, algorithm):
        self.problem, self.nodes, self.numbers = problem_of(puzzle, puzzle.start), [], {}
        self.estimate = getattr(algorithm.search, "keywords", {}).get("heuristic", lambda _: 0)
        self.start = self.number(self.problem.start)
        self.goals = list(map(self.number, self.problem.goals or ()))

    def number(self, node):
        if self.numbers.setdefault(node, len(self.nodes)) == len(self.nodes):
            self.nodes.append(node)
        return self.numbers[node]

    def edges(self, state):
        edges = self.problem.neighbors(self.nodes[state])
        return [(self.number(node), int(bool(move))) for move, node in edges]

    def after(self, state):
        return [other for other, _ in self.edges(state)]

    def before(self, state):
        return [self.number(node) for _, node in self.problem.predecessors(self.nodes[state])]

    def is_goal(self, state):
        return self.problem.is_goal(self.nodes[state])

    def h(self, state):
        return self.estimate(self.nodes[state])


class Weighted:
    """The input of the K-th shortest walk, read afresh. The start is vertex 0."""

    start, goals = 0, ()

    def __init__(self, text):
        _, *edges, (source, target, self.k) = (map(int, line.split()) for line in text.splitlines())
        self.target = target - source
        self.all = [(tail - source, head - source, weight) for tail, head, weight in edges]
        self.to_go = {self.target: 0}
        for tail, head, weight in self.all * len(self.all):
            if head in self.to_go:
                cost = self.to_go[head] + weight
                self.to_go[tail] = min(cost, self.to_go.get(tail, cost))
        self.h, self.is_goal = self.to_go.get, self.target.__eq__

    def edges(self, vertex):
        return [edge[1:] for edge in self.all if edge[0] == vertex and edge[1] in self.to_go]


def in_python(name, graph):
    search = getattr(import_module(f"{listings.__name__}.{name}"), name)
    more = [graph.k] if name == "kth_cheapest" else [graph.goals] * name.startswith("fill")
    found = search(graph, *more)
    if isinstance(found, list):
        assert found[0] == graph.start
        assert all(later in graph.after(state) for state, later in itertools.pairwise(found))
        return len(found) - 1
    return found[graph.start] if isinstance(found, dict) else -1 if found is None else found


@pytest.fixture(scope="module")
def in_cpp(tmp_path_factory):
    program = tmp_path_factory.mktemp("listings") / "listings"
    main = Path(__file__).with_name("listings_main.cpp")
    subprocess.run(
        ["g++", "-std=c++17", "-Wall", "-Werror", "-I", FOLDER, main, "-o", program], check=True
    )

    def run(name, graph):
        with subprocess.Popen([program, name], **PIPES) as process:
            return answered(process, graph)

    return run


@pytest.fixture(scope="module")
def in_java(tmp_path_factory):
    classes = tmp_path_factory.mktemp("classes")
    sources = [*FOLDER.rglob("*.java"), Path(__file__).with_name("Listings.java")]
    subprocess.run(["javac", "-d", classes, *sources], check=True)
    with subprocess.Popen(["java", "-cp", classes, "Listings"], **PIPES) as process:

        def run(name, graph):
            print(name, file=process.stdin, flush=True)
            return answered(process, graph)

        yield run


def answered(process, graph):
    for question, state in map(str.split, process.stdout):
        if question == "answer":
            return int(state)
        known = getattr(graph, question)
        reply = known(int(state)) if callable(known) else known
        reply = sum(reply, ()) if question == "edges" else reply
        numbers = [int(reply)] if isinstance(reply, int) else reply
        print(len(numbers), *numbers, file=process.stdin, flush=True)
    return None


def judges_cases(problem):
    """Each listing that the page offers on a case, with its graph and the judge's number."""
    inputs, rng = problem.exercise.inputs, Random(0)
    cases = [inputs.sample, *inputs.edges, *(inputs.random(rng, size) for size in (2, 3, 4))]
    for text in map(inputs.write, filter(inputs.allows, cases)):
        puzzle, solution, output = problem.kind.judged(problem.name, text)[0]
        for algorithm in algorithms_for(puzzle):
            if algorithm.listing == "kth_cheapest":
                yield algorithm.listing, Weighted(text), int(output), True
                continue
            graph = Numbered(puzzle, algorithm)
            whole = Snapshot(algorithm, graph.problem, MOST_EXPANSIONS, Budget(60))
            par = -1 if solution.length is None else solution.length
            counts_free_moves = graph.problem.has_free_moves and algorithm.listing == "bfs"
            # A listing has no limit on its moves, and searches a forest in one go, not by legs.
            is_bounded = par >= 0 or graph.problem.max_moves is None
            is_whole = whole.round is None or algorithm.listing == "ida_star"
            is_whole &= problem.kind.name != "forest" or algorithm.listing == "bfs"
            if whole.upcoming is None and is_bounded and is_whole:
                is_exact = algorithm.listing not in NEVER_SHORTEST and not counts_free_moves
                yield algorithm.listing, graph, par, is_exact


@pytest.mark.parametrize(
    "language", ["py", *(pytest.param(one, marks=pytest.mark.slow) for one in ("cpp", "java"))]
)
def test_every_listing_gives_the_judges_answers(request, language):
    run = in_python if language == "py" else request.getfixturevalue(f"in_{language}")
    tested = set()
    for problem in all_problems():
        for name, graph, expected, is_exact in judges_cases(problem):
            found, where = run(name, graph), (problem.name, name)
            assert found == expected if is_exact or expected < 0 else found >= expected, where
            tested.add(name)
    assert tested == {file.stem for file in FOLDER.glob("*.cpp")}


@pytest.mark.parametrize("kind", all_kinds(), ids=lambda kind: kind.name)
def test_every_beat_lights_a_line_and_the_prediction_is_what_comes_next(kind):
    puzzle = kind.read(kind.examples[0].text)
    for algorithm in algorithms_for(puzzle):
        shots = [
            Snapshot(algorithm, problem_of(puzzle, puzzle.start), step, Budget(60))
            for step in range(12)
        ]
        for language in listings.LANGUAGES:
            lines = listings.listing(algorithm.listing, language)
            lit = {mark for line in lines for mark in line.marks} | {"round"}
            assert {beat.mark for shot in shots for beat in shot.beats} <= lit
            assert not any("@" in line.code for line in lines)
        for shot, following in itertools.pairwise(shots):
            if shot.upcoming:
                assert shot.upcoming in shot.candidates(4)
                assert shot.upcoming.node == following.current.node
