"""Text for people: whole sentences with named slots, put into a language only when shown.

Answers are cached and shared between readers, so they hold a `Phrase` and never a translation.
docs/adding-a-puzzle.md says how to write one.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Any, Self

from markupsafe import escape

ENGLISH = NullTranslations()

_language = ContextVar("language", default=ENGLISH)
_first_index = ContextVar("first_index", default=1)


class Phrase(str):
    """As a string it is the English. `say`, or a template, gives the reader's language.

    String methods and f-strings see only the English: build on it with a slot instead.
    """

    __slots__ = ("_compose", "_parts")
    _compose: Callable[..., str]
    _parts: tuple[Any, ...]

    def __new__(cls, compose: Callable[..., str], *parts: Any) -> Self:
        made = str.__new__(cls, compose(ENGLISH, *parts))
        made._compose, made._parts = compose, parts
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self._compose, *self._parts)

    def __html__(self) -> str:
        return escape(say(self))


def phrase(message: str, /, **slots: object) -> Phrase:
    """`phrase("Turn wheel {wheel}.", wheel=2)`. The message is a literal, for extraction."""
    return Phrase(_translate, message, slots)


def plural(one: str, many: str, n: int, /, **slots: object) -> Phrase:
    """`plural("{n:,} move to go.", "{n:,} moves to go.", 3)`."""
    return Phrase(_translate_plural, one, many, {"n": int(n), **slots})


def as_written(text: str) -> Phrase:
    """What is the same in every language: a user's own text, or digits and signs."""
    return Phrase(_keep, text)


def sentences(*parts: Phrase | None) -> Phrase:
    """Whole sentences, one after another. Empty ones are left out."""
    return joined(filter(None, parts), phrase("{first} {second}", first="", second=""))


def joined(items: Iterable[object], separator: Phrase) -> Phrase:
    return Phrase(_join, tuple(items), separator)


def commas(items: Iterable[object]) -> Phrase:
    """`a, b, c`."""
    return joined(items, phrase("{first}, {second}", first="", second=""))


def clauses(items: Iterable[object]) -> Phrase:
    """`a; b; c`."""
    return joined(items, phrase("{first}; {second}", first="", second=""))


def alternatives(items: Iterable[object]) -> Phrase:
    """`a; or b`, for items that have commas of their own."""
    return joined(items, phrase("{first}; or {second}", first="", second=""))


def listing(items: Sequence[object], last: str = "and", most: int = 12) -> Phrase:
    """`a, b and c`, cut short after `most` items."""
    shown = list(items[:most])
    if len(items) > most:
        shown.append(phrase("{n:,} more", n=len(items) - most))
    if len(shown) < 2:
        return commas(shown)
    slots = {"others": commas(shown[:-1]), "last": shown[-1]}
    if last == "and":
        return phrase("{others} and {last}", **slots)
    if last == "or":
        return phrase("{others} or {last}", **slots)
    return phrase("{others} {word} {last}", word=last, **slots)


def capitalised(text: str) -> Phrase:
    """With a capital first letter, in whichever language it is shown."""
    return Phrase(_with_initial, text, str.upper)


def uncapitalised(text: str) -> Phrase:
    return Phrase(_with_initial, text, str.lower)


def place(row: int, column: int) -> Phrase:
    """A cell as pages name it, counting from 1."""
    first = _first_index.get()
    return phrase("row {row}, column {column}", row=row + first, column=column + first)


@contextmanager
def counting_from_zero() -> Iterator[None]:
    """For the places that are named meanwhile to a programmer."""
    token = _first_index.set(0)
    try:
        yield
    finally:
        _first_index.reset(token)


def say(text: str) -> str:
    """In the reader's language, as a plain string."""
    return str(_put_into(language(), text))


def language() -> NullTranslations:
    return _language.get()


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    """Show phrases from this gettext catalogue."""
    token = _language.set(catalogue)
    try:
        yield
    finally:
        _language.reset(token)


def _put_into(language: NullTranslations, value: object) -> object:
    if language is ENGLISH or not isinstance(value, Phrase):
        return value
    return value._compose(language, *value._parts)


def _translate(language: NullTranslations, message: str, slots: Mapping[str, object]) -> str:
    if language is ENGLISH:
        return message.format_map(slots)
    return _fill(language, language.gettext(message), slots)


def _translate_plural(
    language: NullTranslations, one: str, many: str, slots: Mapping[str, Any]
) -> str:
    return _fill(language, language.ngettext(one, many, slots["n"]), slots)


def _fill(language: NullTranslations, message: str, slots: Mapping[str, object]) -> str:
    return message.format_map({name: _put_into(language, one) for name, one in slots.items()})


def _keep(_language: NullTranslations, text: str) -> str:
    return text


def _join(language: NullTranslations, items: Sequence[object], separator: Phrase) -> str:
    between = str(_put_into(language, separator))
    return between.join(str(_put_into(language, item)) for item in items)


def _with_initial(language: NullTranslations, text: str, case: Callable[[str], str]) -> str:
    said = str(_put_into(language, text))
    return case(said[:1]) + said[1:]


NOTHING = as_written("")
