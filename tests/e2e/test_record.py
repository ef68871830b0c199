"""static/js/record/record.js alone, on a shelf in memory."""

from itertools import permutations

import pytest

DAY = "2026-03-02"
PRELUDE = """
const { Record, beginsWith, standing } = await import("/static/js/record/record.js");
const shelf = {
  all: new Map(), isFull: false,
  get(key) { return JSON.parse(this.all.get(key) ?? null); },
  set(key, value) { return !this.isFull && Boolean(this.all.set(key, JSON.stringify(value))); },
  keys(start) { return [...this.all.keys()].filter((key) => key.startsWith(start)); },
};
const record = new Record(shelf);
const at = Date.parse("2026-03-02T12:00");
const occasion = { kind: "maze", id: "1x", title: "Maze", daily: "2026-03-02", timed: "maze 3" };
const result = () => record.days()[occasion.daily].maze;
"""


@pytest.fixture(scope="module")
def run(browser, base_url):
    page = browser.new_page()
    page.goto(f"{base_url}/learn")
    yield lambda code, given=None: page.evaluate(f"async given => {{ {PRELUDE} {code} }}", given)
    page.close()


def finish(length, stars, helped=False, seconds=5, par=4):
    played = {"moves": "r", "length": length, "helped": helped, "seconds": seconds}
    return {**played, "stars": stars, "par": par}


FINISHES = [finish(9, 1), finish(6, 2, seconds=8), finish(6, 2, seconds=7), finish(4, 3, True)]


def test_the_same_finish_stands_everywhere_in_whatever_order_they_come(run):
    for order in permutations(FINISHES):
        puzzle, result = run(
            """given.forEach((game) => record.noteGame(occasion, game, at));
            return [record.puzzle("maze/1x"), result()]""",
            order,
        )
        assert (puzzle["best"], puzzle["stars"]) == (FINISHES[2], 3)
        assert (result["moves"], result["seconds"], result["helped"]) == (6, 7, False)


def test_only_a_first_finish_without_help_is_timed(run):
    code = """given.forEach((game) => record.noteGame(occasion, game, at));
        return record.times("maze 3").map(({seconds}) => seconds)"""
    assert run(code, FINISHES[1:]) == [8]
    assert run(code, FINISHES[::-1]) == []


def test_a_par_that_comes_late_completes_the_finish(run):
    code = """given.forEach((game) => record.noteGame(occasion, game, at));
        return [record.puzzle("maze/1x").stars, result().par]"""
    assert run(code, [finish(4, 0, par=None)]) == [1, None]
    assert run(code, [finish(4, 0, par=None), finish(4, 3)]) == [3, 4]


def test_a_stale_tab_does_not_replace_a_later_game(run):
    code = """record.noteGame(occasion, {moves: "r.d", length: 2, seconds: 2}, at);
        record.noteGame(occasion, {moves: "r", length: 1, seconds: 1}, at - 1);
        return [record.puzzle("maze/1x").game.moves, result().position]"""
    assert run(code) == ["r.d", "r.d"]


@pytest.mark.parametrize("bad", [5, None, {"maze": 5}, {"maze": {"title": "Maze", "moves": "x"}}])
def test_a_malformed_entry_costs_only_itself(run, bad):
    good = {"lock": {"title": "Lock", "moves": 3, "par": 3, "seconds": 1, "onTime": True}}
    days = {"2026-01-01": good, "2026-01-02": bad, "soon": good}
    stored, read = run(
        """shelf.set("daily", {version: 1, days: given});
        shelf.set("times", {"maze 3": [7, {id: "1y", seconds: 2, at: 1}], other: 5});
        record.noteGame(occasion, {moves: "r", length: 1, seconds: 1, stars: 3, par: 1}, at);
        return [shelf.get("daily").days, record.exported()]""",
        days,
    )
    assert stored == {**days, DAY: stored[DAY]}
    assert read["days"]["2026-01-01"] == good
    assert [time["id"] for time in read["times"]["maze 3"]] == ["1y", "1x"]
    taken = run("return record.import({version: 1, days: given})", days)
    assert (taken["days"], taken["malformed"]) == (1, 2)


def test_an_import_knows_when_it_was_not_stored(run):
    file = {"version": 2, "days": {}, "puzzles": {"maze/1x": {"best": FINISHES[0]}}}
    for is_full in (False, True):
        code = "shelf.isFull = given[0]; return record.import(given[1]).isStored"
        assert run(code, [is_full, file]) != is_full


def test_a_game_passes_through_only_its_own_beginnings(run):
    firsts = ["r", "r~2", "r~3.1+", "r~4", "r~3.1", "d"]
    code = "return given.map((first) => beginsWith('r~3.1+.d', first))"
    assert run(code, firsts) == [True, True, True, False, False, False]
