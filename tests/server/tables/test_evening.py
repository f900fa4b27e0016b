"""People who come late, leave early, lose their tab and want one more round."""

import json
import random

from mextrain import Match
from tests.host.tables import NAMES, tiles_in
from tests.server.tables import processes
from tests.server.tables.clients import (
    SMALL,
    Guest,
    open_table,
    play_round,
    playing,
    refusal,
    seat_guests,
)
from tests.server.tables.test_processes import run_client

RULES = {"highest": 9, "hand_size": 5, "rounds": 3}


def names(state):
    return [seat["name"] for seat in state["seats"]]


def words(guest):
    return guest.request("GET", "state", params={"language": "en"})["words"]


def say_yes(host, *more):
    return host.host(":".join(["admit", str(host.state()["waiting"][0]["number"]), *more]))


def test_whoever_joins_a_growing_lobby_has_a_seat_while_the_set_allows(club):
    host = open_table(club.address, [None, "easy", "hard"], {"highest": 6}, grows=True)
    guests = seat_guests(host, *NAMES[:6])
    assert [guest.last["you"] for guest in guests] == [0, 2, 1, 3, 4, None]
    assert host.state()["rules"]["players"] == 5 and guests[5].last["asked"] == "later"
    host.host("remove:1")
    assert guests[5].state()["you"] == 1 and guests[5].last["locked"]


def test_a_watcher_may_take_the_seat_of_someone_who_was_removed(club):
    host = open_table(club.address)
    *_, watcher = seat_guests(host, "Ann", "Bo", "Cy")
    host.host("remove:1")
    assert watcher.join("Cy", sit=True)["you"] == 1


def test_start_takes_out_the_seats_that_nobody_came_for(club):
    host = open_table(club.address, [None] * 6, "family", grows=True)
    seat_guests(host, "Ann", "Bo")
    state = host.host("start")
    assert names(state) == ["Ann", "Bo"] and state["rules"]["players"] == 2


def test_a_latecomer_is_in_from_the_next_round_and_a_leaver_out(club):
    host, (ann, bo) = playing(club.address, rules=RULES, grows=True)
    [cy] = seat_guests(host, "Cy")
    assert (cy.last["you"], cy.last["asked"]) == (None, "waiting")
    club.restart()
    at = ann.state()["at"]
    say_yes(host)
    assert (cy.state()["you"], cy.last["view"]["hand"], ann.state()["at"]) == (2, [], at)
    assert words(cy)["place"] == "In from the next round."
    assert bo.act("drop_out")["dropped"] == [1] and bo.last["seats"][1]["away"]
    play_round([ann])
    ann.act("ready")
    view = cy.act("ready")["view"]
    assert (view["round_number"], view["absent"], bool(view["hand"])) == (2, [1], True)
    assert bo.act("return")["dropped"] == []
    play_round([ann, cy])
    assert host.host("next")["view"]["absent"] == []
    assert host.last["sheet"]["missed"] == [[1, 2], [2, 1]]


def test_a_latecomer_can_take_over_a_computer_at_once(club):
    host, _ = playing(club.address, [None, "easy"], rules=RULES, grows=True)
    [cy] = seat_guests(host, "Cy")
    assert names(say_yes(host, "1")) == ["Ann", "Cy"] and cy.state()["view"]["hand"]


def test_a_seat_comes_back_only_with_the_hosts_yes(club):
    host, (ann, _) = playing(club.address)
    hand, stranger, phone = ann.state()["view"]["hand"], Guest(host.link), Guest(host.link)
    assert refusal(phone.join, "ann").kind == (409, "name_taken")
    stranger.join("Ann", ask=True)
    host.host(f"refuse:{host.state()['waiting'][0]['number']}")
    assert (stranger.state()["asked"], stranger.last["view"]["hand"]) == ("refused", [])
    host.host("lock")
    assert refusal(stranger.join, "Ann", ask=True).body["reason"] == "locked"
    host.host("unlock")
    for _ in range(2):
        assert phone.join("ann", ask=True)["view"]["hand"] == []
    assert [each["seat"] for each in host.state()["waiting"]] == [0]
    say_yes(host)
    assert phone.state()["view"]["hand"] == hand and refusal(ann.state).kind[0] == 401


def test_more_rounds_come_from_a_new_seed_and_count_as_one_match(club):
    host, guests = playing(club.address, rules={**SMALL, "rounds": 1}, grows=True)
    play_round(guests)
    known = Match.from_json(json.dumps(guests[0].state()["record"]))
    assert "the host may add rounds" in words(guests[0])["awaited"]
    at = host.state()["at"]
    assert host.host("extend:1", at=at)["record"] is None and words(host)["title"] == "Round 2 of 2"
    assert refusal(host.host, "extend:1", at=at).kind == (409, "stale")
    known.extend(1)
    assert known.next_round().deal != club.match(host).round.deal
    play_round(guests)
    totals = host.state()["totals"]
    [late] = seat_guests(host, "Cy")
    lobby = host.host("again")
    assert late.state()["you"] == 2 and len(lobby["last"]["rounds"]) == 2
    assert {row["name"]: (row["played"], row["points"]) for row in lobby["tally"]} == {
        "Ann": (1, totals[0]),
        "Bo": (1, totals[1]),
    }


def test_anyone_reads_a_closed_table_and_it_opens_as_it_stood(club):
    host, guests = playing(club.address, grows=True)
    play_round(guests)
    before = host.state()
    host.host("close")
    seen = Guest(host.link).join("Cy")
    assert (seen["phase"], seen["scores"], seen["you"]) == ("closed", before["scores"], None)
    assert refusal(guests[0].act, "ready").body["reason"] == "closed"
    assert (host.host("open")["phase"], host.last["view"]) == ("scores", before["view"])


def test_the_manuals_client_plays_at_a_growing_table_that_opens_at_once(club):
    host = open_table(
        club.address, [None, "easy", "easy"], {**SMALL, "opening": "together"}, grows=True
    )
    assert json.loads(run_client(host.link)) == host.state()["scores"]


def test_eight_open_in_any_order_through_a_kill_and_see_only_their_own(home):
    chance, rules = random.Random(3), {"opening": "together", "engine": "placed"}
    with processes.Process(processes.serve_club, home) as server:
        host = open_table(server.address, [None] * 8 + ["hard"], rules)
        building = seat_guests(host, *NAMES[:8])
        host.host("start")
        hands = {guest: tiles_in(json.dumps(guest.state()["view"]["hand"])) for guest in building}
        for turn in range(1000):
            if turn == 6:
                server.kill()
                server.start()
            guest = chance.choice(building)
            legal, is_back = guest.last["view"]["legal"], chance.random() < 0.2
            do = "back" if is_back and guest.last["returnable"] else legal[0]
            state = guest.act(do, guest.last["at"])  # from before all that the others did
            if state["seats"][state["you"]]["ready"] or state["view"]["opened"][state["you"]]:
                building.remove(guest)
            if not building:
                break
            assert tiles_in(json.dumps(state)) <= hands[guest]
            assert not tiles_in(json.dumps(host.state()))
        view = host.wait_for(lambda state: state["view"]["history"])["view"]
        assert {step[0] for step in view["history"]} == set(range(9))
