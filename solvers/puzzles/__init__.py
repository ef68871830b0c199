"""The registry. Each name is a package here that exports its `KIND`."""

from importlib import import_module

from solvers.kind import AnyKind

CORE = (
    "lock",
    "sliding",
    "eight",
    "maze",
)
MORE = (
    "blocks",
    "traffic",
    "crates",
    "dungeon",
    "colours",
    "knight",
    "cow",
    "distance",
    "flood",
    "snakes",
    "bus",
    "magic",
    "circuit",
    "rewrite",
    "ladder",
    "forest",
    "kth",
)
NAMES = CORE + MORE


def get_kind(name: str) -> AnyKind:
    """Imported on first use, so that the command line loads only what it needs."""
    if name not in NAMES:
        raise KeyError(name)
    return import_module(f"{__name__}.{name}").KIND


def all_kinds() -> list[AnyKind]:
    return [get_kind(name) for name in NAMES]
