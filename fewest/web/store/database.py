"""The link store's tables, in SQLite or PostgreSQL."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from fewest.web.store import StoreDown, StoreFull
from solvers import limits
from solvers.folders import data_folder
from solvers.words import phrase

log = logging.getLogger(__name__)

REVISION = 1
_LINKS = sql.table("links", sql.column("id"), sql.column("content", sql.LargeBinary))
_USAGE = sql.table("usage", sql.column("bytes"))
_ROW_OVERHEAD = 100


class LinkStore:
    """Connects and migrates on first use, so a server with no database still starts."""

    def __init__(self, url: str | None, megabytes: float) -> None:
        self._file = None if url else data_folder() / "links.sqlite3"
        self._capacity = int(megabytes * limits.MEGABYTE)
        self._ready = False
        address = sql.make_url(url) if url else sql.URL.create("sqlite", database=str(self._file))
        self._sqlite = address.get_backend_name() == "sqlite"
        self._engine = sql.create_engine(
            address,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={"timeout": 10} if self._sqlite else {"connect_timeout": 3},
        )

    def get(self, key: str) -> bytes | None:
        with self._connection() as connection:
            return connection.scalar(sql.select(_LINKS.c.content).where(_LINKS.c.id == key))

    def has(self, key: str) -> bool:
        with self._connection() as connection:
            return _holds(connection, key)

    def free_bytes(self) -> int:
        with self._connection() as connection:
            return self._capacity - connection.execute(sql.select(_USAGE.c.bytes)).scalar_one()

    def put(self, key: str, content: bytes) -> None:
        """Returns only once the link is safely on disk."""
        used = _USAGE.c.bytes + (len(content) + _ROW_OVERHEAD)
        with self._connection() as connection:
            self._lock(connection)
            if _holds(connection, key):
                return
            reserve = sql.update(_USAGE).where(used <= self._capacity).values(bytes=used)
            if not connection.execute(reserve).rowcount:
                raise StoreFull(
                    phrase(
                        "This server's link store is full, so a puzzle this large cannot get a new "
                        "link. Existing links and smaller puzzles still work."
                    )
                )
            connection.execute(sql.insert(_LINKS).values(id=key, content=content))

    @contextmanager
    def _connection(self) -> Iterator[sql.Connection]:
        try:
            if not self._ready:
                self._migrate()
            with self._engine.begin() as connection:
                yield connection
        except (SQLAlchemyError, OSError) as error:
            log.error("The link store failed: %s", error)
            raise StoreDown(
                phrase(
                    "The link store is out of service, and very large puzzles need it. "
                    "Smaller puzzles still work."
                )
            ) from error

    def _migrate(self) -> None:
        from alembic import command, config, migration

        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
        with self._engine.connect() as connection:
            current = migration.MigrationContext.configure(connection).get_current_revision()
        # An up-to-date store may be read-only. A newer one, in mid-upgrade, has only been added to.
        if int(current or 0) < REVISION:
            with self._engine.begin() as connection:
                self._lock(connection)
                settings = config.Config(attributes={"connection": connection})
                scripts = str(Path(__file__).parent / "migrations").replace("%", "%%")
                settings.set_main_option("script_location", scripts)
                command.upgrade(settings, "head")
        self._ready = True

    def _lock(self, connection: sql.Connection) -> None:
        """One writer at a time, across processes, until the transaction ends."""
        lock = "BEGIN IMMEDIATE" if self._sqlite else "SELECT pg_advisory_xact_lock(3393787)"
        connection.exec_driver_sql(lock)


def _holds(connection: sql.Connection, key: str) -> bool:
    return connection.scalar(sql.select(_LINKS.c.id).where(_LINKS.c.id == key)) is not None
