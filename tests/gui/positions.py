"""Matches in chosen positions, and a check that the window shows the engine's state."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mextrain import Tile, bots
from mextrain.engine import DONE, DRAW, PASS
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.scene.table.tile_item import Halo, TileItem
from mextrain.gui.scene.table.track_art import Light
from tests.gui.robot import Robot
from tests.host.tables import dealt, moves, seats, seeded

__all__ = ["dealt", "moves", "seats", "seeded"]


def advanced(match, moves):
    """The match after at least `moves` moves, on a person's turn."""
    round_ = match.round
    while not round_.is_over and (len(round_.history) < moves or match.seats[round_.turn].level):
        round_.play(bots.create("normal").choose(round_.view(round_.turn)))
    return match


def nearly_over(match):
    """The match on a person's turn, once some hand is down to two tiles."""
    round_ = match.round
    while not round_.is_over and min(round_.view(None).hand_counts) > 2:
        advanced(match, len(round_.history) + 1)
    assert not round_.is_over
    return match


def sit(robot, match, **options):
    robot.navigator.start_match(match, **options)
    robot.wait_for_people()
    return robot.game


def press(key, *modifier):
    QTest.keyClick(QApplication.focusWidget(), key, *modifier)


def faces_in_scene(game):
    """Every tile that any item shows face up, wherever it is."""
    tiles = [item for item in game.table.items() if isinstance(item, TileItem)]
    return {Tile.of(*item.face[:2]) for item in tiles if not item.face.hidden}


def assert_scene_agrees(game):
    controller, table = game.controller, game.table
    round_ = Robot(game.window()).match.round
    view = round_.view(controller.shown_seat)
    if controller.phase is Phase.DEALING:
        assert set(table.rack.tiles) <= {*view.hand, Tile(view.engine, view.engine)}
        return
    legal = view.legal if controller.phase is Phase.PERSON else ()
    assert set(table.rack.tiles) == set(view.hand) == set(game.table_widget.keyboard.tiles)
    for number, item in table.felt.trains.items():
        train = view.trains[number]
        assert set(item.tiles) == set(train.tiles[item.hidden :])
        assert item.number == train.end
        assert item.marker.isVisible() == train.marked
        assert item.has_open_double == (number in view.open_doubles)
        takes = any(m.tile and m.train == number and table.chosen in (None, m.tile) for m in legal)
        assert (item.light is not Light.OFF) == takes
    if table.chosen is None:
        glowing = {tile for tile, item in table.rack.tiles.items() if item.halo is Halo.PLAYABLE}
        assert glowing == {m.tile for m in legal if m.tile and table.asked in (None, m.train)}
    buttons = game.controls.draw, game.controls.pass_, game.controls.done
    assert [b.isEnabled() for b in buttons] == [move in legal for move in (DRAW, PASS, DONE)]
    assert game.controls.status.text()
