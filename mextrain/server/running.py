"""Serving the board on a socket."""

from __future__ import annotations

import socket

import uvicorn

from mextrain.server.app import create_app
from mextrain.server.database import Database


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or an OSError. Bound here so that a failure is one clear line."""
    family, kind, protocol, _, address = min(
        socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP),
        key=lambda found: found[0] != socket.AF_INET,
    )
    bound = socket.create_server(address, family=family)
    # asyncio turns Nagle's delay off only on sockets that say they are TCP.
    return socket.socket(family, kind, protocol, bound.detach())


def serve(listener: socket.socket, database: Database, submissions_per_minute: int) -> None:
    """Answer requests until interrupted."""
    config = uvicorn.Config(
        create_app(database, submissions_per_minute),
        loop="asyncio",
        http="h11",
        ws="none",
        lifespan="off",
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run(sockets=[listener])
