"""The widget that shows the scene and feeds it the mouse, the wheel and touch."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import (
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QResizeEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from mextrain.engine import Event
from mextrain.gui.play.pace import slowness
from mextrain.gui.rack.geometry import RackFrame
from mextrain.gui.settings import Settings
from mextrain.gui.table import pointer
from mextrain.gui.table.chooser import Chooser
from mextrain.gui.table.keyboard import Keyboard
from mextrain.gui.table.peek import TrainPeek
from mextrain.gui.table.picture import Picture
from mextrain.gui.table.scene import Room, TableScene
from mextrain.gui.table.scroll_bars import ScrollBars

HOLD_MS = 700
ZOOM_STEP = 1.2
_TOUCHES = (
    QEvent.Type.TouchBegin,
    QEvent.Type.TouchUpdate,
    QEvent.Type.TouchEnd,
    QEvent.Type.TouchCancel,
)


class TableView(QGraphicsView):
    """Scene and widget coordinates are the same. Zoom and pan move the table, not the rack."""

    def __init__(self, picture: Picture, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self.table = TableScene(picture, self)
        self.chooser = Chooser(self.table)
        self.keyboard = Keyboard(self.chooser, self)
        self.peek: TrainPeek | None = None
        self.gesture: pointer.Gesture | None = None
        self._scroll_bars = ScrollBars(self.table, self)
        self._frame: RackFrame | None = None
        self._side_width = 0
        self._last_tap = (0, QPointF())
        self._hold_timer = QTimer(self)
        self._hold_timer.setSingleShot(True)
        self._hold_timer.timeout.connect(self._hold)
        self.setScene(self.table)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(self.tr("Table"))
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        # The felt and the rack cover every pixel, so nothing need be erased first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.chooser.train_opened.connect(self.open_peek)
        self.table.laid_out.connect(self._update_peek)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def show_picture(self, picture: Picture, events: Sequence[Event] = ()) -> None:
        self.table.show_picture(picture, events)
        if self.gesture and self.gesture.is_stale():
            self.cancel_gesture()

    def reserve(self, frame: RackFrame | None, side_width: int) -> None:
        """Leave room for the widgets that lie over the rack and beside the table."""
        self._frame, self._side_width = frame, side_width
        self._fit()

    def zoom(self, steps: float) -> None:
        centre = self.table.table_area.center()
        self.table.zoom_by(ZOOM_STEP**steps, centre.x(), centre.y())

    def cancel_gesture(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.cancel()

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
                self.keyboard.trains[peek.train].setFocus()
            peek.hide()
            peek.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press(event.position(), is_repeat=False)
        elif event.button() == Qt.MouseButton.RightButton and not self.gesture:
            tile = self.table.rack.tile_at(event.position())
            if tile is not None:
                self.chooser.tile_flipped.emit(tile)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press(event.position(), is_repeat=True)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.gesture:
            self.gesture.move(event.position())
        else:
            shape = pointer.cursor_at(self.table, event.position(), self._settings.lock_layout)
            self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        point, table = event.position(), self.table
        step = QPointF(event.pixelDelta()) or QPointF(event.angleDelta()) / 2
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            table.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), point.x(), point.y())
        elif table.rack_area.contains(point):
            table.rack.scroll_to(table.rack.scrolled - step.y())
            table.laid_out.emit()
        else:
            table.pan(step.x(), step.y())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.type() in _TOUCHES:
            if event.device().type() != QInputDevice.DeviceType.TouchScreen:
                event.ignore()  # a touchpad's touches also arrive as mouse events and gestures
                return False
            self._touch(event)
            event.accept()
            return True
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.table.zoom_by(1 + event.value(), event.position().x(), event.position().y())
            return True
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().viewportEvent(event)

    def _touch(self, event: QTouchEvent) -> None:
        points = event.points()
        if event.type() == QEvent.Type.TouchCancel or len(points) > 1:
            self.cancel_gesture()
            if len(points) == 2:
                now = QLineF(points[0].position(), points[1].position())
                shifts = [each.globalPosition() - each.globalLastPosition() for each in points]
                before = QLineF(now.p1() - shifts[0], now.p2() - shifts[1])
                if before.length():
                    self.table.zoom_by(
                        now.length() / before.length(), now.center().x(), now.center().y()
                    )
                shift = now.center() - before.center()
                self.table.pan(shift.x(), shift.y())
            return
        point = points[0].position()
        if event.type() == QEvent.Type.TouchBegin:
            when, where = self._last_tap
            is_soon = 0 < event.timestamp() - when < QApplication.doubleClickInterval()
            is_near = (point - where).manhattanLength() < 2 * pointer.DRAG_THRESHOLD
            self._last_tap = (event.timestamp(), point)
            self._press(point, is_repeat=is_soon and is_near)
        elif event.type() == QEvent.Type.TouchEnd:
            self._release(point)
        elif self.gesture:
            self.gesture.move(point)

    def _press(self, point: QPointF, is_repeat: bool) -> None:
        self.cancel_gesture()
        self.keyboard.put_away()
        self.close_peek()
        gesture = pointer.gesture_at(self.chooser, point, self._settings.lock_layout)
        # The second half of a double click would act on whatever has slid under the pointer.
        gesture.may_click = not is_repeat
        self.gesture = gesture
        self._hold_timer.start(HOLD_MS)
        if not isinstance(gesture, pointer.TileGesture) or not self.table.picture.engine_placed:
            self.chooser.hurried.emit()

    def _release(self, point: QPointF) -> None:
        self._hold_timer.stop()
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.release(point)

    def _hold(self) -> None:
        if self.gesture:
            self.gesture.hold()

    def _fit(self) -> None:
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        if self.isVisible():
            self.table.set_room(
                Room(size.width(), size.height(), ratio, self._frame, self._side_width)
            )

    def showEvent(self, event: QEvent) -> None:
        self._fit()

    def hideEvent(self, event: QEvent) -> None:
        self.cancel_gesture()

    def _update_peek(self) -> None:
        if self.peek:
            area: QRect = self.table.table_area.toRect()
            self.peek.show_train(self.table.picture, area)

    def _follow_settings(self) -> None:
        self.chooser.must_confirm = self._settings.confirm_moves
        self.table.motion.slowness = slowness(self._settings)
