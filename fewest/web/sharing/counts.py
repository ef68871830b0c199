"""Rate limits counted once for all of a server's workers, with no Redis."""

import struct
import time
from typing import Any

from limits.storage import Storage

from fewest.web.sharing.ring import Ring, digest

URI = "workers://"

_COUNT = struct.Struct("<qd")  # and when its window ends


class SharedCounts(Storage):
    """Two requests in the same instant may count as one, which errs on the visitor's side."""

    STORAGE_SCHEME = ["workers"]

    def __init__(self, uri: str | None = None, **options: Any) -> None:
        super().__init__(uri, **options)
        self._ring = Ring(8_000_000)

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        count, end = self._read(key)
        end = end if count else time.time() + expiry
        self._ring.put(digest(key.encode()), _COUNT.pack(count + amount, end), end - time.time())
        return count + amount

    def get(self, key: str) -> int:
        return self._read(key)[0]

    def get_expiry(self, key: str) -> float:
        return self._read(key)[1]

    def clear(self, key: str) -> None:
        self._ring.put(digest(key.encode()), b"", 0)

    def reset(self) -> None:
        self._ring.clear()

    def check(self) -> bool:
        return True

    def _read(self, key: str) -> tuple[int, float]:
        packed = self._ring.get(digest(key.encode()))
        return _COUNT.unpack(packed) if packed else (0, time.time())
