"""What HTML, Markdown and a language's strings add to a row. Every line keeps its number."""

import html
import re

_TAG = re.compile(
    r"</?(?:b|i|p|br|code|pre|span|div|strong|em|tr|t[dh]|li|l)\b[^<>\n]{0,200}>", re.I
)
_CELL_TAG = re.compile(r"</t[dh]>", re.I)
_AT_THE_END = re.compile(
    r"(?:\\n\\|(?<=\d) ?\\| [-=]++>"
    r"|[ \t](?:<[-=]*+|[-=]++>) ?(?:exit|goal|out|start|entrance|出口|入口))[ \t]*+$",
    re.I | re.M,
)
_BOLD_NUMBERS = re.compile(r"\*\*(?=\d++ ++\d)|(?<=\d \d)\*\*$|(?<=\d \d\d)\*\*$", re.M)


def without_markup(body: str) -> str:
    body = _TAG.sub("", _CELL_TAG.sub(" ", body))
    if re.search("&(?:quot|nbsp|lt|gt);", body):
        body = html.unescape(body.replace("&nbsp;", " "))
    return _BOLD_NUMBERS.sub("", _AT_THE_END.sub("", body))
