"""What HTML, Markdown and a language's strings add to a row. Every line keeps its number."""

import html
import re

_TAG = re.compile(
    r"</?(?:b|i|p|br|code|pre|span|div|strong|em|tr|t[dh]|li|l)\b[^<>\n]{0,200}>", re.I
)
_CELL_TAG = re.compile(r"</t[dh]>", re.I)
_ENDS = "exit|end|goal|out|start|entrance|出口|入口"
_AT_THE_END = re.compile(
    rf"(?:\\n\\|(?<=\d) ?\\| [-=]++>|[ \t](?:<[-=]*+|[-=]++>) ?(?:{_ENDS}))[ \t]*+$", re.I | re.M
)
_POINTING_IN = re.compile(rf"^ *+(?:{_ENDS}) ?[-=]++>", re.I | re.M)
_STRESSED = re.compile(r"(?<!\*)(?:\*\*`?|`)(\d[\d ]{0,40}+)(?:`?\*\*|`)(?!\*)")
_MARGIN = re.compile(r"^[ \t]*+\|", re.M)


def without_markup(body: str) -> str:
    body = _TAG.sub("", _CELL_TAG.sub(" ", body))
    if re.search("&(?:quot|nbsp|lt|gt);", body):
        body = html.unescape(body.replace("&nbsp;", " "))
    if re.search(r"\.(?:strip|trim)Margin", body):
        body = _MARGIN.sub("", body)
    body = _POINTING_IN.sub(lambda arrow: " " * len(arrow[0]), body)
    return _STRESSED.sub(r"\1", _AT_THE_END.sub("", body))
