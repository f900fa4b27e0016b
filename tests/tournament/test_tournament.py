import datetime
from contextlib import closing

import pytest

from mextrain.pad import Pad, PadSpot, Share
from mextrain.store import Store, backup, tournaments
from mextrain.tournament.tournament import Tournament, first_draw, points
from tests.tournament.playing import DAY, RULES, begin, draw, people, play, scored, seating


def by_number(name):
    return int(name[1:]) + 1


@pytest.mark.parametrize(
    ("pips", "earned"),
    [
        ([5, 9], [100, 0]),
        ([1, 2, 3, 4], [100, 67, 33, 0]),
        ([5, 4, 3, 2, 1], [0, 25, 50, 75, 100]),
        ([1, 1, 3, 4, 4], [88, 88, 50, 13, 13]),
    ],
)
def test_points_are_the_share_of_the_table_that_one_beat(pips, earned):
    pad = scored(Pad.blank(RULES, people(len(pips)), DAY), lambda name: pips[int(name[1:])])
    assert [points(pad.sheet, seat) for seat in range(len(pips))] == earned


@pytest.mark.parametrize("names", [people(5), people(65), [*people(6), "P00"]])
def test_it_is_for_6_to_64_different_people(names):
    with pytest.raises(ValueError, match="6 to 64"):
        begin(names, "mix")


def test_the_two_lowest_of_each_table_move_on_and_the_rest_stay():
    first = play(begin(people(13), "move", size=5), by_number)
    before = [sorted(table) for table in seating(first)]
    after = [sorted(table) for table in seating(draw(first, people(13)))]
    assert after == [sorted(before[at][2:] + before[at - 1][:2]) for at in range(3)]


def test_sixteen_winners_need_a_game_between_and_finalists_rank_first():
    tournament, sizes = play(begin(people(64), "final"), by_number), [16]
    while not tournament.is_over:
        tournament = draw(tournament, people(64))
        finalists, sizes = seating(tournament)[0], [*sizes, len(tournament.tables)]
        tournament = play(tournament, by_number if sizes[-1] > 1 else lambda n: 99 - by_number(n))
    assert sizes == [16, 4, 1]
    assert [rank.name for rank in tournament.ranking[:4]] == sorted(finalists, reverse=True)


def test_a_correction_says_who_would_be_in_the_final_and_a_leaver_is_no_correction():
    heats = play(begin(people(8), "final"), by_number)
    (gone, heir, third, _), (winner, *_) = map(sorted, seating(heats))
    final = draw(heats, [name for name in people(8) if name != gone])
    assert (sorted(seating(final)[0]), final.corrections) == (sorted([heir, winner]), [])
    pad = final.pads[1]
    corrected = Tournament({**final.pads, 1: pad.entered(PadSpot(1, pad.names.index(third)), 0)})
    ((at, would_go, would_stay),) = corrected.corrections
    assert (at.game, at.table, would_go, would_stay) == (1, 1, [third], [heir])
    assert seating(corrected) == seating(final)
    assert gone not in corrected.earlier.playing


def test_equal_points_go_by_pips_and_then_share_a_place():
    tournament = begin(people(6), "mix", size=3, games=1)
    one, other = seating(tournament)
    pips = dict(zip(one + other, [0, 10, 30, 0, 9, 40], strict=True))
    ranks = {rank.name: rank.place for rank in play(tournament, pips.get).ranking}
    assert [ranks[name] for name in one + other] == [1, 4, 5, 1, 3, 6]


def test_someone_who_arrives_just_after_the_first_draw_moves_nobody():
    tournament = begin(people(7), "mix")
    _, pads = tournament.redraw(people(8))
    assert [[n for n in pad.names if n != "P07"] for pad in pads] == seating(tournament)
    assert [(pad.sitting.game, len(pad.names)) for pad in pads] == [(1, 4), (1, 4)]


@pytest.mark.parametrize("format_", ["mix", "move", "final"])
def test_someone_who_changed_tables_in_mid_game_is_seated_once(format_):
    tournament = begin(people(8), format_)
    one, other = tournament.pads.values()
    name = other.names[0]
    pads = {1: one.joined(name, Share.AVERAGE, 0), 2: other.left(0, Share.HIGHEST)}
    played = play(Tournament(pads), lambda each: 0 if each == name else by_number(each))
    seated = played.going_on(people(8))
    if format_ != "final":
        seated = [each for table in seating(draw(played, people(8))) for each in table]
    assert seated.count(name) == 1


def stored(store, seed):
    return Tournament(tournaments.load(store, seed))


def play_stored(store, seed, tables):
    pads = list(stored(store, seed).tables.items())
    tournaments.save(store, {pads[at][0]: scored(pads[at][1], by_number) for at in tables})


@pytest.mark.parametrize("game", [1, 2])
def test_an_old_backup_does_not_bring_back_tables_that_were_drawn_again(tmp_path, game):
    with closing(Store.open(tmp_path / "a")) as store:
        tournaments.save(store, {}, pads := first_draw(people(9), RULES, DAY, "mix", 4, game, 0))
        seed = pads[0].sitting.seed
        if game == 2:
            play_stored(store, seed, [0, 1, 2])
            tournaments.save(store, *stored(store, seed).next_draw(people(9)))
        backup.back_up(store, tmp_path / "old")
        first = stored(store, seed)
        tournaments.save(store, *first.redraw(people(8)), dropped=first.tables)
        redrawn = stored(store, seed)
        with backup.read(tmp_path / "old", tmp_path / "a") as found:
            found.restore(tmp_path / "a")
        assert (stored(store, seed), tournaments.doubled(store, seed)) == (redrawn, [])
        play_stored(store, seed, [0, 1])
        assert tournaments.to_continue(store) == []


def test_a_played_table_counts_before_a_later_copy_that_is_blank(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        pads = first_draw(people(8), RULES, datetime.date.today(), "mix", 4, 1, 0)
        tournaments.save(store, {}, pads)
        play_stored(store, seed := pads[0].sitting.seed, [0, 1])
        tournaments.save(store, {}, pads)
        assert stored(store, seed).is_over
        assert [at.table for at in tournaments.doubled(store, seed)] == [1, 2]


def test_two_computers_and_a_rename_make_one_tournament(tmp_path):
    def copy(source, target):
        backup.back_up(source, path := tmp_path / f"{datetime.datetime.now():%f}.zip")
        with backup.read(path, target.path.parent) as found:
            found.restore(target.path.parent)

    with closing(Store.open(tmp_path / "a")) as one, closing(Store.open(tmp_path / "b")) as other:
        tournaments.save(one, {}, pads := first_draw(people(8), RULES, DAY, "mix", 4, 2, 0))
        seed = pads[0].sitting.seed
        copy(one, other)
        play_stored(one, seed, [0])
        play_stored(other, seed, [1])
        one.rename_person("P00", "Rose")
        copy(other, one)
        first = stored(one, seed)
        assert [pad.is_over for pad in first.pads.values()] == [True, True]
        assert first.ranking[0].name == "Rose"
        # Between two games no pad is unfinished, and yet the tournament is.
        assert len(tournaments.to_continue(one)) == 1
        tournaments.save(one, *first.next_draw(first.playing))
        assert [game.sitting.game for game in tournaments.to_continue(one)] == [2]
        one.rename_person("Rose", "P00")
        play_stored(one, seed, [0, 1])
        assert tournaments.to_continue(one) == []
        assert (stored(one, seed).ranking[0].total, one.game_count()) == (200, 4)
