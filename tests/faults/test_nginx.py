"""The example configuration, on real nginx."""

import aiohttp

from tests.faults.live.nginx import nginx
from tests.support.server import Server, free_port


async def test_a_process_that_comes_back_takes_every_socket_at_once(tmp_path):
    with (
        Server(tmp_path) as server,
        nginx(tmp_path, [server.port, free_port(), free_port()]) as (url, tls),
    ):
        path = f"/api/rooms/{server.create_room()}/socket"
        server.kill()
        async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(ssl=tls)) as session:
            async with session.get("/healthz") as while_down:
                assert while_down.status == 502
            server.start()
            sockets = [await session.ws_connect(path) for _ in range(10)]
            for number, socket in enumerate(sockets):
                await socket.send_json({"type": "hello", "token": f"{number:020}"})
                assert (await socket.receive_json())["type"] == "room"
