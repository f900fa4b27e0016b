"""The pages of help that are the same under all rules: the controls, and fair play."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from mextrain.words.blocks import Block, Heading, Steps, Terms, Topic


def _keys(*keys: str | QKeySequence.StandardKey) -> str:
    """As this system writes them, so that a Mac shows its Command key."""
    native = QKeySequence.SequenceFormat.NativeText
    return ", ".join(filter(None, (QKeySequence(key).toString(native) for key in keys)))


class GamePages(QObject):
    def topics(self) -> list[Topic]:
        return [
            Topic(self.tr("Mouse and touch"), self._pointer()),
            Topic(self.tr("Keyboard"), self._keyboard()),
            Topic(self.tr("Fair play"), self._fair_play()),
        ]

    def _pointer(self) -> list[Block]:
        zoom = self.tr("Pinch, or hold {key} and turn the wheel.")
        modifier = _keys("Ctrl+A").removesuffix("A").removesuffix("+")
        return [
            self.tr("Tiles that you can lay are raised, and the trains that take them light up."),
            Terms(
                (
                    (
                        self.tr("Lay a tile"),
                        self.tr(
                            "Drag it to a lit train, or click it. If it fits several trains, click "
                            "the one you want."
                        ),
                    ),
                    (
                        self.tr("Plan ahead"),
                        self.tr(
                            "Drag tiles within and between the Plan and Spare rows of your rack, "
                            "also while others play. Or press Plan, and click them."
                        ),
                    ),
                    (self.tr("See what fits"), self.tr("Click the number at a lit train’s end.")),
                    (self.tr("Turn round"), self.tr("Right-click a tile, or hold a finger on it.")),
                    (self.tr("See a whole train"), self.tr("Click its tunnel, such as +7.")),
                    (
                        self.tr("Move things"),
                        self.tr(
                            "Drag the station, or drag a train by its name plate onto another to "
                            "swap them. Tidy table puts it all back."
                        ),
                    ),
                    (self.tr("Zoom"), zoom.format(key=modifier)),
                    (self.tr("Look around"), self.tr("Drag the felt, or turn the wheel.")),
                    (self.tr("Hurry up"), self.tr("Click while something is moving.")),
                )
            ),
        ]

    def _keyboard(self) -> list[Block]:
        standard = QKeySequence.StandardKey
        playing = (
            (self.tr("Arrow keys"), self.tr("Choose a tile, and then one of the lit trains")),
            (self.tr("Enter or Space"), self.tr("Lay a tile")),
            ("N", self.tr("Go to the next tile that can be laid")),
            (_keys("Esc"), self.tr("Cancel")),
            ("D", self.tr("Draw")),
            ("P", self.tr("Pass")),
            ("E", self.tr("End my opening")),
            ("R", self.tr("Show the last moves again")),
            ("X", self.tr("Hide my tiles")),
            ("W", self.tr("Pause or continue")),
            ("H", self.tr("Hint")),
            (_keys(standard.Undo), self.tr("Undo")),
            (_keys(standard.Redo), self.tr("Redo")),
        )
        planning = (
            (self.tr("Shift and arrow keys"), self.tr("Move a tile or a train")),
            ("B", self.tr("Plan by clicking")),
            ("F", self.tr("Turn round")),
            ("A", self.tr("Build my train")),
            ("S", self.tr("Sort")),
            ("L", self.tr("Lay my plan")),
        )
        looking = (
            ("T", self.tr("Go to the trains")),
            (_keys("Tab"), self.tr("Go to the buttons")),
            ("C", self.tr("Close-up")),
            ("F2", self.tr("Score sheet")),
            (_keys("Ctrl+L"), self.tr("Move log")),
            (_keys("Ctrl+T"), self.tr("Unseen tiles")),
            ("F1, ?", self.tr("How to play")),
            (_keys(standard.ZoomIn, standard.ZoomOut), self.tr("Zoom")),
            (_keys("Ctrl+0"), self.tr("Tidy table")),
            (_keys(standard.FullScreen) or "F11", self.tr("Full screen")),
        )
        return [
            Heading(self.tr("Playing")),
            Terms(playing),
            Heading(self.tr("Plan ahead")),
            Terms(planning),
            Heading(self.tr("Getting around")),
            Terms(looking),
        ]

    def _fair_play(self) -> list[Block]:
        return [
            Heading(self.tr("The computers cannot see your tiles")),
            self.tr(
                "A computer is handed just what a person in its seat would know: its own tiles, "
                "the table, how many tiles everyone holds, and the moves so far. Your hand and the "
                "boneyard are not part of that, so there is nothing to peek at."
            ),
            self.tr(
                "The stronger ones simply think harder. Expert notices which numbers made you "
                "draw, imagines many ways the hidden tiles might lie, and tries its moves on each. "
                "Hints work the same way, from what you can see."
            ),
            Heading(self.tr("Nobody steers the deal")),
            self.tr(
                "The order of every tile in every round follows from the match’s deal code, which "
                "is fixed before the first move. Neither the score nor the level changes it."
            ),
            Heading(self.tr("See for yourself")),
            Steps(
                (
                    self.tr(
                        "When a round is over, open its replay, there and then or from History."
                    ),
                    self.tr("Every hand and the whole boneyard lie face up from the first move."),
                    self.tr(
                        "Step through it: each draw takes the tile at the front of the boneyard."
                    ),
                )
            ),
        ]
