"""Literals as they stand in Java, C++, Python and JavaScript, reduced to `name = [lists]`.

Nothing is evaluated, and every line keeps its number. No one language's tokenizer serves, as the
language is not known and a paste is seldom a whole program.
"""

import re
from collections.abc import Mapping
from itertools import count

from solvers import limits
from solvers.errors import InputError
from solvers.words import phrase

_NAME = r"[A-Za-z_$][\w$]{0,40}+"
_GENERIC = r"(?:<[\w<>:,. \[\]]{0,80}>)?"
_BOUNDS = r"(?:\[ ?\w{0,12}(?: ?[*+] ?\w{1,12})? ?\])"
# After a cell, only words make a comment: `#` is also a wall, and `//` two wires.
_WORDS = r"(?=[^#\n]{0,200}+$)(?=[^\n]{0,200}?(?:\b[A-Za-z](?!(.)\1)[a-z]{2}|[\u4e00-\u9fff]))"
_COMMENT_AFTER_CELLS = re.compile(rf"(?<=\S)[ \t]{{1,40}}+(?:#|//){_WORDS}.*", re.M)
_STRING_OR_COMMENT = re.compile(
    r"""("[^"\n]{0,9000}+"|'[^'\n]{0,9000}+')|/\*(?s:.){0,2000}?\*/"""
    r"|(?:(?<=[\]})\[{(,;])|^)[ \t]{0,40}+"
    r"(?://(?![/\\,\]])|#(?![ \t]*+[#.,\]])(?![^\n]{0,200}?\],?$)).*",
    re.M,
)
_DECLARATION = re.compile(
    rf"(?:^|(?<=;))[ \t]{{0,40}}+(?:(?:std::)?{_NAME}{_GENERIC}{_BOUNDS}{{0,3}}[ &*]{{1,8}}){{0,5}}"
    rf"(?:self\.|this\.)?(?P<name>{_NAME}){_BOUNDS}{{0,3}}(?: ?: ?[A-Za-z][\w\[\]<>,. ]{{0,60}}?)?"
    r"[ \t]{0,8}(?:=(?!=)|(?<=\w)(?=\{))",
    re.M,
)
# `maze[5][5] = {0, 1, …}`. A size may be a name, or left out. Strings would be whole rows.
_SIZED_FLAT_LIST = re.compile(
    r"\[ ?(?P<rows>\w{0,9}) ?(?:\] ?\[|\*) ?(?P<columns>\w{1,9}) ?\] ?=?\s*+"
    r"\{(?P<cells>[^{}\[\]\"]*+)\}"
)
_COMMA = re.compile(r",\s*+")
_BEFORE_A_LIST = re.compile(
    rf"\bnew {_NAME}{_BOUNDS}{{1,3}} ?(?=\s*+\{{)|\b(?:Arrays\.asList|List\.of|Set\.of)(?=\()"
    rf"|\b(?:std::)?vector{_GENERIC}(?=\{{)|, ?dtype ?= ?[\w.'\"]{{1,20}}"
)
_AROUND_A_LIST = re.compile(
    rf"\b(?:(?:\w{{1,8}}\.)?(?:array|tensor)|set|frozenset|list|tuple|new {_NAME}{_GENERIC})\("
)
_CALL = re.compile(
    rf"\s*+(?:assert |print\(|console\.log\()?(?:new )?"
    rf"(?:{_NAME}(?:\(\))?(?:\.|->)){{0,3}}{_NAME}\("
)
_LOOKS_LIKE_CODE = re.compile(r"=[^=\n]{0,60}[\[{(]|[\[{(]\s*+[\[{(\"'\d-]|\w\(")
_TO_LISTS = str.maketrans("{}", "[]")
_HEAD = 2000
# Each is a pass over the text, and real code has a few.
_MOST_CALLS = 200
# A longer text was written by a program, so only its first lines are looked at.
_WHOLE = 1_000_000


def as_data(body: str) -> str:
    end = len(body) if len(body) <= _WHOLE else body.rfind("\n", 0, _HEAD) + 1 or _HEAD
    head, rest = body[:end], body[end:]
    if not _LOOKS_LIKE_CODE.search(_COMMENT_AFTER_CELLS.sub("", head[:_HEAD])):
        return _COMMENT_AFTER_CELLS.sub("", head) + rest
    head = _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), head)
    head = _BEFORE_A_LIST.sub("", _COMMENT_AFTER_CELLS.sub("", head))
    head = _DECLARATION.sub(r"\g<name> =", _SIZED_FLAT_LIST.sub(_in_rows, head))
    if rest:
        return head + rest
    for _ in range(_MOST_CALLS):
        around = _AROUND_A_LIST.search(head, 0, _HEAD)
        if not around or (bare := _unwrapped(head, around)) is None:
            break
        head = bare
    if (call := _CALL.match(head)) and (bare := _unwrapped(head, call, is_all=True)):
        head = bare
    return head if ":" in head.replace("::", "") else head.translate(_TO_LISTS)


def renamed(body: str, names: Mapping[str, str]) -> str:
    """With each key of `names`, in any case and with any underscores, given its usual name."""

    def usual(found: re.Match[str]) -> str:
        return names.get(found[0].lower().replace("_", ""), found[0])

    named = re.compile(r"\b[A-Za-z_]{1,20}+(?=[\"']?[ \t]{0,8}[=:])")
    if len(body) <= _WHOLE:
        return named.sub(usual, body)
    return named.sub(usual, body[:_HEAD]) + body[_HEAD:-_HEAD] + named.sub(usual, body[-_HEAD:])


def _in_rows(found: re.Match[str]) -> str:
    """The declaration, with braces round each row that its sizes give."""
    cells = found["cells"].rstrip().removesuffix(",")
    total = cells.count(",") + 1
    rows, columns = (int(size) if size.isdecimal() else 0 for size in found.group(1, 2))
    if not (rows or columns):
        return found[0]
    rows, columns = rows or -(-total // columns), columns or -(-total // rows)
    if rows * columns != total:
        cause = phrase(
            "the declaration says {rows} rows of {columns}, but its list has {n:,}.",
            rows=rows,
            columns=columns,
            n=total,
        )
        raise InputError(cause)
    commas = count(1)
    nested = _COMMA.sub(lambda one: one[0] if next(commas) % columns else f"}}{one[0]}{{", cells)
    before, after = found[0][: found.start("cells") - found.start()], found["cells"][len(cells) :]
    return f"{before}{{{nested}}}{after}}}"


def _unwrapped(text: str, opening: re.Match[str], is_all: bool = False) -> str | None:
    """Without a call's name and brackets. If it `is_all`, the rest of its line goes too."""
    depth, lines = 1, "\n" * opening[0].count("\n")
    for bracket in re.compile(r"[()]").finditer(text, opening.end()):
        depth += 1 if bracket[0] == "(" else -1
        if depth > 2 * limits.NESTING:
            break
        if depth == 0:
            after = text[bracket.end() :]
            after = re.sub(r"^.*", "", after, count=1) if is_all else after
            return text[: opening.start()] + lines + text[opening.end() : bracket.start()] + after
    return None
