"""A dungeon's moves, refusals and reasons in words."""

import numpy as np
from numpy.typing import NDArray

from solvers.grids import walking
from solvers.puzzles.dungeon.layout import (
    ARROWS,
    DOOR_BITS,
    DOORS,
    KEY_BITS,
    MOVES,
    Layout,
    State,
    letters,
)
from solvers.words import Phrase, listing, phrase, place, plural, sentences


def describe(layout: Layout, state: State, move: str) -> Phrase:
    arrival = layout.arrival(state, move)
    mark, there = layout.marks[arrival], place(*layout.cell(layout.twins.get(arrival, arrival)))
    slots = {"direction": walking.direction_words(move), "place": there, "name": mark.upper()}
    if arrival in layout.twins:
        return phrase("Go {direction} through portal {name} to {place}", **slots)
    if KEY_BITS.get(mark, 0) & ~state[1]:
        return phrase("Go {direction} and take key {name}", **slots)
    if mark in DOORS:
        return phrase("Go {direction} through door {name}", **slots)
    if arrival != state[0] + layout.offsets[move]:
        return phrase("Slide {direction} to {place}", **slots)
    return phrase("Go {direction} to {place}", **slots)


def why_barred(layout: Layout, at: int) -> Phrase:
    mark, (row, column) = layout.marks[at], layout.cell(at)
    if mark in DOORS:
        return phrase("Door {name} is locked. It opens with key {name}.", name=mark)
    if mark in ARROWS:
        direction = walking.direction_words(MOVES[ARROWS.index(mark)])
        return phrase("That arrow can only be entered going {direction}.", direction=direction)
    is_inside = 0 <= row < layout.shape[0] and 0 <= column < layout.shape[1]
    return walking.WALL_IN_THE_WAY if is_inside else phrase("That is the edge.")


def why_unsolvable(layout: Layout, reached: NDArray[np.bool_], keys: int, tried: int) -> Phrase:
    """`reached` and `keys` are the places and the keys that any walk gets to."""
    if tried == 1:
        return phrase("The walker cannot move anywhere.")
    missing = letters(layout.all_keys & ~keys)
    if not layout.has_goal and not missing:
        return phrase(
            "Each key can be reached, but no one walk collects them all. "
            "All {n:,} positions were tried.",
            n=tried,
        )
    squares = int(np.count_nonzero(reached))
    if layout.has_goal:
        cut_off = phrase(
            "The walker can stop on {n:,} squares, and no goal is among them.", n=squares
        )
    else:
        cut_off = plural(
            "Key {names} lies on none of the {squares:,} squares where the walker can stop.",
            "Keys {names} lie on none of the {squares:,} squares where the walker can stop.",
            len(missing),
            names=listing(missing),
            squares=squares,
        )
    beside = np.any([np.roll(reached, offset) for offset in layout.offsets.values()], axis=0)
    shut = [one for one in letters(~keys) if (layout.holds(one) & beside).any()]
    return sentences(cut_off, *(_why_shut(layout, door) for door in shut))


def _why_shut(layout: Layout, door: str) -> Phrase:
    if layout.all_keys & DOOR_BITS[door]:
        return phrase("Door {name} stays shut, as its key is out of reach.", name=door)
    return phrase("Door {name} has no key.", name=door)
