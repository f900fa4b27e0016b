"""Whole matches on real processes: killed, behind a proxy, and played by the docs' client."""

import json
import random
import re
import secrets
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.server.hosting import ROOT, Server
from tests.server.tables import processes
from tests.server.tables.clients import HTTP, KEY, Guest, open_table, run_program, seat_guests, step
from tests.server.tables.processes import Process
from tests.server.tables.proxy import behind_caddy

SEATS = [None, None, "normal", None]


def play_until_cut_off(guests, answered):
    try:
        while guests[0].last["phase"] != "over":
            if not step(guests):
                for guest in guests:
                    guest.act("ready")
            answered.release()
    except httpx.TransportError:
        return
    raise AssertionError("the match ended before its server was killed")


def position(state):
    return state["view"]["round_number"], state["view"]["history"]


@pytest.mark.parametrize("kind", ["club", "game"])
def test_a_host_killed_30_times_in_a_match_loses_no_answered_move(kind, home):
    token, chance = secrets.token_hex(16), random.Random(0)
    work = (processes.serve_in_game, home, token, SEATS)
    with Process(*work if kind == "game" else (processes.serve_club, home)) as server:
        if kind == "game":
            host = Guest(processes.link_in_game(server, home), token)
        else:
            host = open_table(server.address, SEATS, "classic-medium")
        guests = seat_guests(host, "Ann", "Bo", "Cy")
        host.host("start")
        for _ in range(30):
            answered = threading.Semaphore(0)
            with ThreadPoolExecutor(1) as pool:
                playing = pool.submit(play_until_cut_off, guests, answered)
                assert answered.acquire(timeout=60)
                time.sleep(chance.random() / 50)
                server.kill()
                playing.result()
            server.start()
            for guest, seat in zip(guests, (0, 1, 3), strict=True):
                number, moves = position(guest.last) if guest.last["view"] else (1, [])
                now, kept = position(guest.state())
                assert guest.last["you"] == seat
                assert now > number or (now == number and kept[: len(moves)] == moves)
        assert number > 1 or len(moves) >= 30


def test_a_match_is_played_through_caddy_under_a_path(tmp_path, monkeypatch):
    monkeypatch.setenv("MEXTRAIN_TABLE_KEY", KEY)
    with (
        Server(tmp_path / "board.sqlite3") as server,
        behind_caddy(server.port, tmp_path) as address,
    ):
        host = open_table(address, [None, "hard"])
        assert host.link.startswith(f"{address}/t/") and HTTP.get(f"{address}/").is_success
        assert run_client(host.link) == str(host.state()["scores"])
        assert host.last["phase"] == "over" and (tmp_path / "board-tables.sqlite3").exists()


def test_the_client_in_the_docs_plays_a_match(club):
    host = open_table(club.address, ["easy", None, "normal"], "classic-easy")
    assert run_client(host.link) == str(host.state()["scores"]) and len(host.last["scores"]) == 5


def test_a_club_publishes_the_types_of_its_tables(tmp_path):
    with Server(tmp_path / "board.sqlite3", "--table-key", KEY) as server:
        address = f"http://127.0.0.1:{server.port}"
        published = HTTP.get(f"{address}/openapi.json").json()
        state = open_table(address).state()
        assert state.keys() <= published["components"]["schemas"]["TableState"]["properties"].keys()
        assert "POST /t/{id}/act" in HTTP.get(f"{address}/docs").text


def test_an_endless_header_is_cut_off(club):
    with socket.create_connection(("127.0.0.1", club.port), timeout=30) as connection:
        connection.sendall(b"GET /t/x/state HTTP/1.1\r\nCookie: " + b"a" * 65_536)
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_a_client_that_waits_for_leave_to_send_its_body_is_answered_whole(club):
    host, body = open_table(club.address), b'{"do": "lock"}'
    head = (
        f"POST {host.link.removeprefix(club.address)}host HTTP/1.1\r\nConnection: close\r\n"
        f"Authorization: Bearer {host.token}\r\nContent-Length: {len(body)}\r\n"
        "Expect: 100-continue\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", club.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        connection.sendall(body)
        with connection.makefile("rb") as answer:
            assert json.loads(answer.read().partition(b"\r\n\r\n")[2])["locked"]


def run_client(link):
    page = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    return run_program(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], link)
