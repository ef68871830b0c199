"""Tables on disk, when things go wrong."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import numpy as np
import pytest

from solvers.errors import OutOfBudget
from solvers.puzzles.sliding.search.proofs import PatternProof
from solvers.puzzles.sliding.tables import patterns, table_store
from solvers.search.budget import Budget
from tests.solvers.puzzles.sliding.boards import finish, plain_par, upright, walked

WORDS = np.arange(1000)
BOARD = walked(3, 4, 24, 0, 11)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FEWEST_DATA_DIR", str(tmp_path))
    return tmp_path / "tables"


def store(name, build=lambda: WORDS, budget=None):
    return table_store.read_or_build(table_store.path_of(name), build, budget or Budget())


def names(folder):
    return sorted(path.stem for path in folder.glob("*.table"))


def never():
    raise AssertionError("the table was built again")


def is_solved_with_tables(budget):
    tables = patterns.tables_for(upright(BOARD), budget)
    return len(finish(PatternProof(upright(BOARD), tables, budget))) == plain_par(BOARD)


def test_a_stored_table_is_mapped_and_not_built_again():
    store("a")
    words = store("a", never)
    assert np.array_equal(words, WORDS)
    assert not words.flags.writeable


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:10],
        lambda data: data[:-8],
        lambda data: data[:-3],
        lambda data: data + bytes(8),
        lambda data: data[:5000] + b"\xff" + data[5001:],
    ],
)
def test_a_damaged_table_is_built_again(damage):
    store("a")
    path = table_store.path_of("a")
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert np.array_equal(store("a"), WORDS)
    assert path.read_bytes() == whole


def test_another_tables_file_is_not_trusted():
    store("a")
    assert table_store.read(table_store.path_of("a").rename(table_store.path_of("b"))) is None


def test_a_killed_builders_files_do_no_harm(folder):
    folder.mkdir()
    for suffix in ("partial", "lock", "progress"):
        (folder / f"a.{suffix}").write_text("half")
    assert np.array_equal(store("a"), WORDS)
    assert not (folder / "a.partial").exists()
    assert not (folder / "a.progress").exists()


def test_the_least_recently_used_go_first_but_never_the_large(folder, monkeypatch):
    monkeypatch.setattr(table_store, "DISK_BYTES", 3.5 * WORDS.nbytes)
    for age, name in enumerate(["a-large", "b", "c"]):
        store(name)
        os.utime(table_store.path_of(name), (age, age))
    table_store.mark_used(table_store.path_of("b"))
    store("d")
    assert names(folder) == ["a-large", "b", "d"]


def test_tables_stay_in_memory_when_the_folder_cannot_be_written(folder):
    folder.write_text("a file where the folder should be, which stops even root")
    assert is_solved_with_tables(Budget())
    position = upright(BOARD)
    assert patterns.tables_for(position, Budget()) is patterns.tables_for(position, Budget())


def test_a_cancelled_build_leaves_nothing_behind(folder):
    budget = Budget()
    patterns.kernels.load("pattern_ida", budget)
    budget.cancel()
    with pytest.raises(OutOfBudget):
        is_solved_with_tables(budget)
    assert names(folder) == []
    assert is_solved_with_tables(Budget())


def test_a_waiter_sees_the_builders_progress_and_can_leave():
    building, finish_building = Event(), Event()
    builder = Budget()

    def build():
        builder.fraction = 0.25
        building.set()
        finish_building.wait(60)
        return WORDS

    class LeavesOnProgress(Budget):
        cancelled = property(lambda self: self.fraction == 0.25, lambda self, _: None)

    with ThreadPoolExecutor() as threads:
        threads.submit(store, "a", build, builder)
        building.wait(60)
        patient = threads.submit(store, "a", never)
        with pytest.raises(OutOfBudget):
            store("a", never, LeavesOnProgress())
        finish_building.set()
        assert np.array_equal(patient.result(), WORDS)


def test_processes_that_start_together_build_once(folder):
    script = """
import time, numpy
from solvers.search.budget import Budget
from solvers.puzzles.sliding.tables import table_store
def build():
    print("built")
    time.sleep(0.5)
    return numpy.arange(1000)
assert table_store.read_or_build(table_store.path_of("a"), build, Budget()).sum() == 499500
"""
    command, root = [sys.executable, "-c", script], Path(__file__).parents[4]
    processes = [subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) for _ in range(3)]
    printed = b"".join(process.communicate(timeout=120)[0] for process in processes)
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert printed.count(b"built") == 1


def test_large_tables_are_used_when_sound_and_passed_over_when_damaged(folder, monkeypatch):
    tiles = tuple(range(15))
    large = patterns.Layout(4, 4, 15, (tiles[:5], tiles[5:10], tiles[10:]))
    default = patterns.Layout(4, 4, 15, (tiles[::3], tiles[1::3], tiles[2::3]))
    monkeypatch.setattr(patterns, "LARGE", large)
    monkeypatch.setattr(patterns, "default_layout", lambda *_: default)
    position = upright(walked(4, 4, 10, 0, 15))
    built = patterns.prepare(large, Budget())
    assert patterns.tables_for(position, Budget()) is built

    monkeypatch.setattr(patterns, "_held", {})
    [path] = folder.glob("*-large.table")
    path.unlink()
    path.write_bytes(b"damaged")
    assert patterns.tables_for(position, Budget()) is patterns.prepare(default, Budget())
    assert np.array_equal(patterns.prepare(large, Budget()).bits, built.bits)
    assert patterns.large_suit(position)
