"""JSON written a little at a time, since one call holds the interpreter's lock until it returns."""

import json
from collections.abc import Iterator
from typing import Any

_VALUES_AT_ONCE = 20_000


def in_pieces(answer: dict[str, Any]) -> bytes:
    return b"".join(piece.encode() for piece in _pieces(answer))


def _pieces(answer: dict[str, Any]) -> Iterator[str]:
    for at, (name, value) in enumerate(sorted(answer.items())):
        yield f"{',' if at else '{'}{_written(name)}:"
        if not isinstance(value, list) or not value:
            yield _written(value)
            continue
        stride = 1 + _VALUES_AT_ONCE // (1 + len(value[0]) if isinstance(value[0], list) else 1)
        for start in range(0, len(value), stride):
            yield f"{',' if start else '['}{_written(value[start : start + stride])[1:-1]}"
        yield "]"
    yield "}\n"


def _written(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)
