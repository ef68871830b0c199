"""Small pieces of English for messages."""

from collections.abc import Sequence


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 move`, `1,200 moves`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Sequence[object], last: str = "and", most: int = 12) -> str:
    """`a, b and c`, cut short after `most` items."""
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def place(row: int, column: int) -> str:
    """A cell as pages name it, counting from 1."""
    return f"row {row + 1}, column {column + 1}"
