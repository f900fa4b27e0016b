"""The table as a widget: the canvas, and the widgets that lie over it."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QWidget

from mextrain.engine import Event
from mextrain.gui.core.pace import slowness
from mextrain.gui.core.settings import Settings
from mextrain.gui.scene.rack.geometry import RackFrame
from mextrain.gui.scene.table.canvas import ZOOM_STEP, Canvas
from mextrain.gui.scene.table.chooser import Chooser
from mextrain.gui.scene.table.keyboard import Keyboard
from mextrain.gui.scene.table.peek import TrainPeek
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.scene import Room, TableScene
from mextrain.gui.scene.table.scroll_bars import ScrollBars
from mextrain.gui.scene.table.sizes import EDGE

_REFIT = (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange)


class TableWidget(QWidget):
    """Overlays are its children, as screen readers never find those of a scroll area."""

    def __init__(self, picture: Picture, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._frame: RackFrame | None = None
        self._side_width = 0
        self.has_card = True  # of scores, on the felt
        self._only_rack = False
        self.peek: TrainPeek | None = None
        self.table = TableScene(picture, self)
        self.chooser = Chooser(self.table)
        self.canvas = Canvas(self.chooser, self)
        self.keyboard = Keyboard(self.chooser, self)
        self.scroll_bars = ScrollBars(self.table, self)
        self.setAccessibleName(self.tr("Table"))
        self.canvas.pressed.connect(self.keyboard.put_away)
        self.canvas.pressed.connect(self.close_peek)
        self.chooser.train_opened.connect(self.open_peek)
        self.table.laid_out.connect(self._update_peek)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def show_picture(self, picture: Picture, events: Sequence[Event] = ()) -> None:
        self.table.show_picture(picture, events)
        if self.canvas.gesture and self.canvas.gesture.is_stale():
            self.canvas.cancel_gesture()

    def reserve(self, frame: RackFrame | None, side_width: int) -> None:
        """Leave room for the widgets that lie over the rack and beside the table."""
        self._frame, self._side_width = frame, side_width
        self._fit()

    def show_only_the_rack(self) -> None:
        """For a hand that is arranged and never laid, so that every click plans."""
        self._only_rack = True
        self.chooser.set_planning(True)
        self.keyboard.train_group.hide()
        self.setAccessibleName(self.tr("Rack"))
        self.reserve(RackFrame(), 0)

    def zoom(self, steps: float) -> None:
        """About a lit end if there is one, so that it stays in view."""
        lit = self.table.picture.trains_for(self.table.chosen)
        centre = (self.table.felt.shown_end(lit[0]) if lit else self.table.table_area).center()
        self.table.zoom_by(ZOOM_STEP**steps, centre.x(), centre.y())

    def clear_place(self, size: QSize) -> QRect:
        """Where something of this size hides least: no lit end if possible, and few others."""
        trains, area = self.table.felt.trains.values(), self.table.table_area.toRect()
        lit = self.table.picture.trains_for(None)
        weights = [(tile.scene_body, 1) for item in trains for tile in item.tiles.values()]
        weights += [(item.plate_area, 2) for item in trains]
        weights += [
            (self.table.felt.shown_end(i.train), 1000 if i.train in lit else 20) for i in trains
        ]
        if self.table.aimed is not None:  # the end that is advised matters most
            weights.append((self.table.felt.shown_end(self.table.aimed), 100_000))
        size = size.boundedTo(area.size() - QSize(2 * EDGE, 2 * EDGE))
        spare = area.size() - size - QSize(2 * EDGE, 2 * EDGE)
        places = [
            QRect(QPoint(EDGE + spare.width() * x // 24, EDGE + spare.height() * y // 4), size)
            for x in range(25)
            for y in range(5)
        ]
        return min(places, key=lambda at: sum(cost for box, cost in weights if box.intersects(at)))

    def open_peek(self, train: int) -> None:
        self.close_peek()
        self.peek = TrainPeek(self.table.picture, train, self)
        self.peek.closed.connect(self.close_peek)
        self._update_peek()
        self.peek.show()
        self.peek.close_button.setFocus()

    def close_peek(self) -> None:
        peek, self.peek = self.peek, None
        if peek:
            if peek.close_button.hasFocus():
                self.keyboard.take_focus()
            peek.hide()
            peek.deleteLater()

    def event(self, event: QEvent) -> bool:
        if event.type() in _REFIT:
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        if self.isVisible():
            self.canvas.setGeometry(self.rect())
            ratio = self.devicePixelRatioF()
            # Only a table that is played at has a rack, and only that one comes close.
            close_up = self._settings.close_up and self._frame is not None
            room = Room(self.width(), self.height(), ratio, self._frame, self._side_width)
            room = room._replace(close_up=close_up, only_rack=self._only_rack)
            self.table.set_room(room._replace(has_card=self.has_card))

    def _update_peek(self) -> None:
        if self.peek:
            self.peek.show_train(self.table.picture, self.table.table_area.toRect())

    def _follow_settings(self) -> None:
        self.chooser.must_confirm = self._settings.confirm_moves
        self.canvas.is_locked = self._settings.lock_layout
        self.table.motion.slowness = slowness(self._settings)
        self._fit()
