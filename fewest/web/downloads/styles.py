"""A board's style sheets as a file needs them: the PNG renderer reads only the plainest CSS."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import tinycss2

Nodes = list[Any]


@cache
def standalone_styles(tokens: Path, *sheets: Path) -> str:
    """The sheets with each token replaced by its light value.

    At-rules are left out, since motion and pointer styles mean nothing in a file.
    """
    rules = [rule for sheet in sheets for rule in _rules(sheet)]
    values = {
        one.name: one.value
        for _, declarations in (*_rules(tokens), *rules)
        for one in declarations
        if one.name.startswith("--")
    }
    return "\n".join(
        f"{selector} {{ {' '.join(_written(declarations, values))} }}"
        for selector, declarations in rules
    )


def _rules(sheet: Path) -> Iterator[tuple[str, Nodes]]:
    """Each plain rule's selector and declarations."""
    for rule in tinycss2.parse_stylesheet(sheet.read_text("utf-8"), skip_comments=True):
        if rule.type == "qualified-rule":
            contents = tinycss2.parse_blocks_contents(rule.content)
            selector = tinycss2.serialize(rule.prelude).strip()
            yield selector, [one for one in contents if one.type == "declaration"]


def _written(declarations: Nodes, values: Mapping[str, Nodes]) -> Iterator[str]:
    for one in declarations:
        if one.name not in values:
            yield f"{one.name}: {_resolved(one.value, values)}{' !important' * one.important};"


def _resolved(nodes: Nodes, values: Mapping[str, Nodes]) -> str:
    return "".join(_resolved_node(node, values) for node in nodes).strip()


def _resolved_node(node: Any, values: Mapping[str, Nodes]) -> str:
    if node.type != "function":
        return node.serialize()
    if node.name == "var":
        return _resolved(values[tinycss2.serialize(node.arguments).strip()], values)
    if node.name == "light-dark":
        return _resolved(node.arguments[: node.arguments.index(",")], values)
    return f"{node.name}({_resolved(node.arguments, values)})"
