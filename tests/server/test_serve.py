import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from mextrain.cli import main
from mextrain.daily import protocol
from mextrain.server.leaderboard.database import BoardDatabase
from tests.daily.games import DAY, result
from tests.server.hosting import Server


def test_results_survive_killing_the_server(tmp_path):
    with (
        Server(tmp_path / "board.sqlite3") as server,
        httpx.Client(base_url=server.address, trust_env=False, timeout=60) as client,
    ):

        def send(content):
            headers = {"Content-Type": "application/json", "Connection": "close"}
            return client.post(protocol.RESULTS_PATH, content=content, headers=headers).status_code

        bodies = [protocol.submission(result(name=name), name * 22) for name in ("Al", "Bo", "Jo")]
        with ThreadPoolExecutor(6) as pool:
            assert sorted(pool.map(send, bodies * 2)) == [200] * 3 + [201] * 3
        # In chunks, so that no header gives the size away.
        assert send(iter([b" " * 33_000] * 2)) == 413
        server.kill()
        server.start()
        top = client.get(protocol.day_path(DAY)).json()["top"]
        assert [(row["name"], row["rank"]) for row in top] == [("Al", 1), ("Bo", 1), ("Jo", 1)]
        assert send(protocol.submission(result(), "x" * 43)) == 403


@pytest.fixture
def failure(capsys):
    def run(*words):
        assert main(["serve", "--port", "0", *map(str, words)]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def test_bad_options_are_one_line(failure, tmp_path):
    assert "--port must be" in failure("--port", 70000)
    assert "--table-key must" in failure("--table-key", " ")
    assert "--rate must be" in failure("--rate", 0)
    assert "cannot" in failure("--db", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot listen" in failure("--port", taken.getsockname()[1])


def test_a_file_that_is_no_board_is_left_alone(failure, tmp_path):
    letter, other = tmp_path / "letter.txt", tmp_path / "other.sqlite3"
    letter.write_text("Dear Jo, " * 50)
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    for path, cause in ((letter, "not a database"), (other, "not a Mexican Train leaderboard")):
        before = path.read_bytes()
        assert cause in failure("--db", path)
        assert path.read_bytes() == before


def test_the_host_can_release_a_name(failure, tmp_path):
    path = tmp_path / "board.sqlite3"
    assert "no board" in failure("--db", path, "--release", "Jo")
    with closing(BoardDatabase(path)) as database:
        database.add(result(), "lost" * 8)
        assert "nobody has claimed" in failure("--db", path, "--release", "Al")
        assert main(["serve", "--db", str(path), "--release", "jo"]) == 0
        assert not database.add(result(), "new" * 8)
        assert database.day(DAY).players == 1
