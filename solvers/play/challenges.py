"""A finished game as a challenge. docs/stored-formats.md gives the format."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from solvers.play.notation import read_moves, write_moves

_HELPED = "!"  # no move has one in it


@dataclass(frozen=True)
class Challenge:
    moves: Sequence[str]
    helped: bool = False

    def pack(self) -> bytes:
        return (_HELPED * self.helped + write_moves(self.moves)).encode()

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        text = data.decode(errors="replace")
        return cls(read_moves(text.removeprefix(_HELPED)), text.startswith(_HELPED))
