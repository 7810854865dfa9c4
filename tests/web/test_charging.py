"""A handler's steps take turns, and an address has a share of the CPU for them."""

import asyncio
from unittest.mock import AsyncMock, patch

import pytest

from ninetynine.rooms.refusal import Refusal
from ninetynine.web.edge.charging import in_turns
from ninetynine.web.edge.limits import CPU_BURST_SECONDS, SHARE_OF_CORE, Limits


async def test_each_step_is_charged_and_the_next_waits_for_a_turn():
    async def work():
        for _ in range(2):
            events.append("step")
            await asyncio.sleep(0)
        return 99

    async def turn():
        events.append("turn")

    events = []
    assert await in_turns(work(), turn, lambda _: events.append("charge")) == 99
    assert events == ["step", "charge", "turn"] * 2 + ["charge"]


async def test_timeouts_and_errors_reach_the_work_as_in_a_plain_await():
    async def work():
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await asyncio.Event().wait()
        await asyncio.to_thread(int, "ninety-nine")

    with pytest.raises(ValueError, match="ninety-nine"):
        await in_turns(work(), AsyncMock(), charge=float)


async def test_an_address_past_its_share_waits_and_is_then_refused_while_others_go_on():
    limits = Limits(0)
    with patch("asyncio.sleep") as sleep, patch("time.monotonic", return_value=0):
        limits.used_cpu("greedy", CPU_BURST_SECONDS + 2 * SHARE_OF_CORE)
        await limits.wait_for_cpu("greedy")
        limits.used_cpu("greedy", 100)
        with pytest.raises(Refusal) as refused:
            await limits.wait_for_cpu("greedy")
        await limits.wait_for_cpu("family")
    sleep.assert_awaited_once_with(2)
    assert refused.value.code == "too_fast"
