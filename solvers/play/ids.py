"""Ids: a whole puzzle as letters and digits. docs/stored-formats.md gives the format."""

import hashlib
import re
import string
import zlib

from solvers import limits
from solvers.errors import BadId, TooLarge
from solvers.words import phrase

INLINE, STORED = "1", "s1"

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_PLAIN, _DEFLATED = b"\x01", b"\x02"
_CHECK_BYTES = 3
_STORED_ID = re.compile(rf"{STORED}[0-9A-Za-z]{{1,24}}")
_DAMAGED = phrase("This link is damaged. Part of it may have been cut off when it was copied.")


def squeeze(data: bytes) -> bytes:
    """Compress where that helps, and add a checksum."""
    if len(data) > limits.UNPACKED_ID_BYTES:
        raise TooLarge(phrase("this puzzle is too large to be given a link."))
    deflated = zlib.compress(data, 9 if len(data) < 50_000 else 1, wbits=-15)
    body = _DEFLATED + deflated if len(deflated) < len(data) else _PLAIN + data
    return body + _checksum(body)


def expand(squeezed: bytes) -> bytes:
    body, check = squeezed[:-_CHECK_BYTES], squeezed[-_CHECK_BYTES:]
    if body[:1] not in (_PLAIN, _DEFLATED) or check != _checksum(body):
        raise BadId(_DAMAGED)
    data = body[1:]
    if body[:1] == _DEFLATED:
        try:
            data = zlib.decompressobj(-15).decompress(data, limits.UNPACKED_ID_BYTES + 1)
        except zlib.error:
            raise BadId(_DAMAGED) from None
    if len(data) > limits.UNPACKED_ID_BYTES:
        raise TooLarge(phrase("this link unpacks to more than any puzzle needs."))
    return data


def inline_id(squeezed: bytes) -> str | None:
    """None when it would not fit in a link."""
    if len(squeezed) > limits.ID_CHARACTERS:
        return None
    text = INLINE + _base62(squeezed)
    return text if len(text) <= limits.ID_CHARACTERS else None


def stored_id(data: bytes) -> str:
    return STORED + _base62(hashlib.sha256(data).digest()[:16])


def is_stored(text: str) -> bool:
    return bool(_STORED_ID.fullmatch(text))


def read_inline(text: str) -> bytes:
    """What `inline_id` was made from, expanded."""
    if len(text) > limits.LINK_CHARACTERS:
        raise TooLarge(
            phrase("an id has at most {most:,} characters.", most=limits.LINK_CHARACTERS)
        )
    if not text.startswith(INLINE) or not (text.isascii() and text.isalnum()):
        raise BadId(_DAMAGED)
    number = 0
    for char in text[len(INLINE) :]:
        number = number * 62 + _DIGITS.index(char)
    return expand(number.to_bytes((number.bit_length() + 7) // 8))


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)[-_CHECK_BYTES:]


def _base62(data: bytes) -> str:
    number, digits = int.from_bytes(data), []
    while number:
        number, digit = divmod(number, 62)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))
