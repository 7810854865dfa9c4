"""Real Redis servers, on loopback."""

import shutil
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import redis

from tests.support.server import free_port, wait_until


def _program():
    found = shutil.which("valkey-server") or shutil.which("redis-server")
    assert found, "redis-server or valkey-server is needed; ./check installs one"
    return found


class RedisServer:
    """Keeps its port and its append-only file across restarts."""

    def __init__(self, folder, *settings):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.folder = Path(folder) / f"redis-{self.port}"
        self.folder.mkdir(parents=True)
        self.settings = [str(setting) for setting in settings]
        self.client = redis.Redis("127.0.0.1", self.port, protocol=2, retry=None)
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.client.close()

    def start(self):
        basics = f"--port {self.port} --bind 127.0.0.1 --appendonly yes --logfile log".split()
        self.process = subprocess.Popen(
            [_program(), *basics, "--save", "", *self.settings], cwd=self.folder
        )

        def answers():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            with suppress(redis.RedisError):
                return self.client.ping()

        wait_until(answers, what="Redis to start")

    def kill(self):
        self.process.kill()
        self.process.wait()


class Cluster:
    def __init__(self, nodes):
        self.nodes = nodes
        self.url = f"redis+cluster://127.0.0.1:{nodes[0].port}"

    def move_slot_of(self, code):
        """Move a room's slot to the next node, step by step as `redis-cli` would."""
        slot = self.nodes[0].client.execute_command("CLUSTER KEYSLOT", code)
        ranges = self.nodes[0].client.execute_command("CLUSTER", "SLOTS")
        port = next(owner[1] for low, high, owner, *_ in ranges if low <= slot <= high)
        at = [node.port for node in self.nodes].index(port)
        source, target = self.nodes[at], self.nodes[(at + 1) % len(self.nodes)]
        source_id, target_id = (_cluster(node, "MYID") for node in (source, target))
        _cluster(target, "SETSLOT", slot, "IMPORTING", source_id)
        _cluster(source, "SETSLOT", slot, "MIGRATING", target_id)
        while keys := _cluster(source, "GETKEYSINSLOT", slot, 100):
            source.client.migrate("127.0.0.1", target.port, keys, 0, 5000)
        for node in (target, source, *self.nodes):
            _cluster(node, "SETSLOT", slot, "NODE", target_id)


@contextmanager
def redis_cluster(folder, size=3):
    with ExitStack() as stack:
        nodes, bus_ports = [], []
        for number in range(size):
            bus_ports.append(free_port())
            node = RedisServer(folder, "--cluster-enabled", "yes", "--cluster-port", bus_ports[-1])
            nodes.append(stack.enter_context(node))
            first, after = (16384 * share // size for share in (number, number + 1))
            _cluster(node, "ADDSLOTSRANGE", first, after - 1)
            _cluster(node, "SET-CONFIG-EPOCH", number + 1)
        for node in nodes[1:]:
            _cluster(node, "MEET", "127.0.0.1", nodes[0].port, bus_ports[0])
        wait_until(lambda: all(b"cluster_state:ok" in _cluster(node, "INFO") for node in nodes))
        yield Cluster(nodes)


def _cluster(node, *words):
    return node.client.execute_command("CLUSTER", *words)
