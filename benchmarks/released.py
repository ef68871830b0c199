"""The released commit as a peer: its own checkout, data folder and process."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

COMMIT = "7a7d180"

# It runs in that commit's tree, so its imports are that commit's.
_WORKER = """
import json, sys, time
from solvers.budget import Budget
from solvers.puzzles.sliding import KIND, preparing
from solvers.solving import solve
preparing.build_tables(sys.argv[1] == "True", Budget())
for line in sys.stdin:
    texts, seconds = json.loads(line)
    puzzles = [KIND.read(text) for text in texts]
    began = time.perf_counter()
    solutions = [solve(puzzle, Budget(seconds)) for puzzle in puzzles]
    taken = time.perf_counter() - began
    print(json.dumps([taken, [(len(one.moves), one.lower_bound) for one in solutions]]), flush=True)
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    bounds: list[tuple[int, int]]  # each board's length and lower bound


class Released:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def slide(self, texts: Sequence[str], seconds: float) -> Run:
        """Solve sliding boards, with so many seconds for each."""
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps([texts, seconds]), file=self._process.stdin, flush=True)
        taken, bounds = json.loads(self._process.stdout.readline())
        return Run(taken, [(length, bound) for length, bound in bounds])


@contextmanager
def checkout() -> Iterator[Path]:
    """Raises `CalledProcessError` in a clone that lacks the commit."""
    command = ["git", "archive", COMMIT, "solvers"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder)


@contextmanager
def running(tree: Path, tables: Path, large: bool) -> Iterator[Released]:
    """It gets copies of the 4×4's `tables`, and builds any that it cannot read."""
    with tempfile.TemporaryDirectory() as folder:
        (copies := Path(folder, "tables")).mkdir()
        for table in tables.glob("sliding-4x4-*.table"):
            shutil.copy(table, copies)
        with subprocess.Popen(
            [sys.executable, "-c", _WORKER, str(large)],
            cwd=tree,
            env={**os.environ, "FEWEST_DATA_DIR": folder, "PYTHONPATH": str(tree)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            peer = Released(process)
            peer.slide([], 0)  # wait until it is ready, so that it takes no core from a timed run
            yield peer
