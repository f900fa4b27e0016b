from collections import Counter

from mextrain import Match, Rules, Seat, bots
from mextrain.bots.cast import Occasion, remark_in
from mextrain.engine.seats import CAST


def played(seed, seats):
    """A whole round, and the events of each of its moves."""
    round_, computer, log = Match(Rules(), str(seed), seats).round, bots.create("normal"), []
    while not round_.is_over:
        log.append(round_.play(computer.choose(round_.view(round_.turn))))
    return round_, log


def test_remarks_are_rare_varied_and_the_same_for_every_onlooker():
    seats, occasions = [Seat("Jo"), CAST[0], Seat("Casey", "normal"), CAST[5]], Counter()
    for seed in range(100):
        round_, log = played(seed, seats)
        remark = remark_in(round_.view(None), log, seats)
        assert remark == remark_in(round_.view(0), log, seats)
        if remark:
            occasions[remark.occasion] += 1
            assert remark.seat in (1, 3)
            before, after = (round_.at(remark.step + more).view(None) for more in (0, 1))
            assert remark_in(before, log[: remark.step], seats) is None
            assert remark_in(after, log[: remark.step + 1], seats) == remark
    assert 30 < occasions.total() < 75
    assert occasions.keys() >= set(Occasion) - {Occasion.LONG_OPENING}


def test_only_the_cast_speaks_and_only_with_a_person_there():
    for seats in ([Seat("Jo"), *(Seat(each.name, "expert") for each in CAST[:3])], CAST[:4]):
        for seed in range(10):
            round_, log = played(seed, seats)
            assert remark_in(round_.view(None), log, seats) is None
