"""From a pack's id to its levels."""

from dataclasses import dataclass

from flask import request, url_for

from fewest.web.opening import links
from fewest.web.opening.linked import Linked, load
from solvers import limits
from solvers.errors import BadId, TooLarge
from solvers.play.packs import Pack, PackLevel, built_in, built_in_names
from solvers.play.stars import Par
from solvers.puzzles import get_kind
from solvers.words import phrase

# A pack's id travels in the address of each of its games.
PACK_ID_CHARACTERS = 900
TOO_LARGE = phrase("this puzzle is too large for a pack.")
TOO_MANY = phrase("A pack holds {most:,} puzzles at most.", most=limits.PACK_LEVELS)


@dataclass(frozen=True)
class LinkedPack:
    id: str
    pack: Pack

    @property
    def is_built_in(self) -> bool:
        return self.id in built_in_names()

    @property
    def pages(self) -> list[range]:
        """The numbers of the levels on each page."""
        numbers = range(1, len(self.pack.levels) + 1)
        return [numbers[first - 1 :][: limits.PACK_PAGE] for first in numbers[:: limits.PACK_PAGE]]

    def url(self, endpoint: str = "packs.page", level: int = 1) -> str:
        """Of the page that has this level."""
        earlier = (level - 1) // limits.PACK_PAGE
        return url_for(endpoint, id=self.id, page=earlier + 1 if earlier else None)

    def url_of(self, level: PackLevel) -> str:
        return url_for("play.page", kind=level.kind, id=level.id, pack=self.id)

    def par_of(self, level: PackLevel) -> Par | None:
        return None if level.par is None else Par(level.par, self.is_built_in)

    def puzzles(self, numbers: range) -> list[Linked]:
        return [load_level(self.pack.levels[number - 1]) for number in numbers]


@dataclass(frozen=True)
class Place:
    """Where a game stands in its pack."""

    within: LinkedPack
    number: int  # from 1

    @property
    def level(self) -> PackLevel:
        return self.within.pack.levels[self.number - 1]

    @property
    def par(self) -> Par | None:
        return self.within.par_of(self.level)

    @property
    def pack_url(self) -> str:
        return self.within.url(level=self.number)

    @property
    def following(self) -> PackLevel | None:
        return next(iter(self.within.pack.levels[self.number :]), None)


def load_pack(pack_id: str) -> LinkedPack:
    is_built_in = pack_id in built_in_names()
    return LinkedPack(
        pack_id, built_in(pack_id) if is_built_in else Pack.unpack(links.fetch(pack_id))
    )


def save_pack(pack: Pack) -> LinkedPack:
    return LinkedPack(links.save(pack.pack(), PACK_ID_CHARACTERS), pack)


def load_level(level: PackLevel) -> Linked:
    linked = load(get_kind(level.kind), level.id)
    if linked.packed_size > limits.PACK_LEVEL_BYTES:
        raise TooLarge(TOO_LARGE)
    return linked


def requested_place(linked: Linked) -> Place | None:
    """A game whose `pack` is damaged, or does not hold it, is just a game."""
    try:
        within = load_pack(request.args["pack"]) if request.args.get("pack") else None
    except BadId:
        return None
    keys = [(level.kind, level.id) for level in within.pack.levels] if within else []
    key = linked.kind.name, linked.id
    return Place(within, keys.index(key) + 1) if within and key in keys else None
