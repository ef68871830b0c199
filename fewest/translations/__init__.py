"""The languages, and their gettext catalogues. docs/languages.md says how to add one."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

from solvers.words import ENGLISH

if TYPE_CHECKING:
    from babel.messages import Catalog

FOLDER = Path(__file__).parent
# By their tags in HTML, each under its own name for itself.
LANGUAGES = {"en": "English", "zh-Hans": "简体中文"}
TRANSLATED = list(LANGUAGES)[1:]


def tag_for(asked: str) -> str | None:
    """`zh`, `zh_CN` and `zh-TW` all get the one Chinese that there is."""
    wanted = asked.strip().lower().replace("_", "-").partition("-")[0]
    return next((tag for tag in LANGUAGES if tag.partition("-")[0] == wanted), None)


@cache
def catalogue(tag: str) -> NullTranslations:
    """The engine is sent each catalogue compiled, since it lacks Babel's tools."""
    if tag not in TRANSLATED:
        return ENGLISH
    sent = FOLDER / f"{tag}.mo"
    return GNUTranslations(io.BytesIO(sent.read_bytes() if sent.exists() else compiled(tag)))


def compiled(tag: str) -> bytes:
    from babel.messages.mofile import write_mo

    write_mo(file := io.BytesIO(), written(tag))
    return file.getvalue()


@cache
def written(tag: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (FOLDER / tag.replace("-", "_") / "LC_MESSAGES" / "messages.po").open("rb") as file:
        return read_po(file)


@cache
def words_for_scripts(tag: str) -> dict[str, object]:
    """For static/js/page/words.js: a string for each message, or a list of its plural forms."""
    return {
        str(one.id[0] if one.pluralizable else one.id): one.string
        for one in written(tag)
        if any(file.endswith(".js") for file, _ in one.locations)
    }
