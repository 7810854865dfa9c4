"""What request handlers share."""

from dataclasses import dataclass

from aiohttp import web

from ninetynine.live.hub import Hub
from ninetynine.web.config import Config
from ninetynine.web.edge.connections import Connections
from ninetynine.web.edge.limits import Limits
from ninetynine.web.edge.sockets import Sockets


@dataclass(frozen=True)
class Services:
    config: Config
    hub: Hub
    limits: Limits
    sockets: Sockets
    connections: Connections


SERVICES = web.AppKey("services", Services)


def services(request: web.Request) -> Services:
    return request.app[SERVICES]
