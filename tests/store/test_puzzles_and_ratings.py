import datetime

from mextrain import Match, Rules, Tile
from mextrain.engine import Aid
from mextrain.store.puzzles import PuzzleRecords, PuzzleState, PuzzleTry
from mextrain.store.statistics import ratings_from
from tests.store.playing import played

DAY = datetime.date(2026, 12, 25)
SOLVED = PuzzleTry(PuzzleState.SOLVED, 2, (Tile(12, 5), Tile(5, 1)))


def test_a_puzzle_is_kept_until_it_is_settled_and_then_stays_so(store):
    jo = PuzzleRecords(store, "Jo")
    assert jo.on(DAY) == PuzzleTry()
    for tried in (PuzzleTry(checks=1, row=(Tile(12, 5),)), SOLVED):
        jo.keep(DAY, tried)
        assert jo.on(DAY) == tried
    jo.keep(DAY, PuzzleTry(PuzzleState.SHOWN))
    assert jo.on(DAY) == SOLVED != PuzzleRecords(store, "Al").on(DAY)


def test_the_streak_counts_solved_days_and_follows_a_merge(store):
    jo, joe = PuzzleRecords(store, "Jo"), PuzzleRecords(store, "Joe")
    before = [DAY - datetime.timedelta(days) for days in (1, 2, 3)]
    for day, tried in zip(before, (SOLVED, PuzzleTry(PuzzleState.SHOWN), SOLVED), strict=True):
        jo.keep(day, tried)
    assert jo.streak(DAY) == 1
    joe.keep(before[1], SOLVED)
    store.rename_person("Joe", "Jo")
    assert jo.streak(DAY) == 3


def finished(seed):
    return played(Match(Rules.preset("junior"), seed, ["Jo", "Al", "Bo", ("Casey", "hard")]))


def test_only_whole_matches_played_here_without_help_are_rated(store):
    helped = finished("helped")
    helped.note_aid(1, Aid.HINT)
    helped.note_aid(2, Aid.STAND_IN)
    early = Match(helped.rules, "early", helped.seats)
    while not early.round.is_over:
        played(early, 1)
    early.finish_now()
    for match in (finished("whole"), helped, early, Match(helped.rules, "new", helped.seats)):
        store.release(store.create(match).id)
    store.import_match(finished("opened"))
    store.rename_person("Jo", "Joanne")
    rated = ratings_from(store.games())
    assert {name: len(each.past) for name, each in rated.items()} == {"Joanne": 2, "Al": 1, "Bo": 1}
