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


@dataclass(frozen=True)
class LinkedPack:
    id: str
    pack: Pack

    @property
    def is_built_in(self) -> bool:
        return self.id in built_in_names()

    def url(self, endpoint: str = "packs.page") -> str:
        return url_for(endpoint, id=self.id)

    def url_of(self, level: PackLevel) -> str:
        return url_for("play.page", kind=level.kind, id=level.id, pack=self.id)

    def par_of(self, level: PackLevel) -> Par | None:
        return None if level.par is None else Par(level.par, self.is_built_in)

    def puzzles(self) -> list[Linked]:
        return list(map(load_level, self.pack.levels))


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
    def following(self) -> PackLevel | None:
        return next(iter(self.within.pack.levels[self.number :]), None)


def load_pack(pack_id: str) -> LinkedPack:
    is_built_in = pack_id in built_in_names()
    return LinkedPack(
        pack_id, built_in(pack_id) if is_built_in else Pack.unpack(links.fetch(pack_id))
    )


def load_level(level: PackLevel) -> Linked:
    linked = load(get_kind(level.kind), level.id)
    if linked.packed_size > limits.PACK_LEVEL_BYTES:
        raise TooLarge(phrase("this puzzle is too large for a pack."))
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
