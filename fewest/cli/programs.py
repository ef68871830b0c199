"""A student's program, in a process of its own that can be stopped."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from solvers.judging import harness
from solvers.judging.harness import OUTPUT_BYTES, Run
from solvers.judging.stress import Program

Process = subprocess.Popen[bytes]

# Python gets this long to start, and to obey the harness's own alarm.
_GRACE_SECONDS = 2.0
# As Python, Java and the C++ sanitizers name a line.
_LINE = re.compile(r'", line (\d+)|\.(?:java|cpp|cc|c|js|go|rs):(\d+)')


def command(arguments: Sequence[str]) -> Program:
    """It is started afresh for each input, which it reads from its standard input."""
    return partial(_run_command, arguments)


@contextmanager
def python(source: str, method: str | None) -> Iterator[Program]:
    """One interpreter serves all inputs, unless the program brings it down."""
    process: Process | None = None

    def run(text: str, seconds: float) -> Run:
        nonlocal process
        lines: list[object] = [(text, seconds)]
        if process is None:
            arguments = [sys.executable, "-P", harness.__file__]
            process = _start(arguments, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
            lines.insert(0, (source, method))
        assert process.stdin
        assert process.stdout
        with _watched(process, seconds + _GRACE_SECONDS) as is_late, suppress(OSError):
            process.stdin.write("".join(f"{json.dumps(line)}\n" for line in lines).encode())
            process.stdin.flush()
            if answer := process.stdout.readline():
                return Run(*json.loads(answer))
        status, process = _end(process), None
        return Run(was_stopped=True) if is_late.is_set() else Run(error=_ending(status))

    try:
        yield run
    finally:
        if process:
            _end(process)


def _run_command(arguments: Sequence[str], text: str, seconds: float) -> Run:
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as complaints:
        given.write(text.encode())
        given.seek(0)
        began, process = time.perf_counter(), _start(arguments, stdin=given, stderr=complaints)
        assert process.stdout
        try:
            with _watched(process, seconds) as is_late:
                printed = process.stdout.read(OUTPUT_BYTES)
                is_flooding = len(printed) == OUTPUT_BYTES
                status = 0 if is_flooding else process.wait()
        finally:
            _end(process)
        was_stopped = is_late.is_set() or is_flooding
        run = Run(printed.decode(errors="replace"), time.perf_counter() - began)
        if was_stopped or not status:
            return run._replace(was_stopped=was_stopped)
        complaints.seek(max(0, complaints.seek(0, os.SEEK_END) - 4000))
        return _crash(run, status, complaints.read().decode(errors="replace"))


def _crash(run: Run, status: int, complaint: str) -> Run:
    """Python ends its account with the cause and its line. The others begin with them."""
    said, places = complaint.strip().splitlines(), _LINE.findall(complaint)
    at = -1 if places and places[-1][0] else 0
    error = f"{said[at].strip()[:300]} ({_ending(status)})" if said else _ending(status)
    return run._replace(error=error, line=int("".join(places[at])) if places else None)


def _ending(status: int) -> str:
    return f"exit status {status}" if status >= 0 else str(signal.strsignal(-status))


def _start(arguments: Sequence[str], stdin: object, stderr: object) -> Process:
    streams: dict = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": stderr}
    return subprocess.Popen(arguments, start_new_session=True, **streams)


@contextmanager
def _watched(process: Process, seconds: float) -> Iterator[threading.Event]:
    is_late = threading.Event()

    def stop() -> None:
        is_late.set()
        _kill(process)

    timer = threading.Timer(seconds, stop)
    timer.start()
    try:
        yield is_late
    finally:
        timer.cancel()


def _kill(process: Process) -> None:
    """With whatever it started, since a command may be a script round the real program."""
    if process.returncode is None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL) if os.name == "posix" else process.kill()


def _end(process: Process) -> int:
    with suppress(OSError), process:
        _kill(process)
    return process.wait()
