"""A cache of fixed size that forked processes share. The newest values overwrite the oldest."""

import hashlib
import mmap
import struct
import time
import zlib

_ENTRY = struct.Struct("<16sQQdI")  # the key's digest; the value's place, length, expiry and CRC
_HEAD = struct.Struct("<Q")  # where the next value goes
_ENTRIES = 1 << 14
_VALUES_AT = _HEAD.size + _ENTRIES * _ENTRY.size


def digest(*parts: bytes) -> bytes:
    return hashlib.blake2b(
        b"".join(b"%d:%b" % (len(one), one) for one in parts), digest_size=16
    ).digest()


class Ring:
    """It takes no lock. A value that is overwritten, even in mid-read, fails its checksum."""

    def __init__(self, size: int) -> None:
        self.largest_value = size // 8
        self._memory = mmap.mmap(-1, _VALUES_AT + size)

    def get(self, key: bytes) -> bytes | None:
        found, place, length, expiry, crc = _ENTRY.unpack_from(self._memory, _entry_of(key))
        if found != key or expiry <= time.time():
            return None
        value = self._memory[place : place + length]
        return value if zlib.crc32(value, zlib.crc32(key)) == crc else None

    def put(self, key: bytes, value: bytes, seconds: float) -> None:
        """`key` is a `digest`. A value over `largest_value` is not kept."""
        if len(value) > self.largest_value:
            return
        (place,) = _HEAD.unpack_from(self._memory)
        if not _VALUES_AT <= place <= len(self._memory) - len(value):
            place = _VALUES_AT
        _HEAD.pack_into(self._memory, 0, place + len(value))
        self._memory[place : place + len(value)] = value
        entry = (key, place, len(value), time.time() + seconds, zlib.crc32(value, zlib.crc32(key)))
        _ENTRY.pack_into(self._memory, _entry_of(key), *entry)

    def clear(self) -> None:
        self._memory[:_VALUES_AT] = bytes(_VALUES_AT)


def _entry_of(key: bytes) -> int:
    return _HEAD.size + int.from_bytes(key) % _ENTRIES * _ENTRY.size
