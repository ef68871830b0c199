"""Testing a program: edge cases, random inputs of growing size, and one of the judge's size."""

import time
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Literal

from solvers import limits
from solvers.exercises.exercise import LARGEST_SIZE, Case
from solvers.judging.harness import Run
from solvers.judging.marking import expected_output, mark_output
from solvers.judging.problems import JudgeProblem
from solvers.kind import Judged
from solvers.search.budget import Budget
from solvers.words import Phrase, phrase, sentences

Program = Callable[[str, float], Run]  # given an input, and the seconds that it may take
Fault = Literal["wrong", "format", "crash", "endless", "slow"]

# Times are for a quick machine, and stretch by its `slowness`.
GROWING_SECONDS, SHRINKING_SECONDS = 8.0, 3.0
_QUICK_PROBE_SECONDS, _MOST_SLOWNESS = 0.006, 8.0


@dataclass(frozen=True)
class Finding:
    fault: Fault
    why: Phrase
    input: str
    expected: str
    got: str
    line: int | None


@dataclass(frozen=True)
class Report:
    passed: int  # different inputs
    finding: Finding | None
    summary: Phrase


def slowness() -> float:
    """How many times slower than a quick machine this one runs Python just now."""
    probe = timeit.Timer(lambda: {number & 1023: (number, number) for number in range(70_000)})
    taken = min(probe.repeat(5, 1)) / _QUICK_PROBE_SECONDS
    return min(max(1.0, round(2 * taken) / 2), _MOST_SLOWNESS)


class Stress:
    """`announce` hears of each stage, before each run in it."""

    def __init__(
        self,
        problem: JudgeProblem,
        program: Program,
        seed: int = 0,
        seconds: float | None = None,
        announce: Callable[[Phrase], None] = lambda _stage: None,
    ) -> None:
        self._problem, self._inputs = problem, problem.exercise.inputs
        self._program, self._announce = program, announce
        self._rng, self._slowness = Random(seed), slowness()
        self._seconds = seconds or problem.exercise.seconds * self._slowness
        self.expected = ""  # for the input that is being run
        self._tried: set[str] = set()
        self._passes: list[float] = []  # the seconds that each took

    def run(self) -> Report:
        for case in self._small_cases():
            self._announce(phrase("Trying small inputs: {n:,} passed.", n=len(self._passes)))
            if finding := self._try(case, self._seconds):
                return self._failed(case, finding)
        self._announce(phrase("Trying an input of the judge's size."))
        self._tried.clear()
        case = self._inputs.largest(self._rng)
        if finding := self._try(case, self._seconds, is_largest=True):
            return self._failed(case, finding)
        summary = phrase(
            "All {n:,} inputs passed. The largest took {spent:.2f} s of the {allowed:g} s allowed.",
            n=len(self._passes),
            spent=self._passes[-1],
            allowed=self._seconds,
        )
        return Report(len(self._passes), None, summary)

    def _small_cases(self) -> Iterator[Case]:
        """A slow program gets fewer of each size, but still every size."""
        yield from filter(self._inputs.allows, [*self._inputs.edges, self._inputs.sample])
        began = time.monotonic()
        for number in count():
            late = (time.monotonic() - began) / (GROWING_SECONDS * self._slowness)
            if (done := max(number / self._inputs.rounds, late)) >= 1:
                return
            case = self._inputs.random(self._rng, 1 + int(done * LARGEST_SIZE))
            if self._inputs.allows(case):
                yield case

    def _failed(self, case: Case, finding: Finding) -> Report:
        passed = len(self._passes)
        if finding.fault != "slow":
            finding = self._shrunk(case, finding)
        return Report(passed, finding, _HEADLINES[finding.fault])

    def _shrunk(self, case: Case, first: Finding) -> Finding:
        # Each endless run costs the whole limit, so those get a short one, and are then confirmed.
        brief = min(self._seconds, 5 * max(self._passes, default=0) + 0.1 * self._slowness)
        seconds = brief if first.fault == "endless" else self._seconds
        finding, deadline = first, time.monotonic() + SHRINKING_SECONDS * self._slowness
        smaller = iter(self._inputs.smaller(case))
        while time.monotonic() < deadline and (other := next(smaller, None)) is not None:
            self._announce(phrase("It failed. Looking for a smaller input that also fails."))
            found = self._inputs.allows(other) and self._try(other, seconds)
            if found and found.fault == first.fault:
                case, finding, smaller = other, found, iter(self._inputs.smaller(other))
        if first.fault == "endless" and finding is not first:
            self._tried.clear()
            return self._try(case, self._seconds) or first
        return finding

    def _try(self, case: Case, seconds: float, is_largest: bool = False) -> Finding | None:
        """None also for an input that was tried before, or that the judge would never give."""
        text = self._inputs.write(case) + "\n"
        if text in self._tried:
            return None
        self._tried.add(text)
        judged = self._problem.kind.judged(self._problem.name, text)
        if self._inputs.is_always_solvable and judged[0].solution.length is None:
            return None
        self.expected = expected_output(judged)
        run = self._program(text, seconds)
        if not (failure := self._failure(judged, run, seconds, is_largest)):
            self._passes.append(run.seconds)
            return None
        return Finding(*failure, text, self.expected, run.output.rstrip(), run.line)

    def _failure(
        self, judged: list[Judged], run: Run, seconds: float, is_largest: bool
    ) -> tuple[Fault, Phrase] | None:
        if run.was_stopped:
            where = phrase("It was at line {line}.", line=run.line) if run.line else None
            late = phrase("It was still running after {seconds:g} s.", seconds=seconds)
            if is_largest:
                return "slow", sentences(phrase("Every small input passed."), late, where)
            return "endless", sentences(late, where)
        if run.error and run.line:
            return "crash", phrase("Line {line}: {cause}", line=run.line, cause=run.error)
        if run.error:
            return "crash", phrase("It ended with: {error}", error=run.error)
        mark = mark_output(self._problem.exercise, judged, run.output, Budget(limits.MAX_SECONDS))
        return None if mark.verdict == "right" else (mark.verdict, mark.why)


_HEADLINES: dict[Fault, Phrase] = {
    "wrong": phrase("Wrong answer"),
    "format": phrase("Wrong format"),
    "crash": phrase("The program crashed"),
    "endless": phrase("An endless loop, or far too slow"),
    "slow": phrase("Too slow for the judge"),
}
