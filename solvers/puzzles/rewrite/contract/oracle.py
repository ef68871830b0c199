import re

from hypothesis import strategies as st


def successors(string, rules):
    return {
        string[:at] + right + string[at + len(left) :]
        for left, right in rules
        for at in range(len(string))
        if string[at : at + len(left)] == left
    }


@st.composite
def cases(draw):
    """Half of the targets are made by the rules, as few random ones can be reached."""
    letters = draw(st.sampled_from(["ab", "abc", "<&，"]))
    rule = st.tuples(*(st.text(letters, min_size=1, max_size=most) for most in (2, 3)))
    rules = draw(st.lists(rule, min_size=1, max_size=4))
    start = target = draw(st.text(letters, min_size=2, max_size=5))
    if draw(st.booleans()):
        target = draw(st.text(letters, min_size=1, max_size=5))
    else:
        for _ in range(draw(st.integers(1, 5))):
            target = draw(st.sampled_from(sorted(successors(target, rules)) or [target]))
    return start, target, rules, draw(st.sampled_from([4, 3, 4, 2, 1, 0]))


def text(case):
    start, target, rules, steps = case
    return "\n".join([*map(" ".join, [(start, target), *rules]), f"max_steps = {steps}"])


def par(case):
    start, target, rules, most = case
    level = {start}
    for steps in range(most + 1):
        if target in level:
            return steps
        if steps < most:
            level = {after for string in level for after in successors(string, rules)}
    return None


def is_piece(puzzle, word):
    """The letters of a short string that the rules make, or that leads to the target."""
    backwards = [rule[::-1] for rule in puzzle.rules]
    for end, rules in ((puzzle.source, puzzle.rules), (puzzle.target, backwards)):
        level = {end}
        for _ in range(puzzle.max_steps):
            level = {new for old in level for new in successors(old, rules) if len(new) <= 8}
            if any(word in re.findall("[a-z]+", string) for string in level):
                return True
    return False
