import datetime
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from mextrain import Seat, Tile, bots, daily
from mextrain.daily.policy import policy_for
from mextrain.engine import Aid, EventKind, Reason
from mextrain.host import (
    Action,
    Cause,
    ComputerSeats,
    Finish,
    HandSeen,
    LocalLink,
    NextRound,
    Play,
    Policy,
    Redo,
    Refused,
    SeatState,
    StandIn,
    StepScheduler,
    TableHost,
    TakeBack,
    Undo,
    UseAid,
)
from mextrain.host.commands import parse_command
from tests.host.tables import dealt, moves, seeded, tiles_in

DAY = datetime.date(2026, 12, 25)


def refusal(host, seat, command, version=None):
    before = host.match.to_json(), host.version
    with pytest.raises(Refused) as caught:
        host.submit(seat, command, version)
    assert (host.match.to_json(), host.version) == before
    return caught.value


def with_computers(host):
    scheduler = StepScheduler()
    ComputerSeats(host, scheduler).resume()
    return scheduler


def play_round(host):
    computers = with_computers(host)
    while True:
        computers.run()
        if (seat := host.match.round.turn) is None:
            return
        host.submit(seat, Play.of(host.state_for(seat).view.legal[0]))


def test_a_whole_evening_needs_no_qt_and_redo_outlasts_each_restart():
    root = Path(__file__).parents[2]
    command = [sys.executable, "-m", "tests.host.evening"]
    told = json.loads(subprocess.run(command, cwd=root, capture_output=True, check=True).stdout)
    kinds = ("Play", "TakeBack", "Undo", "Redo", "HandSeen", "StandIn", "NextRound")
    assert all(told["done"][kind] >= 2 for kind in kinds) and not told["qt"]
    assert "stand_in" in told["aids"][1] and told["aids"][3] == []


def test_the_redo_list_of_the_first_release_is_still_read():
    notes = {"redo": [["12-5@0", "12-1@1"]], "undo_floor": 0, "open_hands": False}
    host = TableHost(dealt("12-5 1-0", "12-1 2-2"), notes=notes)
    host.submit(0, Redo())
    assert moves(host.match) == ["12-5@0", "12-1@1"] and notes["open_hands"] is False


@pytest.mark.parametrize("redo", [7, [["nonsense"]], None])
def test_notes_that_cannot_be_read_count_as_absent(redo):
    host = TableHost(dealt("12-5 1-0", "2-2"), notes={"redo": redo, "position": "x"})
    assert refusal(host, 0, Redo()).cause is Cause.NOT_ALLOWED
    host.submit(0, Play.of("12-5@0"))


def test_an_aid_marks_only_the_seat_that_had_it():
    host = TableHost(dealt("12-5 12-7 1-0", "12-1 12-2 2-2", "12-3 3-3", people=3))
    host.submit(0, Play.of("12-5@0"))
    assert refusal(host, 1, Undo()).cause is Cause.NOT_ALLOWED
    host.submit(0, Undo())
    host.submit(0, Redo())
    host.submit(1, UseAid(Action.HINT))
    host.submit(1, Play.of("12-1@1"))
    host.submit(None, StandIn(2, "easy"))
    assert host.state_for(None).aids == ({Aid.UNDO}, {Aid.HINT}, set())
    with_computers(host).run()
    assert host.match.aids(2) == {Aid.STAND_IN} and not host.match.was_assisted(2)


def test_a_tile_stays_once_the_next_hand_is_seen():
    host = TableHost(dealt("12-5 1-0", "12-1 2-2", people=2))
    host.submit(0, Play.of("12-5@0"))
    assert refusal(host, 0, HandSeen()).cause is Cause.NOT_ALLOWED
    host.submit(1, HandSeen())
    assert refusal(host, 0, Undo()).cause is Cause.NOT_ALLOWED


@pytest.mark.parametrize(
    "seat, command",
    [
        (None, StandIn(0, "expert")),
        (0, Undo()),
        (0, Redo()),
        (0, UseAid(Action.HINT)),
        (0, UseAid(Action.ARRANGE)),
    ],
)
def test_a_ranked_daily_refuses_every_aid_that_an_unranked_one_gives(seat, command):
    def table(is_ranked):
        host = TableHost(daily.match_for(DAY), policy_for(DAY, is_ranked))
        host.submit(0, Play.of("12-8@0", "8-8@0"))
        host.submit(0, TakeBack())
        return host

    assert refusal(table(True), seat, command).cause is Cause.NOT_ALLOWED
    table(False).submit(seat, command)


def test_in_an_unranked_daily_a_stand_in_plays_at_its_own_level():
    policy = policy_for(DAY, False)
    assert isinstance(policy.player(0, Seat("Al", "expert", away=True)), bots.Expert)
    assert isinstance(policy.player(1, Seat("Casey", "normal")), type(daily.opponent()))


def test_a_learner_makes_the_scripted_move_and_no_other():
    host = TableHost(dealt("12-5 12-7 1-0", "2-2"), Policy.tutorial(["12-7@0"]))
    assert list(map(str, host.state_for(0).view.legal)) == ["12-7@0"]
    assert refusal(host, 0, Play.of("12-5@0")).cause is Cause.OFF_SCRIPT
    assert refusal(host, 0, Play.of("1-0@0")).refusal.reason is Reason.NO_MATCH


def test_several_tiles_are_laid_all_or_none_and_never_for_another_seat():
    host = TableHost(dealt("12-5 5-3 9-9", "12-1 2-2", people=2, opening="chain"))
    assert refusal(host, 0, Play.of("12-5@0", "9-9@0")).cause is Cause.ILLEGAL
    for guess in ("12-1@1", "12-2@1"):
        refused = refusal(host, 0, Play.of("12-5@0", "done", guess))
        assert refused.refusal.reason is Reason.NOT_YOUR_TURN
    assert refusal(host, 0, Play.of("draw", "9-8@0")).cause is Cause.MALFORMED
    assert host.state_for(0).log == ()


def test_nobody_moves_for_a_computer_or_a_stand_in_and_only_the_owner_seats_one():
    host = TableHost(dealt("12-5 1-0", "2-2"))
    assert refusal(host, 0, StandIn(0, "hard")).cause is Cause.NOT_ALLOWED
    assert refusal(host, None, StandIn(1, "hard")).cause is Cause.NOT_ALLOWED
    assert refusal(host, None, StandIn(0, "genius")).cause is Cause.MALFORMED
    host.submit(None, StandIn(0, "hard"))
    assert refusal(host, 0, Play.of("12-5@0")).cause is Cause.NOT_ALLOWED
    with pytest.raises(ValueError, match="does not hold seat 1"):
        LocalLink(host).state(1)


def test_a_version_never_comes_again_and_an_old_one_is_refused():
    notes = {}
    host = TableHost(dealt("12-5 5-3", "2-2", opening="chain"), notes=notes)
    first = host.version
    host.submit(0, UseAid(Action.ARRANGE), first)
    host.submit(0, Play.of("12-5@0"), first)
    host.submit(0, TakeBack())
    assert TableHost(host.match, notes=notes).version == host.version != first
    assert refusal(host, 0, Play.of("12-5@0"), first).cause is Cause.STALE


def test_one_press_draws_until_a_tile_fits():
    host = TableHost(dealt("1-0", "2-2", front="9-8 9-7 12-3", draws="until_fit"))
    host.submit(0, Play.of("draw"))
    assert moves(host.match) == ["draw"] * 3


@pytest.mark.parametrize("command", [Play.of("5-3@0"), Undo(), TakeBack(), UseAid(Action.HINT)])
def test_a_save_that_fails_takes_the_change_back_and_tells_nobody(command):
    def save():
        if heard:
            raise OSError("disk full")

    heard, notes = [], {}
    host = TableHost(dealt("12-5 5-3 5-1", "2-2", opening="chain"), notes=notes, save=save)
    host.subscribe(lambda: heard.append(host.version))
    host.submit(0, Play.of("12-5@0"))
    before = host.state_for(0), dict(notes)
    with pytest.raises(OSError):
        host.submit(0, command)
    assert (host.state_for(0), notes) == before and len(heard) == 1


def test_at_a_shared_table_undo_passes_no_draw_and_the_record_waits_for_the_end():
    match = dealt("12-5 1-0", "2-2", front="9-8")
    host = TableHost(match, Policy.shared([Action.UNDO]))
    host.submit(0, Play.of("12-5@0"))
    assert Action.UNDO in host.state_for(0).allowed
    with_computers(host).run()
    assert refusal(host, 0, Undo()).cause is Cause.NOT_ALLOWED
    assert Action.EXPORT not in host.state_for(None).allowed and not host.state_for(None).record
    play_round(host)
    host.submit(None, NextRound())
    host.submit(None, Finish())
    assert host.state_for(0).record == match.to_json() and host.state_for(0).revealed


def test_the_computers_of_a_shared_table_stop_while_every_person_is_away():
    host = TableHost(seeded(), Policy.shared())
    computers = with_computers(host)
    host.submit(None, StandIn(0, "normal"))
    computers.run()
    assert moves(host.match) == []


def test_a_computers_answer_is_dropped_when_its_seat_is_handed_back():
    host = TableHost(dealt("12-5 12-7", "2-2"))
    computers = with_computers(host)
    host.submit(None, StandIn(0, "normal"))
    computers.step()
    host.submit(None, StandIn(0, None))
    computers.run()
    assert moves(host.match) == []


def test_the_log_tells_who_did_what():
    host = TableHost(dealt("12-5 5-3 1-0", "2-2 3-3", "12-1 4-4 6-6", people=3, front="9-8"))
    for seat, move in ((0, "12-5@0"), (1, "draw"), (1, "pass"), (2, "12-1@1")):
        host.submit(seat, Play.of(move))
    state = host.state_for(0)
    kinds = [EventKind.DREW, EventKind.PASSED, EventKind.MARKER_ON]
    turns = dict(state.turns())
    assert [event.kind for event in turns[1]] == kinds
    assert state.since_turn(0) == turns[1] + turns[2]
    assert state.since_turn(2) == ()
    assert TableHost(host.match).state_for(0).log == state.log


def test_a_state_passes_through_json_whole_and_names_no_hidden_tile():
    chance = random.Random(2)
    host = TableHost(seeded("family", people=4, rounds=2, opening="chain"))
    while not host.match.is_over:
        turn = host.match.round.turn
        if turn is None:
            host.submit(None, NextRound())
        else:
            host.submit(turn, Play.of(chance.choice(host.match.round.legal_moves())))
        state = host.state_for(chance.choice([None, 0, 1, 2, 3]))
        text = json.dumps(state.to_dict())
        assert SeatState.from_dict(json.loads(text)) == state
        assert ('"table"' in text) == state.is_over
        assert state.view.is_over or tiles_in(text).isdisjoint(state.view.unseen())
    assert state.record == host.match.to_json()


@pytest.mark.parametrize(
    "command",
    [
        *(Play.of("12-5@M"), Play.of("12-5@0", "5-3@0"), TakeBack(), TakeBack(Tile(9, 8))),
        *(Undo(), Redo(), HandSeen(), UseAid(Action.HINT), NextRound(), Finish()),
        *(StandIn(2, "hard"), StandIn(0, None)),
    ],
)
def test_a_command_is_read_from_its_text(command):
    assert parse_command(str(command)) == command


@pytest.mark.parametrize("text", ["", "back:x", "stand_in:x:hard", "dance"])
def test_other_text_is_malformed(text):
    with pytest.raises(Refused) as caught:
        parse_command(text)
    assert caught.value.cause is Cause.MALFORMED
