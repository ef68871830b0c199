"""Runs a student's Python on one input after another. It takes over the process's standard streams.

It is no sandbox: it runs in a process or a worker of the student's own, and never on a server.
It imports nothing of ours, so that it starts quickly as a script.
"""

import _thread
import ast
import json
import os
import signal
import sys
import tempfile
import textwrap
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, NamedTuple

OUTPUT_BYTES = 20_000_000

_FILE = "<program>"
_LEETCODE_IMPORTS = """
from string import *; from re import *; from datetime import *; from collections import *
from heapq import *; from bisect import *; from copy import *; from math import *
from random import *; from itertools import *; from functools import *; from operator import *
from io import *; from sys import *; from json import *; from builtins import *
from typing import *; from collections import Counter, OrderedDict
import string, re, datetime, collections, heapq, bisect, copy, math, random, itertools, functools
import operator, io, sys, json, queue
"""
_LEETCODE_RECURSION, _USUAL_RECURSION = 550_000, 1000

# For so many seconds, and then it raises `KeyboardInterrupt` in the program.
Alarm = Callable[[float], AbstractContextManager[object]]


class Run(NamedTuple):
    output: str = ""
    seconds: float = 0.0
    error: str | None = None  # in the words of the program's own language
    line: int | None = None
    was_stopped: bool = False


class Harness:
    def __init__(self, source: str, method: str | None, alarm: Alarm) -> None:
        """`method` is called if the source has a `class Solution`. Otherwise it is a script."""
        # Code copied from a web page often has no-break spaces, and is indented as a whole.
        self._source = textwrap.dedent(source.replace("\xa0", " "))
        self._method, self._alarm = method, alarm
        self._input, self._output = (tempfile.TemporaryFile(buffering=0) for _ in range(2))  # noqa: SIM115

    def run(self, text: str, seconds: float) -> Run:
        """Each input gets a fresh program, so a failure never depends on the inputs before it."""
        names: dict[str, Any] = {}
        answer, run, began = None, Run(), time.perf_counter()
        with self._streams(text):
            try:
                with self._alarm(seconds):
                    answer = self._execute(text, names)
            except SystemExit as ending:
                run = _failure(ending) if ending.code else run
            except BaseException as error:
                run = _failure(error)
            spent = time.perf_counter() - began
            names.clear()  # which closes any file that the program left open
            sys.setrecursionlimit(_USUAL_RECURSION)
        self._output.seek(0)
        printed = self._output.read(OUTPUT_BYTES).decode(errors="replace")
        return run._replace(output=printed if answer is None else answer, seconds=spent)

    def _execute(self, text: str, names: dict[str, Any]) -> str | None:
        tree = ast.parse(self._source, _FILE)
        classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
        if not (self._method and "Solution" in classes):
            earlier = set(threading.enumerate())
            names["__name__"] = "__main__"
            exec(compile(tree, _FILE, "exec"), names)
            for thread in set(threading.enumerate()) - earlier:
                if not thread.daemon:  # people start one for its larger stack
                    thread.join()
            return None
        exec(_LEETCODE_IMPORTS, names)
        names["__name__"] = "solution"
        sys.setrecursionlimit(_LEETCODE_RECURSION)
        exec(compile(tree, _FILE, "exec"), names)
        result = getattr(names["Solution"](), self._method)(*map(json.loads, text.splitlines()))
        sys.setrecursionlimit(_USUAL_RECURSION)
        return "None" if result is None else json.dumps(result, separators=(",", ":"), default=repr)

    @contextmanager
    def _streams(self, text: str) -> Iterator[None]:
        """Real files, since programs also read with `open(0)` and `os.read`."""
        for number, (file, content) in enumerate([(self._input, text), (self._output, "")]):
            file.seek(0)
            file.truncate()
            file.write(content.encode())
            file.seek(0)
            os.dup2(file.fileno(), number)
        with (
            suppress(OSError),  # the program may have closed them
            open(0, encoding="utf-8", closefd=False) as sys.stdin,
            open(1, "w", encoding="utf-8", closefd=False) as sys.stdout,
        ):
            yield
        sys.stdin, sys.stdout = sys.__stdin__, sys.__stdout__


def _failure(error: BaseException) -> Run:
    line = _line_of(error)
    if isinstance(error, KeyboardInterrupt):
        return Run(line=line, was_stopped=True)
    cause = error.msg if isinstance(error, SyntaxError) else str(error)
    return Run(error=f"{type(error).__name__}: {cause[:300]}".removesuffix(": "), line=line)


def _line_of(error: BaseException) -> int | None:
    """The jump that ends a loop, where the alarm often falls, may have no line of its own."""
    trace, last = error.__traceback__, None
    while trace:
        last = trace if trace.tb_frame.f_code.co_filename == _FILE else last
        trace = trace.tb_next
    if last is None:
        return getattr(error, "lineno", None)
    spans = last.tb_frame.f_code.co_lines()
    lines = [line for start, _, line in spans if line and start <= last.tb_lasti]
    return lines[-1] if lines else None


@contextmanager
def _timer(seconds: float) -> Iterator[None]:
    timer = threading.Timer(seconds, _thread.interrupt_main)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _serve() -> None:
    """A line of JSON names the program. Each later one is an input, and gets a line back."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open(os.dup(0), "rb") as questions, open(os.dup(1), "w") as answers:
        source, method = json.loads(next(questions))
        harness = Harness(source, method, _timer)
        for question in questions:
            print(json.dumps(harness.run(*json.loads(question))), file=answers, flush=True)


if __name__ == "__main__":
    _serve()
