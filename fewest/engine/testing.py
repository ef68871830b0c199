"""Runs under Pyodide, in the sandbox: a stress test of a student's program."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict

from fewest.translations import catalogue
from solvers.judging.harness import Harness, Run
from solvers.judging.languages import other_language
from solvers.judging.problems import find_problem
from solvers.judging.stress import Report, Stress
from solvers.search.compiling import making_do
from solvers.words import Phrase, phrase, say, speaking


class Tester:
    def __init__(
        self, name: str, tell: Callable[[str], None], set_alarm: Callable[[float], None]
    ) -> None:
        problem = find_problem(name)
        assert problem, name
        self._problem, self._tell_page, self._set_alarm = problem, tell, set_alarm

    def test(self, source: str, language: str) -> None:
        if other := other_language(source):
            self._send_elsewhere(*other, language)
            return
        harness = Harness(source, self._problem.exercise.method_name, self._alarm)

        def run(text: str, seconds: float, is_fresh: bool) -> Run:
            # If the run brings the worker down, this is all that the page will know of it.
            running = {"input": text, "expected": stress.expected}
            self._tell(running=running, seconds=seconds, passed=stress.passed)
            ended = harness.run(text, seconds, is_fresh)
            self._tell(ended=True)
            return ended

        stress = Stress(self._problem, run, announce=self._announce)
        with speaking(catalogue(language)), making_do():
            self._tell(result=_for_page(stress.run()))

    def _send_elsewhere(self, name: str, file: str, language: str) -> None:
        title = phrase("This looks like {language}", language=name)
        command = f"fewest stress {self._problem.name} {file}"
        why = phrase(
            "This page runs Python. For other languages, install Fewest and run: {command}",
            command=command,
        )
        with speaking(catalogue(language)):
            self._tell(result={"title": say(title), "why": say(why)})

    def _announce(self, stage: Phrase) -> None:
        self._tell(stage=say(stage))

    def _tell(self, **message: object) -> None:
        self._tell_page(json.dumps(message))

    @contextmanager
    def _alarm(self, seconds: float) -> Iterator[None]:
        self._set_alarm(seconds)
        try:
            yield
        finally:
            self._set_alarm(math.inf)


def _for_page(report: Report) -> dict[str, object]:
    if finding := report.finding:
        return {"title": say(report.summary), "why": say(finding.why), "finding": asdict(finding)}
    if not report.is_whole:
        return {"title": say(phrase("The test could not go on")), "why": say(report.summary)}
    return {"title": say(phrase("No mistake found")), "why": say(report.summary), "passed": True}
