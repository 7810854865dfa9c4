"""For the operator: health, metrics and logs. None of them holds a name or a token."""

import asyncio
import logging
import sys
from collections.abc import Iterator

import structlog
from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from ninetynine.store.base import StoreError
from ninetynine.web.services import Services, services

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_LAG_SAMPLE_SECONDS = 0.25


async def get_health(request: web.Request) -> web.Response:
    node = services(request).hub.node
    try:
        await node.store.check()
    except StoreError as error:
        return web.Response(status=503, text=f"{node.store_failed(error).code}\n")
    return web.Response(text="ok\n")


class Metrics:
    def __init__(self, site: Services) -> None:
        self._site = site
        self._registry = registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        site.hub.node.observe_latency = self._histogram(
            "move_seconds", "From reading a person's move to storing it and sending it on."
        ).observe
        self._lag = self._histogram("loop_lag_seconds", "How late the event loop wakes.")

    def collect(self) -> Iterator[Metric]:
        hub = self._site.hub
        yield GaugeMetricFamily("ninetynine_tables", "Rooms with a socket.", len(hub.runners))
        yield GaugeMetricFamily("ninetynine_sockets", "Open sockets.", len(self._site.sockets))
        yield CounterMetricFamily("ninetynine_moves", "Moves stored.", hub.node.moves)
        yield CounterMetricFamily(
            "ninetynine_store_errors", "Calls that the store failed.", hub.node.store_errors
        )

    async def get(self, request: web.Request) -> web.Response:
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=generate_latest(self._registry), headers=headers)

    async def keep_sampling_lag(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _LAG_SAMPLE_SECONDS
            await asyncio.sleep(_LAG_SAMPLE_SECONDS)
            self._lag.observe(max(0, loop.time() - due))

    def _histogram(self, name: str, help_: str) -> Histogram:
        return Histogram(f"ninetynine_{name}", help_, buckets=_BUCKETS, registry=self._registry)


def log_as_json() -> None:
    """One JSON object a line on stderr, the libraries' own records included."""
    stamps: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    render = structlog.processors.JSONRenderer()
    structlog.configure([*stamps, render], logger_factory=structlog.WriteLoggerFactory(sys.stderr))

    formatter = structlog.stdlib.ProcessorFormatter
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(processors=[formatter.remove_processors_meta, *stamps, render]))
    handler.addFilter(_is_our_fault)
    logging.basicConfig(handlers=[handler], level=logging.WARNING)


def _is_our_fault(record: logging.LogRecord) -> bool:
    # aiohttp logs a malformed request with its bytes and its sender's address.
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
