"""The plain searches as a student would write them, in three languages, for the search page.

A comment such as `@take` ends each line that a `Beat` can light, and is not shown.
"""

import re
import textwrap
from functools import cache
from pathlib import Path
from typing import NamedTuple

LANGUAGES = {"py": "Python", "cpp": "C++", "java": "Java"}

_MARKS = re.compile(r" *(?:#|//)((?: @\w+)+)$")
# A listing begins at its function: what it imports goes without saying.
_BEGINNING = re.compile(r"^(?:def |int |optional<|map<|  static )", re.M)


class Line(NamedTuple):
    code: str
    marks: list[str]


@cache
def listing(name: str, language: str) -> list[Line]:
    source = next(Path(__file__).parent.rglob(f"{name}.{language}")).read_text("utf-8")
    beginning = next(_BEGINNING.finditer(source)).start()
    is_in_a_class = source[beginning] == " "
    function = textwrap.dedent(source[beginning:].removesuffix("}\n" * is_in_a_class))
    parts = map(_MARKS.split, function.splitlines())
    return [Line(code, "".join(rest).replace("@", "").split()) for code, *rest in parts]
