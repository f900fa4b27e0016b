"""The kernel against the engine, and its compiled form against its plain one."""

import json
import os
import subprocess
import sys
from itertools import islice

import pytest
from hypothesis import given, settings

from mextrain import bots
from mextrain.bots import position
from mextrain.bots.fitted import judge_weights, new_judge
from mextrain.bots.kernel import judge, loader, network, table
from mextrain.bots.position import encode, padded, table_for, tile_code
from mextrain.bots.search import Rival, dealer_for
from mextrain.bots.trains import links_of
from mextrain.engine import Tile
from mextrain.paths import resource
from tests.engine.tables import games, positions, random_game

FORMS = {table.BitRound: "plain", loader.BitRound: "loaded"}


def true_table(round_):
    _, hands, boneyard = round_.revealed()
    made = table_for(round_.view(round_.turn))
    made.count = padded(
        (len(hand) * (seat == round_.turn) for seat, hand in enumerate(hands)), table.SEATS
    )
    for seat, hand in enumerate(hands):
        for tile in hand if seat != round_.turn else ():
            made.give(seat, *tile)
    made.boneyard = padded(map(tile_code, boneyard), table.TILES)
    made.boneyard_size = len(boneyard)
    return made


@pytest.mark.parametrize("form", FORMS, ids=FORMS.get)
@settings(max_examples=250)
@given(games)
def test_moves_and_scores_equal_the_engines(form, game):
    round_, chance = random_game(game)
    # The kernel takes over at the start, or anywhere later.
    list(islice(positions(round_, chance), chance.choice((1, chance.randint(1, 40)))))
    if round_.is_over:
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(position, "BitRound", form)
        kernel = true_table(round_)
    while not round_.is_over:
        view = round_.view(round_.turn)
        codes = {move: encode(view, [move])[0] for move in view.legal}
        assert (kernel.turn, sorted(kernel.legal_moves())) == (view.turn, sorted(codes.values()))
        move = chance.choice(view.legal)
        round_.play(move)
        kernel.play(codes[move])
    assert kernel.turn == table.NONE
    assert all(kernel.score(seat) == round_.scores()[seat] for seat in round_.seated)


def hands_of(dealt, view):
    numbers = range(view.rules.highest + 1)
    return [
        [Tile(high, low) for high in numbers for low in range(high + 1) if links[high] >> low & 1]
        for links in dealt.links[: view.rules.players]
    ]


def agrees(view, seat, hand):
    """Whether each tile has a slot that allows it. An older slot bars all that a newer does."""
    left = list(hand)
    rival = Rival(view, seat)
    for slot in (slot for slot, tile in enumerate(rival.slots) if tile == table.NONE):
        allowed = [tile for tile in left if all(rival.bears_from[n] <= slot for n in tile)]
        if not allowed:
            return False
        left.remove(allowed[0])
    return not left


def test_imagined_deals_agree_with_all_that_the_table_has_shown():
    deals = disagreeing = 0
    for game in range(40):
        round_, chance = random_game(game)
        for view in islice(positions(round_, chance), game % 7, None, 7):
            rivals = [seat for seat in range(view.rules.players) if seat != view.seat]
            assert all(agrees(view, seat, round_.view(seat).hand) for seat in rivals)
            dealt = dealer_for(view, game).sample()
            hands = hands_of(dealt, view)
            assert tuple(map(len, hands)) == view.hand_counts
            assert dealt.links[view.seat] == links_of(view.hand)
            hidden = [tile_code(tile) for seat in rivals for tile in hands[seat]]
            hidden += dealt.boneyard[: view.boneyard_count]
            assert sorted(hidden) == [tile_code(tile) for tile in view.unseen()]
            deals += 1
            disagreeing += not all(agrees(view, seat, hands[seat]) for seat in rivals)
    assert deals > 400
    assert disagreeing == 0


SAME_IN_BOTH = """
from mextrain import Match, Rules, best_train, bots
from mextrain.bots.effort import LIGHT
from mextrain.bots.search import dealer_for
round_ = Match(Rules.preset("family"), "both").round
while not round_.is_over:
    view = round_.view(round_.turn)
    print(best_train(view.hand, 5), dealer_for(view, 1, (), LIGHT).sample().links)
    round_.play(bots.create("hard").choose(view))
print(round_.moves)
print(bots.kernel_is_compiled())
"""


def run(code, plain):
    environment = {**os.environ, "MEXTRAIN_PLAIN_KERNEL": plain}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=environment, text=True).splitlines()


@pytest.mark.skipif(not bots.kernel_is_compiled(), reason="the kernel is not compiled")
def test_both_forms_give_the_same_answers():
    *compiled, is_compiled = run(SAME_IN_BOTH, "")
    *plain, is_still_compiled = run(SAME_IN_BOTH, "1")
    assert (is_compiled, is_still_compiled) == ("True", "False")
    assert plain == compiled


def test_expert_and_the_coach_work_uncompiled():
    code = """
from mextrain import Match, Rules, bots
from mextrain.bots.coach.adviser import Adviser
from mextrain.bots.coach.adviser import played_by, review
round_ = Match(Rules.preset("classic-easy"), "plain").round
while not round_.is_over:
    bot = bots.create("normal" if round_.turn else "expert")
    round_.play(bot.choose(round_.view(round_.turn)))
found = review(played_by(round_, 0), Adviser())
print(found.score == round_.scores()[0], bots.kernel_is_compiled())
"""
    assert run(code, "1") == ["True False"]


def test_the_network_rates_alike_in_both_forms_and_keeps_within_its_inputs():
    """The plain form raises where the compiled one would read past an array."""
    numbers = json.loads(resource("computers", "network.json").read_bytes())
    assert len(numbers["rows"]) == network.INPUTS
    plain = judge.Judge(judge_weights(), network.Network(network.Weights(**numbers)))
    loaded = new_judge(with_network=True)
    lays = 0
    for game in range(40):
        for view in islice(positions(*random_game(game)), 0, 200, 5):
            if view.in_opening or view.legal[0].tile is None:
                continue
            known = table_for(view)
            copy = table.BitRound()
            vars(copy).update({name: getattr(known, name) for name in vars(copy)})
            ratings = dict(loaded.rate_all(known, 48))
            assert dict(plain.rate_all(copy, 48)) == pytest.approx(ratings, abs=1)
            lays += len(ratings)
    assert lays > 500
