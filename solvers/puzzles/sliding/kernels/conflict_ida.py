"""IDA* on a board of any size, guided by Manhattan distance and linear conflicts."""

from typing import Any

from solvers.search.compiling import array, compiled, inlined

# Columns of `stack`.
GAP, ESTIMATE, NEXT_WAY = 0, 1, 2
# Places in `status`.
HEIGHT, EXPANDED = 0, 1


@inlined
def _detours(lines: Any, homes: Any, gap_home: int, axis: int, line: int) -> int:
    """How many tiles must leave their own row (axis 0) or column to let the others pass."""
    rows, columns = lines[0, len(homes) - 1] + 1, lines[1, len(homes) - 1] + 1
    first, step, length = (line, columns, rows) if axis else (line * columns, 1, columns)
    # The lowest end of a rising run of each length, as a set of bits.
    ends = leavers = 0
    for index in range(length):
        home = homes[first + index * step]
        if home != gap_home and lines[axis, home] == line:
            bit = 1 << lines[1 - axis, home]
            higher = ends & -bit
            ends ^= bit | higher & -higher
            leavers += higher != 0
    return leavers


@compiled(
    array("int64", 2), array("int64", 2), array("int64"), int,
    array("int64", 2), array("uint8"), array("int64"), int, int,
)  # fmt: skip
def search(
    leaving: Any, lines: Any, homes: Any, gap_home: int,
    stack: Any, path: Any, status: Any, bound: int, quota: int,
) -> int:  # fmt: skip
    """Go on with a round for `quota` expansions. Returns the length of `path` at the goal, or -1.

    `lines` holds each cell's row and column. `homes` is the board at the top of the stack.
    """
    depth, expanded, found = status[HEIGHT] - 1, 0, -1
    while depth >= 0 and expanded < quota:
        gap, estimate, way = stack[depth, GAP], stack[depth, ESTIMATE], stack[depth, NEXT_WAY]
        if estimate == 0:
            found = depth
            break
        if way == 4:
            depth -= 1
            if depth >= 0:
                homes[gap], homes[stack[depth, GAP]] = homes[stack[depth, GAP]], gap_home
            continue
        stack[depth, NEXT_WAY] = way + 1
        cell = leaving[gap, way]
        if cell < 0 or way == path[depth] ^ 2:
            continue
        home, axis = homes[cell], way & 1
        line, old, new = lines[axis, home], lines[axis, cell], lines[axis, gap]
        estimate += abs(new - line) - abs(old - line)
        crosses = line in (old, new)
        if crosses:
            estimate -= 2 * _detours(lines, homes, gap_home, axis, line)
        homes[gap], homes[cell] = home, gap_home
        if crosses:
            estimate += 2 * _detours(lines, homes, gap_home, axis, line)
        if depth + estimate < bound:
            depth += 1
            expanded += 1
            stack[depth, GAP], stack[depth, ESTIMATE], stack[depth, NEXT_WAY] = cell, estimate, 0
            path[depth] = way
        else:
            homes[gap], homes[cell] = gap_home, home
    status[HEIGHT] = depth + 1
    status[EXPANDED] += expanded
    return found
