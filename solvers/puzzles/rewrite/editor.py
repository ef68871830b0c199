"""The visual editor for strings and rules."""

from dataclasses import replace

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.rewrite.exploring import levels
from solvers.puzzles.rewrite.limits import REWRITE_CHARACTERS, REWRITE_STEPS
from solvers.puzzles.rewrite.matching import Rule
from solvers.puzzles.rewrite.reading import START, TARGET, checked, left_side
from solvers.puzzles.rewrite.rules import Rewrite
from solvers.text.numbers import integer
from solvers.words import Phrase, phrase


def edit(puzzle: Rewrite, change: Edit) -> Rewrite:
    match change.verb:
        case "strings":
            source = _string(change, "start", START)
            return replace(puzzle, source=source, target=_string(change, "target", TARGET))
        case "steps":
            steps = change.fields.integer("steps", None, 0, REWRITE_STEPS)
            return replace(puzzle, max_steps=steps)
        case "source":
            return replace(puzzle, source=_cycled(puzzle, puzzle.source, change.detail))
        case "target":
            return replace(puzzle, target=_cycled(puzzle, puzzle.target, change.detail))
        case "add":
            left = phrase("the left side of the new rule")
            right = phrase("the right side of the new rule")
            return replace(puzzle, rules=(*puzzle.rules, _rule(change, "", left, right)))
        case "rule" | "flip" | "remove":
            return _with_rule_changed(puzzle, change)
        case "mend" if target := reachable_target(puzzle):
            return replace(puzzle, target=target)
    raise change.unknown()


def reachable_target(puzzle: Rewrite) -> str | None:
    """A string far from the start that the rules can make in time, if there is any."""
    longest = min(2 * max(len(puzzle.source), len(puzzle.target)), REWRITE_CHARACTERS)
    reached = levels(puzzle.source, puzzle.rules, puzzle.max_steps, longest)
    return min(reached[-1], key=len) if len(reached) > 1 else None


def _string(change: Edit, name: str, what: Phrase) -> str:
    # Not `change.fields`, which would turn full-width characters into ASCII.
    return checked(change.values.get(name, "").strip(), what)


def _rule(change: Edit, suffix: str, left: Phrase, right: Phrase) -> Rule:
    """`left` and `right` name its sides in messages."""
    return Rule(_string(change, f"left{suffix}", left), _string(change, f"right{suffix}", right))


def _with_rule_changed(puzzle: Rewrite, change: Edit) -> Rewrite:
    number = integer(change.detail, phrase("the rule's number"), None, 1, len(puzzle.rules))
    rules = list(puzzle.rules)
    if change.verb == "remove":
        del rules[number - 1]
    elif change.verb == "flip":
        rules[number - 1] = rules[number - 1].backwards()
    else:
        right = phrase("the right side of rule {number}", number=number)
        rules[number - 1] = _rule(change, str(number), left_side(number), right)
    return replace(puzzle, rules=tuple(rules))


def _cycled(puzzle: Rewrite, string: str, detail: str) -> str:
    """With one letter changed to the next of those that the puzzle uses."""
    index = integer(detail, phrase("the letter"), None, 0, len(string) - 1)
    letters = sorted(set(puzzle.source + puzzle.target).union(*map("".join, puzzle.rules)))
    if len(letters) == 1:
        raise InputError(
            phrase("this puzzle uses only one letter; type another into a string or rule.")
        )
    following = letters[(letters.index(string[index]) + 1) % len(letters)]
    return string[:index] + following + string[index + 1 :]
