"""An event loop that jumps to its next timer instead of waiting for it."""

import asyncio
import selectors

_EPOCH_MS = 1_800_000_000_000
_MAX_ROUNDS_IN_AN_INSTANT = 50_000


class _Jumps(selectors.SelectSelector):
    now = 0.0
    rounds = 0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits for ever"
        self.rounds = 0 if timeout else self.rounds + 1
        assert self.rounds < _MAX_ROUNDS_IN_AN_INSTANT, "stuck: a task spins without waiting"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumps = _Jumps()
        super().__init__(self._jumps)

    def time(self):
        return self._jumps.now


def now():
    return asyncio.get_running_loop().time()


def wall_clock():
    return _EPOCH_MS + int(now() * 1000)


def seconds(wall_ms):
    """A time that a room holds, on the loop's scale."""
    return (wall_ms - _EPOCH_MS) / 1000
