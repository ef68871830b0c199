from threading import Thread

import pytest

from solvers.puzzles.sliding.search.threads import together


def test_an_error_on_another_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        together([lambda: None, lambda: 1 / 0])


def test_every_job_is_done_where_no_thread_can_start(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    done = []
    monkeypatch.setattr(Thread, "start", refuse)
    together([lambda number=number: done.append(number) for number in range(3)])
    assert done == [0, 1, 2]
