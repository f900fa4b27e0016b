from datetime import datetime, timedelta

from mextrain.engine import Aid, Rules, Seat
from mextrain.store.statistics import Performance, performances_of, statistics, trend
from tests.store.playing import finished, new_match, played


def outcomes(*results):
    """Each is (total, rounds, won)."""
    start = datetime(2025, 1, 1)
    return [
        Performance(
            start + timedelta(day), Rules(), "easy", total, won, won, day == 0, rounds, total
        )
        for day, (total, rounds, won) in enumerate(results)
    ]


def test_figures():
    played_ = outcomes((70, 7, True), (5, 1, True), (35, 7, True), (190, 5, False), (30, 2, True))
    figures = statistics(played_)
    assert figures._replace(best=None) == (5, 1, 4, 22, 4, 15.0, None, 1, 3)
    assert figures.best is played_[2]
    assert statistics(played_[3:4])[-2:] == (0, 0)


def test_a_long_trend_is_averaged_over_runs_that_leave_no_match_out():
    played_ = outcomes(*((total, 1, False) for total in (10, 20, 30, 40, 80)))
    assert [point.pips_a_round for point in trend(played_)] == [10, 20, 30, 40, 80]
    assert trend(played_, 2) == [(played_[1].when, 15), (played_[4].when, 50)]


def test_outcomes_are_a_persons_finished_matches_against_their_strongest_computer(store):
    first = finished("a", ("Bob", "Ann"), computers=2)
    first.set_seat(2, Seat("Ann", "hard"))
    second = finished("b", ("Ann", "Bob"), computers=0)
    second.set_seat(1, Seat("Bob", "expert", away=True))
    for match in (first, second, played(new_match("c"), 9), finished("d", ("Cy",))):
        store.create(match)
    found = performances_of("Ann", store.games())
    assert [(one.level, one.total, one.won) for one in found] == [
        ("hard", first.totals()[1], 1 in first.winners()),
        (None, second.totals()[0], 0 in second.winners()),
    ]


def test_one_persons_undo_does_not_mark_anothers_match(store):
    match = finished()
    match.note_aid(1, Aid.UNDO)
    store.create(match)
    marks = [performances_of(name, store.games())[0].assisted for name in ("Ann", "Bob")]
    assert marks == [False, True]
