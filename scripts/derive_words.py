"""Derive the word ladder's dictionary from SCOWL. docs/ladder-words.md describes the result.

python scripts/derive_words.py /usr/share/dict/scowl FOLDER
"""

import argparse
import re
import unicodedata
from pathlib import Path

LABELS = Path(__file__).parents[1] / "solvers" / "puzzles" / "ladder" / "words"
SPELLINGS = ("english", "american", "british")
# Spellings such as "cooky" and "donut", which are all taken as rare.
VARIANTS = ("variant_1", "variant_2", "british_variant_1")
# Each list takes the words that are left, up to this SCOWL size.
SIZES = {"everyday": 20, "common": 35, "rare": 70}

_WORD = re.compile(r"^[a-z]{2,}$", re.M)


def scowl_words(folder: Path, largest: int, spellings: tuple[str, ...] = SPELLINGS) -> set[str]:
    """Lower-case words, their accents removed: no names, abbreviations or apostrophes."""
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= largest
        for word in _WORD.findall(_unaccented(path.read_text("utf-8")))
    }


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _entries(name: str) -> list[str]:
    return re.sub(r"#.*", "", (LABELS / name).read_text("utf-8")).split()


def labelled(name: str, words: set[str]) -> set[str]:
    """The words that a label file names. In it, `*` stands for any letters."""
    entries = _entries(name)
    pattern = re.compile("|".join(entry.replace("*", ".*") for entry in entries if "*" in entry))
    return words.intersection(entries) | set(filter(pattern.fullmatch, words))


def derive(scowl: Path) -> dict[str, list[str]]:
    left = scowl_words(scowl, SIZES["rare"], SPELLINGS + VARIANTS) | set(_entries("added.txt"))
    left -= labelled("blocked.txt", left)
    demoted = labelled("demoted.txt", left)
    lists = {"grim": sorted(labelled("avoided.txt", left))}
    left = left.difference(lists["grim"])
    for name, size in SIZES.items():
        taken = left if name == "rare" else (left & scowl_words(scowl, size)) - demoted
        lists[name], left = sorted(taken), left - taken
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the word ladder's dictionary from SCOWL.")
    parser.add_argument("scowl", type=Path, help="the folder that holds english-words.10 and so on")
    parser.add_argument("folder", type=Path, help="where to write the lists")
    arguments = parser.parse_args()
    lists = derive(arguments.scowl)
    if not all(lists.values()):
        parser.error(f"{arguments.scowl} does not hold SCOWL's word lists.")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, words in lists.items():
        (arguments.folder / f"{name}.txt").write_text("\n".join(words) + "\n", newline="\n")
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main()
