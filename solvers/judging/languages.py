"""Telling the language of a pasted program."""

import ast
import re
import textwrap

_SIGNS = {
    ("Java", "program.java"): r"\bimport java|\bpublic (?:static |int\b|List<|class )",
    ("C++", "program.cpp"): r"\bpublic:|\bvector<|using namespace|std::",
    ("C", "program.c"): r"#include|\bint\W+\w+ ?\((?:int|char|void|\))",
    ("JavaScript", "program.js"): r"\bfunction\b|\b(?:const|let|var) [\w\[{]",
}


def other_language(source: str) -> tuple[str, str] | None:
    """Its name, and a name for its file. None for Python, and for anything unknown."""
    try:
        ast.parse(textwrap.dedent(source))
    except (SyntaxError, ValueError):
        if source.count(";") + source.count("{") > len(re.findall(r"(?m):\s*$", source)):
            return next((one for one, signs in _SIGNS.items() if re.search(signs, source)), None)
    return None
