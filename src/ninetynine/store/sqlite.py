"""Rooms in one SQLite file, owned by one process.

One connection does everything, on the event loop: a swap takes less time than handing it to a
thread would, and SQLite up to 3.51.2 has a rare WAL bug when two connections write.
"""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ninetynine.store.base import Store, Stored, StoreError, Watcher

_SWEEP_SECONDS = 3600
_SWEEP_BATCH = 200
_PROBE_BYTES = 16 * 1024

# No index on `expires`: it would cost every move one more page, to help an hourly sweep.
# A checkpoint holds up every table while it waits for the disk, so each is kept small.
_SETUP = """
PRAGMA auto_vacuum = INCREMENTAL;
PRAGMA journal_mode = WAL;
PRAGMA wal_autocheckpoint = 500;
PRAGMA journal_size_limit = 4000000;
CREATE TABLE IF NOT EXISTS rooms (
    code INTEGER PRIMARY KEY, expires INTEGER NOT NULL, stamp BLOB NOT NULL, body BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS health (id INTEGER PRIMARY KEY, probe BLOB NOT NULL);
"""
_LOAD = "SELECT CAST(stamp AS BLOB), CAST(body AS BLOB) FROM rooms WHERE code = ? AND expires > ?"
# Each write is one statement, which takes the write lock before it reads, as BEGIN IMMEDIATE does.
_CREATE = """
INSERT INTO rooms VALUES (?1, ?2, ?3, ?4) ON CONFLICT (code)
DO UPDATE SET expires = ?2, stamp = ?3, body = ?4 WHERE stamp = ?3 OR expires <= ?5
"""
_REPLACE = """
UPDATE rooms SET expires = ?2, stamp = ?3, body = ?4
WHERE code = ?1 AND expires > ?5 AND (stamp = ?6 OR stamp = ?3)
"""


class SqliteStore(Store):
    shared = False

    def __init__(
        self, path: Path, *, durable: bool = False, clock: Callable[[], float] = time.time
    ) -> None:
        self._clock = clock
        self._watchers: dict[str, Watcher] = {}
        self._lock = FileLock(f"{path.resolve()}.lock")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            path.touch(mode=0o600)  # It holds everyone's cards.
            self._db = sqlite3.connect(path, isolation_level=None, timeout=0.1)
            self._db.executescript(_SETUP)
            self._db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        except Timeout:
            raise StoreError(
                f"Another server is using {path}. Stop it, give this one its own --store, "
                "or let both share Redis."
            ) from None
        except (OSError, sqlite3.Error) as error:
            self._lock.release()
            raise StoreError(f"The store {path} cannot be opened: {error}.") from None
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    async def load(self, code: str) -> Stored | None:
        try:
            rows = self._db.execute(_LOAD, (int(code), self._now())).fetchall()
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        return Stored(*rows[0]) if rows else None

    async def swap(
        self, code: str, expected: bytes | None, new: Stored, ttl_ms: int, announce: bool = True
    ) -> bool:
        now = self._now()
        row = (int(code), now + ttl_ms, new.stamp, new.body, now)
        try:
            if expected is None:
                swapped = self._db.execute(_CREATE, row).rowcount == 1
            else:
                swapped = self._db.execute(_REPLACE, (*row, expected)).rowcount == 1
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        if announce and swapped and expected and (watcher := self._watchers.get(code)):
            watcher.swapped(expected, new)
        return swapped

    def watch(self, code: str, watcher: Watcher) -> None:
        self._watchers[code] = watcher

    def unwatch(self, code: str) -> None:
        self._watchers.pop(code, None)

    async def check(self) -> None:
        # Larger than a room, so that it fails whenever a full disk would refuse a move.
        probe = secrets.token_bytes(_PROBE_BYTES)
        try:
            self._db.execute("REPLACE INTO health VALUES (1, ?)", (probe,))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def close(self) -> None:
        self._sweeper.cancel()
        self._db.close()
        self._lock.release()

    async def sweep(self) -> None:
        """Delete expired rooms and give their space back, in steps too short to delay a move."""
        after = -1
        while rows := self._db.execute(
            "SELECT code, expires FROM rooms WHERE code > ? ORDER BY code LIMIT ?",
            (after, _SWEEP_BATCH),
        ).fetchall():
            first, after, now = rows[0][0], rows[-1][0], self._now()
            if any(expires <= now for _, expires in rows):
                self._db.execute(
                    "DELETE FROM rooms WHERE code BETWEEN ? AND ? AND expires <= ?",
                    (first, after, now),
                )
                self._db.executescript("PRAGMA incremental_vacuum")
            await asyncio.sleep(0.02)

    async def _keep_sweeping(self) -> None:
        while True:
            with suppress(sqlite3.Error):  # Moves report a failing disk; the next sweep retries.
                await self.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    def _now(self) -> int:
        return int(self._clock() * 1000)


def back_up(source: Path, target: Path) -> int:
    """Copy a store, which may be in use, to a new file. Returns the number of rooms."""
    if not source.is_file():
        raise StoreError(f"There is no store at {source}.")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise StoreError(f"{target} exists already. Name a new file.") from None
    except OSError as error:
        raise StoreError(f"{target} cannot be written: {error.strerror}.") from None
    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
            closing(sqlite3.connect(target)) as copy,
        ):
            live.backup(copy)
            return int(copy.execute("SELECT count(*) FROM rooms").fetchone()[0])
    except sqlite3.Error as error:
        target.unlink()
        raise StoreError(f"{source} cannot be copied: {error}.") from None
