"""The table as a widget: the canvas, and the widgets that lie over it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSignalBlocker, Qt
from PySide6.QtWidgets import QScrollBar, QWidget

from mextrain.engine import Event
from mextrain.engine.tiles import chained
from mextrain.gui import theme, widgets
from mextrain.gui.core.pace import slowness
from mextrain.gui.core.settings import Settings
from mextrain.gui.scene.rack.geometry import SCROLL_BAR, RackFrame
from mextrain.gui.scene.table import captions
from mextrain.gui.scene.table.canvas import ZOOM_STEP, Canvas
from mextrain.gui.scene.table.chooser import Chooser
from mextrain.gui.scene.table.keyboard import Keyboard
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.scene import Room, TableScene

_REFIT = (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange)


class TableWidget(QWidget):
    """Overlays are its children, as screen readers never find those of a scroll area."""

    def __init__(self, picture: Picture, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._frame: RackFrame | None = None
        self._side_width = 0
        self.is_tv = False  # read from across a room, beside a scoreboard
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

    def open_peek(self, train: int) -> None:
        self.close_peek()
        self.peek = TrainPeek(self.table.picture, train, self)
        self.peek.dismissed.connect(self.close_peek)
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
            room = room._replace(close_up=close_up, only_rack=self._only_rack, is_tv=self.is_tv)
            self.table.set_room(room)

    def _update_peek(self) -> None:
        if self.peek:
            self.peek.show_train(self.table.picture, self.table.table_area.toRect())

    def _follow_settings(self) -> None:
        self.chooser.must_confirm = self._settings.confirm_moves
        self.chooser.is_locked = self._settings.lock_layout
        self.table.motion.slowness = slowness(self._settings)
        self._fit()


class TrainPeek(widgets.Overlay):
    """A whole train, with the tiles that are in its tunnel."""

    def __init__(self, picture: Picture, train: int, parent: QWidget) -> None:
        super().__init__("popup", parent)
        self.train = train
        self.title = widgets.label(role="heading", wrap=True)
        self.strip = widgets.TileStrip(picture.view.rules.highest, unit=42)
        self.close_button = widgets.button(self.tr("Close"), self.dismissed.emit)
        header = widgets.row((self.title, 1), self.close_button)
        widgets.column(header, widgets.scrolling(self.strip), on=self)

    def show_train(self, picture: Picture, area: QRect) -> None:
        tiles = picture.view.trains[self.train].tiles
        title = self.tr("{train}: %n tile(s) from the station", "", len(tiles))
        self.title.setText(title.format(train=captions.train_title(picture, self.train)))
        self.strip.set_tiles(chained(tiles, picture.view.engine))
        width = min(area.width() - 24, theme.px(860))
        height = self.strip.heightForWidth(width - theme.px(44)) + theme.px(76)
        box = QRect(0, 0, width, min(area.height() - 16, height))
        box.moveCenter(area.center())
        self.setGeometry(box)


class ScrollBars(QObject):
    """Scroll bars for the table and the rack, shown only while there is more than fits."""

    def __init__(self, scene: TableScene, widget: QWidget) -> None:
        super().__init__(widget)
        self._scene = scene
        self.across = QScrollBar(Qt.Orientation.Horizontal, widget)
        self.down = QScrollBar(Qt.Orientation.Vertical, widget)
        self.rack = QScrollBar(Qt.Orientation.Vertical, widget)
        for bar in (self.across, self.down, self.rack):
            bar.setProperty("role", "table")
        self.across.valueChanged.connect(self._scroll_across)
        self.down.valueChanged.connect(self._scroll_down)
        self.rack.valueChanged.connect(self._scroll_rack)
        scene.laid_out.connect(self._follow_scene)
        scene.panned.connect(self._follow_scene)

    def _follow_scene(self) -> None:
        camera, rack, thick = self._scene.felt.camera, self._scene.rack, theme.px(SCROLL_BAR)
        (width, height), wells = camera.room, rack.wells_area
        spare_x, spare_y = (side * (camera.zoom - 1) for side in camera.room)
        _show(self.across, QRectF(0, height - thick, width - thick, thick), spare_x, -camera.x)
        _show(self.down, QRectF(width - thick, 0, thick, height - thick), spare_y, -camera.y)
        beside = QRectF(wells.right(), wells.top(), thick, wells.height())
        _show(self.rack, beside, rack.most_scroll if rack.tiles else 0, rack.scrolled)

    def _scroll_across(self, value: int) -> None:
        self._scene.pan(-value - self._scene.felt.camera.x, 0)

    def _scroll_down(self, value: int) -> None:
        self._scene.pan(0, -value - self._scene.felt.camera.y)

    def _scroll_rack(self, value: int) -> None:
        self._scene.rack.scroll_to(value)
        self._scene.laid_out.emit()


def _show(bar: QScrollBar, box: QRectF, spare: float, value: float) -> None:
    bar.setVisible(spare >= 1)
    if spare >= 1:
        with QSignalBlocker(bar):
            bar.setGeometry(box.toRect())
            bar.setRange(0, round(spare))
            bar.setPageStep(round(max(box.width(), box.height())))
            bar.setValue(round(value))
