import datetime
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mextrain.engine import Match, Rules
from mextrain.pad import (
    EntryError,
    Misread,
    Oddity,
    Pad,
    PadSpot,
    Scorer,
    Share,
    add_up,
    briefing,
    doubts,
)
from mextrain.pad.briefing import tiles_each
from mextrain.pad.stored import SavedPad
from mextrain.store import MatchInUse, Store

DAY = datetime.date(2024, 2, 29)
NAMES = ("Ann", "Bob", "Cy")


def blank(names=NAMES, **changes):
    return Pad.blank(Rules.preset("classic-medium", players=len(names), **changes), names, DAY)


def scored(pad, *rounds):
    """Each round's pips go into its blanks, from the left."""
    for pips in rounds:
        number = pad.round_number
        blanks = [seat for seat, cell in enumerate(pad.lines[-1].cells) if cell is None]
        for seat, each in zip(blanks, pips, strict=False):
            pad = pad.entered(PadSpot(number, seat), each)
    return pad


@pytest.mark.parametrize(
    ("text", "pips"),
    {
        "12+7+30": 49,
        "0": 0,
        "-10": -10,
        "30-50": -20,
        " 12 7 + 1 ": 20,
        "12+": 12,
        "007": 7,
        "5+-2": 3,
        "": None,
        "4+3=7": 7,
        "=4+3": 7,
        "4 + 3 =": 7,
        "3, 4": 7,
        "7.0": 7,
        "7,00": 7,
        "10.": 10,
        "2x6 + 1": 13,
        "\N{MINUS SIGN}10": -10,
        "\N{EN DASH} 10": -10,
        "\u200e１２＋٣\xa0": 15,
    }.items(),
)
def test_sums(text, pips):
    assert add_up(text) == pips


@pytest.mark.parametrize(
    ("why", "texts"),
    [
        (Misread.NOT_WHOLE, ["3,4", "1.5", "1,000", "1.000", "7.05", "10,0,5"]),
        (Misread.NOT_A_SUM, ["-", "=", "10-", "--5", "1e3", "1O", "6/4", "(30)", "3²", ".5"]),
        (Misread.NOT_A_SUM, ["1 000", "1\N{NO-BREAK SPACE}050"]),
        (Misread.WRONG_RESULT, ["4+3=8"]),
        (Misread.TOO_LARGE, ["9" * 7, "1+" * 500]),
    ],
)
def test_what_is_no_sum_is_refused_with_its_reason(why, texts):
    for text in texts:
        with pytest.raises(EntryError) as refusal:
            add_up(text)
        assert refusal.value.why is why, text


def test_totals_follow_each_entry_and_the_sheet_each_whole_round():
    pad = scored(blank(rounds=2), (0, 12, 30), (40,))
    assert (pad.so_far.totals, pad.so_far.places) == ((40, 12, 30), (3, 1, 2))
    assert (pad.sheet.totals, pad.is_over) == ((0, 12, 30), False)
    pad = scored(pad, (0, -10))
    assert (pad.sheet.winners, pad.sheet.rounds[1].went_out) == ((1,), (2,))


def test_a_correction_can_end_a_game_to_a_target_or_open_it_again():
    pad = scored(blank(target=100), (0, 120, 5))
    assert pad.is_over and not pad.entered(PadSpot(1, 1), 12).is_over


@pytest.mark.parametrize(
    ("share", "at_first", "corrected"), [(Share.HIGHEST, 41, 61), (Share.AVERAGE, 30, 36)]
)
def test_a_latecomers_start_follows_corrections(share, at_first, corrected):
    pad = scored(blank(), (0, 30, 20), (41, 0, -2)).joined("Dee", share, after=0)
    assert (pad.names, pad.sheet.totals) == (("Ann", "Dee", "Bob", "Cy"), (41, at_first, 30, 18))
    assert pad.entered(PadSpot(1, 0), 20).sheet.totals[1] == corrected
    assert pad.sheet.missed == {(1, 1), (1, 2)} and pad.sheet.rounds[0].went_out == (0,)


def test_someone_who_leaves_gets_a_share_of_each_round_until_they_are_back():
    pad = scored(blank(), (0, 9, 5)).left(0, Share.HIGHEST)
    assert (briefing(pad).tiles_each, pad.can_leave()) == (15, False)
    pad = scored(scored(pad, (0, 25)).returned(0), (3, 4, 0))
    assert [each.scores for each in pad.sheet.rounds[1:]] == [(25, 0, 25), (3, 4, 0)]
    assert scored(blank(), (0, 9)).left(2, Share.AVERAGE).sheet.totals == (0, 9, 5)


def test_someone_with_no_score_is_taken_off_and_takes_no_place():
    pad = scored(blank((*NAMES, "Dee"), rounds=2), (0, 9, 30))
    assert [pad.can_take_off(seat) for seat in range(4)] == [False, False, False, True]
    assert (pad.without(3).round_number, pad.without(3).sheet.places) == (2, (1, 2, 3))
    over = scored(pad.left(3, Share.AVERAGE), (0, 1, 2))
    assert over.sheet.places == (1, 2, 4, 3) and over.without(3).sheet.places == (1, 2, 3)
    assert over.without(3).is_over and not blank(NAMES[:2]).can_take_off(0)


def test_finishing_early_drops_a_half_round_and_playing_on_brings_it_back():
    assert not scored(blank(), (0, 5)).can_finish()
    pad = scored(blank(), (0, 5, 9), (50,)).finished()
    assert (pad.sheet.winners, pad.sheet.ended_early, pad.so_far.totals) == ((0,), True, (0, 5, 9))
    assert pad.resumed().so_far.totals == (50, 5, 9)


@pytest.mark.parametrize("changes", [{}, {"next_lead": "winner"}, {"engines": "up"}])
def test_the_briefing_is_what_the_engine_deals(changes):
    pad = blank(**changes)
    match = Match(pad.rules, "briefing")
    for _ in range(5):
        view = match.round.view(0)
        assert briefing(pad) == (view.round_number, view.engine, view.turn, len(view.hand))
        while not match.round.is_over:
            match.round.play(match.round.legal_moves()[0])
        pad = scored(pad, match.round.scores())
        match.next_round()


def test_the_lead_passes_over_someone_who_has_left():
    assert briefing(scored(blank(), (0, 1, 2)).left(1, Share.HIGHEST)).lead == 2


def test_every_crowd_gets_tiles_and_leaves_a_boneyard():
    assert [tiles_each(Rules(), people) for people in (4, 6, 10, 12, 18)] == [15, 12, 8, 6, 4]
    for highest in (6, 9, 12, 15, 18):
        rules, tiles = Rules.preset("family", highest=highest), (highest + 1) * (highest + 2) // 2
        assert all(0 < tiles_each(rules, people) * people < tiles for people in range(2, 19))


def test_an_engine_that_the_deal_decides_is_noted():
    pad = scored(blank(engine="highest").with_engine(1, 11), (0, 1, 2), (0, 1, 2), (0, 1, 2))
    assert [each.engine for each in pad.sheet.rounds] == [11, 12, 10]


@pytest.mark.parametrize(
    ("changes", "pips", "found"),
    [
        ({}, (0, 0, 304), []),
        ({}, (0, 455, 7), [(1, Oddity.HEAVIER_THAN_A_HAND)]),
        ({}, (-500, 5, 7), [(0, Oddity.HUGE_BONUS)]),
        ({}, (0, 0, 0), [(2, Oddity.TOO_MANY_OUT)]),
        ({"double_blank": 50}, (0, 7, 0), [(2, Oddity.TOO_MANY_OUT)]),
        ({"blank_half": 25}, (0, 1, 2), [(1, Oddity.NO_TILES_MAKE_IT)]),
        ({"highest": 6}, (60, 61, 60), [(1, Oddity.MORE_THAN_THE_SET)]),
    ],
)
def test_odd_scores_count_and_are_questioned_until_entered_again(changes, pips, found):
    pad = scored(blank(**changes), pips)
    assert pad.sheet.totals == pips
    assert [(doubt.spot.seat, doubt.why) for doubt in doubts(pad)] == found
    for doubt in doubts(pad):
        assert not doubts(pad.entered(doubt.spot, doubt.pips))


SEATS, SHARES = st.integers(0, 3), st.sampled_from(Share)
SPOTS = st.builds(PadSpot, st.integers(1, 3), SEATS)
CHANGES = st.one_of(
    st.tuples(st.just(scored), st.lists(st.integers(-20, 90), min_size=1, max_size=5)),
    st.tuples(st.just(Pad.entered), SPOTS, st.integers(-20, 90)),
    st.tuples(st.just(Pad.cleared), SPOTS),
    st.tuples(st.just(Pad.joined), st.sampled_from("XYZ"), SHARES, SEATS, st.booleans()),
    st.tuples(st.just(Pad.left), SEATS, SHARES),
    st.tuples(st.just(Pad.returned), SEATS),
    st.tuples(st.just(Pad.without), SEATS),
    st.tuples(st.sampled_from([Pad.finished, Pad.resumed])),
)


@settings(max_examples=200)
@given(st.lists(CHANGES, max_size=20))
def test_whatever_is_done_the_pad_can_go_on_and_is_read_back_as_it_was(changes):
    pad = blank((*NAMES, "Dee"), rounds=4)
    saved = SavedPad(1, pad)
    for change, *arguments in changes:
        with suppress(ValueError, IndexError):  # refused, or a seat that has been taken off
            pad = change(pad, *arguments)
        assert pad.lines[-1].cells[briefing(pad).lead] not in tuple(Share)
        assert None in pad.lines[-1].cells
        saved.pad = pad
        saved.note_edit()
        assert SavedPad.from_json(1, saved.to_json()).pad == pad


def test_every_step_is_saved_and_undo_returns_to_its_cell(home):
    with closing(Store.open(home)) as store, closing(Store.open(home)) as other:
        scorer = Scorer(store, Scorer.create(store, blank().rules, NAMES, DAY, ""))
        for pips in (0, 5, 9, 20):
            scorer.enter(pips)
        scorer.move_by(-1, 0)
        scorer.enter(50)
        assert (other.game(scorer.id).totals, scorer.spot) == ([0, 50, 9], (2, 1))
        scorer.undo()
        assert (other.game(scorer.id).totals, scorer.spot) == ([0, 5, 9], (1, 1))
        with pytest.raises(MatchInUse):
            Scorer(other, scorer.id)
        scorer.release()
        scorer.reclaim()
        scorer.redo()
        assert scorer.pad.so_far.totals == (20, 50, 9)
        scorer.release()
        store.rename_person("Cy", "Cyril")
        scorer.reclaim()
        assert (scorer.pad.names[2], scorer.can_undo) == ("Cyril", False)
