"""Keyboard play and the screen reader's picture of the scene.

Each tile in hand and each train has an invisible button over it. Being real widgets, they take
focus and reach QAccessible on every platform with no interface written in Python.
"""

from __future__ import annotations

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from mextrain.engine import MEXICAN, Tile
from mextrain.gui import theme
from mextrain.gui.scene.rack.arrangement import Row
from mextrain.gui.scene.table import captions
from mextrain.gui.scene.table.chooser import Chooser
from mextrain.gui.scene.table.sprites import Sprite, centred, padded
from mextrain.gui.theme.art import round_pen
from mextrain.words.phrases import tr

Key = Qt.Key
_STEPS = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
_UP_AND_DOWN = (Key.Key_Up, Key.Key_Down)
_ACTIVATE = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)
_COMMANDS = (Key.Key_Escape, Key.Key_Home, Key.Key_End, Key.Key_F, Key.Key_N, Key.Key_T)
_KNOWN_KEYS = {key.value for key in (*_STEPS, *_ACTIVATE, *_COMMANDS)}
_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class FocusButton(QAbstractButton):
    """Stands for a tile or a train."""

    def __init__(self, keyboard: Keyboard, subject: Tile | int, parent: QWidget) -> None:
        super().__init__(parent)
        self.keyboard = keyboard
        self.subject = subject
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(lambda: keyboard.activate(subject))
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.keyboard.press(self.subject, event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.keyboard.focus_arrived(self.subject, event.reason() in _TABBED)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.keyboard.ring.hide()


class Keyboard(QObject):
    def __init__(self, chooser: Chooser, widget: QWidget) -> None:
        super().__init__(widget)
        self._chooser = chooser
        self._scene = scene = chooser.scene
        self._widget = widget
        self.is_in_use = False  # the ring shows only for someone who is using the keys
        self.is_parked = False  # on a train, only for want of a hand
        self.ring = Sprite(scene.stage, z=25)
        self.ring.hide()
        scene.addItem(self.ring)
        self.hand_group = self._group(tr("Your hand"))
        self.train_group = self._group(tr("Trains"))
        self.tiles: dict[Tile, FocusButton] = {}
        self.trains = {
            train: FocusButton(self, train, self.train_group) for train in scene.felt.trains
        }
        self._index = 0  # of the current tile, kept when that tile is laid
        self._tile: Tile | None = None
        self._train = scene.picture.home_seat
        self._described: object = None
        scene.laid_out.connect(self.follow_scene)
        scene.panned.connect(self._follow_camera)

    def take_focus(self) -> None:
        """Focus the current tile, or a train if no hand shows."""
        (self.tiles[self._tile] if self._tile else self.trains[self._train]).setFocus()
        self.is_parked = self._tile is None

    def put_away(self) -> None:
        self.is_in_use = False
        self.ring.hide()

    def follow_scene(self) -> None:
        scene = self._scene
        for group in (self.hand_group, self.train_group):
            group.setGeometry(self._widget.rect())
        if self._described != (scene.picture, scene.chosen):
            self._described = (scene.picture, scene.chosen)
            self._match_hand()
            self._describe()
        for tile, spot in self.tiles.items():
            spot.setGeometry(self._box(tile).toRect())
        self._follow_camera()

    def _follow_camera(self) -> None:
        area = self._scene.table_area
        if self._scene.felt.is_smooth:  # else a zoom is under way, and its end lays all out
            for train, spot in self.trains.items():
                spot.setGeometry(self._box(train).intersected(area).toRect())
        self._show_ring()

    def focus_arrived(self, subject: Tile | int, by_tab: bool) -> None:
        if isinstance(subject, Tile):
            self._tile = subject
            self._index = self._scene.picture.arrangement.tiles().index(subject)
        else:
            self._train = subject
        self.is_in_use |= by_tab
        self.is_parked &= not by_tab
        self._set_tab_stops()
        if self.is_in_use:
            self._reveal(subject)
        self._show_ring()

    def activate(self, subject: Tile | int) -> None:
        scene = self._scene
        if isinstance(subject, Tile):
            self._chooser.pick_tile(subject)
            if scene.chosen is not None and scene.aimed is None:
                self.go_to(self._train_order()[0])
        elif scene.chosen is not None:
            self._chooser.pick_train(subject)
            if scene.chosen is None and self.trains[subject].hasFocus():
                self.take_focus()
        elif subject in scene.picture.trains_for(None) and subject != scene.asked:
            self._chooser.pick_train(subject)
            self._go_to_next_playable()
        elif not self.is_parked:
            self._chooser.train_opened.emit(subject)

    def press(self, subject: Tile | int, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it meant anything."""
        key = Key(event.key()) if event.key() in _KNOWN_KEYS else None
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        shifted = modifiers == Qt.KeyboardModifier.ShiftModifier
        if key is None or (modifiers and not shifted):
            return False
        was_in_use, self.is_in_use = self.is_in_use, True
        self._show_ring()
        if key in _ACTIVATE:
            if event.isAutoRepeat():
                pass
            elif not self._scene.picture.view.legal and (
                self.is_parked or (subject in self.tiles and not self._chooser.is_planning)
            ):
                self._chooser.hurried.emit()
            elif was_in_use:  # a first press only shows the focus, so nothing is played blind
                self.activate(subject)
        elif key == Key.Key_Escape:
            had_chosen = self._scene.chosen is not None or self._scene.asked is not None
            self._chooser.cancel()
            self.take_focus()
            return had_chosen
        elif key == Key.Key_N:
            self._go_to_next_playable()
        elif isinstance(subject, Tile):
            self._press_on_tile(subject, key, shifted)
        elif key == Key.Key_T:
            self.take_focus()
        elif key in _STEPS and shifted:
            self._swap(subject, key)
        elif key in _STEPS:
            order = self._train_order()
            place = order.index(subject) + _STEPS[key] if subject in order else 0
            self.go_to(order[place % len(order)])
        return True

    def _press_on_tile(self, tile: Tile, key: Key, shifted: bool) -> None:
        tiles = self._scene.picture.arrangement.tiles()
        if key == Key.Key_F:
            self._chooser.tile_flipped.emit(tile)
        elif key == Key.Key_T:
            self.go_to(tile if self.train_group.isHidden() else self._train)
        elif key in (Key.Key_Home, Key.Key_End):
            self.go_to(tiles[0 if key == Key.Key_Home else -1])
        elif shifted:
            self._shift(tile, key)
        elif key in _UP_AND_DOWN:
            self.go_to(self._nearest_in_next_line(tile, _STEPS[key]))
        else:
            self.go_to(tiles[(tiles.index(tile) + _STEPS[key]) % len(tiles)])

    def _shift(self, tile: Tile, key: Key) -> None:
        arrangement = self._scene.picture.arrangement
        row, index = arrangement.place_of(tile)
        if key in _UP_AND_DOWN:
            to: Row = "plan" if key == Key.Key_Up else "spare"
            if to != row:
                self._chooser.tile_moved.emit(tile, to, len(arrangement.row(to)))
        elif 0 <= index + _STEPS[key] < len(arrangement.row(row)):
            self._chooser.tile_moved.emit(tile, row, index + _STEPS[key])
        self._reveal(tile)

    def _swap(self, train: int, key: Key) -> None:
        """Change places with the nearest train in the arrow's direction."""
        layout = self._scene.felt.layout
        here, is_across = layout.lanes[train], key not in _UP_AND_DOWN
        beyond = {
            other: abs(lane.y - here.y)
            for other, lane in layout.lanes.items()
            if (lane.direction != here.direction) == is_across
            and (lane.x - here.x if is_across else lane.y - here.y) * _STEPS[key] > 0
        }
        if beyond and not self._chooser.is_locked:
            self._scene.move_things(layout.swapped(train, min(beyond, key=beyond.__getitem__)))
            self._chooser.table_moved.emit()
            self._reveal(train)

    def _nearest_in_next_line(self, tile: Tile, direction: int) -> Tile:
        here = self._box(tile).center()
        offsets = {other: self._box(other).center() - here for other in self.tiles}
        beyond = [other for other, offset in offsets.items() if offset.y() * direction > 1]
        return min(
            beyond,
            key=lambda other: (round(abs(offsets[other].y())), abs(offsets[other].x())),
            default=tile,
        )

    def _go_to_next_playable(self) -> None:
        picture = self._scene.picture
        tiles = picture.arrangement.tiles()
        onward = tiles[self._index + 1 :] + tiles[: self._index + 1]
        if playable := [tile for tile in onward if tile in picture.tiles_for(self._scene.asked)]:
            self.go_to(playable[0])

    def _train_order(self) -> list[int]:
        """Clockwise from the viewer's own; only the lit ones once a tile is chosen."""
        scene = self._scene
        seats, home = len(scene.picture.seats), scene.picture.view.seat or 0
        order = [*((home + step) % seats for step in range(seats)), MEXICAN]
        lit = scene.picture.trains_for(scene.chosen) if scene.chosen else []
        return [train for train in order if train in lit] or order

    def go_to(self, subject: Tile | int) -> None:
        self.is_parked = False
        (self.tiles[subject] if isinstance(subject, Tile) else self.trains[subject]).setFocus()

    def _reveal(self, subject: Tile | int) -> None:
        if isinstance(subject, Tile):
            self._scene.rack.reveal(subject)
            self._scene.laid_out.emit()
        else:
            self._scene.reveal([subject], 0)

    def _group(self, name: str) -> QWidget:
        group = QWidget(self._widget)
        group.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        group.setAccessibleName(name)
        return group

    def _match_hand(self) -> None:
        hand = self._scene.picture.arrangement.tiles()
        gone = [self.tiles.pop(tile) for tile in list(self.tiles) if tile not in hand]
        for tile in hand:
            if tile not in self.tiles:
                self.tiles[tile] = FocusButton(self, tile, self.hand_group)
            self.tiles[tile].raise_()  # the order of children is the order of reading
        if self._tile not in hand:
            self._tile = hand[min(self._index, len(hand) - 1)] if hand else None
        if self._tile:
            self._index = hand.index(self._tile)
        self._set_tab_stops()
        if self._widget.focusWidget() in gone:
            self.take_focus()
        for spot in gone:
            spot.setAccessibleName("")
            spot.hide()
            spot.deleteLater()

    def _set_tab_stops(self) -> None:
        """Tab stops once in the hand and once among the trains; arrows do the rest."""
        for spot in (*self.tiles.values(), *self.trains.values()):
            is_stop = spot.subject in (self._tile, self._train)
            spot.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.ClickFocus)

    def _describe(self) -> None:
        picture, chosen = self._scene.picture, self._scene.chosen
        names = captions.tile_names(picture)
        for tile, spot in self.tiles.items():
            spot.setAccessibleName(names[tile])
        for train, spot in self.trains.items():
            spot.setAccessibleName(captions.train_name(picture, train, chosen))

    def _box(self, subject: Tile | int) -> QRectF:
        if isinstance(subject, Tile):
            return self._scene.rack.slot_box(subject)
        return self._scene.felt.shown_end(subject)

    def _show_ring(self) -> None:
        spot = QApplication.focusWidget()
        if not (self.is_in_use and isinstance(spot, FocusButton) and spot.keyboard is self):
            self.ring.hide()
            return
        box, width = self._box(spot.subject), theme.px(3)
        outline = centred(round(box.width()), round(box.height()))

        def paint(painter: QPainter) -> None:
            for colour, pen_width in (("#000000", width + 3), (theme.colours().ring, width)):
                painter.setPen(round_pen(colour, pen_width))
                painter.drawRoundedRect(outline, 10, 10)

        self.ring.draw("ring", padded(outline, width + 3), paint)
        self.ring.setPos(self._scene.stage.snapped(box.center().x(), box.center().y()))
        self.ring.show()
