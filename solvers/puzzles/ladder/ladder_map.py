"""The map of all shortest ladders: a row of words for each move, laid out in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from solvers.puzzles.ladder.letters import differences
from solvers.puzzles.ladder.rules import Ladder
from solvers.puzzles.ladder.shortest import ShortestLadders
from solvers.puzzles.ladder.wordlist import RARE
from solvers.search.budget import Budget
from solvers.words import Phrase, capitalised, joined, phrase, plural

ROW, PILL, GAP = 38, 24, 6
# A map up to this wide is shrunk to fit; a wider one scrolls.
WIDTH = 460
MOST_ROWS = 48
MOST_LISTED = 5000
_SWEEPS = 2


class Survey(NamedTuple):
    """All that the map needs from a search."""

    shortest: ShortestLadders
    total: int
    plainest: Sequence[str]


@dataclass(frozen=True)
class Stop:
    word: str
    x: float
    y: float
    rare: bool
    visited: bool


@dataclass(frozen=True)
class LadderMap:
    caption: Phrase
    label: Phrase
    pill_width: float
    width: float
    height: float
    stops: list[Stop]
    links: list[tuple[Stop, Stop, bool]]  # the last says whether the player went this way
    every_row: list[list[str]]  # where the map leaves words out: all of them, by rung

    @property
    def fits(self) -> bool:
        return self.width <= WIDTH


def in_words(number: int) -> Phrase:
    if number < 10**15:
        return phrase("{n:,}", n=number)
    digits, _, power = f"{Decimal(number):.1e}".partition("e+")
    raised = power.translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return phrase("about {digits} × 10{power}", digits=digits, power=raised)


def survey(ladder: Ladder, budget: Budget) -> Survey | None:
    """None when there is no ladder to map."""
    shortest = ladder.search(ladder.start, budget).ladders
    if shortest is None or not shortest.layers:
        return None
    return Survey(shortest, shortest.count(budget), shortest.plainest(budget))


def ladder_map(found: Survey, trail: Sequence[str]) -> LadderMap:
    shortest, total, plainest = found
    pill_width = 14 + 8.5 * len(shortest.origin)
    across = max(2, int(WIDTH // (pill_width + GAP)))
    rows = _untangled(_rows(shortest, plainest, trail, across))
    width = max(map(len, rows)) * (pill_width + GAP)
    visited, walked = set(trail), set(pairwise(trail))
    stops = {
        word: Stop(
            word,
            width / 2 + (column - (len(row) - 1) / 2) * (pill_width + GAP),
            (GAP + PILL) / 2 + rung * ROW,
            shortest.words.tier(word) == RARE,
            word in visited,
        )
        for rung, row in enumerate(rows)
        for column, word in enumerate(row)
    }
    links = [
        (stops[word], stops[other], (word, other) in walked)
        for row, below in pairwise(rows)
        for word in row
        for other in _linked(word, below)
    ]
    words = 1 + sum(map(len, shortest.layers))
    either = phrase("{first} or {second}", first="", second="")
    then = phrase("{first}; then {second}", first="", second="")
    return LadderMap(
        capitalised(_caption(total, len(stops), words)),
        joined([joined(row, either) for row in rows], then),
        pill_width,
        width,
        GAP + PILL + (len(rows) - 1) * ROW,
        list(stops.values()),
        sorted(links, key=lambda link: link[2]),
        _every_row(shortest) if len(stops) < words <= MOST_LISTED else [],
    )


def _caption(total: int, shown: int, words: int) -> Phrase:
    if total == 1 and shown == words:
        return phrase("The only shortest ladder")
    if total == 1:
        return phrase(
            "The only shortest ladder; showing {shown:,} of the {words:,} words",
            shown=shown,
            words=words,
        )
    if shown == words:
        return plural(
            "{total} shortest ladder", "{total} shortest ladders", total, total=in_words(total)
        )
    return plural(
        "{total} shortest ladder; showing {shown:,} of the {words:,} words",
        "{total} shortest ladders; showing {shown:,} of the {words:,} words",
        total,
        total=in_words(total),
        shown=shown,
        words=words,
    )


def _every_row(shortest: ShortestLadders) -> list[list[str]]:
    rows = [[shortest.origin]]
    for rung in range(len(shortest.layers)):
        rows.append(sorted({other for word in rows[-1] for other in shortest.after(word, rung)}))
    return rows


def _linked(word: str, row: Sequence[str]) -> list[str]:
    return [other for other in row if len(differences(word, other)) == 1]


def _rows(
    shortest: ShortestLadders, plainest: Sequence[str], trail: Sequence[str], across: int
) -> list[list[str]]:
    """At most `across` words a row, all on whole ladders, the hinted and played ones first."""
    rows, played = [[shortest.origin]], set(trail)
    for rung, hinted in enumerate(plainest[: MOST_ROWS - 1]):
        following = {other for word in rows[-1] for other in shortest.after(word, rung)}
        ranked = sorted(
            (word != hinted, word not in played, shortest.words.tier(word), word)
            for word in following
        )
        rows.append(sorted(word for *_, word in ranked[:across]))
    for rung in reversed(range(len(rows) - 1)):
        rows[rung] = [word for word in rows[rung] if _linked(word, rows[rung + 1])]
    return rows


def _untangled(rows: list[list[str]]) -> list[list[str]]:
    """Fewer lines cross when each word stands near the middle of those that it joins."""
    for _ in range(2 * _SWEEPS):
        for fixed, row in pairwise(rows):
            middles = {word: fmean(map(fixed.index, _linked(word, fixed))) for word in row}
            row.sort(key=middles.__getitem__)
        rows.reverse()
    return rows
