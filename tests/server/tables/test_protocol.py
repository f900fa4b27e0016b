"""The requests and fields of docs/protocol.md."""

import json
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mextrain import Match, Rules
from mextrain.host import SeatState
from mextrain.host.referee import new_seed
from mextrain.server import limits
from tests.server.tables.clients import (
    HTTP,
    SMALL,
    Guest,
    open_table,
    play_round,
    playing,
    refusal,
    seat_guests,
    step,
)

NOT_ALLOWED, MALFORMED = (403, "not_allowed"), (422, "malformed")


def opening(club, deal, **more):
    """Ann leads, and holds 12-8, 8-8 and 8-5."""
    deal("daily/2026-12-25")
    return playing(club.address, [None, None, "normal", "normal"], rules="classic-medium", **more)


def test_a_match_runs_from_the_lobby_to_its_record(club):
    host = open_table(club.address, [None, "easy", None], rules=SMALL)
    assert re.fullmatch(r".*/t/[a-z0-9]{12}/", host.link)
    ann, bo = guests = seat_guests(host, "Ann", "Bo")
    lobby = ann.act("ready")
    assert (lobby["phase"], lobby["you"], lobby["view"], bo.last["you"]) == ("lobby", 0, None, 2)
    assert [(s["name"], s["level"], s["ready"], s["here"]) for s in lobby["seats"]] == [
        ("Ann", None, True, True),
        ("Bobbin", "easy", True, True),
        ("Bo", None, False, True),
    ]
    assert bo.act("ready")["phase"] == "play"
    assert SeatState.from_dict(ann.state()).view == club.match(ann).round.view(0)
    play_round(guests)
    scores = ann.act("ready")
    assert (scores["phase"], len(scores["hands"]), scores["record"]) == ("scores", 3, None)
    assert bo.act("ready")["view"]["round_number"] == 2
    play_round(guests)
    over = host.state()
    match = Match.from_json(json.dumps(over["record"]))
    assert over["phase"] == "over" and over["scores"] == match.round_scores()
    assert over["rules"] == over["record"]["rules"] and match.label.id


def test_a_seed_has_128_random_bits():
    assert re.fullmatch("[0-9a-f]{32}", new_seed()) and new_seed() != new_seed()


def test_a_preset_is_fitted_to_the_seats(club):
    rules = open_table(club.address, [None] * 6, rules="family").state()["rules"]
    assert rules == Rules.preset("family", players=6).to_dict()


@pytest.mark.parametrize(
    "asked",
    [
        {"rules": "chess"},
        {"rules": None},
        {"rules": {"players": 5}},
        {"rules": {"colour": "red"}},
        {"seats": [None]},
        {"seats": "ab"},
        {"seats": [None, "genius"]},
        {"seats": [None, ["hard"]]},
        {"pace": ["fast"]},
        {"aids": ["xray"]},
    ],
)
def test_a_table_that_cannot_be_is_refused_and_not_kept(club, asked):
    assert refusal(open_table, club.address, **asked).kind == MALFORMED
    assert club.tables.storage.count() == 0


def test_each_refusal_has_its_status_and_changes_nothing(club, deal):
    host, (ann, bo) = opening(club, deal)
    stranger, before = Guest(host.link), host.state()

    def post(guest, path, content):
        return refusal(guest.request, "POST", path, content=content).kind

    assert refusal(stranger.state).kind == (401, "unknown_token")
    assert refusal(Guest(host.link, "short").join, "Jo").kind == (401, "unknown_token")
    assert refusal(Guest(f"{club.address}/t/nothing/").state).kind == (404, "no_table")
    assert refusal(stranger.join, " ANN ").kind == (409, "name_taken")
    assert refusal(stranger.join, "\u202eJo").body["fault"] == "direction_override"
    assert refusal(stranger.join, ["Jo"]).kind == (422, "bad_name")
    assert refusal(stranger.join, "Jo", protocol=2).kind == (422, "unknown_version")
    assert refusal(ann.act, "12-8@0", at="long ago").kind == (409, "stale")
    assert refusal(ann.act, "2-1@0").body["reason"] == "no_match"
    assert refusal(bo.act, "draw").kind == (422, "illegal")
    for do in ("undo", "hint", "arrange", "back", "ready", "next", "finish", "stand_in:1:easy"):
        assert refusal(ann.act, do).kind == NOT_ALLOWED
    assert refusal(host.act, "finish").kind == refusal(ann.host, "lock").kind == NOT_ALLOWED
    for do in ("dance", "remove:9", "remove:-1", "remove", "lock:0", "stand_in:0:genius"):
        assert refusal(host.host, do).kind == MALFORMED
    assert post(ann, "act", b" " * 4097) == post(ann, "act", iter([b" " * 3000] * 2))
    assert post(ann, "act", b" " * 4097) == (413, "too_large")
    bodies = (b"", b"[]", b"\xff", b"[" * 4000, b'{"do": "12-8@0"}', b'{"do": 1, "at": 2}')
    for content in (*bodies, b'{"do": "say:\\ud800"}'):
        assert post(ann, "act", content) == MALFORMED
    assert host.state() == before


def test_a_poll_is_held_until_a_change_and_is_never_cached(club):
    host = open_table(club.address)
    v = host.state()["v"]
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(host.state, v)
        time.sleep(0.1)
        assert not poll.done()
        seat_guests(host, "Ann")
        assert poll.result()["seats"][0]["name"] == "Ann"
    answer = HTTP.get(host.link + "state", headers={"Authorization": f"Bearer {host.token}"})
    assert answer.headers["cache-control"] == "no-store"


def test_back_returns_opening_tiles_until_done_and_at_never_repeats(club, deal):
    _, (ann, _) = opening(club, deal)
    seen = [ann.state()["at"]]
    for do in ("12-8@0", "back", "12-8@0 8-8@0 8-5@0", "back:8-8", "done"):
        seen.append(ann.act(do)["at"])
    assert len(set(seen)) == 6 and ann.last["view"]["trains"][0]["tiles"] == ["12-8"]
    assert refusal(ann.act, "back").kind == NOT_ALLOWED
    assert ann.act("say:nice")["at"] == seen[-1] and ann.last["said"][-1][1:] == [0, "nice"]


def test_aids_are_the_hosts_to_allow_and_everyone_sees_them(club, deal):
    host, (ann, bo) = opening(club, deal, aids=["arrange", "undo"])
    assert ann.act("arrange")["train"][:2] == ["12-8", "8-8"]
    assert refusal(ann.act, "hint").kind == NOT_ALLOWED
    host.host("set_up", aids=["hint", "undo"])
    assert ann.act("hint")["hint"]["line"][0] in ann.last["view"]["legal"]
    ann.act("12-8@0 done")
    assert refusal(bo.act, "undo").kind == NOT_ALLOWED
    ann.act("undo")
    assert [seat["aids"] for seat in bo.state()["seats"]] == [["hint", "undo"], [], [], []]
    assert {"hint", "undo"} < set(bo.last["offers"]) and "hint" not in bo.last


def test_leaving_frees_a_seat_in_the_lobby_and_later_leaves_it_to_the_host(club):
    host = open_table(club.address)
    ann, bo = seat_guests(host, "Ann", "Bo")
    (cy,) = seat_guests(host, "Cy")
    assert cy.last["you"] is None and ann.act("leave")["seats"][0]["name"] is None
    assert refusal(host.host, "start").kind == NOT_ALLOWED
    assert cy.join("Cy")["you"] is None and cy.join("Cy", sit=True)["you"] == 0
    host.host("start")
    assert bo.act("leave")["view"]["hand"] == [] and bo.last["seats"][1]["empty"]
    assert ann.join("Ann")["you"] is None
    host.host("stand_in:1:normal")
    play_round([cy])
    assert cy.act("ready")["view"]["round_number"] == 2


def test_a_stand_in_plays_until_its_person_returns(club):
    host, (ann, bo) = playing(club.address)
    host.host("stand_in:1:normal")
    while 1 not in [seat for seat, *_ in ann.state()["view"]["history"]]:
        step([ann])
    assert bo.state()["seats"][1]["aids"] == ["stand_in"] and bo.last["seats"][1]["away"]
    assert bo.last["told"][-1][1:] == [1, "stand_in"]
    assert not bo.act("return")["seats"][1]["away"]


def test_removing_locks_the_table_against_all_new_tokens(club):
    host = open_table(club.address)
    ann, bo = seat_guests(host, "Ann", "Bo")
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(refusal, bo.state, bo.state()["v"])
        host.host("remove:1")
        assert poll.result().kind == (401, "unknown_token")
    for more in ({}, {"watch": True}):
        assert refusal(Guest(host.link).join, "Bo", **more).body["reason"] == "locked"
    assert ann.join("Ann")["locked"]
    host.host("unlock")
    assert bo.join("Bo")["you"] == 1


def test_the_host_arranges_the_lobby(club):
    host = open_table(club.address, [None, None, None])
    seat_guests(host, "Dynamo", "Bo")
    for do in ("stand_in:2:hard", "swap:0:1", "rename:0:Bo: the 2nd"):
        host.host(do)
    assert [seat["name"] for seat in host.last["seats"]] == ["Bo: the 2nd", "Dynamo", "Vector"]
    assert refusal(host.host, "rename:0:dynamo").kind == (409, "name_taken")
    assert host.host("stand_in:2:")["seats"][2]["empty"] and host.join("Al")["you"] == 2


def test_a_match_can_be_finished_after_any_round(club):
    host, guests = playing(club.address)
    assert refusal(host.host, "finish").kind == NOT_ALLOWED
    play_round(guests)
    assert host.host("finish")["phase"] == "over" and host.last["record"]["ended_early"]


def test_computers_alone_play_their_match_through(club):
    assert open_table(club.address, ["easy", "hard"]).wait_for(lambda state: state["record"])


def test_no_token_or_code_is_stored(club):
    host, (ann, _) = playing(club.address)
    code = host.host("reseat:1")["link"].removeprefix("#seat=")
    with closing(sqlite3.connect(club.path)) as database:
        stored = "".join(database.iterdump())
    assert "Ann" in stored and not any(each in stored for each in (host.token, ann.token, code))


def too_many(request, *arguments, **options):
    refused = refusal(request, *arguments, **options)
    return refused.kind == (429, "too_many") and int(refused.response.headers["retry-after"]) > 0


def test_a_token_that_floods_slows_nobody_else(club, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 3)
    ann, bo = seat_guests(open_table(club.address), "Ann", "Bo")
    assert too_many(lambda: [ann.state() for _ in range(1000)]) and bo.state()["you"] == 1


def test_watchers_and_new_tokens_are_limited(club):
    host = open_table(club.address)
    for _ in range(20):
        Guest(host.link).join(watch=True)
    assert host.state()["watchers"] == 20 and too_many(Guest(host.link).join, watch=True)
    assert seat_guests(host, "Ann")[0].last["you"] == 0
    causes = [refusal(Guest(host.link).join, "Ann").body["cause"] for _ in range(20)]
    assert causes[:8] == ["name_taken"] * 8 and "too_many" in causes


def test_guessing_keys_or_links_shuts_an_address_out_but_not_its_seated(club):
    host = open_table(club.address)
    (ann,) = seat_guests(host, "Ann")
    for number in range(5):
        assert refusal(open_table, club.address, key=f"guess {number}").kind == NOT_ALLOWED
        assert refusal(Guest(f"{club.address}/t/{number}/").state).kind == (404, "no_table")
    assert too_many(open_table, club.address) and too_many(Guest(host.link).join, "Bo")
    assert ann.act("ready")["seats"][0]["ready"]


def test_one_poll_too_many_answers_the_oldest(club):
    host = open_table(club.address)
    v = host.state()["v"]
    with ThreadPoolExecutor(5) as pool:
        polls = [pool.submit(host.state, v) for _ in range(5)]
        while not any(poll.done() for poll in polls):
            time.sleep(0.01)
        assert sum(poll.done() for poll in polls) == 1
        host.host("lock")


def test_a_server_keeps_only_so_many_tables_and_idle_ones_expire(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    old, recent = open_table(club.address), open_table(club.address)
    assert too_many(open_table, club.address)
    club.stop()
    with closing(sqlite3.connect(club.path)) as database, database:
        for host, days in ((old, 91), (recent, 89)):
            aged = (days * 86_400, host.link.split("/")[-2])
            database.execute("UPDATE tables SET updated = updated - ? WHERE id = ?", aged)
    club.start()
    assert refusal(old.state).kind == (404, "no_table") and recent.state()["phase"] == "lobby"
