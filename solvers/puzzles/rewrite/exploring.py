"""The short strings that some rules can make, for choosing a target among them."""

from collections.abc import Sequence

from solvers.puzzles.rewrite.matching import Rule, rewritings

_MOST_MADE = 3000


def levels(source: str, rules: Sequence[Rule], steps: int, longest: int) -> list[list[str]]:
    """The strings first made by each step, as far as a small, fixed amount of work goes.

    Ways through strings over `longest` characters are not followed, and may be shorter.
    """
    found, seen, made = [[source]], {source}, 0
    while len(found) <= steps:
        level = []
        for string in found[-1]:
            for _, child in rewritings(string, rules):
                if len(child) <= longest and child not in seen:
                    seen.add(child)
                    level.append(child)
                if (made := made + 1) > _MOST_MADE:
                    return [*found, level] if level else found
        if not level:
            break
        found.append(level)
    return found
