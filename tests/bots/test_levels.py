import threading
from itertools import islice

import pytest

from mextrain import Match, Rules, bots
from mextrain.bots.arena import play_match
from mextrain.bots.expert import Expert, _known_openings
from mextrain.bots.openings import rated_openings, where_opening_was_planned
from mextrain.bots.search import Playouts, _standing
from mextrain.engine import DONE, DRAW, LEVELS
from tests.engine.tables import play, positions, random_game, staged

needs_kernel = pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too slow uncompiled")


def choice(level, round_):
    return str(bots.create(level).choose(round_.view(round_.turn)))


def quick(level, seed=0):
    return (
        Expert(seed, 240 if bots.kernel_is_compiled() else 4)
        if level == "expert"
        else bots.create(level, seed)
    )


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_legally_under_mixed_options(level):
    for game in range(25 if bots.kernel_is_compiled() else 3):
        round_, chance = random_game(game)
        while not round_.is_over:
            view = round_.view(round_.turn)
            move = quick(level).choose(view) if round_.turn < 2 else chance.choice(view.legal)
            assert move in view.legal
            round_.play(move)


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_does_not_depend_on_earlier_calls(level):
    views = [view for game in range(4) for view in islice(positions(*random_game(game)), 25)]
    bot = quick(level, 7)
    forwards = [bot.choose(view) for view in views]
    backwards = []
    for view in reversed(views):
        _known_openings.cache_clear()
        backwards.append(quick(level, 7).choose(view))
    assert forwards == backwards[::-1]


@pytest.mark.parametrize(
    ("level", "pips"),
    [
        ("easy", [[80, 36, 88, 2], [43, 67, 86, 42]]),
        ("hard", [[43, 52, 92, 69], [0, 148, 207, 164]]),
        pytest.param("expert", [[0, 119, 120, 65], [76, 63, 105, 54]], marks=needs_kernel),
    ],
)
def test_the_same_moves_on_every_machine(level, pips):
    table = [bots.create(level, 1), *[bots.create("normal")] * 3]
    rules = [Rules.preset(name, rounds=3) for name in ("family", "classic-medium")]
    assert [play_match(each, table, "pinned", 0).pips for each in rules] == pips


def test_easy_varies_with_its_seed_and_sometimes_stops_its_opening_early():
    round_ = play(staged("12-5 5-3 5-2 1-0", "2-1", opening="chain"), "12-5@0")
    moves = [str(bots.create("easy", seed).choose(round_.view(0))) for seed in range(60)]
    assert set(moves) == {"5-3@0", "5-2@0", "done"}
    assert moves.count("done") < 20


def test_normal_lays_most_pips_and_then_the_higher_end():
    round_ = play(staged("12-9 9-4 12-1 12-0", "12-4 2-1"), "12-9@0 12-4@1")
    assert choice("normal", round_) == "12-1@M"


def test_normal_prefers_its_own_train_then_the_mexican_then_the_next_seats():
    assert choice("normal", staged("12-9 1-0", "2-1")) == "12-9@0"
    hands = ("3-1", "12-2 12-3 12-9 1-0", "4-1", "5-1")
    round_ = staged(*hands, draws="6-5 7-5 8-5 6-4 7-4 8-4 9-4")
    play(round_, "draw pass 12-2@1 draw pass draw pass draw pass")
    assert choice("normal", round_) == "12-9@M"
    round_ = staged(
        "3-1", "4-1", "12-2 12-0 12-9 1-1", "5-1", draws="6-5 7-5 8-5 6-4 7-4 8-4 9-4 9-5"
    )
    play(round_, "draw pass draw pass 12-2@2" + " draw pass" * 3 + " 12-0@M" + " draw pass" * 3)
    assert choice("normal", round_) == "12-9@3"


def test_normal_goes_on_in_the_opening_until_nothing_fits():
    round_ = play(staged("12-0 0-0 5-4", "2-1", opening="chain"), "12-0@0")
    assert choice("normal", round_) == "0-0@0"


RIVAL = "12-4 4-1 2-1 6-1 7-1 8-1 9-1 10-1 11-1"


@pytest.mark.parametrize("level", ["steady", "sharp"])
class TestCasualLevels:
    def test_a_heavy_dead_end_is_not_the_whole_opening(self, level):
        round_ = staged("12-11 12-2 3-2 3-3 5-3 9-5 1-0", RIVAL, opening="chain")
        while round_.turn == 0:
            round_.play(choice(level, round_))
        assert " ".join(map(str, round_.moves)) == "12-2@0 3-2@0 3-3@0 5-3@0 9-5@0 done"

    def test_a_chance_is_sometimes_overlooked_but_the_train_is_never_broken(self, level):
        view = play(staged("12-2 3-2 5-3 9-5 12-11 2-0", RIVAL), "12-2@0 12-4@1").view(0)
        moves = {str(bots.create(level, seed).choose(view)) for seed in range(60)}
        assert moves == {"12-11@M", "3-2@0"}

    def test_a_double_without_a_cover_waits_for_a_lighter_spare(self, level):
        round_ = staged("12-2 12-11 11-11 6-4 8-7", "12-4 6-5 9-1", draws="3-0")
        play(round_, "12-2@0 12-4@1 12-11@M draw pass")
        assert set(map(str, round_.legal_moves())) == {"11-11@M", "6-4@1"}
        assert choice(level, round_) == "6-4@1"

    def test_a_light_double_goes_before_the_heavier_tile_that_covers_it(self, level):
        round_ = play(staged("12-2 12-3 3-3 9-3", RIVAL), "12-2@0 12-4@1 12-3@M 4-1@1")
        assert choice(level, round_) == "3-3@M"

    def test_done_is_said_only_when_no_tile_but_a_lone_double_fits(self, level):
        stops = 0
        for game in range(150):
            for view in islice(positions(*random_game(game)), 20):
                if DONE in view.legal and bots.create(level).choose(view) == DONE:
                    assert all(move.tile.is_double for move in view.legal[:-1])
                    stops += 1
        assert stops > 50


def test_the_ladder_has_every_level_and_the_released_ones_keep_their_places():
    assert bots.LEVELS[:4] == ("easy", "normal", "hard", "expert")
    assert bots.LADDER == ("easy", "normal", "steady", "sharp", "hard", "expert")
    assert [bots.create(level).level for level in bots.LEVELS] == list(bots.LEVELS)


@pytest.mark.parametrize("level", ["hard", "expert"])
class TestPlanners:
    def test_the_opening_is_the_long_train_and_not_the_heavy_tile(self, level):
        round_ = staged("12-11 12-2 3-2 3-3 5-3 9-5 1-0", RIVAL, opening="chain")
        while round_.turn == 0:
            round_.play(choice(level, round_))
        *lays, _ = map(str, round_.moves)
        # Against so large a hand, Expert keeps the end of the train back for later turns.
        assert lays == ["12-2@0", "3-2@0", "3-3@0", "5-3@0", "9-5@0"][: len(lays)]
        assert len(lays) in ([5] if level == "hard" else [1, 2, 4])

    def test_a_spare_tile_is_shed_and_the_train_kept(self, level):
        round_ = play(staged("12-2 3-2 5-3 9-5 12-11", RIVAL), "12-2@0 12-4@1")
        assert choice(level, round_) == "12-11@M"

    def test_a_double_is_covered_with_the_tile_missed_least(self, level):
        round_ = staged("12-2 3-2 9-3 9-7 7-0 12-9 9-9 9-6", RIVAL)
        play(round_, "12-2@0 12-4@1 12-9@M 4-1@1 9-9@M")
        assert choice(level, round_) == "9-6@M"

    def test_weight_is_shed_when_a_rival_is_about_to_go_out(self, level):
        round_ = staged("12-1 1-0 2-0 3-2 4-3 12-11 11-10 6-5 8-7", "12-4 4-2 9-2")
        play(round_, "12-1@0 12-4@1 12-11@M 4-2@1")
        assert choice(level, round_) == "11-10@M"

    def test_a_late_opening_is_taken(self, level):
        hands = "3-2 5-3 9-5 10-9 4-0 11-7", "12-4 4-1 2-1"
        round_ = staged(*hands, draws="8-8 12-2", opening="chain", late_opening=True)
        play(round_, "draw pass 12-4@1 4-1@1 done draw")
        while round_.turn == 0:
            round_.play(choice(level, round_))
        assert len(round_.view(0).trains[0].tiles) >= 4

    def test_a_blank_is_shed_first_where_it_counts_most(self, level):
        round_ = staged("12-1 12-0 12-9 6-5 8-7", "12-4 4-2 3-2", blank_half=25)
        play(round_, "12-1@0 12-4@1")
        assert choice(level, round_) == "12-0@M"

    def test_a_hand_of_forty_five_does_not_stall(self, level):
        for opening in ("chain", "single"):
            round_ = Match(Rules(players=2, hand_size=44, opening=opening), "big").round
            assert choice(level, round_) in map(str, round_.legal_moves())


@pytest.mark.parametrize(
    ("spares", "rival", "laid"),
    [
        ("0-0 1-1 2-2", "12-0 12-1 12-2 11-0 11-1 11-2", 4),
        ("0-0 1-1 2-2", "12-0", 7),
        ("", "12-0 12-1 12-2 11-0 11-1 11-2", 7),
    ],
)
def test_the_likeliest_opening_keeps_tiles_back_only_for_turns_that_will_come(spares, rival, laid):
    view = staged(f"12-9 9-8 8-7 7-6 6-5 5-4 4-3 {spares}", rival, opening="chain").view(0)
    lengths = [sum(move != DONE for move in line) for line, _ in rated_openings(view)]
    assert (lengths[0], sorted(lengths)) == (laid, [1, 2, 3, 4, 5, 6, 7])


def test_an_opening_is_planned_from_where_it_began():
    checked = 0
    for game in range(150):
        round_, chance = random_game(game)
        for view in positions(round_, chance):
            if not view.in_opening:
                break
            if len(view.legal) > 1:
                start, laid = where_opening_was_planned(view)
                true = round_.at(len(view.history) - len(laid)).view(view.seat)
                assert start == true._replace(hand=start.hand, legal=start.legal)
                assert (set(start.hand), set(start.legal)) == (set(true.hand), set(true.legal))
                assert not {DRAW, DONE} & set(laid)
                checked += bool(laid)
    assert checked > 200


@needs_kernel
def test_more_effort_goes_where_the_match_hangs_on_the_round():
    def urgency(number, totals):
        view = Match(Rules.preset("family"), "stakes").round.view(0)
        playouts = Playouts(view._replace(round_number=number, past_scores=(totals,)), [()], 1)
        playouts.run([0], 300)
        return playouts.urgency()

    assert urgency(1, (0, 0, 0, 0)) == pytest.approx(1, abs=0.15)
    assert urgency(7, (100, 100, 300, 300)) > 1.25
    assert urgency(7, (100, 300, 300, 300)) == 0.5


def test_in_the_last_round_a_lead_of_ten_pips_counts_as_a_win():
    def chance(number):
        view = Match(Rules(players=2, rounds=7), "stakes").round.view(0)
        view = view._replace(round_number=number, past_scores=((100, 110),))
        (mine, theirs), spread, _ = _standing(view)
        return 1 / (1 + (1 - 1 / spread) ** (theirs - mine))

    assert chance(6) < 0.75 and chance(7) > 0.99


def test_a_cancelled_search_answers_at_once_and_is_not_remembered():
    view = Match(Rules(), "cancel").round.view(0)
    cancel = threading.Event()
    cancel.set()
    assert Expert(effort=10**9).choose(view, cancel) in view.legal
    assert _known_openings(0, 10**9, (), where_opening_was_planned(view)[0]) == []


def test_bad_requests_are_named():
    with pytest.raises(ValueError, match="unknown level 'master': choose from easy, normal"):
        bots.create("master")
    with pytest.raises(ValueError, match="not this seat's turn"):
        bots.create("easy").choose(staged("12-5", "2-1").view(1))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda round_: bots.create(["hard"]), "unknown level"),
        (lambda round_: bots.create("hard", seed=round_), "seed must be"),
        (lambda round_: bots.create("hard").choose(round_), "view must be a View.*<Round 1"),
        (lambda round_: bots.create("normal").choose(None), "view must be a View"),
        (lambda round_: bots.create("expert").choose(round_.view(0), True), "cancel must have"),
        (lambda round_: bots.best_train(None, 12), "tiles must be a list"),
        (lambda round_: bots.best_train(round_.view(0).hand[0], 12), "tiles must be a list"),
        (lambda round_: bots.best_train([(12, 5)], 12), "is not a tile"),
    ],
)
def test_a_wrong_type_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(staged("12-5 12-4", "2-1"))
