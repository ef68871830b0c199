"""Who goes next, and who loses a place."""

from queue import SimpleQueue
from unittest.mock import Mock

import pytest

from fewest.web.work import queue as module
from fewest.web.work.queue import Place, Queue


class Line:
    """One worker, which is busy with a first job until it is let go."""

    def __init__(self):
        self.begun, self.permits = SimpleQueue(), SimpleQueue()
        self.queue = Queue([self.work])
        self.first = self.join("first")
        self.begun.get(timeout=10)

    def work(self, job):
        self.begun.put(job.title)
        self.permits.get(timeout=10)
        return 1 / len(job.title)

    def join(self, title, address="school", browser="", key=None, is_urgent=False):
        place = Place(address, f"{browser}.{title}", Mock(title=title, key=key), is_urgent)
        self.queue.join(place)
        return place

    def next(self, count):
        for _ in range(count + 1):
            self.permits.put(None)
        return [self.begun.get(timeout=10) for _ in range(count)]


@pytest.fixture
def line():
    return Line()


def test_addresses_take_turns_and_so_do_their_browsers(line):
    for title in ("a1", "a2", "a3"):
        line.join(title, browser="a")
    line.join("b1", browser="b")
    homes = line.join("h1", "home"), line.join("h2", "home")
    assert [line.queue.ahead_of(place) for place in homes] == [0, 1]
    assert line.next(6) == ["h1", "a1", "h2", "b1", "a2", "a3"]


def test_a_player_goes_before_the_searches_of_their_address(line):
    line.join("photo")
    line.join("hint", is_urgent=True)
    assert line.next(2) == ["hint", "photo"]


@pytest.mark.parametrize("other", [{"address": "home"}, {"browser": "pupil"}])
def test_a_full_queue_costs_whoever_holds_most_of_it(line, monkeypatch, other):
    monkeypatch.setattr(module, "PLACES", 4)
    greedy = [line.join(f"g{number}") for number in range(4)]
    newcomer = line.join("new", **other)
    assert line.queue.places == [line.first, *greedy[:2], newcomer]


def test_shared_work_is_stopped_only_when_the_last_has_left(line):
    one, other = (line.join(title, key=b"same") for title in ("one", "other"))
    line.queue.leave(line.join("dropped"))
    line.permits.put(None)
    assert line.begun.get(timeout=10) == "one"
    line.queue.leave(one)
    assert not other.job.cancel.called
    line.queue.leave(other)
    assert other.job.cancel.called
    line.join("last")
    assert line.next(1) == ["last"]


def test_a_failure_costs_only_its_own_job(line):
    broken = line.join("")
    line.join("after")
    assert line.next(2) == ["", "after"]
    assert isinstance(broken.answer.exception(), ZeroDivisionError)


def test_downloads_leave_a_worker_for_pages():
    begun, permits = SimpleQueue(), SimpleQueue()
    queue = Queue([lambda job: (begun.put(job.title), permits.get(timeout=10))] * 2)
    for title in ("png1", "png2", "trace"):
        queue.join(Place("school", "", Mock(title=title, key=None), False, "png" in title))
    assert {begun.get(timeout=10), begun.get(timeout=10)} == {"png1", "trace"}
    for _ in range(3):
        permits.put(None)
    assert begun.get(timeout=10) == "png2"
