import pytest

from mextrain import Match, Rules, Seat, bots
from mextrain.bots.cast import Occasion, remark_in
from mextrain.engine.seats import CAST
from tests.gui.positions import sit

SEATS = [Seat("Jo"), CAST[3]]


def before_a_remark():
    """A match, and Jo's next move in it, which leaves one tile and is remarked on."""
    for seed in range(100):
        match, log = Match(Rules(players=2), str(seed), SEATS), []
        round_, remark = match.round, None
        while not round_.is_over and not remark:
            move = bots.create("normal").choose(round_.view(round_.turn))
            log.append(round_.play(move))
            remark = remark_in(round_.view(None), log, SEATS)
        if remark and remark.occasion is Occasion.LAST_TILE:
            match.rewind(remark.step)
            return match, move
    raise AssertionError("no character ever remarks on a last tile")


@pytest.mark.parametrize("may_speak", [True, False])
def test_a_character_remarks_in_the_top_bar_unless_silenced(robot, settings, may_speak):
    settings.remarks = may_speak
    match, move = before_a_remark()
    bar = sit(robot, match).top_bar
    height = bar.height()
    assert not bar.remarks.isVisible()
    robot.play(move)
    assert (bar.remarks.isVisible(), bar.title.isVisible()) == (may_speak, not may_speak)
    assert bar.remarks.speech.text().startswith("Rivet: ") == may_speak
    robot.wait_for_people()
    assert bar.height() == height
    robot.commands.undo.trigger()
    assert bar.title.isVisible() and not bar.remarks.isVisible()
