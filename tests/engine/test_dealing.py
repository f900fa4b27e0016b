from hashlib import sha256

import pytest

from mextrain import Match, Round, Rules, Tile, bots
from mextrain.engine import tile_set
from tests.engine.tables import staged, table


def text(tiles):
    return " ".join(map(str, tiles))


def finish(round_):
    while not round_.is_over:
        round_.play(bots.create("normal").choose(round_.view(round_.turn)))


def test_the_known_deal():
    round_ = Match(Rules.preset("classic-medium"), "daily/2026-12-25").round
    hand = "12-0 2-1 9-6 8-8 10-7 11-9 7-4 5-0 8-5 10-10 12-11 4-0 12-8 11-1 10-5"
    assert text(round_.view(0).hand) == hand
    assert str(round_.revealed().boneyard[0]) == "6-0"


def test_later_rounds_follow_the_digests_and_the_lead_moves_on():
    match = Match(Rules(highest=9, players=3, hand_size=7, rounds=4), "Großmutter/ü")
    for number in range(1, 5):
        engine = 10 - number
        tiles = [tile for tile in tile_set(9) if tile != (engine, engine)]
        tiles.sort(key=lambda tile: sha256(f"Großmutter/ü/{number}/{tile}".encode()).digest())
        _, hands, boneyard = match.round.revealed()
        assert [*hands[0], *hands[1], *hands[2], *boneyard] == tiles
        assert (match.round.engine, match.round.turn) == (engine, (number - 1) % 3)
        finish(match.round)
        if number < 4:
            match.next_round()


def test_whoever_was_dealt_the_engine_places_it_and_starts():
    round_ = staged("3-1", "12-12 12-4 2-1", engine="found")
    assert (round_.turn, text(round_.view(1).hand), table(round_).hunt) == (1, "12-4 2-1", ())


def test_when_no_hand_holds_the_engine_the_players_draw_for_it():
    round_ = staged("3-1", "2-1", "4-1", engine="found", lead=1, draws="5-0 6-0 7-0 8-0 12-12")
    assert (table(round_).hunt, round_.turn) == ((1, 2, 0, 1, 2), 2)
    assert [text(hand) for hand in round_.revealed().hands] == ["3-1 7-0", "2-1 5-0 8-0", "4-1 6-0"]


def test_the_highest_unused_double_dealt_is_the_engine_or_else_the_first_drawn():
    match = Match(Rules(highest=9, players=2, hand_size=5, rounds=10, engine="highest"), "high")
    used, hunts = [], 0
    while True:
        _, hands, boneyard, _ = match.round.deal
        dealt, drawn = (
            [tile.high for tile in tiles if tile.is_double and tile.high not in used]
            for tiles in ((*hands[0], *hands[1]), boneyard)
        )
        used.append(max(dealt) if dealt else drawn[0])
        hunts += not dealt
        assert (match.round.engine, bool(table(match.round).hunt)) == (used[-1], not dealt)
        finish(match.round)
        if match.is_over:
            break
        match.next_round()
    assert sorted(used) == list(range(10))
    assert 0 < hunts < 10


REST = [str(tile) for tile in tile_set(12)][2:-1]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"boneyard": REST[1:]}, "missing: 1-1"),
        ({"boneyard": [*REST, "0-0"]}, "too many: 0-0"),
        ({"boneyard": [*REST, "12-12"]}, "too many: 12-12"),
        ({"boneyard": [*REST, "13-1"]}, "too many: 13-1"),
        ({"boneyard": [*REST, "six"]}, "'six' is not a tile"),
        ({"hands": [["0-0", "1-0"]]}, "seat 2 players"),
        ({"hands": [["0-0", "1-0"], []]}, "seat 1 needs a tile"),
        ({"engine": 13}, "engine must be"),
        ({"lead": 2}, "lead must be"),
    ],
)
def test_a_given_deal_must_be_the_whole_set(changes, message):
    deal = {"engine": 12, "hands": [["0-0"], ["0-1"]], "boneyard": REST, "lead": 0}
    assert Round.from_deal(Rules(players=2), **deal).view(1).hand == (Tile(1, 0),)
    with pytest.raises(ValueError, match=message):
        Round.from_deal(Rules(players=2), **{**deal, **changes})
