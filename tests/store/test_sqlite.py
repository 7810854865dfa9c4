import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from ninetynine.store import open_store
from ninetynine.store.base import Stored, StoreError
from ninetynine.store.sqlite import SqliteStore


async def test_expired_rooms_give_their_disk_space_back(tmp_path):
    path = tmp_path / "rooms.sqlite3"
    store = SqliteStore(path)
    kept = Stored.new(b"kept")
    await store.swap("500000000", None, kept, 10**9)
    await store.close()
    size_before = path.stat().st_size

    store = SqliteStore(path)
    for number in range(1000):
        await store.swap(str(10**8 + number * 777_777), None, Stored.new(b"x" * 3000), 60_000)
    await store.close()
    assert path.stat().st_size > 3_000_000

    store = SqliteStore(path, clock=lambda: time.time() + 61)
    await store.sweep()
    assert await store.load("500000000") == kept
    await store.close()
    assert path.stat().st_size == size_before


async def test_a_write_that_meets_another_programs_lock_fails_and_then_recovers(tmp_path):
    store = SqliteStore(tmp_path / "rooms.sqlite3")
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            await store.swap("123456789", None, Stored.new(b""), 1000)
    assert await store.swap("123456789", None, Stored.new(b""), 1000)
    await store.close()


@pytest.mark.parametrize(("durable", "synchronous"), [(False, 1), (True, 2)])
async def test_durable_waits_for_the_disk(tmp_path, durable, synchronous):
    store = await open_store(f"sqlite:///{tmp_path}/new folder/नया?.db", durable=durable)
    assert store._db.execute("PRAGMA synchronous").fetchall() == [(synchronous,)]
    await store.close()
    assert await asyncio.to_thread((tmp_path / "new folder/नया?.db").is_file)
