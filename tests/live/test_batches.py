"""When a process rests between batches, on a clock that only the test moves."""

import asyncio
from unittest.mock import MagicMock, patch

import pytest

from ninetynine.live.batches import BATCH_SECONDS, BUSY_ROOMS, Batches
from ninetynine.store.base import InstantStore


@pytest.fixture
def queue():
    return MagicMock(anyone_waits=False)


async def rounds(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def store_rooms(batches, count):
    for code in range(count):
        batches.swap(str(code), MagicMock(), bool)
    await rounds(20)


@pytest.fixture
def batches(queue):
    with patch("ninetynine.live.batches.time") as time:
        time.monotonic.return_value = 1
        yield Batches(MagicMock(InstantStore), queue)


async def test_a_process_with_few_active_rooms_never_rests(batches, queue):
    for _ in range(3):
        await store_rooms(batches, BUSY_ROOMS - 1)
    assert not queue.rest.called


async def test_a_busy_process_rests_for_what_is_left_of_a_batchs_time(batches, queue):
    await store_rooms(batches, BUSY_ROOMS)
    await store_rooms(batches, 1)
    queue.rest.assert_called_with(pytest.approx(BATCH_SECONDS))


async def test_it_stays_awake_for_a_request_that_is_on_its_way_to_the_queue(batches, queue):
    async def arrive():
        await rounds(5)
        queue.anyone_waits = True

    batches.expect_request()
    await asyncio.gather(store_rooms(batches, BUSY_ROOMS), arrive())
    assert not queue.rest.called


async def test_a_stage_that_fails_does_not_stop_the_others(batches):
    events = []
    asyncio.get_running_loop().set_exception_handler(lambda *_: events.append("failed"))
    batches.at_end(lambda: 1 / 0)
    batches.at_end(lambda: events.append("sent"))
    await rounds(2)
    assert events == ["failed", "sent"]
