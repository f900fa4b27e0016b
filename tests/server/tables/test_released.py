"""The second release's client and its stored tables, at today's server."""

import json
import shutil
from pathlib import Path

import pytest

from tests.server.tables.clients import Club, Guest, open_table, play_round, run_program
from tests.store.test_record import FIXTURES

RELEASE = FIXTURES / "release-2"
TABLES = json.loads((RELEASE / "tables.json").read_bytes())


def test_the_released_client_plays_a_whole_match(club):
    host = open_table(club.address, ["easy", None, "normal"], "classic-easy")
    program = (RELEASE / "client.txt").read_text(encoding="utf-8")
    assert run_program(program, host.link) == str(host.state()["scores"])
    assert host.last["phase"] == "over" and len(host.last["scores"]) == 5


@pytest.fixture
def released_club(tmp_path, unhurried):
    path = shutil.copy(RELEASE / "home" / "board-tables.sqlite3", tmp_path)
    started = Club(Path(path)).start()
    yield started
    started.stop()


def as_released(now, then):
    """`now` without the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@pytest.mark.parametrize("name", ["club_lobby", "club_playing", "club_over"])
def test_a_released_table_is_as_its_guests_left_it_and_carries_on(released_club, name):
    table = TABLES[name]
    link = f"{released_club.address}/t/{table['id']}/"
    host = Guest(link, table["host_token"])
    guests = {who: Guest(link, token) for who, token in table["tokens"].items()}
    for guest in guests.values():
        guest.state()
    for who, then in table["states"].items():
        then = {key: then[key] for key in then.keys() - {"v", "page", "said", "told"}}
        assert as_released(guests[who].state(), then) == then

    people = [guest for guest in guests.values() if guest.last["you"] is not None]
    while (state := host.state())["phase"] != "over":
        if any(seat["empty"] for seat in state["seats"]):
            people.append(Guest(link))
            people[-1].join(f"Late {len(people)}")
        elif state["phase"] == "play":
            play_round(people)
        else:
            host.host("start" if state["phase"] == "lobby" else "next")
    assert len(state["scores"]) == state["rules"]["rounds"]
