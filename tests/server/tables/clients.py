"""A club's server in a thread, and guests who reach it over loopback."""

import os
import secrets
import subprocess
import sys
import threading
import time

import httpx

from mextrain.server.running import Server, listen
from mextrain.server.tables.app import create_app
from mextrain.server.tables.tables import TableDatabase, Tables

KEY = "open sesame"
SMALL = {"highest": 6, "hand_size": 5, "rounds": 2}
# Making a client takes longer than most tests do.
HTTP = httpx.Client(trust_env=False, timeout=60, limits=httpx.Limits(max_keepalive_connections=0))


class Club:
    def __init__(self, path):
        self.path, self.port = path, 0

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.tables = Tables(TableDatabase(self.path))
        self._server = Server(create_app(self.tables, KEY), self.tables)
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self.tables.close()

    def restart(self):
        self.stop()
        self.start()

    def match(self, guest):
        """The truth, which no guest is given."""
        return self.tables.in_memory[guest.link.split("/")[-2]].table.match


class Refusal(Exception):
    def __init__(self, response):
        super().__init__(response.status_code, response.text)
        self.response, self.body = response, response.json()
        self.kind = response.status_code, self.body["cause"]


def without_repeats(pairs):
    """A state is joined from parts, and a field in two of them would hide one."""
    assert len(dict(pairs)) == len(pairs), pairs
    return dict(pairs)


class Guest:
    """Each request gives the state, which is kept too, or raises `Refusal`."""

    def __init__(self, link, token=None):
        self.link, self.token = link, token or secrets.token_hex(16)
        self.last, self.texts = None, []

    def request(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        response = HTTP.request(method, self.link + path, headers=headers, **options)
        self.texts.append(response.text)
        if response.is_error:
            raise Refusal(response)
        self.last = response.json(object_pairs_hook=without_repeats)
        return self.last

    def join(self, name=None, **more):
        return self.request("POST", "join", json={"protocol": 1, "name": name, **more})

    def state(self, after=None):
        return self.request("GET", "state", params={"after": after} if after else None)

    def act(self, do, at=None):
        """At the present position, unless another is given."""
        return self.request("POST", "act", json={"at": at or self.state()["at"], "do": do})

    def host(self, do, **more):
        return self.request("POST", "host", json={"do": do, **more})

    def wait_for(self, condition):
        state, deadline = self.state(), time.monotonic() + 60
        while not condition(state):
            assert time.monotonic() < deadline, state
            state = self.state(state["v"])
        return state


def open_table(address, seats=(None, None), rules=SMALL, key=KEY, **more):
    """The table's host."""
    host = Guest(f"{address}/")
    asked = {"key": key, "rules": rules, "seats": seats, "pace": "instant", **more}
    host.link += host.request("POST", "api/v1/tables", json=asked)["link"]
    return host


def seat_guests(host, *names):
    guests = [Guest(host.link) for _ in names]
    for guest, name in zip(guests, names, strict=True):
        guest.join(name)
    return guests


def playing(address, seats=(None, None), **more):
    """The host and the guests of a table that has just dealt."""
    host = open_table(address, seats, **more)
    guests = seat_guests(host, *("Ann", "Bo", "Cy", "Di")[: list(seats).count(None)])
    host.host("start")
    return host, guests


def step(guests):
    """Make the next move of one of the guests. False once the round is over."""

    def is_theirs(state):
        return state["view"]["turn"] in (None, *seats)

    seats = [guest.last["you"] for guest in guests]
    turn = guests[0].wait_for(is_theirs)["view"]["turn"]
    if turn is not None:
        mover = guests[seats.index(turn)]
        mover.act(mover.state()["view"]["legal"][0], mover.last["at"])
    return turn is not None


def play_round(guests):
    while step(guests):
        pass


def refusal(request, *arguments, **options):
    try:
        request(*arguments, **options)
    except Refusal as refused:
        return refused
    raise AssertionError("the request was not refused")


def run_program(program, link):
    command, direct = [sys.executable, "-c", program, link], os.environ | {"no_proxy": "*"}
    return subprocess.check_output(command, env=direct, text=True, timeout=120).strip()
