"""JSON from a link or a form."""

import json
from typing import Any

from solvers import limits


def read_json(text: str | bytes) -> Any:
    """None unless it is short, well formed, and holds only strings that can be written again."""
    try:
        value = json.loads(text) if len(text) <= limits.SMALL_TEXT else None
        json.dumps(value, ensure_ascii=False).encode()  # half a surrogate pair cannot
    except (ValueError, RecursionError):
        return None
    return value
