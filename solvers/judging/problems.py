"""The judges' problems, gathered from the kinds."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.exercises.exercise import Exercise
from solvers.folders import KINDS_FOLDER
from solvers.kind import AnyKind
from solvers.puzzles import NAMES, get_kind

_SITES = {"leetcode": "LeetCode", "acwing": "AcWing"}


@dataclass(frozen=True)
class JudgeProblem:
    name: str  # such as leetcode-752
    kind: AnyKind
    exercise: Exercise

    @property
    def site(self) -> str:
        site = self.name.partition("-")[0]
        return _SITES.get(site, site)

    @property
    def number(self) -> int:
        return int(self.name.partition("-")[2])

    @property
    def label(self) -> str:
        return f"{self.site} {self.number}"

    @property
    def program(self) -> str:
        """The source of one that passes."""
        file = KINDS_FOLDER / self.kind.name / "programs" / f"{self.name.replace('-', '_')}.py"
        return file.read_text("utf-8")


def problems_of(kind: AnyKind) -> Iterator[JudgeProblem]:
    for name, judge in kind.judges.items():
        if judge.exercise:
            yield JudgeProblem(name, kind, judge.exercise)


def all_problems() -> list[JudgeProblem]:
    return sorted(_in_registry(), key=lambda one: (one.site != "LeetCode", one.number))


def find_problem(name: str) -> JudgeProblem | None:
    return next((one for one in _in_registry() if one.name == name.lower()), None)


def _in_registry() -> Iterator[JudgeProblem]:
    """It imports each kind only when it gets there."""
    return (problem for name in NAMES for problem in problems_of(get_kind(name)))
