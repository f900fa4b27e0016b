"""What goes wrong in games that are played over a network, by kind."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mextrain import Match, Rules
from mextrain.bots.levels import Normal
from mextrain.engine import DRAW
from mextrain.server import limits
from mextrain.server.tables import served
from tests.host.tables import tiles_in
from tests.server.tables.clients import (
    SMALL,
    Guest,
    Refusal,
    open_table,
    play_round,
    playing,
    refusal,
    seat_guests,
    step,
)


def at_once(*requests):
    """The state, or the kind of refusal, that each gets."""

    def outcome(request):
        try:
            return request()
        except Refusal as refused:
            return refused.kind

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(outcome, requests))


def seed_with(is_wanted, rules):
    return next(str(n) for n in range(100_000) if is_wanted(Match(rules, str(n)).round))


# Repeats


def test_a_second_draw_draws_nothing_even_where_a_double_earns_another(club, deal):
    def draws_twice(round_):
        if round_.turn != 0 or round_.legal_moves() != [DRAW]:
            return False
        round_.play(DRAW)
        round_.play(round_.legal_moves()[0])
        return round_.turn == 0 and round_.legal_moves() == [DRAW]

    def lays_then_draws_twice(round_):
        while not round_.is_over and not draws_twice(round_.at(len(round_.history))):
            round_.play(round_.legal_moves()[0])
        return not round_.is_over

    deal(seed_with(lays_then_draws_twice, Rules(players=2, **SMALL)))
    _, guests = playing(club.address)
    round_ = club.match(guests[0]).round
    while not draws_twice(round_.at(len(round_.history))):
        step(guests)
    ann = guests[0]
    at, count = ann.state()["at"], ann.last["view"]["boneyard_count"]
    outcomes = at_once(*[lambda: ann.act("draw", at)] * 2)
    assert outcomes.count((409, "stale")) == 1
    step(guests)
    assert ann.state()["view"]["legal"] == ["draw"]
    assert refusal(ann.act, "draw", at).kind == (409, "stale")
    assert ann.state()["view"]["boneyard_count"] == count - 1


def test_start_and_next_round_deal_once_whoever_presses_them(club):
    host = open_table(club.address, rules={**SMALL, "rounds": 4})
    ann, bo = guests = seat_guests(host, "Ann", "Bo")
    for do, number in (("start", 1), ("next", 2)):
        at = ann.act("ready")["at"]
        presses = [lambda do=do: host.host(do), lambda at=at: bo.act("ready", at)] * 2
        assert sum(isinstance(each, dict) for each in at_once(*presses)) == 1
        assert len(club.match(host).rounds) == number
        play_round(guests)


# Leaks


def test_no_answer_names_a_hidden_tile_or_the_seed_before_its_time(club):
    aids = ["hint", "arrange", "undo"]
    host, guests = playing(club.address, [None, None, None], aids=aids)
    watcher, match, undone = Guest(host.link), club.match(host), set()
    watcher.join(watch=True)
    everyone = [(host, None), (watcher, None), *zip(guests, range(3), strict=True)]
    while not match.is_over:
        if match.round.is_over:
            assert not any(match.seed in "".join(guest.texts) for guest, _ in everyone)
            host.host("next")
        for guest, seat in everyone:
            guest.texts.clear()
            for action in set(guest.state()["allowed"]) & {"hint", "arrange"} - undone:
                guest.act(action)
            unseen = match.round.view(seat).unseen()
            assert all(tiles_in(text).isdisjoint(unseen) for text in guest.texts)
            assert match.seed not in "".join(guest.texts)
            if "undo" in guest.last["allowed"] and seat not in undone:
                undone |= {seat, "hint", "arrange"}
                guest.act("undo")
        step(guests)
    assert watcher.state()["record"]["seed"] == match.seed and len(undone) == 5


def test_a_refusal_is_the_same_wherever_a_tile_that_is_not_yours_lies(club):
    _, (ann, _) = playing(club.address)
    revealed = club.match(ann).round.revealed()
    tiles = revealed.hands[1][0], revealed.boneyard[0]
    assert {refusal(ann.act, f"{tile}@0").body["reason"] for tile in tiles} == {"not_in_hand"}
    assert refusal(ann.act, f"draw {tiles[1]}@0").kind == (422, "malformed")


# Seats


def test_of_two_who_take_the_last_seat_one_gets_it(club):
    link = open_table(club.address, ["hard", None]).link
    outcomes = at_once(lambda: Guest(link).join("Ann"), lambda: Guest(link).join("Bo"))
    assert {state["you"] for state in outcomes} == {1, None}


def test_joining_twice_gives_the_same_seat_and_a_get_takes_none(club):
    ann = Guest(open_table(club.address).link)
    assert refusal(ann.request, "GET", "join").response.status_code == 405
    assert [state["you"] for state in at_once(*[lambda: ann.join("Ann")] * 2)] == [0, 0]
    before = ann.state()
    assert ann.join("Someone else", watch=True) == before and before["seats"][1]["name"] is None


def test_after_both_sides_restart_each_has_their_own_seat_and_position(club):
    host, guests = playing(club.address)
    step(guests)
    before = [guest.state() for guest in guests]
    club.restart()
    for guest, old in zip(guests, before, strict=True):
        new = Guest(guest.link, guest.token).state(old["v"])
        assert [new[key] for key in ("you", "at", "view")] == [
            old[k] for k in ("you", "at", "view")
        ]
    assert host.state()["host"]


def test_a_seat_given_away_is_dead_to_its_old_token_and_its_link_works_once(club):
    host, (_, bo) = playing(club.address)
    hand = bo.state()["view"]["hand"]
    for do in ("lock", "stand_in:1:easy", "reseat:1"):
        host.host(do)
    code, phone = host.last["link"].removeprefix("#seat="), Guest(host.link)
    assert refusal(phone.join, seat="wrong").kind == (403, "not_allowed")
    state = phone.join(seat=code)
    assert (state["you"], state["view"]["hand"], state["seats"][1]["away"]) == (1, hand, False)
    assert refusal(bo.state).kind == (401, "unknown_token")
    assert refusal(Guest(host.link).join, seat=code).body["reason"] == "used"
    assert phone.join(seat=code)["you"] == 1


def test_a_latecomer_takes_a_computers_seat_by_a_link_even_after_a_restart(club):
    host = open_table(club.address, [None, "easy"])
    seat_guests(host, "Ann")
    host.host("start")
    assert refusal(host.host, "take_seat:0:Zoe").kind == (403, "not_allowed")
    code = host.host("take_seat:1:Zoe")["link"].removeprefix("#seat=")
    club.restart()
    state = Guest(host.link).join(seat=code)
    assert (state["you"], state["seats"][1]["name"], state["seats"][1]["level"]) == (1, "Zoe", None)
    assert len(state["view"]["hand"]) == state["view"]["hand_counts"][1] > 0


# Sleep


def test_a_locked_phone_is_missed_but_loses_no_seat_and_makes_no_move(club, monkeypatch):
    monkeypatch.setattr(limits, "HERE_SECONDS", 0.1)
    host, (ann, _) = playing(club.address)
    asleep = host.wait_for(lambda state: not any(seat["here"] for seat in state["seats"]))
    awake = ann.state()
    assert asleep["view"]["history"] == [] and awake["at"] == asleep["at"]
    assert awake["you"] == 0 and awake["seats"][0]["here"]


def test_with_every_person_away_the_computers_stop(club):
    host, (ann,) = playing(club.address, [None, "easy"])
    at = host.host("stand_in:0:normal")["at"]
    time.sleep(0.2)
    assert host.state()["at"] == at
    ann.act("return")
    play_round([ann])
    assert host.host("stand_in:0:normal")["phase"] == "scores"


def test_rejoining_works_in_the_deal_and_the_hunt(club, deal):
    deal(seed_with(lambda round_: round_.view(0).hunt, Rules.preset("family", players=2)))
    _, (ann,) = playing(club.address, [None, "easy"], rules="family", pace="relaxed")
    view = Guest(ann.link, ann.token).join("Ann")["view"]
    assert view["hunt"] and view["history"] == []
    assert view["hand"] == list(map(str, club.match(ann).round.view(0).hand))


# The host


def test_a_stopping_server_answers_held_polls_and_its_computers_go_on_afterwards(club):
    host, (ann,) = playing(club.address, ["easy", None], pace="relaxed")
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(ann.state, ann.state()["v"])
        time.sleep(0.1)
        club.restart()
        assert poll.result()["phase"] == "play"
    host.host("set_up", pace="instant")
    assert ann.wait_for(lambda state: state["view"]["legal"])["view"]["history"]


def test_closing_tells_the_guests_and_is_for_good(club):
    host, (ann, _) = playing(club.address)
    host.host("close")
    club.restart()
    assert ann.state()["phase"] == "closed" and ann.last["record"] is None
    assert refusal(ann.act, ann.last["view"]["legal"][0]).body["reason"] == "closed"


def test_changing_the_rules_in_the_lobby_keeps_the_link_and_the_guests(club):
    host = open_table(club.address, [None] * 3)
    ann, bo, cy = seat_guests(host, "Ann", "Bo", "Cy")
    at = ann.act("ready")["at"]
    host.host("set_up", rules="family", seats=["hard", None, None])
    assert [guest.state()["you"] for guest in (ann, bo, cy)] == [1, 2, None]
    assert ann.last["rules"]["engine"] == "found" and not ann.last["seats"][1]["ready"]
    assert refusal(bo.act, "ready", at).kind == (409, "stale")
    assert refusal(host.host, "set_up", rules="chess", seats=[None] * 5, pace="brisk")
    assert len(host.state()["seats"]) == 3 and host.last["pace"] == "instant"


def test_a_guest_gets_the_seat_that_is_meant_for_their_name(club):
    host = open_table(club.address, [{"guest": "Walt"}, {"guest": "Rose"}, None])
    guests = seat_guests(host, "ROSE", "Cy")
    assert [seat["expected"] for seat in host.state()["seats"]] == ["Walt", None, None]
    guests += seat_guests(host, "Walter")
    assert [guest.state()["you"] for guest in guests] == [1, 2, 0]
    host.host("set_up", seats=[{"guest": "Cy"}, "easy", {"guest": "Rose"}])
    assert [guest.state()["you"] for guest in guests] == [2, 0, None]
    assert refusal(host.host, "set_up", seats=[None, {"guest": 7}]).kind == (422, "bad_name")


# Pages. The rest of this kind is tested in a browser.


def test_an_idle_table_sends_nothing_but_the_answer_at_the_polls_end(club, monkeypatch):
    monkeypatch.setattr(limits, "POLL_SECONDS", 0.15)
    _, (ann, bo) = playing(club.address)
    before, began = ann.state(), time.monotonic()
    bo.state()
    assert ann.state(before["v"]) == ann.state(before["v"]) == before
    assert time.monotonic() - began > 0.25


# Faults


@pytest.fixture
def break_disk(club):
    """While broken, the tables' file takes no change."""

    def set_broken(is_broken, when="1"):
        with closing(sqlite3.connect(club.path)) as database:
            database.execute(
                f"CREATE TRIGGER full BEFORE UPDATE ON tables WHEN {when} "
                "BEGIN SELECT RAISE(FAIL, 'full'); END"
                if is_broken
                else "DROP TRIGGER full"
            )

    return set_broken


def test_a_request_that_cannot_be_saved_leaves_nothing_half_applied(club, break_disk):
    host = open_table(club.address)
    ann, bo = guests = seat_guests(host, "Ann", "Bo")
    ann.act("ready")
    host.state()
    for request in (
        lambda: bo.act("ready"),
        lambda: step(guests),
        lambda: ann.act("say:oops"),
        lambda: host.host("remove:1"),
        lambda: host.host("stand_in:1:easy"),
    ):
        before = ann.state()
        break_disk(True)
        assert refusal(request).kind == (503, "unavailable")
        assert ann.state() == before
        break_disk(False)
        request()


def test_computers_go_on_once_the_disk_works_again(club, break_disk, monkeypatch, caplog):
    monkeypatch.setattr(served, "_RETRY_SECONDS", 0.05)
    break_disk(True, when="json_array_length(new.record, '$.rounds[0]')")
    _, (ann,) = playing(club.address, ["easy", None])
    while "could not be made" not in caplog.text:
        time.sleep(0.02)
    assert ann.state()["view"]["history"] == []
    break_disk(False)
    ann.wait_for(lambda state: state["view"]["history"])


def test_a_damaged_table_costs_no_other(club):
    (_, (ann, _)), (_, others) = playing(club.address), playing(club.address)
    club.stop()
    with closing(sqlite3.connect(club.path)) as database, database:
        database.execute("UPDATE tables SET record = '{' WHERE id = ?", (ann.link.split("/")[-2],))
    club.start()
    assert refusal(ann.state).kind == (500, "failed") and step(others)


def test_a_computer_that_fails_still_moves(club, monkeypatch, caplog):
    monkeypatch.setattr(Normal, "choose", lambda *_: 1 / 0)
    _, (ann,) = playing(club.address, ["normal", None], rules="classic-easy")
    play_round([ann])
    assert "ZeroDivisionError" in caplog.text
