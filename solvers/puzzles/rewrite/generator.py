"""Random rules, and a target whose shortest way uses several of them among tempting wrong turns."""

from itertools import count
from math import inf
from random import Random

from solvers.building.generating import Generator, Setting
from solvers.puzzles.rewrite.exploring import levels
from solvers.puzzles.rewrite.layout import TILES_ACROSS
from solvers.puzzles.rewrite.matching import Match, Rule
from solvers.puzzles.rewrite.rules import Rewrite
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import Phrase, as_written, phrase

_LETTERS = "abc"
_LENGTHS, _RULE_COUNTS = range(4, TILES_ACROSS + 1), range(3, 7)
_MOST_PAR = 12
_SPARE_STEPS = 3
_LEVEL_PARS = {"easy": range(3, 5), "medium": range(5, 8), "hard": range(8, 12)}
# The lengths of a rule's two sides, each as often as it should turn up.
_SHAPES = [(2, 2)] * 5 + [(2, 1), (2, 1), (2, 3), (3, 2), (1, 2)]
_CHOOSY_TRIES = 150
# A check is cut off by its size, which unlike its time is the same on every machine.
_CHECK_STATES = 5000


def _choices(values: range) -> dict[str, Phrase]:
    return {str(value): as_written(str(value)) for value in values}


class RewriteGenerator(Generator[Rewrite]):
    settings = (
        Setting("size", phrase("Letters"), _choices(_LENGTHS), "5"),
        Setting("rules", phrase("Rules"), _choices(_RULE_COUNTS), "4"),
    )
    level_options = {
        "easy": {"size": "4", "rules": "3"},
        "medium": {"size": "5", "rules": "4"},
        "hard": {"size": "6", "rules": "5"},
    }

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, _MOST_PAR + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        return _LEVEL_PARS[level]

    def options_like(self, puzzle: Rewrite) -> dict[str, str]:
        return {
            "size": str(_nearest(len(puzzle.source), _LENGTHS)),
            "rules": str(_nearest(len(puzzle.rules), _RULE_COUNTS)),
        }

    def random(self, rng: Random, options: Options, budget: Budget) -> Rewrite:
        return self.with_par(rng, options, rng.choice(_LEVEL_PARS["medium"]), budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Rewrite:
        length = options.integer("size", None, _LENGTHS[0], _LENGTHS[-1])
        rule_count = options.integer("rules", None, _RULE_COUNTS[0], _RULE_COUNTS[-1])
        tries = count()
        while True:
            budget.check()
            source, rules = _word(rng, length), _rules(rng, rule_count)
            reached, choosy = levels(source, rules, par, TILES_ACROSS), next(tries) < _CHOOSY_TRIES
            if len(reached) <= par:
                continue
            puzzle = Rewrite(source, rng.choice(reached[par]), rules, par + _SPARE_STEPS)
            # The check has all the time that is left, so if it runs out the next try raises.
            solution = puzzle.solve(puzzle.start, budget.part(inf, _CHECK_STATES))
            if solution.length == par and (not choosy or _is_lively(puzzle, solution.moves)):
                return puzzle


def _nearest(value: int, allowed: range) -> int:
    return min(max(value, allowed[0]), allowed[-1])


def _word(rng: Random, length: int) -> str:
    return "".join(rng.choices(_LETTERS, k=length))


def _rules(rng: Random, rule_count: int) -> tuple[Rule, ...]:
    """Their left sides differ, and none merely undoes another."""
    rules: dict[str, str] = {}
    while len(rules) < rule_count:
        left, right = (_word(rng, length) for length in rng.choice(_SHAPES))
        if left not in right and rules.get(right) != left:
            rules.setdefault(left, right)
    return tuple(Rule(*sides) for sides in rules.items())


def _is_lively(puzzle: Rewrite, moves: tuple[str, ...]) -> bool:
    """The way uses several rules, offers a choice from the start, and fits on a phone."""
    states = puzzle.replay(moves)
    choices = [len(puzzle.moves(state)) for state in states[:-1]]
    return (
        len({Match.of(move).number for move in moves}) >= min(len(moves), 3)
        and choices[0] > 1
        and sum(choices) >= 2 * len(choices)
        and all(3 <= len(state.string) <= TILES_ACROSS for state in states)
    )
