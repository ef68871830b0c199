"""A `Kind` once had twenty fields side by side. They can still be read and given that way."""

from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar, get_type_hints

from solvers import limits
from solvers.search.budget import Budget

KindClass = TypeVar("KindClass", bound=type)

# In their released order: the group that each is in now, and its name there.
_FIELDS: dict[str, tuple[str, str] | None] = {
    "name": None,
    "title": ("about", "title"),
    "tagline": ("about", "tagline"),
    "rules": ("about", "rules"),
    "controls": ("about", "controls"),
    "input_help": ("about", "input_help"),
    "puzzle": None,
    "generator": None,
    "edit": None,
    "scene": ("drawing", "scene"),
    "examples": None,
    "judges": None,
    "options": ("reading", "options"),
    "text_limit": ("reading", "text_limit"),
    "verbatim": ("reading", "verbatim"),
    "looks_like": ("drawing", "looks_like"),
    "backdrop": ("drawing", "backdrop"),
    "read_picture": ("reading", "picture"),
    "warm_up": ("warming", "warm_up"),
    "build_tables": ("warming", "build_tables"),
}


def with_released_fields(cls: KindClass) -> KindClass:
    grouped_init = vars(cls)["__init__"]

    @wraps(grouped_init)
    def init(self: Any, *in_order: Any, **given: Any) -> None:
        given.update(zip(_FIELDS, in_order, strict=False))
        if warm_up := given.get("warm_up"):
            given["warm_up"] = lambda _budget: warm_up()
        groups: dict[str, dict[str, Any]] = {}
        for old in list(given):
            if moved := _FIELDS.get(old):
                groups.setdefault(moved[0], {})[moved[1]] = given.pop(old)
        for name, fields in groups.items():
            group = get_type_hints(cls)[name]
            given[name] = replace(given[name], **fields) if name in given else group(**fields)
        grouped_init(self, **given)

    def attribute(self: Any, old: str) -> Any:
        if not (moved := _FIELDS.get(old)):
            raise AttributeError(f"'Kind' object has no attribute {old!r}")
        value = getattr(getattr(self, moved[0]), moved[1])
        if old == "warm_up" and value:
            return lambda: value(Budget(limits.MAX_SECONDS))
        return value

    type.__setattr__(cls, "__init__", init)
    type.__setattr__(cls, "__getattr__", attribute)
    return cls
