"""The order in which work is done, on a stopwatch that only the work moves."""

import asyncio

import pytest

from ninetynine.live.fair_queue import SLICE_SECONDS, FairQueue


class Process:
    def __init__(self):
        self.seconds = 0
        self.done = []
        self.queue = FairQueue(lambda: self.seconds)

    def ask(self, name, cost_ms, address="", room=None):
        def work():
            self.seconds += cost_ms / 1000
            self.done.append(name)

        self.queue.run(address, room or self.queue.account(), work)

    def request(self, name, cost_ms, address=""):
        async def handle():
            await self.queue.turn(address, self.queue.account())
            self.seconds += cost_ms / 1000
            self.done.append(name)

        return asyncio.create_task(handle())

    async def until_done(self, count):
        for _ in range(10_000):
            if len(self.done) >= count:
                return
            await asyncio.sleep(0)


@pytest.fixture
def process():
    return Process()


async def test_cheap_work_is_done_at_once(process):
    for number in range(10):
        process.ask(number, 0.1)
    assert process.done == list(range(10))


@pytest.mark.parametrize("ask", [Process.ask, Process.request])
async def test_the_sockets_are_read_between_any_two_costly_jobs(process, ask):
    for number in range(5):
        ask(process, number, 10, address=f"address {number % 3}")
    counts = set()
    for _ in range(20):
        counts.add(len(process.done))
        await asyncio.sleep(0)
    assert counts >= {1, 2, 3, 4, 5}


async def test_another_address_gets_the_next_slice_however_many_rooms_the_first_has(process):
    for _ in range(100):
        process.ask("costly", 10, address="one")
    await process.until_done(3)
    for _ in range(10):
        process.ask("quiet", 0.1, address="other")
    await process.until_done(13)
    assert process.done[3:13] == ["quiet"] * 10


async def test_at_one_address_a_quiet_room_goes_before_a_room_with_many_sockets(process):
    crowded = process.queue.account()
    for _ in range(100):
        process.ask("costly", 10, room=crowded)
    process.ask("quiet", 0.1)
    await process.until_done(101)
    assert (process.done.index("quiet"), len(process.done)) == (1, 101)


async def test_at_one_address_a_quiet_room_goes_before_a_burst_of_new_ones(process):
    quiet = process.queue.account()
    process.seconds += 60
    for _ in range(20):
        process.ask("new", 10)
    process.ask("quiet", 0.1, room=quiet)
    await process.until_done(21)
    assert process.done.index("quiet") == 1


async def test_a_quiet_room_passes_the_queue_until_it_has_cost_a_millisecond(process):
    quiet = process.queue.account()
    process.seconds += 60
    for _ in range(100):
        process.ask("costly", 2, address="one")
    await process.until_done(4)
    for _ in range(5):
        process.ask("quiet", 0.4, address="other", room=quiet)
    assert process.done[4:] == ["quiet"] * 3


async def test_a_table_does_not_wait_behind_another_addresses_requests(process):
    for _ in range(100):
        process.request("costly", 10, address="one")
    await process.until_done(3)
    process.ask("quiet", 0.1, address="other")
    await process.until_done(101)
    assert process.done.index("quiet") == 3


async def test_cheap_requests_share_a_slice_so_a_class_arrives_quickly(process):
    for _ in range(100):
        process.ask("costly", 10, address="one")
    await asyncio.gather(*(process.request("page", SLICE_SECONDS * 100) for _ in range(300)))
    assert process.done.count("costly") < 35


async def test_a_request_that_is_cancelled_while_it_waits_holds_nobody_up(process):
    first, gone, last = (process.request(name, 10) for name in ("first", "gone", "last"))
    await asyncio.sleep(0)
    gone.cancel()
    await asyncio.gather(first, last)
    assert process.done == ["first", "last"]


async def test_a_job_that_fails_does_not_stop_the_others(process):
    failures = []
    asyncio.get_running_loop().set_exception_handler(lambda _, failure: failures.append(failure))
    process.ask("first", 10)
    process.ask("broken", None)
    process.ask("last", 10)
    await process.until_done(2)
    assert (process.done, len(failures)) == (["first", "last"], 1)
