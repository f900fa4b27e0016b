"""One table through the link in its own process, and its twin through HTTP."""

import json
import random
import sqlite3
from contextlib import closing, contextmanager

import pytest

from mextrain import Rules
from mextrain.host import Refused
from mextrain.server.tables.local import LocalServer
from mextrain.store import Store, hosted
from mextrain.words.narration import Narration
from tests.server.tables.clients import SMALL, Guest, Refusal

HOST, *TOKENS = (digit * 32 for digit in "abc")
ACTS = ("ready", "back", "undo", "seen", "return", "say:nice", "draw", "pass", "done", "6-6@0")
ORDERS = ("start", "next", "next", "finish", "again", "lock", "unlock", "rename:0:Cy")


class Twin:
    """Two people at the host's computer. Either twin is watched through the link."""

    def __init__(self, folder):
        self.folder = folder
        self.server = LocalServer(hosted.HostedTable(folder))
        self.server.start("127.0.0.1", 0)
        seats = [{"name": name, "token": token} for name, token in zip("AB", TOKENS, strict=True)]
        self.id = self.server.open(HOST, Rules(players=2, **SMALL), seats, aids=["undo"])
        self.address = f"http://127.0.0.1:{self.server.port}/t/{self.id}/"
        self.link = self.server.link(self.id, lambda states: setattr(self, "states", states))
        self.narration = [Narration("de") for _ in TOKENS]

    def stored(self):
        """What a restart would find."""
        with closing(again := hosted.HostedTable(self.folder)):
            lobby = again.load(self.id)
        with closing(Store.open(self.folder)) as store:
            saved = [store.load(game.id) for game in store.games()]
        return lobby, [(each.match.to_json(), each.notes) for each in saved]

    @contextmanager
    def locked_disk(self):
        with closing(sqlite3.connect(self.folder / "mextrain.sqlite3")) as database:
            database.execute("BEGIN IMMEDIATE")
            yield


class InProcess(Twin):
    def send(self, seat, body):
        try:
            asked = self.link.post(seat, body)
            return json.loads(json.dumps(asked.result()))
        except Refused as refused:
            return refused.to_dict()

    def sentences(self, seat):
        """As the window gets them: from its own narrator."""
        own = self.states.states.get(seat)
        table = self.states.table | {"you": seat, "host": False}
        return self.narration[seat].words(table, own)


class OverHttp(Twin):
    def guest(self, seat):
        return Guest(self.address, HOST if seat is None else TOKENS[seat])

    def send(self, seat, body):
        try:
            return self.guest(seat).request("POST", "host" if seat is None else "act", json=body)
        except Refusal as refused:
            return refused.body

    def sentences(self, seat):
        return self.guest(seat).request("GET", "state", params={"language": "de"})["words"]


def shared(answer):
    """An answer without what is drawn at random for each table."""
    record = answer.get("record") and answer["record"]["rounds"]
    return answer | {"v": None, "match": None, "record": record}


@pytest.fixture
def twins(tmp_path, unhurried, deal, monkeypatch):
    monkeypatch.setattr("mextrain.server.limits.PHRASES_A_MINUTE", 10_000)
    monkeypatch.setattr("mextrain.store.database.LOCK_WAIT_MS", 1)
    deal("twins")
    made = InProcess(tmp_path / "link"), OverHttp(tmp_path / "http")
    yield made
    for twin in made:
        twin.server.stop()


def test_the_same_commands_give_the_same_states_and_sentences(twins):
    chance, phases, unsaved = random.Random(0), set(), 0
    for _ in range(150):
        states = twins[0].states
        turn = next(iter(states.table["acting"]), None)
        if turn is not None and chance.random() < 0.7:
            seat, do = turn, str(chance.choice(states.states[turn].view.legal))
        elif chance.random() < (0.1 if turn is not None else 0.7):
            seat, do = None, chance.choice(ORDERS)
        else:
            seat, do = chance.randrange(2), chance.choice(ACTS)
        body = {"do": do, "at": states.table["at"]}
        if turn is not None and chance.random() < 0.1:
            for twin in twins:
                before = twin.states, twin.stored()
                with twin.locked_disk():
                    answer = twin.send(seat, body)
                if answer.get("cause") == "unavailable":
                    unsaved += 1
                    assert (twin.states, twin.stored()) == before
        linked, served = (shared(twin.send(seat, body)) for twin in twins)
        assert linked == served
        assert shared(twins[0].states.table) == shared(twins[1].states.table)
        for seat in range(2):
            assert twins[0].sentences(seat) == twins[1].sentences(seat)
        phases.add(twins[0].states.table["phase"])
    assert phases == {"lobby", "play", "scores", "over"} and unsaved >= 6
