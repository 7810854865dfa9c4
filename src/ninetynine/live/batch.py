"""On a crowded process, work is gathered for a few milliseconds and then done together.

A move that is handled alone finds every CPU cache cold. Ten in a row cost far less each, and
nobody notices the wait. A quiet process has CPU to spare, and answers at once.
"""

import asyncio
from collections.abc import Callable

from ninetynine.live.node import log

CROWDED_ROOMS = 100
BATCH_SECONDS = 0.008


class Batch:
    def __init__(self) -> None:
        self._jobs: list[Callable[[], None]] = []

    def add(self, job: Callable[[], None]) -> None:
        if not self._jobs:
            asyncio.get_running_loop().call_later(BATCH_SECONDS, self._run)
        self._jobs.append(job)

    def _run(self) -> None:
        jobs, self._jobs = self._jobs, []
        for job in jobs:
            try:
                job()
            except Exception:  # One socket's fault must not cost the others their messages.
                log.exception("message_failed")
