import datetime
from dataclasses import replace

import pytest

from mextrain.engine import Rules, ScoreSheet, Seat, SheetRound
from mextrain.pad import Pad, Share
from mextrain.store import GameKind, MatchInUse, MatchNotFound

EVENING = datetime.date(2024, 2, 29)


def sheet(names, *rounds, is_over=True):
    """Whoever scores 0 or less has gone out."""
    scored = tuple(
        SheetRound(12 - number, pips, tuple(seat for seat, each in enumerate(pips) if each <= 0))
        for number, pips in enumerate(rounds)
    )
    return ScoreSheet(Rules(rounds=len(rounds) or 1), tuple(map(Seat, names)), scored, is_over)


def missing(pad, number, seat):
    """The pad on which this seat was given the highest score of that round."""
    lines = list(pad.lines)
    cells = [
        Share.HIGHEST if at == seat else cell for at, cell in enumerate(lines[number - 1].cells)
    ]
    lines[number - 1] = lines[number - 1]._replace(cells=tuple(cells))
    return replace(pad, lines=tuple(lines))


def test_a_pad_is_kept_with_its_day_and_follows_a_rename(store, open_store):
    pad = store.create_pad(sheet(["Ann", "Bob", "Cy"], is_over=False), EVENING, "Club")
    pad.pad = Pad.from_sheet(sheet(["Ann", "Bob", "Cy"], (0, 12, 12), (30, -10, 5)), pad.day)
    pad.pad = missing(pad.pad, 1, 2)
    store.save(pad)
    other = open_store()
    with pytest.raises(MatchInUse):
        other.claim_pad(pad.id)
    store.rename_person("Cy", "Cyril")
    store.release(pad.id)
    assert other.claim_pad(pad.id) == pad
    (game,) = other.games()
    assert (game.kind, game.updated.date(), game.rules_name) == (GameKind.PAD, EVENING, "Club")
    assert (game.seats[2].name, game.totals, game.places) == ("Cyril", [30, 2, 17], [3, 1, 2])
    assert (game.rounds_played, game.pips, game.went_out) == ([2, 2, 1], [30, 2, 5], [1, 1, 0])


def test_a_pad_of_eighteen_is_no_match_to_programs_that_know_only_matches(store):
    pad = store.create_pad(sheet(map(str, range(18)), tuple(range(18))), EVENING)
    assert (store.matches(), len(store.people())) == ([], 18)
    with pytest.raises(MatchNotFound):
        store.load(pad.id)


def test_a_sheet_that_could_not_be_read_back_is_refused(store):
    pad = store.create_pad(sheet(["Ann", "Bob"], (0, 5)), EVENING)
    with pytest.raises(ValueError, match="round 1"):
        pad.pad = Pad.from_sheet(sheet(["Ann", "Bob"], (0,)), pad.day)
    assert store.load_pad(pad.id) == pad
