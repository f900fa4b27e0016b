import itertools
import random

import pytest

from mextrain.host import referee
from mextrain.server import limits
from tests.server.tables.clients import Club


@pytest.fixture
def unhurried(monkeypatch):
    """Tests play faster than the rate that a token is allowed."""
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 10_000)


@pytest.fixture
def deal(monkeypatch):
    """Sets the seed of each match that begins from now on. Until then they are fixed too."""
    chance = random.Random(0)
    seeds = (f"{chance.getrandbits(128):032x}" for _ in itertools.count())
    monkeypatch.setattr(referee, "new_seed", lambda: next(seeds))
    return lambda seed: monkeypatch.setattr(referee, "new_seed", lambda: seed)


@pytest.fixture
def club(tmp_path, unhurried, deal):
    club = Club(tmp_path / "tables.sqlite3").start()
    yield club
    club.stop()
