"""Whether the judge would accept an output, and where a path goes wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from solvers.exercises.exercise import Exercise
from solvers.exercises.paths import Walk, describe, follow
from solvers.kind import Judged
from solvers.play.review import review
from solvers.search.budget import Budget
from solvers.text.tidy import plain
from solvers.words import Phrase, phrase, plural, sentences


@dataclass(frozen=True)
class Mark:
    verdict: Literal["right", "wrong", "format"]
    why: Phrase
    case: int = 0  # which of the input's puzzles it is about
    walk: Walk | None = None
    slip: int | None = None  # the walk's first move off every shortest route, from 0


def expected_output(judged: Sequence[Judged]) -> str:
    return "\n".join(one.output for one in judged)


def mark_output(exercise: Exercise, judged: Sequence[Judged], text: str, budget: Budget) -> Mark:
    form, first = exercise.output, judged[0]
    expected, got = form.read(expected_output(judged)), form.read(text)
    if got is None:
        misfit = phrase("The output is not in the judge's form.")
        cause = misfit if text.strip() else phrase("There is no output.")
        wanted = phrase("Wanted: {form}", form=exercise.statement.wanted)
        return Mark("format", sentences(cause, wanted))
    walks = [follow(first.puzzle, exercise.paths, path) for path in form.paths(got)]
    for walk in filter(None, walks):
        if not _is_right(exercise, first, walk):
            return _mark_walk(exercise, first, walk, budget)
    shown = walks[0] if walks else None
    if got == expected:
        return Mark("right", phrase("The judge accepts this."), walk=shown)
    if form.accepts_any_shortest and shown and len(got) == len(expected):
        why = phrase("The judge accepts this: it differs from ours, but is just as short.")
        return Mark("right", why, walk=shown)
    why = form.difference(expected, got)
    return Mark("wrong", why, form.case_at_fault(expected, got), shown)


def mark_output_or_path(
    exercise: Exercise, judged: Sequence[Judged], text: str, budget: Budget
) -> Mark:
    """What has the form of an output is taken for one."""
    text = plain(text)
    mark = mark_output(exercise, judged, text, budget)
    if mark.verdict == "format" and (walk := follow(judged[0].puzzle, exercise.paths, text)):
        return _mark_walk(exercise, judged[0], walk, budget)
    return mark


def _is_right(exercise: Exercise, judged: Judged, walk: Walk) -> bool:
    arrives = not walk.refusal and judged.puzzle.is_goal(walk.states[-1])
    return arrives and (len(walk.moves) == judged.solution.length or not exercise.is_length_judged)


def _mark_walk(exercise: Exercise, judged: Judged, walk: Walk, budget: Budget) -> Mark:
    puzzle, length = judged.puzzle, len(walk.moves)
    if _is_right(exercise, judged, walk):
        why = plural(
            "This path is right. It takes {n:,} move.",
            "This path is right. It takes {n:,} moves.",
            length,
        )
        return Mark("right", why, walk=walk)
    found = review(puzzle, walk.moves, walk.states, budget)
    slips = (at for at in found.mistakes if exercise.is_length_judged or found.is_fatal(at))
    slip, said = next(slips, None), []
    if slip is not None:
        strays = phrase("Step {n:,} leaves every shortest route.", n=slip + 1)
        loses = phrase("After step {n:,} there is no way to the goal.", n=slip + 1)
        said.append(loses if found.is_fatal(slip) else strays)
        if better := found.better_move(puzzle, walk.states[slip], slip, budget):
            said.append(phrase("Better: {move}.", move=describe(puzzle, walk.states[slip], better)))
    if walk.refusal:
        said.append(phrase("Step {n:,} is illegal: {cause}", n=length + 1, cause=walk.refusal))
    elif not puzzle.is_goal(walk.states[-1]):
        said.append(phrase("The path does not end at the goal."))
    if judged.solution.status == "unsolvable":
        said.append(phrase("This puzzle has no solution."))
    why = sentences(*said) or phrase("The path is longer than the shortest.")
    return Mark("wrong", why, walk=walk, slip=slip)
