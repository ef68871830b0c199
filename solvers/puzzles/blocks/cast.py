"""Cao Cao must escape, five generals stand in his way, and single cells are soldiers."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.pieces.reading import LETTERS
from solvers.pieces.tracks import Piece, Shape, rectangle
from solvers.words import Phrase, phrase


class Person(NamedTuple):
    name: str  # in Chinese, as on his block
    title: Phrase
    look: str  # names his colours and his portrait
    spellings: str  # other marks for him


HERO = "曹"
CAST = {
    HERO: Person("曹操", phrase("Cao Cao"), "cao", "操 caocao"),
    "张": Person("张飞", phrase("Zhang Fei"), "zhang", "張 飞 飛 張飛 zhangfei"),
    "赵": Person("赵云", phrase("Zhao Yun"), "zhao", "趙 云 雲 趙雲 zhaoyun"),
    "马": Person("马超", phrase("Ma Chao"), "ma", "馬 超 馬超 machao"),
    "黄": Person("黄忠", phrase("Huang Zhong"), "huang", "黃 忠 黃忠 huangzhong"),
    "关": Person("关羽", phrase("Guan Yu"), "guan", "關 羽 關羽 guanyu"),
}
GENERALS = "张赵马黄关"
SOLDIERS = "卒兵"
SPARE_NAMES = "123456789" + LETTERS[1:]

SOLDIER, UPRIGHT, LYING, SQUARE = rectangle(1, 1), rectangle(2, 1), rectangle(1, 2), rectangle(2, 2)


def names_for(shape: Shape) -> str:
    """Those that suit a new piece, the best first."""
    if shape in (UPRIGHT, LYING):
        return ("关" if shape == LYING else "") + GENERALS + LETTERS[1:]
    return SPARE_NAMES if shape == SOLDIER else LETTERS[1:]


def people(pieces: Sequence[Piece]) -> list[Person | None]:
    """For each piece. Those of two cells that are marked by letters get the generals left over."""
    left = [mark for mark in GENERALS if all(piece.name != mark for piece in pieces)]
    parts = {piece.name: piece.name for piece in pieces[1:] if piece.name in GENERALS}
    parts[pieces[0].name] = HERO
    unnamed = [piece for piece in pieces if piece.name.isascii() and piece.name not in parts]
    lying = [piece.name for piece in unnamed if piece.shape == LYING]
    if lying and "关" in left:
        parts[lying[0]] = left.pop()
    pairs = [piece.name for piece in unnamed if len(piece.shape) == 2 and piece.name not in parts]
    parts |= zip(pairs, left, strict=False)
    return [CAST.get(parts.get(piece.name, "")) for piece in pieces]
