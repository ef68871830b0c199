"""Putting puzzles and moves into links, with the store for what does not fit."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING
from urllib.parse import quote

from flask import current_app

from fewest.web.errors import NeedsServer
from fewest.web.work.rates import DAYS_SHARE, charge
from solvers import limits
from solvers.errors import BadId
from solvers.play import ids
from solvers.play.notation import read_moves, write_moves
from solvers.words import phrase

if TYPE_CHECKING:
    from fewest.web.store.database import LinkStore


def save(data: bytes, room: int = limits.ID_CHARACTERS) -> str:
    """An id of at most `room` characters that `fetch` turns back into `data`."""
    squeezed = ids.squeeze(data)
    inline = ids.inline_id(squeezed)
    if inline and len(inline) <= room:
        return inline
    key = ids.stored_id(data)
    if not _store().has(key):
        charge("STORE_LIMIT")
        _charge_for_room(len(squeezed))
        _store().put(key, squeezed)
    return key


def _charge_for_room(size: int) -> None:
    """An address may take only a share of what is free, so that it can never take it all."""
    if size <= (free := _store().free_bytes()):  # otherwise the store says that it is full
        share = free * current_app.config["STORE_PERCENT"] / 100
        charge("STORE_BYTES", math.ceil(DAYS_SHARE * size / share))


def fetch(key: str) -> bytes:
    if not ids.is_stored(key):
        return ids.read_inline(key)
    if (squeezed := _store().get(key)) is None:
        raise BadId(
            phrase(
                "This link names a large puzzle that is not stored here. It may be damaged, "
                "or it may come from another Fewest server."
            )
        )
    return ids.expand(squeezed)


def room_beside(puzzle_id: str, lists: int = 1) -> int:
    """The characters that each list of moves may take in a link to this puzzle."""
    return (limits.LINK_CHARACTERS - 130 - len(puzzle_id)) // lists


def moves_if_short(moves: Sequence[str], room: int) -> str | None:
    text = write_moves(moves) if len(moves) <= 200 * room else None
    return text if text is not None and len(quote(text)) <= room else None


def save_moves(moves: Sequence[str], room: int) -> str:
    """Moves for a query string: written out, or stored where they are too many."""
    text = moves_if_short(moves, room)
    return save(write_moves(moves).encode(), 0) if text is None else text


def fetch_moves(text: str) -> list[str]:
    return read_moves(fetch(text).decode(errors="replace") if ids.is_stored(text) else text)


def _store() -> "LinkStore":
    if "links" not in current_app.extensions:
        raise NeedsServer(
            phrase("This is too large for a link, so it needs the server, which cannot be reached.")
        )
    return current_app.extensions["links"]
