"""A ladder's text: LeetCode's values, named or bare, or just two words."""

import re
import unicodedata
from collections.abc import Sequence

from solvers.errors import InputError, TooLarge, quote
from solvers.puzzles.ladder.limits import LADDER_LETTERS, LADDER_WORDS
from solvers.text.tidy import Text
from solvers.text.values import Value, read_values
from solvers.words import Phrase, phrase, plural, sentences

_NAMED = re.compile(r"(?:begin|end)[_-]?word[\"']?[ \t]*[=:]", re.I)
_LIST = re.compile(r"(?:word[_-]?list[\"']?[ \t]*[=:]\s*)?\[", re.I)
# A word, a word, and a line of words, as a program reads them.
_BARE_LIST = re.compile(r"(\w++\s++\w++ *+\n)(\w++(?: ++\w++){2,}+) *+")
_PIECE = re.compile(r"[^\s,;\"'`]+")
_ARROW = re.compile(r"[-=]{0,3}>|[→⇒]")
_LINKS = ("to", "into", "-")
# The shared reader would take `can't` or `"ice cream"` for two words.
_BROKEN = re.compile(r"""["'](?:(?<=\w')\w++|(?<!\w.)\w++(?: \w++)++["'])""")
_MOST_TITLE_LINES = 4
_MOST_HEAD_CHARACTERS = 2_000
_FIRST, _LAST = phrase("the first word"), phrase("the last word")
_LISTED = phrase("the listed word")
_EXPECTED = phrase("expected two words, such as cold warm, and then any word list in [brackets].")


def fold(word: str) -> str:
    """One spelling for a word, whatever its case and however its accents were typed."""
    return unicodedata.normalize("NFC", word.lower())


def read_word(word: str, what: Phrase, line: int | None = None) -> str:
    folded = fold(word)
    if not folded:
        raise InputError(phrase("{what} is empty.", what=what), line)
    if not folded.isalpha():
        cause = phrase("{what} {word} must be letters only.", what=what, word=quote(word))
        raise InputError(cause, line)
    if len(folded) > LADDER_LETTERS:
        cause = phrase(
            "{what} has {n:,} letters; the limit is {most}.",
            what=what,
            n=len(folded),
            most=LADDER_LETTERS,
        )
        raise TooLarge(cause, line)
    return folded


def read_ends(first: Value, last: Value) -> tuple[str, str]:
    start = read_word(first.word(), _FIRST, first.line)
    goal = read_word(last.word(), _LAST, last.line)
    if len(start) != len(goal):
        cause = plural(
            "{first} has {n:,} letter and {last} has {length}.",
            "{first} has {n:,} letters and {last} has {length}.",
            len(start),
            first=quote(start),
            last=quote(goal),
            length=len(goal),
        )
        raise InputError(
            sentences(cause, phrase("A move never changes a word's length.")), last.line
        )
    return start, goal


def read_list(words: Sequence[str], text: Text | None = None) -> list[str]:
    """`text` is where the words came from, for naming the line of a faulty one."""
    if len(words) > LADDER_WORDS:
        cause = phrase(
            "the list has {n:,} words; the limit is {most:,}.", n=len(words), most=LADDER_WORDS
        )
        raise TooLarge(cause)
    folded = fold(" ".join(words)).split(" ") if words else []
    for word, plain in zip(words, folded, strict=True):
        if not plain.isalpha() or len(plain) > LADDER_LETTERS:
            line = text.line_at(text.body.rfind(word)) if text else None
            read_word(word, _LISTED, line)
    return folded


def read_text(text: Text) -> tuple[str, str, list[str] | None]:
    """The first word, the last, and the list if there is one."""
    if (bare := _BARE_LIST.fullmatch(text.body)) and len(set(map(len, text.body.split()))) == 1:
        text = Text(f"{bare[1]}[{bare[2]}]", text.first_line)
    opening = _LIST.search(text.body)
    if opening and (broken := _BROKEN.search(text.body, opening.end())):
        before = text.body[max(0, broken.start() - LADDER_LETTERS) : broken.start()]
        word = (re.split(r"\W", before)[-1] + broken[0]).strip("\"'")
        read_word(word, _LISTED, text.line_at(broken.start()))
    if _NAMED.search(text.body):
        values = read_values(text, ["beginWord", "endWord"], ["wordList"])
        ends = values["beginWord"], values["endWord"]
    else:
        split = opening.start() if opening else len(text.body)
        ends = _bare_ends(Text(text.body[:split], text.first_line))
        rest = Text(text.body[split:], text.line_at(split))
        values = read_values(rest, ["wordList"]) if opening else {}
    listed = values.get("wordList")
    return *read_ends(*ends), read_list(listed.words(), text) if listed else None


def _bare_ends(head: Text) -> tuple[Value, Value]:
    """The last two words, on one line or two. The shared reader would drop them as a title."""
    if len(head.body) > _MOST_HEAD_CHARACTERS:
        raise InputError(_EXPECTED, head.first_line)
    lines = [(number, _pieces(line)) for number, line in head.lines()]
    taken = 2 if len(lines) > 1 and len(lines[-1][1]) == len(lines[-2][1]) == 1 else 1
    ends = [Value("", word, number) for number, words in lines[-taken:] for word in words]
    if len(ends) != 2:
        line = lines[-1][0] if lines else head.first_line
        cause = plural(
            "expected two words, such as cold warm, and then any word list in [brackets]; "
            "this line has {n:,} word.",
            "expected two words, such as cold warm, and then any word list in [brackets]; "
            "this line has {n:,} words.",
            len(ends),
        )
        raise InputError(cause, line)
    titles = lines[:-taken]
    for number, words in titles:
        lengths = set(map(len, words))
        alike = lengths == {len(ends[0].data)} or (len(words) == 2 and len(lengths) == 1)
        if alike and "".join(words).isalpha():
            cause = phrase(
                "{text} could be a title, or words of the puzzle. "
                "Give only two words, such as cold warm, and then any word list in [brackets].",
                text=quote(" ".join(words)),
            )
            raise InputError(cause, number)
    if len(titles) > _MOST_TITLE_LINES:
        raise InputError(_EXPECTED, head.first_line)
    return ends[0], ends[1]


def _pieces(line: str) -> list[str]:
    pieces = _PIECE.findall(_ARROW.sub(" ", line))
    return pieces[::2] if len(pieces) == 3 and pieces[1].lower() in _LINKS else pieces
