"""An opening at once, and changes of seats and length, at a table with no server."""

import copy

import pytest

from mextrain import Match
from mextrain.host import Action, AddSeat, Extend, Play, Refused, StepOut, TableHost, TakeBack, Undo
from mextrain.host.policy import PRACTICE
from tests.host.tables import dealt, moves, seeded

HANDS = "12-5 5-3 1-1", "12-4 4-2 0-0"


def test_an_opening_outlasts_a_restart_and_its_versions_never_repeat():
    notes, match = {}, dealt(*HANDS, people=2, opening="together")
    table = TableHost(match, notes=notes)
    versions = [table.state_for(1).version]
    for command in (Play.of("12-4@1", "4-2@1"), TakeBack(), TakeBack(), Play.of("12-4@1")):
        table.submit(1, command, versions[-1])
        versions.append(table.state_for(1).version)
    assert len(set(versions)) == 5 and not match.round.history
    table = TableHost(match, notes=copy.deepcopy(notes))
    table.submit(1, Play.of("done"), versions[-1])
    assert table.acting == (0,) and not table.state_for(1).returnable
    table.submit(0, Play.of("12-5@0", "done"))
    assert moves(match) == ["12-5@0", "done", "12-4@1", "done"]


def test_undo_stops_at_the_openings():
    table = TableHost(dealt(*HANDS, opening="together"))
    table.submit(0, Play.of("12-5@0", "done"))
    table.submit(1, Play(Play.of("12-4@1", "done").moves, by_computer=True))
    assert Action.UNDO not in table.state_for(0).allowed
    table.submit(0, Play.of("5-3@0"))
    table.submit(0, Undo())
    assert len(moves(table.match)) == 4


@pytest.mark.parametrize(
    ("seat", "command"),
    [(0, None), (None, AddSeat("Zoe")), (None, StepOut(0, True)), (None, Extend(2))],
)
def test_what_cannot_be_saved_is_taken_back(seat, command):
    def fail():
        raise OSError

    table = TableHost(seeded(people=4, opening="together"), save=fail)
    before = table.match.to_json(), table.state_for(0), list(table.guests.chairs)
    with pytest.raises(OSError):
        table.submit(seat, command or Play(before[1].view.legal[:1]))
    assert (table.match.to_json(), table.state_for(0), table.guests.chairs) == before
    assert Match.from_json(before[0]).round.view(None) == table.match.round.view(None)


@pytest.mark.parametrize("command", [AddSeat("Zoe"), Extend(1)])
def test_only_the_owner_of_an_ordinary_match_changes_it(command):
    for table, seat in ((TableHost(seeded(), PRACTICE), None), (TableHost(seeded()), 0)):
        with pytest.raises(Refused):
            table.submit(seat, command)
