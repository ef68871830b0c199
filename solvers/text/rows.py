"""Cut a grid's text into rows and cells, whichever way it is spelled."""

import re
from dataclasses import dataclass, replace
from itertools import islice

from solvers import limits
from solvers.errors import InputError, TooLarge, quote
from solvers.text.tidy import Text
from solvers.text.values import TOO_DEEP, UNCLOSED
from solvers.words import phrase

_NAME = re.compile(
    r"\s*+\"?(?:[A-Za-z_]{2,30}\"?[ \t]*+=|[A-Za-z_]\w{0,40}\"?[ \t]*+[=:](?=\s*+[\[{]))[ \t]*+"
)
_TO_SQUARE = str.maketrans("{}()", "[][]")
_ROW_OR_STRAY = re.compile(r"\[(?P<row>[^\[\]]*+)\]|(?P<stray>[^\s,;\[\]\"']++)")
_QUOTED = re.compile(r"[\"']([^\"']*+)[\"']")
_NO_QUOTES = str.maketrans("", "", "\"'")
_DELIMITER = re.compile(r"[,;\t|]")
# A spreadsheet's 1,200: in quotes in its export, and between tabs when copied.
_THOUSANDS = re.compile(r'(?<![^\t"])[0-9]{1,3}(?:,[0-9]{3})++(?![^\t"])')
_TABLE_RULE = re.compile(r"(?=.*--)[ |:+-]*+")


@dataclass(frozen=True)
class Row:
    line: int
    text: str  # without quotes and brackets
    listed: bool = False  # it stood in brackets, so it is no size line

    @property
    def delimited(self) -> bool:
        """Whether it comes from a spreadsheet or a list, where a cell can be empty."""
        return bool(_DELIMITER.search(self.text))

    def cells(self) -> list[str]:
        """Empty cells before the last full one are kept, as empty strings."""
        text = self.text.rstrip(" \t,;|")
        if re.search("[,;|]", text):
            text = text.replace("\t", " ")
        return [cell for part in _DELIMITER.split(text) for cell in part.split() or [""]]


def read_rows(text: Text, most: int, cell_letters: str = "") -> list[Row]:
    """Rows on lines or in a nested list, after any title and `name =`. A size line is a row."""
    text = text.without_title(cell_letters)
    if name := _NAME.match(text.body):
        text = Text(text.body[name.end() :], text.line_at(name.end())).trimmed()
    text.require_content()
    rows = _listed_rows(text, most) if re.search(r"[\[{(]", text.body[:200]) else _lines(text, most)
    if not any(row.text.strip(" \t,;|") for row in rows):
        raise InputError(phrase("the grid has no cells."), text.first_line)
    return _without_margin(rows)


def too_many_rows(most: int, line: int) -> TooLarge:
    return TooLarge(phrase("the grid is over the limit of {most:,} rows.", most=most), line)


def _lines(text: Text, most: int) -> list[Row]:
    rows: list[Row] = []
    for number, line in text.lines():
        if "," in line and ('"' in line or "\t" in line.strip()):
            line = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), line)
        if not _TABLE_RULE.fullmatch(line):
            _append(rows, Row(number, line.translate(_NO_QUOTES)), most)
    return rows


def _listed_rows(text: Text, most: int) -> list[Row]:
    body = text.body.translate(_TO_SQUARE)
    if (extra := body.count("[") - body.count("]")) != 0:
        cause = UNCLOSED if extra > 0 else phrase("a ] closes nothing.")
        raise InputError(cause, text.line_at(len(body)))
    rows: list[Row] = []
    head = body.rfind("\n", 0, body.index("[")) + 1  # a size line may stand above the list
    if head:
        rows = _lines(Text(body[:head], text.first_line), most)
    one_list = body.count("[") == 1
    line, counted, depth = text.first_line, 0, 0
    for match in _ROW_OR_STRAY.finditer(body, head):
        depth += body.count("[", counted, match.start()) - body.count("]", counted, match.start())
        line, counted = line + body.count("\n", counted, match.start()), match.start()
        if depth >= limits.NESTING:
            raise TooLarge(TOO_DEEP, line)
        if match["stray"]:
            raise InputError(
                phrase("{text} stands outside the rows of the grid.", text=quote(match["stray"])),
                line,
            )
        for below, part in (
            _rows_of_one_list(match["row"], most) if one_list else [(0, match["row"])]
        ):
            cells = part.replace("\n", " ").translate(_NO_QUOTES)
            _append(rows, Row(line + below, cells, True), most)
    return rows


def _rows_of_one_list(inside: str, most: int) -> list[tuple[int, str]]:
    """Its strings, as in ["010", "111"], or else its lines. Each with how many lines down it is."""
    strings = [found[1] for found in islice(_QUOTED.finditer(inside), most + 3)]
    if len(strings) > 1 and min(map(len, strings)) > 1 and not _all_numbers(strings):
        digits = all(one.isdigit() for one in strings)
        return [(0, " ".join(one) if digits else one) for one in strings]
    lines = [(down, line.strip(" \t,")) for down, line in enumerate(inside.split("\n"))]
    lines = [(down, line) for down, line in lines if line]
    # With a value on each line, it is a flat list as a formatter prints it.
    is_shaped = len(lines) > 1 and any(re.search("[ \t,]", line) for _, line in lines)
    return lines if is_shaped else [(0, inside)]


def _append(rows: list[Row], row: Row, most: int) -> None:
    if len(rows) >= most + 2:  # room for a count line and a size line
        raise too_many_rows(most, row.line)
    rows.append(row)


def _without_margin(rows: list[Row]) -> list[Row]:
    """Drop the empty columns that a spreadsheet has to the left of a grid."""
    margins = (row.text[: len(row.text) - len(row.text.lstrip(" \t,;|"))] for row in rows)
    if not (empty := min(len(margin) - margin.count(" ") for margin in margins)):
        return rows
    return [replace(row, text=_DELIMITER.split(row.text, empty)[-1]) for row in rows]


def _all_numbers(strings: list[str]) -> bool:
    """As in ["12", "10"]: short enough to be the cells of one row, and more than 0s and 1s."""
    return all(re.fullmatch("-?[0-9]{1,2}", one) for one in strings) and bool(
        "".join(strings).strip("01")
    )
