"""Requests in any order, from anyone."""

import json
import random

import pytest

from mextrain.server import limits
from tests.host.tables import tiles_in
from tests.server.tables.clients import SMALL, Guest, Refusal, open_table

ACTS = ("ready", "ready", "back", "undo", "arrange", "seen", "return", "say:nice", "draw", "next")
ACTS += ("step_out", "drop_out", "return")
COMMANDS = (
    *("start", "next", "unlock", "unlock", "lock", "finish", "again", "remove:watchers"),
    *("stand_in:{}:easy", "stand_in:{}:", "stand_in:{}:", "reseat:{}", "remove:{}", "swap:{}:0"),
    *("rename:{}:Al", "step_out:{}", "drop_out:{}", "extend:1", "close", "open", "open", "open"),
)


@pytest.mark.parametrize(("grows", "opening"), [(False, "chain"), (True, "together")])
def test_nothing_fails_leaks_or_goes_unsaved(club, monkeypatch, grows, opening):
    monkeypatch.setattr(limits, "NEW_TOKENS_A_MINUTE", 10_000)
    chance, codes, phases = random.Random(0), ["none"], set()
    rules = {**SMALL, "rounds": 3, "opening": opening}
    terms = {"aids": ["undo", "arrange"], "pace": "relaxed", "grows": grows}
    host, given = open_table(club.address, [None, None], rules, **terms), set()
    table_id, people = host.link.split("/")[-2], [host, *(Guest(host.link) for _ in range(3))]

    def ask(guest):
        roll = chance.random()
        if roll < 0.12:
            how = {chance.choice(["sit", "ask"]): True}
            return guest.join(chance.choice(["Al", "Bo", "Cy", "Di"]), **how)
        if roll < 0.22 and (waiting := host.state()["waiting"]):
            word = chance.choice(["admit:{}", "admit:{}", "admit:{}:1", "refuse:{}"])
            answer = host.host(word.format(waiting[0]["number"]))
            given.add(answer["told"][-1][2] if answer["told"] else None)
            return answer
        if roll < 0.25:
            return guest.join(seat=codes[-1])
        if roll < 0.4:
            return host.host(chance.choice(COMMANDS).format(chance.randrange(2)))
        if roll < 0.42:
            return host.host("set_up", rules=rules, seats=[None] * chance.choice([2, 2, 3]))
        if roll < 0.43:
            return guest.act("leave")
        legal = (guest.state()["view"] or {}).get("legal")
        return guest.act(chance.choice(legal if legal and roll < 0.9 else ACTS), guest.last["at"])

    def kept():
        seating, match = club.tables.storage.load(table_id)
        return seating, match and match.to_json()

    for _ in range(500):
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
            own = seating["host_notes"].get("openings", {}).get(str(state["you"]), [])
            assert len(state["view"]["history"]) == len(match.round.history) + len(own)
            assert tiles_in(json.dumps(state)).isdisjoint(match.round.view(state["you"]).unseen())
    assert {"lobby", "play"} <= phases and "return" in given


def computer_plays(kept):
    """Then the match may move on between two looks at it."""
    return '"level": "' in (kept[1] or "")
