"""Shortest-path puzzles. `solve` is for Python programs; docs/api.md describes it."""

from fewest.library import Answer, solve

__all__ = ["Answer", "solve"]
