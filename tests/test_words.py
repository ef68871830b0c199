"""Phrases wait for their language, and every one can be extracted and filled."""

import ast
import pickle
import re
import subprocess
import sys
from gettext import NullTranslations
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from markupsafe import escape

from fewest import translations
from solvers.errors import InputError
from solvers.words import listing, phrase, place, plural, say, sentences, speaking
from tests.servers import ROOT


class Chinese(NullTranslations):
    def gettext(self, message):
        return {
            "Line {line}: {cause}": "第{line}行：{cause}",
            "a wall is at {place}.": "{place}有一堵墙。",
            "row {row}, column {column}": "第{row}行第{column}列",
            "{first} {second}": "{first}{second}",
            "{first}, {second}": "{first}、{second}",
            "{others} and {last}": "{others}和{last}",
        }.get(message, message)

    def ngettext(self, one, many, n):
        return "{n}步。"


def test_a_kept_message_is_said_in_each_readers_language():
    error = InputError(phrase("a wall is at {place}.", place=place(0, 2)), 7)
    kept = pickle.loads(pickle.dumps(sentences(error.message, plural("{n} go.", "{n} goes.", 2))))
    with speaking(Chinese()):
        assert say(kept) == escape(kept) == "第7行：第1行第3列有一堵墙。2步。"
        assert say(listing([1, 2, 3])) == "1、2和3"
    assert say(kept) == kept == "Line 7: a wall is at row 1, column 3. 2 goes."


def test_a_users_text_in_a_slot_stays_text():
    typed = phrase("{text} is not a move.", text="<b>{n}")
    with speaking(Chinese()):
        assert escape(sentences(typed)) == "&lt;b&gt;{n} is not a move."


def python_calls():
    for file in [*ROOT.glob("fewest/**/*.py"), *ROOT.glob("solvers/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("phrase", "plural"):
                yield f"{file.relative_to(ROOT)}:{node.lineno}", node


def test_every_message_is_a_literal_whose_slots_are_given():
    for where, call in python_calls():
        counted = call.func.id == "plural"
        given = {keyword.arg for keyword in call.keywords} | ({"n"} if counted else set())
        for message in call.args[: 1 + counted]:
            assert isinstance(message, ast.Constant), where
            slots = {name for _, name, _, _ in Formatter().parse(message.value)} - {None}
            assert all(map(str.isidentifier, slots)), where
            assert slots <= given or None in given, where


def key_of(message):
    return message.id[0] if message.pluralizable else message.id


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    file = tmp_path_factory.mktemp("catalogue") / "messages.pot"
    command = ["extract", "-F", "fewest/translations/babel.toml", "-o", file, "."]
    run = [sys.executable, "-m", "babel.messages.frontend", "-q", *command]
    subprocess.run(run, cwd=ROOT, check=True)
    with file.open("rb") as opened:
        return {key_of(one): one for one in read_po(opened) if one.id}


def test_babel_finds_every_message(extracted):
    written = {call.args[0].value for _, call in python_calls()}
    scripts = ("static/js/**/*.js", "solvers/**/*.js")
    for pattern in ("templates/**/*.*", "solvers/**/templates/*", *scripts):
        for file in ROOT.glob(pattern):
            written.update(
                re.findall(r'(?:phrase|plural)\(\s*"([^"\\]*)"[,)]', file.read_text("utf-8"))
            )
    assert {"Carry on", "Dead ends", "Undone."} <= written
    assert written - extracted.keys() == set()


def slots_and_tags(text):
    return set(re.findall(r"\{[^}]*\}|<[^>]*>", text))


@pytest.mark.parametrize("tag", translations.TRANSLATED)
def test_every_message_is_translated_with_its_slots(extracted, tag):
    catalogue = {key_of(one): one for one in translations.written(tag) if one.id}
    assert catalogue.keys() == extracted.keys(), "update the catalogue: see docs/languages.md"
    for key, message in extracted.items():
        found = catalogue[key]
        english = " ".join(message.id) if message.pluralizable else message.id
        assert (found.id, found.fuzzy) == (message.id, False)
        for form in found.string if found.pluralizable else [found.string]:
            assert form, f"not translated: {key}"
            assert slots_and_tags(form) == slots_and_tags(english), key
        if any(file.endswith(".js") for file, _ in message.locations):
            assert key in translations.words_for_scripts(tag)
