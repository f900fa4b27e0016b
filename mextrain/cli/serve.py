"""`mextrain serve`: host a shared daily leaderboard, and tables for a club."""

import argparse
import ipaddress
import os
import socket
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from mextrain import paths
from mextrain.cli import CommandError
from mextrain.daily.protocol import DEFAULT_PORT
from mextrain.server import running
from mextrain.server.leaderboard import app as board_app
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.server.sqlite import UnusableDatabase
from mextrain.server.tables import app as tables_app
from mextrain.server.tables.tables import TableDatabase, Tables, path_beside


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on (default: %(default)s, this computer alone)",
    )
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="default: %(default)s; 0 picks a free one"
    )
    parser.add_argument(
        "--db", type=Path, metavar="FILE", help="default: board.sqlite3 in the game's folder"
    )
    parser.add_argument(
        "--rate",
        type=int,
        default=60,
        metavar="N",
        help="results that one client may send in a minute (default: %(default)s)",
    )
    parser.add_argument(
        "--table-key",
        metavar="KEY",
        default=os.environ.get("MEXTRAIN_TABLE_KEY") or None,
        help="let whoever knows KEY open tables to play at (or set MEXTRAIN_TABLE_KEY)",
    )
    parser.add_argument(
        "--release", metavar="NAME", help="free a name whose owner has lost its token, and exit"
    )


def run(arguments: argparse.Namespace) -> int:
    path = Path(os.path.expanduser(arguments.db or paths.home() / "board.sqlite3"))
    try:
        if arguments.release is not None:
            _release(path, arguments.release)
        else:
            _serve(path, arguments.host, arguments.port, arguments.rate, arguments.table_key)
    except UnusableDatabase as error:
        raise CommandError(str(error)) from None
    return 0


def _release(path: Path, name: str) -> None:
    if not path.is_file():
        raise CommandError(f"there is no board at {path}")
    with closing(BoardDatabase(path)) as database:
        try:
            was_claimed = database.release(name)
        except (sqlite3.Error, UnicodeError) as error:
            raise CommandError(f"cannot release {name!a}: {error}") from None
    if not was_claimed:
        raise CommandError(f"nobody has claimed the name {name!r}")
    print("The name is free: the next result sent under it claims it.")


def _serve(path: Path, host: str, port: int, rate: int, key: str | None) -> None:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}")
    if rate < 1:
        raise CommandError(f"--rate must be 1 or more, not {rate}")
    if key is not None and not key.strip():
        raise CommandError("--table-key must not be empty")
    try:
        listener = running.listen(host, port)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CommandError(f"cannot listen on {host!r}, port {port}: {reason}") from None
    with listener, closing(BoardDatabase(path)) as database, ExitStack() as stack:
        board = board_app.create_app(database, rate)
        if key is None:
            server = running.Server(board)
        else:
            tables = stack.enter_context(closing(Tables(TableDatabase(path_beside(path)))))
            board.include_router(tables_app.routes(tables, key))  # for /docs and /openapi.json
            both = running.side_by_side(board, tables_app.create_app(tables, key))
            server = running.Server(both, tables)
        print(f"The board is at {_address(listener)} (Ctrl+C stops it)")
        if key is not None:
            print(f"Tables are opened at {_address(listener)}/tables/")
        print(f"Results are kept in {path}".encode(errors="replace").decode(), flush=True)
        server.run([listener])


def _address(listener: socket.socket) -> str:
    """What a player types into the game."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = socket.gethostname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
