"""Solved endgames, against a plain minimax that uses only the engine."""

import copy
import random
from dataclasses import replace
from pathlib import Path

from mextrain import Match, Move, bots
from mextrain.bots.coach.adviser import Adviser
from mextrain.bots.coach.facts import Fact, Why
from mextrain.bots.endings import exact_lines, exact_margin
from tests.engine.tables import positions, random_rules

CASE = Path(__file__).parents[1] / "cases" / "exact-endgame.mextrain"


def after(round_, moves):
    later = copy.copy(round_)
    for name, value in vars(round_).items():
        if isinstance(value, list):
            setattr(later, name, [list(x) if isinstance(x, list) else x for x in value])
    for move in moves:
        later.play(move)
    return later


def minimax(round_, seat):
    if round_.is_over:
        return round_.scores()[1 - seat] - round_.scores()[seat]
    pick = max if round_.turn == seat else min
    return pick(minimax(after(round_, [move]), seat) for move in round_.legal_moves())


def endgames(games, tiles):
    """Rounds of two seats under mixed options, paused at choices with this many tiles in hand."""
    for game in range(games):
        chance = random.Random(game)
        highest, hand_size = chance.choice(((6, 13), (6, 11), (9, 26)))
        rules = replace(
            random_rules(chance),
            players=2,
            partners=False,
            highest=highest,
            hand_size=hand_size,
            rounds=1,
        )
        round_ = Match(rules, f"endgame {game}").round
        for view in positions(round_, chance):
            if not view.boneyard_count and len(view.legal) > 1 and sum(view.hand_counts) in tiles:
                yield round_, view


def test_every_margin_equals_plain_minimax():
    checked = 0
    for round_, view in endgames(120, range(10)):
        lines = exact_lines(view)
        true = [minimax(after(round_, line), view.seat) for line in lines]
        assert [exact_margin(view, line) for line in lines] == true == sorted(true, reverse=True)
        assert {line[0] for line in lines} == set(view.legal)
        checked += true[0] != true[-1]
    assert checked > 60


def test_openings_are_solved_as_whole_chains():
    checked = 0
    for round_, view in endgames(400, range(23)):
        if view.in_opening and (lines := exact_lines(view)):
            for line in lines:
                later = after(round_, line)
                assert later.turn != view.seat or not later.legal_moves()[0].tile
                assert exact_margin(view, line) == exact_margin(view, line[:1])
            checked += 1
    assert checked or not bots.kernel_is_compiled()


def test_fourteen_tiles_are_always_solved():
    views = [view for _, view in endgames(300 if bots.kernel_is_compiled() else 60, [14])]
    assert len(views) > 5 and all(map(exact_lines, views))


def test_expert_and_the_coach_find_the_one_move_that_wins():
    round_ = Match.from_json(CASE.read_bytes()).round
    view = round_.view(round_.turn)
    assert str(bots.create("expert").choose(view)) == "1-1@0"
    assert Adviser().hint(view)[:2] == ((Move.parse("1-1@0"),), Fact(Why.WINS_BY, 19))
    verdict = Adviser().judge(view, (Move.parse("8-8@1"),))
    assert (verdict.pips, verdict.is_exact) == (19 + 24, True)
