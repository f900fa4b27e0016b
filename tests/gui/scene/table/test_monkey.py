"""Random input at any moment must leave the scene agreeing with the engine and the store."""

import random

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.scene.table.tile_item import TileItem
from tests.gui.positions import assert_scene_agrees, faces_in_scene, seeded

Key = Qt.Key
KEYS = [
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return, Key.Key_Space),
    *(Key.Key_Escape, Key.Key_Home, Key.Key_End, *(Key(ord(letter)) for letter in "DPEASLFNTBCR")),
]
BUTTONS = [Qt.MouseButton.LeftButton] * 5 + [Qt.MouseButton.RightButton]


class Monkey:
    def __init__(self, robot, seed):
        self.robot, self.chance = robot, random.Random(seed)

    def point(self):
        table, chance = self.robot.game.table, self.chance
        boxes = [QPointF(chance.uniform(-20, table.width()), chance.uniform(-20, table.height()))]
        boxes.append(table.felt.station.scenePos())
        train = chance.choice(list(table.felt.trains.values()))
        boxes += [train.end.scenePos(), train.plate_area.center(), train.tunnel.scenePos()]
        boxes += [item.scenePos() for item in list(train.tiles.values())[-1:]]
        if table.rack.tiles:
            boxes += [chance.choice(list(table.rack.tiles.values())).scenePos()] * 4
        return chance.choice(boxes)

    def click(self):
        viewport = self.robot.game.table_widget.canvas.viewport()
        send = self.chance.choice([QTest.mouseClick] * 4 + [QTest.mouseDClick])
        send(viewport, self.chance.choice(BUTTONS), pos=self.point().toPoint())

    def drag(self):
        self.robot.drag(self.point(), self.point())

    def pick_up(self):
        self.robot.pick_up(self.point(), self.point())

    def let_go(self):
        self.robot.let_go(self.point())

    def key(self):
        game = self.robot.game
        focused = QApplication.focusWidget()
        if focused in (
            *game.table_widget.keyboard.tiles.values(),
            *game.table_widget.keyboard.trains.values(),
        ):
            shift = Qt.KeyboardModifier.ShiftModifier
            modifier = self.chance.choice([Qt.KeyboardModifier.NoModifier] * 4 + [shift])
            QTest.keyClick(focused, self.chance.choice(KEYS), modifier)

    def resize(self):
        self.robot.window.resize(self.chance.randint(960, 1300), self.chance.randint(600, 800))

    def command(self):
        each = self.robot.commands
        choices = [each.undo, each.undo, each.redo, each.zoom_in, each.zoom_out, each.tidy]
        self.chance.choice(
            [*choices, each.log, each.tracker, each.lock, each.close_up, each.recap]
        ).trigger()

    def go_on(self):
        """Something sensible, so that matches get somewhere."""
        for dialog in self.robot.window.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
                self.robot.window.activateWindow()
        game = self.robot.game
        legal = game.controller.view().legal
        if game.round_end:
            game.round_end.onward_button.click()
        elif game.controller.phase is Phase.HAND_OFF:
            game.hand_off.end_pause()
            game.hand_off.button.click()
        elif legal:
            game.table_widget.chooser.move_chosen.emit(self.chance.choice(legal))

    def act(self):
        acts = {self.click: 22, self.drag: 14, self.pick_up: 5, self.let_go: 5, self.key: 22}
        acts |= {self.resize: 1, self.command: 7, self.go_on: 24}
        self.chance.choices(list(acts), list(acts.values()))[0]()


@pytest.mark.parametrize(
    ("preset", "people", "changes"),
    [
        ("classic-easy", 1, {}),
        ("family", 1, {"players": 2, "after_double": "anywhere", "out_on_double": False}),
        ("classic-medium", 3, {"players": 5, "engine": "highest", "rounds": 2}),
        ("family-quick", 2, {"players": 8, "highest": 18, "after_double": "free"}),
    ],
)
def test_5000_random_inputs(robot, context, qapp, preset, people, changes):
    context.settings.pace = "brisk"
    context.navigator.start_match(seeded(preset, people, **changes))
    monkey, moments, moving = Monkey(robot, preset), set(), 0
    for _ in range(1250):
        moving += robot.game.table.motion.is_moving
        moments.add(robot.game.controller.phase)
        monkey.act()
        qapp.processEvents()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        game = robot.game
        assert_scene_agrees(game)
        hidden = robot.match.round.view(game.controller.shown_seat).unseen()
        assert not faces_in_scene(game) & set(hidden)
    assert moving and {Phase.OTHERS, Phase.PERSON} <= moments
    robot.let_go(QPointF(1, 1))
    table, saved = robot.game.table, robot.saved
    table.motion.finish()
    tiles = [item for item in table.items() if isinstance(item, TileItem)]
    assert all(item.parentItem() and item.opacity() == 1 and not item.rotation() for item in tiles)
    assert all(item.scale() == 1 for item in tiles)
    assert context.store.load(saved.id).match.to_json() == saved.match.to_json()
