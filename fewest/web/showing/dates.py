"""Dates in words."""

from datetime import date

from babel.dates import format_date

from solvers.words import language, phrase, say


def whole_date(day: date) -> str:
    return _written(day, phrase("EEEE d MMMM y"))


def month_and_year(day: date) -> str:
    return _written(day, phrase("MMMM y"))


def short_weekday(day: date) -> str:
    return _written(day, "EEE")


def _written(day: date, pattern: str) -> str:
    """A catalogue translates the CLDR pattern, and Babel knows the names that go in it."""
    return format_date(day, say(pattern), language().info().get("language", "en"))
