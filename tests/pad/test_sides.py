"""Partners, the bonus for going out, and added rounds, on the pad."""

import datetime

from mextrain.engine import Rules
from mextrain.pad import Pad, PadSpot
from mextrain.pad.stored import SavedPad


def filled(rules, *rounds):
    pad = Pad.blank(rules, "ABCD", datetime.date(2024, 2, 29))
    for number, scores in enumerate(rounds, start=1):
        for seat, pips in enumerate(scores):
            pad = pad.entered(PadSpot(number, seat), pips)
    return pad


def test_each_hand_is_entered_and_the_pad_adds_up_the_sides():
    pad = filled(Rules(partners=True, out_bonus=10), (0, 7, 30, 5), (4, 3, 2, 1))
    assert [each.scores for each in pad.sheet.rounds] == [(-10, 12, -10, 12), (6, 4, 6, 4)]
    assert pad.sheet.leaders == (0, 2) and not (pad.can_arrive() or pad.can_leave())


def test_a_bonus_that_is_typed_in_stands():
    assert filled(Rules(out_bonus=10), (-25, 7, 30, 5)).sheet.totals == (-25, 7, 30, 5)


def test_a_pad_that_is_over_takes_more_rounds_and_keeps_them():
    saved = SavedPad(1, filled(Rules(rounds=1), (0, 7, 30, 5)).extended(2))
    saved.note_edit()
    pad = SavedPad.from_json(1, saved.to_json()).pad
    assert (pad.is_over, pad.sheet.last_round, pad.engine_of(2)) == (False, 3, 11)
