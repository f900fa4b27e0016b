"""The QGraphicsView. It feeds the scene the mouse, the wheel and touch."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QMenu, QWidget

from mextrain.gui.scene.table import pointer
from mextrain.gui.scene.table.chooser import Chooser

HOLD_MS = 700
ZOOM_STEP = 1.2
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
# After any of these the release may never come, or would come somewhere else.
_INTERRUPTIONS = (
    QEvent.Type.WindowDeactivate,
    QEvent.Type.WindowBlocked,
    QEvent.Type.Hide,
    QEvent.Type.Resize,
)


class _Interruptions(QObject):
    """Watches the whole application during a gesture, as the canvas never has the focus."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas

    def watch(self, is_on: bool) -> None:
        if application := QApplication.instance():
            (application.installEventFilter if is_on else application.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, canvas = event.type(), self._canvas
        if isinstance(event, QKeyEvent) and kind != QEvent.Type.KeyRelease:
            if event.key() == Qt.Key.Key_Escape:
                event.accept()  # so that no shortcut has it, and it comes again as a key press
                if kind == QEvent.Type.KeyPress:
                    canvas.cancel_gesture()
                return True
            if event.key() not in _MODIFIERS:
                canvas.cancel_gesture()
        elif (kind in _INTERRUPTIONS and watched is canvas) or (
            kind == QEvent.Type.Show and isinstance(watched, QMenu)
        ):
            canvas.cancel_gesture()
        return False


class Canvas(QGraphicsView):
    """Scene and widget coordinates are the same. Zoom and pan move the table, not the rack."""

    pressed = Signal()

    def __init__(self, chooser: Chooser, parent: QWidget) -> None:
        super().__init__(chooser.scene, parent)
        self._chooser = chooser
        self._table = chooser.scene
        self.gesture: pointer.Gesture | None = None
        self._last_tap = (0, QPointF())
        self._fingers = QLineF()
        self._hold_timer = QTimer(self, singleShot=True)
        self._hold_timer.timeout.connect(self._hold)
        self._interruptions = _Interruptions(self)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        # The felt and the rack cover every pixel, so nothing need be erased first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def cancel_gesture(self) -> None:
        """Put back whatever is being dragged. The release that may follow does nothing."""
        if gesture := self._end_gesture():
            gesture.cancel()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press(event.position(), is_repeat=event.type() == QEvent.Type.MouseButtonDblClick)
        elif self.gesture:
            self.cancel_gesture()
        elif event.button() == Qt.MouseButton.RightButton:
            tile = self._table.rack.tile_at(event.position())
            if tile is not None:
                self._chooser.tile_flipped.emit(tile)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self.cancel_gesture()  # its release went elsewhere
        if self.gesture:
            self.gesture.move(event.position())
        else:
            self.viewport().setCursor(pointer.cursor_at(self._chooser, event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        point, table = event.position(), self._table
        step = QPointF(event.pixelDelta())
        if step.isNull():
            step = QPointF(event.angleDelta()) / 2
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            table.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), point.x(), point.y())
        elif table.rack_area.contains(point):
            table.rack.scroll_to(table.rack.scrolled - step.y())
            table.laid_out.emit()
        else:
            table.pan(step.x(), step.y())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            # A touchpad's touches also arrive as mouse events and gestures.
            event.setAccepted(event.device().type() == QInputDevice.DeviceType.TouchScreen)
            if event.isAccepted():
                self._touch(event)
            return event.isAccepted()
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._table.zoom_by(1 + event.value(), event.position().x(), event.position().y())
            return True
        return super().viewportEvent(event)

    def _touch(self, event: QTouchEvent) -> None:
        points = [each.position() for each in event.points()]
        before, self._fingers = self._fingers, QLineF(*points) if len(points) == 2 else QLineF()
        if event.type() == QEvent.Type.TouchCancel or len(points) > 1:
            self.cancel_gesture()
            if event.type() == QEvent.Type.TouchUpdate:
                self._pinch(before, self._fingers)
        elif event.type() == QEvent.Type.TouchBegin:
            when, where = self._last_tap
            is_soon = 0 < event.timestamp() - when < QApplication.doubleClickInterval()
            is_near = (points[0] - where).manhattanLength() < 2 * pointer.DRAG_THRESHOLD
            self._last_tap = (event.timestamp(), points[0])
            self._press(points[0], is_repeat=is_soon and is_near)
            # Only a finger: with a mouse or a touchpad, a pause before a drag is no request.
            self._hold_timer.start(HOLD_MS)
        elif event.type() == QEvent.Type.TouchEnd:
            self._release(points[0])
        elif self.gesture:
            self.gesture.move(points[0])

    def _pinch(self, before: QLineF, now: QLineF) -> None:
        if before.length() and now.length():
            centre, shift = now.center(), now.center() - before.center()
            self._table.zoom_by(now.length() / before.length(), centre.x(), centre.y())
            self._table.pan(shift.x(), shift.y())

    def _press(self, point: QPointF, is_repeat: bool) -> None:
        self.cancel_gesture()
        self.pressed.emit()
        gesture = self.gesture = pointer.gesture_at(self._chooser, point)
        # The second half of a double click would act on whatever has slid under the pointer.
        gesture.may_click = not is_repeat
        self._interruptions.watch(True)
        if not isinstance(gesture, pointer.TileGesture) or not self._table.picture.engine_placed:
            self._chooser.hurried.emit()

    def _release(self, point: QPointF) -> None:
        if gesture := self._end_gesture():
            gesture.release(point)

    def _end_gesture(self) -> pointer.Gesture | None:
        self._hold_timer.stop()
        self._interruptions.watch(False)
        gesture, self.gesture = self.gesture, None
        return gesture

    def _hold(self) -> None:
        if self.gesture:
            self.gesture.hold()
