"""Serving on a socket."""

import asyncio
import gc
import socket
import sys
import threading
from concurrent.futures import Future
from functools import partial
from typing import cast

import anyio
import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from mextrain.server.tables.app import PATHS
from mextrain.server.tables.tables import Tables

_HEAD_BYTES = 64 * 1024
# Windows' default loop closes the listening socket if a client resets as it is being accepted:
# https://github.com/python/cpython/issues/93821
_SELECTOR = {"loop_factory": asyncio.SelectorEventLoop}


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or an OSError. Bound here so that a failure is one clear line."""
    family, kind, protocol, _, address = min(
        socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP),
        key=lambda found: found[0] != socket.AF_INET,
    )
    bound = socket.create_server(address, family=family)
    # asyncio turns Nagle's delay off only on sockets that say they are TCP.
    return socket.socket(family, kind, protocol, bound.detach())


def side_by_side(board: ASGIApp, tables: ASGIApp) -> ASGIApp:
    """One application from the two, each with its own limits and refusals."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        await (tables if scope["path"].lower().startswith(PATHS) else board)(scope, receive, send)

    return application


class _JoinedWrites:
    """A transport that sends an answer's head and body together, which halves its packets."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._loop, self._held = transport, loop, b""

    def __getattr__(self, name: str) -> object:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._held:
            self._loop.call_soon(self._send)
        self._held += data

    def close(self) -> None:
        self._send()
        self._transport.close()

    def _send(self) -> None:
        held, self._held = self._held, b""
        if not self._transport.is_closing():
            self._transport.write(held)


class _Connection(HttpToolsProtocol):
    """uvicorn's fast parser, which by itself would keep a header of any length."""

    _unparsed = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.transport = cast(asyncio.Transport, _JoinedWrites(transport, self.loop))

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > _HEAD_BYTES:
            self.send_400_response("The request's head is too long.")

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)


class Server(uvicorn.Server):
    """uvicorn, which also starts the tables' upkeep and answers their held polls as it stops."""

    def __init__(self, application: ASGIApp, tables: Tables | None = None) -> None:
        config = uvicorn.Config(
            application,
            http=_Connection,
            ws="none",
            lifespan="off",
            log_config=None,  # its own raises where there is no console, as on Windows
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
            # On Windows, select() fails with over 512 sockets.
            limit_concurrency=400 if sys.platform == "win32" else None,
        )
        super().__init__(config)
        self._tables = tables

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Serve a club. uvloop takes a tenth less processor, and does not exist for Windows."""
        # By default, held polls set off a full collection every few seconds, which stops all play.
        gc.set_threshold(20_000, 3, 3)
        options = _SELECTOR if sys.platform == "win32" else {"use_uvloop": True}
        anyio.run(self.serve, sockets, backend_options=options)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self._tables:
            self._tidying = asyncio.create_task(self._tables.tidy_regularly())
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._tables:
            await self._tables.stop()
        await super().shutdown(sockets)


class ServerThread:
    """A server inside a game, on a thread of its own."""

    def __init__(self, application: ASGIApp, tables: Tables | None = None) -> None:
        self.port = 0
        self._server, self._closing = Server(application, tables), tables
        self._loop: Future[asyncio.AbstractEventLoop] = Future()
        self._thread: threading.Thread | None = None

    def start(self, host: str, port: int) -> None:
        """Listen, or raise OSError. With a port of 0, `port` then holds the one that was free."""
        listener = listen(host, port)
        self.port = listener.getsockname()[1]

        async def serve() -> None:
            self._loop.set_result(asyncio.get_running_loop())
            try:
                await self._server.serve([listener])
            finally:
                listener.close()
                if self._closing:
                    self._closing.close()

        run = partial(anyio.run, serve, backend_options=_SELECTOR)
        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Tell any guests that their table is closed, stop listening, and close the storage."""
        if self._thread:
            self._server.should_exit = True
            self._thread.join()
            self._thread = None
