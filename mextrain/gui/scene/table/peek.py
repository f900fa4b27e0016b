"""A whole train, with the tiles that are folded into its tunnel."""

from __future__ import annotations

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mextrain.engine.tiles import chained
from mextrain.gui import theme, widgets
from mextrain.gui.scene.table import captions
from mextrain.gui.scene.table.picture import Picture


class TrainPeek(QFrame):
    closed = Signal()

    def __init__(self, picture: Picture, train: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.train = train
        self.title = widgets.label(role="heading", wrap=True)
        self.strip = widgets.TileStrip(picture.view.rules.highest, unit=42)
        self.close_button = widgets.button(self.tr("Close"), self.closed.emit)
        header = QHBoxLayout()
        header.addWidget(self.title, 1)
        header.addWidget(self.close_button)
        layout = QVBoxLayout(self)
        layout.addLayout(header)
        layout.addWidget(widgets.scrolling(self.strip))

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
