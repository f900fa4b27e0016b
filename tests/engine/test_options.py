"""A worked position for each value of each option that came with rules version 2."""

import json
import random

import pytest

from mextrain import IllegalMove, Match, Rules, Tile
from mextrain.engine import OPTIONS, EventKind, UnknownRule, UnknownValue, suggested_hand_size
from tests.engine.tables import legal, play, positions, staged, table


def refusal(round_, move):
    with pytest.raises(IllegalMove) as refused:
        round_.play(move)
    return str(refused.value)


def played_out(rules, seed="options"):
    match, chance = Match(rules, seed), random.Random(0)
    while True:
        list(positions(match.round, chance))
        if match.is_over:
            return match
        match.next_round()


def test_a_later_option_is_written_only_when_it_is_used():
    assert len(Rules().to_dict()) == 11 and Rules().version == 1
    assert Rules(target=100).to_dict() == {**Rules().to_dict(), "target": 100}
    for name, declared in OPTIONS.items():
        for value in declared.values:
            rules = Rules.preset("classic-medium", **{name: value})
            document = json.loads(Match(rules, "").to_json())
            since = 1 if value == declared.default else declared.later.get(value, declared.since)
            assert document["rules_version"] == since
            assert Rules.from_dict(document["rules"]) == rules


def test_rules_from_a_newer_version_are_told_from_damaged_ones():
    stored = Rules().to_dict()
    with pytest.raises(UnknownRule, match="branching"):
        Rules.from_dict({**stored, "branching": True})
    with pytest.raises(UnknownValue, match="branch"):
        Rules.from_dict({**stored, "after_double": "branch"})
    with pytest.raises(ValueError, match="after_double") as damaged:
        Rules.from_dict({**stored, "after_double": 3})
    assert type(damaged.value) is ValueError


@pytest.mark.parametrize(
    ("name", "hands"),
    [
        ("traditional", [15, 15, 15, 12, 12, 10, 10, 8, 8]),
        ("boxed", [16, 15, 14, 12, 11, 10, 9, 8, 8]),
        ("junior", [8, 7, 5, 5]),
    ],
)
def test_a_rule_book_deals_by_the_number_of_seats(name, hands):
    books = [Rules.preset(name, players=seats) for seats in range(2, len(hands) + 2)]
    assert [book.hand_size for book in books] == hands
    assert {book.preset_name for book in books} == {name}


def test_the_rule_books():
    assert Rules.preset("traditional") == Rules(
        rounds=13, engine="found", after_double="anywhere", bare_double=True, opening_draw=False
    )
    assert Rules.preset("boxed") == Rules(12, 4, 14, 13, opening="single", after_double="anywhere")
    assert Rules.preset("junior") == Rules(6, 4, 5, 3, opening="single")


def test_the_smallest_set_and_the_largest_tables():
    for seats in (9, 10):
        assert [suggested_hand_size(top, seats) for top in (9, 12, 15, 18)] == [5, 8, 11, 15]
    with pytest.raises(ValueError, match=r"double-6 set is too small for 6 players.*at most 5"):
        Rules.preset("junior", players=6)
    assert Match(Rules.preset("junior", players=5), "").round.view(0).boneyard_count == 2
    ten = played_out(Rules.preset("family-quick", players=10))
    assert any(move.train == 9 for move in ten.round.moves)
    assert Match.from_json(ten.to_json()).totals() == ten.totals()


@pytest.mark.parametrize(
    ("engines", "order"), [("down", [6, 5, 4]), ("up", [0, 1, 2]), ("to_zero", [2, 1, 0])]
)
def test_the_order_of_engines(engines, order):
    match = played_out(Rules.preset("junior", engines=engines))
    assert [round_.engine for round_ in match.rounds] == order


def test_a_match_to_a_target_ends_after_the_round_that_reaches_it():
    match = played_out(Rules.preset("junior", target=150))
    *_, before, last = match.sheet().running_totals
    assert max(before) < 150 <= max(last)
    assert [round_.engine for round_ in match.rounds][:9] == [6, 5, 4, 3, 2, 1, 0, 6, 5]
    assert match.winners() == [last.index(min(last))]
    assert Rules(target=25).ends_match([[25, 0]]) and not Rules(target=25).ends_match([[24, 24]])


def test_every_double_is_an_engine_once_before_any_is_again():
    match = played_out(Rules.preset("junior", engine="highest", target=300))
    engines = [round_.engine for round_ in match.rounds]
    assert sorted(engines[:7]) == sorted(engines[7:14]) == list(range(7))


def test_counting_down_to_zero_is_refused_with_a_target():
    for engine in ("placed", "highest"):
        with pytest.raises(ValueError, match="to_zero"):
            Rules(engine=engine, engines="to_zero", target=100)


def test_the_next_lead():
    assert Rules().lead_after(3, [9, 0, 5, 7]) == 0
    winner = Rules(next_lead="winner")
    assert winner.lead_after(3, [9, 0, 5, 7]) == 1
    assert [winner.lead_after(lead, [4, 9, 4, 9]) for lead in range(4)] == [0, 2, 2, 0]
    first, second, _ = played_out(Rules.preset("junior", next_lead="winner"), "lead").rounds
    assert first.went_out == (second.view(None).starter,) != (1,)


@pytest.mark.parametrize(
    ("hunt", "drew", "starter", "counts", "next_tile"),
    [
        ("in_turn", (1, 2), 2, (1, 2, 1), "2-2"),
        ("together", (1, 2, 0), 2, (2, 2, 1), "3-3"),
        ("fetch", (), 1, (1, 1, 1), "1-1"),
    ],
)
def test_the_hunt(hunt, drew, starter, counts, next_tile):
    draws = "1-1 12-12 2-2 3-3"
    round_ = staged("5-4", "6-4", "7-4", draws=draws, lead=1, engine="found", hunt=hunt)
    view = table(round_)
    assert (view.hunt, view.starter, view.hand_counts) == (drew, starter, counts)
    assert str(round_.revealed().boneyard[0]) == next_tile


def test_a_lap_of_the_hunt_stops_with_the_boneyard():
    round_ = staged("5-4", "6-4", "7-4", draws="12-12", rest_to=2, engine="found", hunt="together")
    assert (table(round_).hunt, table(round_).starter) == ((0,), 0)


def test_a_view_says_whether_the_engine_was_fetched():
    rules = Rules.preset("family-quick", players=2, hunt="fetch")
    seen = set()
    for seed in "abcdefgh":
        round_ = Match(rules, seed).round
        fetched = Tile(12, 12) in round_.deal.boneyard
        assert {view.engine_was_fetched for view in positions(round_, random.Random(0))} == {
            fetched
        }
        seen.add(fetched)
    assert seen == {True, False}


def opening(*hands, **options):
    return staged(*hands, opening="chain", **options)


@pytest.mark.parametrize(
    ("hand", "bare", "moves"),
    [
        ("5-1", False, "5-1@0"),
        ("5-1", True, "5-1@0 done"),
        ("2-1", False, "draw"),
        ("2-1", True, "done"),
    ],
)
def test_a_bare_double_in_an_opening(hand, bare, moves):
    round_ = opening(f"12-5 5-5 {hand}", "12-3 5-2", bare_double=bare)
    assert legal(play(round_, "12-5@0 5-5@0")) == moves


def test_a_bare_double_stays_open_and_unmarked():
    round_ = opening("12-5 5-5 2-1", "12-3 5-2", draws="5-4", bare_double=True)
    view = table(play(round_, "12-5@0 5-5@0 done 12-3@1 done"))
    assert (view.must_cover, view.trains[0].marked, legal(round_)) == (0, False, "draw")


@pytest.mark.parametrize(("drawn", "moves"), [("5-4", "5-4@0"), ("2-1", "pass")])
def test_a_bare_double_that_was_the_last_tile_is_drawn_for(drawn, moves):
    round_ = opening("12-5 5-5", "12-3 3-2", draws=drawn, bare_double=True, out_on_double=False)
    assert legal(play(round_, "12-5@0 5-5@0 draw")) == moves


def test_an_opening_with_no_draw():
    assert legal(opening("2-1", "12-3 3-3 2-0")) == "draw"
    round_ = opening("2-1", "12-3 3-3 2-0", draws="6-6", opening_draw=False)
    assert (
        refusal(round_, "draw") == "There is no draw at the start of an opening, so you must pass."
    )
    # A double in the opening, and every later turn, still earn a draw.
    assert legal(play(round_, "pass 12-3@1 3-3@1")) == legal(play(round_, "draw pass")) == "draw"


def late(hand, draws="12-5", **options):
    """Seat 0 has passed its opening, and has just drawn."""
    round_ = opening(hand, "12-3 9-4 8-7", draws=f"1-1 {draws}", **options)
    return play(round_, "draw pass 12-3@1 done draw")


def test_a_late_opening():
    assert play(late("5-4 4-2"), "12-5@0").turn == 1
    round_ = play(late("5-4 4-2", late_opening=True), "12-5@0")
    assert table(round_).in_opening and legal(round_) == "5-4@0 done"
    assert refusal(round_, "5-4@M") == "Your opening is laid on your own train only."
    assert legal(play(round_, "5-4@0 done")) == "draw"
    assert play(late("5-4", late_opening=True), "12-5@M").turn == 1


@pytest.mark.parametrize(("after_double", "bound"), [("anywhere", 0), ("free", None)])
def test_a_double_left_by_a_late_opening(after_double, bound):
    round_ = late("5-5", "12-5 2-2", late_opening=True, after_double=after_double)
    assert table(play(round_, "12-5@0 5-5@0 draw pass")).must_cover == bound


def test_going_out_in_a_late_opening_ends_the_round_at_once():
    round_ = play(late("5-1", late_opening=True), "12-5@0 5-1@0 1-1@0")
    assert round_.is_over and round_.went_out == (0,)


def test_the_mexican_train_opens_when_everyone_has_had_a_turn():
    assert legal(staged("12-5 12-4", "12-3 2-1")).count("@M") == 2
    round_ = staged("12-5 12-4", "2-1", draws="1-1", mexican="second_turn")
    assert refusal(round_, "12-5@M") == "The Mexican train is closed until everyone has had a turn."
    assert not table(play(round_, "12-5@0 draw")).mexican_is_open
    assert legal(play(round_, "pass")) == "12-4@1 12-4@M"


def test_the_mexican_train_opens_when_every_train_has_a_tile():
    round_ = staged("12-5 12-4 12-6", "2-1", draws="1-1 2-2", mexican="all_started")
    play(round_, "12-5@0 draw pass")
    assert "until every train has been started" in refusal(round_, "12-4@M")
    assert legal(play(round_, "12-4@1 draw pass")) == "12-6@M"


def test_drawing_until_a_tile_fits():
    assert legal(play(staged("2-1", "4-3", draws="1-1 2-2 12-3"), "draw")) == "pass"
    round_ = play(staged("2-1", "4-3", draws="1-1 2-2 12-3", drawing="until_fit"), "draw")
    assert refusal(round_, "pass") == "Nothing fits, so you must draw first."
    assert legal(play(round_, "draw draw")) == "12-3@0 12-3@M"
    dry = play(staged("2-1", "4-3", draws="1-1", rest_to=1, drawing="until_fit"), "draw")
    assert refusal(dry, "draw") == "The boneyard is empty, so you must pass."


@pytest.mark.parametrize(("drawing", "moves"), [("one", "draw"), ("one_a_turn", "pass")])
def test_a_second_draw_in_a_turn(drawing, moves):
    round_ = staged("12-5 2-1", "12-4 4-3", draws="5-5", drawing=drawing)
    assert legal(play(round_, "12-5@0 12-4@1 draw 5-5@0")) == moves


def test_an_empty_hand_draws_again_even_under_one_draw_a_turn():
    options = {"drawing": "one_a_turn", "out_on_double": False, "after_double": "anywhere"}
    round_ = staged("12-5 5-5", "12-3 3-1", draws="3-3", **options)
    # Seat 0 lays its last tile, a double, draws another for the Mexican train, and lays that too.
    assert legal(play(round_, "12-5@0 12-3@M 5-5@0 draw 3-3@M")) == "draw"


@pytest.mark.parametrize(("marker_off", "stays"), [("own", True), ("any", False)])
def test_a_marker_after_a_tile_laid_elsewhere(marker_off, stays):
    round_ = play(staged("3-2", "12-3 9-8", draws="1-1", marker_off=marker_off), "draw pass 12-3@M")
    kinds = [event.kind for event in round_.play("3-2@M")]
    assert table(round_).trains[0].marked == stays == (EventKind.MARKER_OFF not in kinds)


@pytest.mark.parametrize(
    ("blank_half", "double_blank", "scores"),
    [(0, 0, [7, 0]), (5, 0, [12, 10]), (5, 25, [12, 25]), (25, 25, [32, 50])],
)
def test_what_blanks_count(blank_half, double_blank, scores):
    assert staged("7-0", "0-0", blank_half=blank_half, double_blank=double_blank).scores() == scores
