"""Requests in any order, from anyone."""

import json
import random

from mextrain.server.tables import limits
from tests.host.tables import tiles_in
from tests.server.tables.clients import SMALL, Guest, Refusal, open_table

ACTS = ("ready", "ready", "back", "undo", "arrange", "seen", "return", "say:nice", "draw", "next")
COMMANDS = (
    *("start", "next", "unlock", "unlock", "lock", "finish", "again", "remove:watchers"),
    *("stand_in:{}:easy", "stand_in:{}:", "stand_in:{}:", "reseat:{}", "remove:{}", "swap:{}:0"),
    "rename:{}:Al",
)


def test_nothing_fails_leaks_or_goes_unsaved(club, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TOKENS_A_MINUTE", 10_000)
    chance, codes, phases = random.Random(0), ["none"], set()
    host = open_table(club.address, [None, None], aids=["undo", "arrange"], pace="relaxed")
    table_id, people = host.link.split("/")[-2], [host, *(Guest(host.link) for _ in range(3))]

    def ask(guest):
        roll = chance.random()
        if roll < 0.15:
            return guest.join(chance.choice(["Al", "Bo", "Cy", "Di"]), sit=True)
        if roll < 0.25:
            return guest.join(seat=codes[-1])
        if roll < 0.4:
            return host.host(chance.choice(COMMANDS).format(chance.randrange(2)))
        if roll < 0.42:
            return host.host("set_up", rules=SMALL, seats=[None] * chance.choice([2, 2, 3]))
        if roll < 0.43:
            return guest.act("leave")
        legal = (guest.state()["view"] or {}).get("legal")
        return guest.act(chance.choice(legal if legal and roll < 0.9 else ACTS), guest.last["at"])

    def kept():
        seating, match = club.tables.storage.load(table_id)
        return seating, match and match.to_json()

    for _ in range(400):
        before = kept()
        try:
            state = ask(chance.choice(people))
        except Refusal as refused:
            assert refused.kind[0] < 500 and (kept() == before or computer_plays(before))
            continue
        phases.add(state["phase"])
        codes += [state["link"].removeprefix("#seat=")] if "link" in state else []
        seating, match = club.tables.storage.load(table_id)
        holders = [place["holder"] for place in seating["places"] if place["holder"]]
        assert len({*holders, *seating["watchers"]}) == len(holders + seating["watchers"])
        if state["phase"] == "play" and not computer_plays(kept()):
            assert len(state["view"]["history"]) == len(match.round.history)
            assert tiles_in(json.dumps(state)).isdisjoint(match.round.view(state["you"]).unseen())
    assert {"lobby", "play"} <= phases


def computer_plays(kept):
    """Then the match may move on between two looks at it."""
    return '"level": "' in (kept[1] or "")
