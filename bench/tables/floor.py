"""The least that any server on our socket library could do: read one frame and write four."""

import asyncio
import sys
from collections import defaultdict

import uvloop
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_create_server

UPDATE = b"x" * 280  # about one of our frames


class Seat(WSListener):
    def __init__(self, table: list[WSTransport]) -> None:
        self._table = table

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._table.append(transport)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        for seat in self._table:
            seat.send(WSMsgType.TEXT, UPDATE)


async def serve(port: int) -> None:
    tables: defaultdict[bytes, list[WSTransport]] = defaultdict(list)
    server = await ws_create_server(
        lambda request: Seat(tables[request.path]),
        "127.0.0.1",
        port,
        read_buffer_init_size=2048,
        use_aiofastnet=False,
        backlog=4096,
    )
    await server.serve_forever()


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        runner.run(serve(int(sys.argv[1])))
