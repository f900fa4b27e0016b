"""Scroll bars for the table and the rack, shown only while there is more than fits."""

from __future__ import annotations

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtWidgets import QScrollBar, QWidget

from mextrain.gui import theme
from mextrain.gui.scene.rack.geometry import SCROLL_BAR
from mextrain.gui.scene.table.scene import TableScene


class ScrollBars(QObject):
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
        bar.blockSignals(True)
        bar.setGeometry(box.toRect())
        bar.setRange(0, round(spare))
        bar.setPageStep(round(max(box.width(), box.height())))
        bar.setValue(round(value))
        bar.blockSignals(False)
