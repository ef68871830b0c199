"""What the rewriting board's templates need. From the top: the target, the string, the rules."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from solvers.drawing.scene import CELL, Scene, View
from solvers.puzzles.rewrite.editor import reachable_target
from solvers.puzzles.rewrite.layout import MOST_ACROSS, TILES_ACROSS, Layout, lay_out, window
from solvers.puzzles.rewrite.matching import Match
from solvers.puzzles.rewrite.rules import Rewrite, shortened
from solvers.search.budget import Budget
from solvers.words import (
    Phrase,
    phrase,
    plural,
    sentences,
)

RIM = 2.2
_TARGET_TILES = 28
_RULES_ON_BOARD, _SIDE_ON_BOARD = 6, 4
_RULE_ROW = 6.5
_THUMB_TABS = 8
_LEAST_LANES = {"play": 3, "still": 3, "edit": 1, "thumb": 1}


def study(puzzle: Rewrite, view: View, _budget: Budget) -> str | None:
    """The target that the builder could offer in place of one that cannot be reached."""
    return reachable_target(puzzle) if view.mode == "edit" and view.stuck else None


def givens(puzzle: Rewrite) -> Iterator[Phrase]:
    yield plural(
        "Turn {start} into {target} in at most {n} step.",
        "Turn {start} into {target} in at most {n} steps.",
        puzzle.max_steps,
        start=puzzle.source,
        target=puzzle.target,
    )
    if not _rules_fit(puzzle):
        yield from _rules_in_words(puzzle)


def scene(puzzle: Rewrite, view: View) -> Scene:
    string, left = view.state.string, puzzle.steps_left(view.state)
    longest = max(len(string), len(puzzle.source), len(puzzle.target))
    columns = min(max(longest, 4 if view.mode == "thumb" else TILES_ACROSS), MOST_ACROSS)
    hint = Match.of(view.hint) if view.hint else None
    last = Match.of(view.moves[-1]) if view.moves else None
    focus = match.position if (match := hint or last) else _first_difference(string, puzzle.target)
    shown = window(len(string), columns, focus)
    is_open = left > 0 and (view.mode == "edit" or string != puzzle.target)
    layout = lay_out(string, shown, columns, puzzle.rules if is_open else (), hint)
    if view.mode == "thumb" and len(layout.tabs) > _THUMB_TABS:
        layout = lay_out(string, shown, columns, ())
    # The parts round the string keep their size on the screen as the tiles shrink.
    width, scale = columns * CELL, columns / TILES_ACROSS
    top = (15 if view.mode == "thumb" else 20) * scale
    depth = max(layout.height, (1 + _LEAST_LANES[view.mode]) * CELL) + 1
    rule_rows = -(-len(puzzle.rules) // 2) if _rules_fit(puzzle) and view.mode != "thumb" else 0
    below = (rule_rows * _RULE_ROW + 1.5) * scale if rule_rows else 0
    margin = (RIM + 0.8) * scale
    written = range(len(puzzle.rules[last.number - 1].right)) if last else ()
    return Scene(
        (-margin, -top - 1, width + 2 * margin, top + 1 + depth + margin + below),
        _label(puzzle, string, left, with_rules=rule_rows > 0),
        {
            "layout": layout,
            "names": _tile_names(puzzle, view.moves),
            "written": {last.position + offset for offset in written} if last else set(),
            "last": last,
            "hint": hint,
            "width": width,
            "depth": depth,
            "top": top,
            "scale": scale,
            "rim": RIM * scale,
            "rule_row": _RULE_ROW,
            "rules_on_board": rule_rows > 0,
            "target_shown": shortened(puzzle.target, _TARGET_TILES),
            "is_partial": len(shown) < len(string) or layout.hidden > 0,
            "is_long": len(shown) < len(string) or len(puzzle.target) > _TARGET_TILES,
            "can_mend": view.findings is not None,
            "fitted": fitted,
        },
        _note(string, shown, layout),
    )


def fitted(text: str, room: float, size: float) -> tuple[str, float]:
    """Text and a font size that fit in `room`: smaller at first, and then cut short."""
    em = 1.0 if any(east_asian_width(character) in "WF" for character in text) else 0.62
    text = shortened(text, max(2, int(room / (0.55 * size * em))))
    return text, min(size, room / (len(text) * em))


def _first_difference(string: str, target: str) -> int:
    pairs = enumerate(zip(string, target, strict=False))
    return next((index for index, (one, other) in pairs if one != other), len(target))


def _rules_fit(puzzle: Rewrite) -> bool:
    sides = [side for rule in puzzle.rules for side in rule]
    return len(sides) <= 2 * _RULES_ON_BOARD and all(len(side) <= _SIDE_ON_BOARD for side in sides)


def _tile_names(puzzle: Rewrite, moves: Sequence[str]) -> list[int]:
    """A number for each tile that stays with it until a rule replaces it, so that it can glide."""
    names = list(range(len(puzzle.source)))
    unused = len(names)
    for number, position in map(Match.of, moves):
        left, right = puzzle.rules[number - 1]
        names[position : position + len(left)] = range(unused, unused + len(right))
        unused += len(right)
    return names


def _rules_in_words(puzzle: Rewrite) -> Iterator[Phrase]:
    for number, (left, right) in enumerate(puzzle.rules, 1):
        yield phrase(
            "Rule {number}: {left} becomes {right}.", number=number, left=left, right=right
        )


def _label(puzzle: Rewrite, string: str, steps_left: int, with_rules: bool) -> Phrase:
    rules = _rules_in_words(puzzle) if with_rules else ()
    return sentences(
        phrase(
            "The string is {string}. The target is {target}.",
            string=shortened(string, 200),
            target=puzzle.target,
        ),
        plural("{n:,} step left.", "{n:,} steps left.", steps_left),
        *rules,
    )


def _note(string: str, shown: range, layout: Layout) -> Phrase:
    notes = []
    if len(shown) < len(string):
        slots = {"first": shown.start + 1, "last": shown.stop, "n": len(string)}
        notes.append(phrase("Showing letters {first:,} to {last:,} of {n:,}.", **slots))
    if layout.hidden:
        notes.append(
            plural(
                "There is no room for {n:,} more tab.",
                "There is no room for {n:,} more tabs.",
                layout.hidden,
            )
        )
    return sentences(*notes)
