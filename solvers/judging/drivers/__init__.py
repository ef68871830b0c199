"""Whole programs made of what a student submits, with what LeetCode would put round it.

A driver reads one input a line. It prints `ANSWER` and the result as JSON, and then a line of
`DONE`. Whatever the student prints comes before those. The student's lines keep their numbers.
"""

import json
import re
from collections.abc import Iterator
from importlib.resources import files
from string import Template

from solvers.exercises.exercise import Method

ANSWER, DONE, LINE_END = "\x02", "\x04", "\x1e"

_C_TYPES = {"int": "int", "char": "char", "str": "char*"}


def template(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def cpp(source: str, method: Method) -> str:
    types = (
        re.sub(r"\bstr\b", "string", one).replace("List[", "vector<").replace("]", ">")
        for one in method.parameters.values()
    )
    names = [f"given{number}" for number in range(len(method.parameters))]
    reading = (
        f"{one} {name}; fewest::read({name});" for one, name in zip(types, names, strict=True)
    )
    owner = "make_unique<Solution>()->" if re.search(r"(?:class|struct) Solution", source) else ""
    call = f"{owner}{method.name}({', '.join(names)})"
    return Template(template("driver.cpp")).substitute(
        program=source, reading=" ".join(reading), call=call
    )


def c(source: str, method: Method) -> str:
    """LeetCode passes the size of each list after it, and asks for those of the result."""
    reading, given = [], []
    for number, one in enumerate(method.parameters.values()):
        depth, item = one.count("["), one.replace("List[", "").rstrip("]")
        sizes = [f"size{number}", f"widths{number}"][:depth]
        reading += [f"int size{number}, *widths{number};"]
        arguments = ", ".join(f"&{size}" for size in sizes)
        made = f"fewest_{item}{depth}({arguments})"
        reading += [f"{_C_TYPES[item]}{'*' * depth} given{number} = {made};"]
        given += [f"given{number}", *sizes]
    is_table = method.returns != "int"
    call = f"{method.name}({', '.join(given + ['&size', '&widths'] * is_table)})"
    writer = (
        "FEWEST_WORDS" if "str" in method.returns else "FEWEST_TABLE" if is_table else "FEWEST_INT"
    )
    return Template(template("driver.c")).substitute(
        program=source, reading=" ".join(reading), writing=f"{writer}({call})"
    )


def java(source: str, method: Method | None) -> str:
    """For a file of any name, and in no package. The driver is a file of its own."""
    source = re.sub(r"(?m)^[ \t]*(?:package [\w.]+|import javafx\.util\.\S+) ?;", "", source)
    source = re.sub(r"\bpublic(?=\s+(?:final\s+)?(?:class|interface|enum|record)\b)", "", source)
    if method is None:
        return source
    packages = ("util", "util.function", "util.stream", "util.concurrent.atomic", "math", "io")
    imports = "".join(f"import java.{package}.*; " for package in packages)
    has_pair = re.search(r"(?:class|record) Pair\b", source)
    return f"{imports}{source}\n{'' if has_pair else template('Pair.java')}"


def as_words(text: str) -> str:
    """LeetCode's arguments for a driver that has no JSON: each list is its length and its items."""

    def words(value: object) -> Iterator[str]:
        yield str(len(value) if isinstance(value, list) else value)
        for item in value if isinstance(value, list) else ():
            yield from words(item)

    return " ".join(word for line in text.splitlines() for word in words(json.loads(line)))


def on_one_line(text: str) -> str:
    return text.replace("\n", LINE_END)
