"""What holds in every position of random games under mixed options."""

import random
from itertools import chain

import pytest
from hypothesis import given, settings

from mextrain import IllegalMove, Match, Move, Round, Tile
from mextrain.engine import DONE, DRAW, MEXICAN, PASS, tile_set
from mextrain.engine.deal import Deal
from tests.engine.reference import Reference
from tests.engine.tables import games, positions, random_game, random_rules


@settings(max_examples=40)
@given(games)
def test_tiles_are_conserved_and_unique(game):
    round_, chance = random_game(game)
    for view in positions(round_, chance):
        _, hands, boneyard = round_.revealed()
        laid = [tile for train in view.trains for tile in train.tiles]
        everything = [*laid, *chain(*hands), *boneyard, Tile(view.engine, view.engine)]
        assert sorted(everything) == list(tile_set(view.rules.highest))
        assert (view.hand_counts, view.boneyard_count) == (tuple(map(len, hands)), len(boneyard))


@settings(max_examples=150)
@given(games)
def test_every_round_ends_with_joined_trains(game):
    round_, chance = random_game(game)
    # Every tile is drawn and laid at most once, with at most two circuits of passes between.
    most = 2 * len(tile_set(round_.rules.highest)) * (2 * round_.rules.players + 1)
    for view in positions(round_, chance):
        assert view.legal and len(view.history) < most
    assert (round_.turn, round_.legal_moves()) == (None, [])
    for train in round_.view(None).trains:
        end = round_.engine
        for tile in train.tiles:
            assert end in tile
            end = tile.other(end)
        assert end == train.end


@settings(max_examples=700)
@given(games)
def test_the_engine_agrees_with_a_plain_reading_of_the_rules(game):
    round_, chance = random_game(game)
    reference = Reference(round_.rules, round_.deal)
    script, move = reference.play(), None
    while not round_.is_over:
        assert script.send(move) == (round_.turn, [str(move) for move in round_.legal_moves()])
        move = str(chance.choice(round_.legal_moves()))
        round_.play(move)
    with pytest.raises(StopIteration):
        script.send(move)
    assert round_.scores() == reference.scores()


@settings(max_examples=60)
@given(games)
def test_every_match_ends_when_its_rules_say(game):
    chance = random.Random(game)
    match = Match(rules := random_rules(chance), str(game))
    for _ in range(200):
        assert not match.is_over
        for view in positions(match.round, chance):
            assert view.mexican_is_open or MEXICAN not in view.targets
        if (
            max(match.totals()) >= rules.target
            if rules.target
            else len(match.rounds) == rules.rounds
        ):
            break
        match.next_round()
    assert match.is_over and match.winners()


@settings(max_examples=30)
@given(games)
def test_an_illegal_move_changes_nothing_and_says_why(game):
    round_, chance = random_game(game)
    tiles = tile_set(round_.rules.highest)
    for view in positions(round_, chance):
        before = (round_.revealed(), round_.legal_moves())
        lays = [
            Move.lay(chance.choice(pool or tiles), chance.randint(-1, 9))
            for pool in (view.hand, tiles)
        ]
        for move in (*lays, DRAW, PASS, DONE):
            if move not in view.legal:
                with pytest.raises(IllegalMove, match=r"^[A-Z][^{]*\.$") as refused:
                    round_.play(str(move))
                assert "None" not in str(refused.value)
        assert (round_.revealed(), round_.legal_moves()) == before


def with_hidden_tiles_swapped(round_, seat, chance):
    """The same moves from a deal in which two tiles that `seat` has not seen changed places."""
    unseen = round_.view(seat).unseen()
    if len(unseen) < 2:
        return None
    one, other = chance.sample(unseen, 2)
    swap = {one: other, other: one}
    engine, hands, boneyard, lead = round_.deal
    *hands, boneyard = (tuple(swap.get(t, t) for t in tiles) for tiles in (*hands, boneyard))
    twin = Round(round_.rules, Deal(engine, tuple(hands), boneyard, lead))
    try:
        for move in round_.moves:
            twin.play(move)
    except IllegalMove:
        return None  # the swap contradicts a draw or a pass that everyone saw
    return None if twin.is_over else twin


def test_a_view_does_not_change_when_hidden_tiles_are_reshuffled():
    compared = 0
    for game in range(60):
        round_, chance = random_game(game)
        for _ in positions(round_, chance):
            seat = chance.randrange(round_.rules.players)
            if chance.random() < 0.15 and (twin := with_hidden_tiles_swapped(round_, seat, chance)):
                assert twin.deal != round_.deal
                assert twin.view(seat) == round_.view(seat)
                assert twin.view(None) == round_.view(None)
                compared += 1
    assert compared > 300


@settings(max_examples=20)
@given(games)
def test_views_stay_as_they_were_and_any_position_can_be_revisited(game):
    round_, chance = random_game(game)
    seen = [(view, hash(view)) for view in positions(round_, chance)]
    for view, digest in seen[::9]:
        assert hash(view) == digest
        assert round_.at(len(view.history)).view(view.seat) == view
