"""Real servers in processes of their own, which can be killed."""

import socket
import threading
import time
from contextlib import closing, suppress

from mextrain import Rules
from mextrain.cli import main
from mextrain.server import limits
from mextrain.server.tables.local import LocalServer
from mextrain.store import Store, hosted
from tests.forking import PROCESSES
from tests.server.tables.clients import KEY


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for_port(port, is_alive):
    while is_alive():
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.01)
    raise AssertionError("the server ended before it listened")


class Process:
    """`serve(folder, port, ...)`, which comes back at the same address after `kill`."""

    def __init__(self, serve, folder, *arguments):
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self._work = {"target": serve, "args": (folder, self.port, *arguments)}

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = PROCESSES.Process(**self._work)
        self.process.start()
        wait_for_port(self.port, self.process.is_alive)
        return self

    def kill(self):
        self.process.kill()
        self.process.join()


def serve_club(folder, port):
    """`mextrain serve`, with no limit on how fast a token plays."""
    limits.REQUESTS_A_SECOND = 10_000
    main(["serve", "--port", str(port), "--db", str(folder / "board.sqlite3"), "--table-key", KEY])


def serve_in_game(folder, port, host_token, seats):
    """The server of a game that opens a table, or goes on with the one that it has."""
    limits.REQUESTS_A_SECOND = 10_000
    with closing(Store.open(folder)) as store:
        match_id = next((game.id for game in store.games()), None)
    server = LocalServer(hosted.HostedTable(folder, match_id))
    server.start("127.0.0.1", port)
    if match_id is None:
        server.open(host_token, Rules(), seats, pace="instant")
    threading.Event().wait()


def link_in_game(server, folder):
    while not (lobby := hosted.waiting_lobby(folder)):
        time.sleep(0.01)
    return f"{server.address}/t/{lobby['id']}/"
