"""The forwarding table: where released modules and names are now."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from solvers import limits, words

MOVED = {
    "solvers.answers": "solvers.play.answers",
    "solvers.budget": "solvers.search.budget",
    "solvers.daily": "solvers.play.daily",
    "solvers.editing": "solvers.building.editing",
    "solvers.game": "solvers.play.game",
    "solvers.generating": "solvers.building.generating",
    "solvers.hints": "solvers.play.hints",
    "solvers.ids": "solvers.play.ids",
    "solvers.notation": "solvers.play.notation",
    "solvers.review": "solvers.play.review",
    "solvers.scene": "solvers.drawing.scene",
    "solvers.solution": "solvers.search.solution",
}


class _Forwarder(MetaPathFinder, Loader):
    """Importing an old path gives the very module at the new one, and only when asked."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


def _moved_module(name: str) -> ModuleType:
    if f"solvers.{name}" not in MOVED:
        raise AttributeError(f"module 'solvers' has no attribute {name!r}")
    return import_module(f"solvers.{name}")


def _moved_limit(name: str) -> Any:
    """Each kind keeps its own limits."""
    root = Path(limits.__file__).parent
    for file in root.glob("*/**/limits.py") if name.isupper() else ():
        module = import_module(".".join(file.relative_to(root.parent).with_suffix("").parts))
        if name in vars(module):
            return vars(module)[name]
    raise AttributeError(f"module 'solvers.limits' has no attribute {name!r}")


def _count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 move`, `1,200 moves`, in English only."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def forward_released_names() -> None:
    sys.meta_path.append(_Forwarder())
    vars(sys.modules["solvers"])["__getattr__"] = _moved_module
    vars(limits)["__getattr__"] = _moved_limit
    vars(words)["count"] = _count
