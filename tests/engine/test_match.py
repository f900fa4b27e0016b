import subprocess
import sys

import pytest

from mextrain import IllegalMove, Match, Rules, bots
from tests.engine.tables import play, positions, random_game, staged


def test_the_public_example():
    match = Match(Rules.preset("family", players=3), seed="grandma")
    player = bots.create("hard", seed=1)
    scores = []
    while not match.is_over:
        assert match.winners() == []
        round_ = match.next_round() if match.round.is_over else match.round
        with pytest.raises(ValueError, match="not over yet"):
            match.next_round()
        while not round_.is_over:
            round_.play(player.choose(round_.view(round_.turn)))
        scores.append(round_.scores())
    totals = [sum(column) for column in zip(*scores, strict=True)]
    assert [round_.engine for round_ in match.rounds] == [12, 11, 10, 9, 8, 7, 6]
    assert (match.totals(), match.winners()) == (totals, [totals.index(min(totals))])
    assert Match.from_json(match.to_json()).totals() == totals
    assert issubclass(IllegalMove, ValueError)
    with pytest.raises(ValueError, match="match is over"):
        match.next_round()


def test_importing_the_package_loads_no_qt():
    code = "import sys, mextrain; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def ended_with(ties, *rounds):
    """A match in which seat 2 always holds much, and seats 0 and 1 end with these tiles."""
    match = Match(Rules(players=3, rounds=len(rounds), ties=ties), "ties")
    match.rounds = []
    for first, second in rounds:
        hands = (
            f"12-1 {first}",
            f"12-2 {second}",
            "12-3 11-10" if "" in (first, second) else "12-3",
        )
        round_ = staged(*hands, opening="chain")
        while not round_.is_over:
            lay = round_.legal_moves()[0]
            round_.play(lay)
        match.rounds.append(round_)
    return match


@pytest.mark.parametrize(
    ("rounds", "totals", "by_zero_rounds"),
    [
        ([("", "4-0"), ("", "5-0"), ("9-0", "")], [9, 9], [0]),
        ([("", "4-0"), ("9-0", ""), ("5-0", "10-0"), ("", "")], [14, 14], [1]),
        ([("", "4-0"), ("4-0", "")], [4, 4], [0, 1]),
    ],
)
def test_ties(rounds, totals, by_zero_rounds):
    assert ended_with("shared", *rounds).totals()[:2] == totals
    assert ended_with("shared", *rounds).winners() == [0, 1]
    assert ended_with("zero_rounds", *rounds).winners() == by_zero_rounds


def test_a_round_is_blocked_only_once_every_train_is_marked():
    nines = "9-0 1-0 9-1 9-2 3-2 9-3 9-4 5-4 9-5 9-6 7-6 9-7 9-8"
    eights = "8-1 2-1 8-2 8-3 4-3 8-4 8-5 6-5 8-6 8-7 7-0 8-0"
    laid = f"{nines} {eights}".split()
    options = {"highest": 9, "engine_number": 9, "opening": "chain", "rest_to": 1}
    round_ = staged(" ".join([*laid, "8-8", "3-1"]), "2-0", **options)
    play(round_, " ".join(f"{tile}@0" for tile in [*laid, "8-8"]))
    assert not play(round_, "done pass").is_over
    assert play(round_, "pass").is_over and not round_.went_out
    assert (round_.went_out, round_.scores()[0]) == ((), 4)


def test_a_view_holds_neither_the_seed_nor_what_others_drew():
    round_, chance = random_game(3)
    for view in positions(round_, chance):
        assert "game 3" not in repr(tuple(view))
        assert all(step.move.tile is None for step in view.history if step.move.kind == "draw")
        assert round_.view((view.seat + 1) % view.rules.players).legal_moves() == []
        assert round_.view(None).hand == ()
