"""Answers the rack's actions: moving, flipping, Arrange and its undoing, Sort, and the plan."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from mextrain.bots import best_train
from mextrain.engine import Tile
from mextrain.engine.tiles import chained
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.scene.rack.arrangement import Arrangement, Row, own_end
from mextrain.gui.scene.table.chooser import Chooser
from mextrain.host import Action


class _Arranged(NamedTuple):
    before: Arrangement
    after: Arrangement
    hand: tuple[Tile, ...]


class RackEditor(QObject):
    remarked = Signal(str)

    def __init__(self, controller: GameController, chooser: Chooser, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._arranged: list[_Arranged] = []
        chooser.tile_moved.connect(self._move)
        chooser.tile_flipped.connect(self._flip)

    @property
    def can_undo(self) -> bool:
        """Whether the rack is still as Arrange left it."""
        now = self._controller.arrangement(), self._controller.view().hand
        return any(last[1:] == now for last in self._arranged[-1:])

    def undo(self) -> None:
        self._controller.rearrange(self._arranged.pop().before)
        self.remarked.emit(self.tr("Your tiles are back as they were."))

    def _move(self, tile: Tile, row: Row, index: int) -> None:
        controller = self._controller
        controller.rearrange(controller.arrangement().moved(tile, row, index, controller.view()))

    def _flip(self, tile: Tile) -> None:
        flipped = self._controller.arrangement().flipped(tile)
        if flipped.joined(self._controller.view()) == flipped:
            self._controller.rearrange(flipped)
        else:
            self.remarked.emit(self.tr("That tile already lies the way that fits your plan."))

    def arrange(self, goal: Literal["tiles", "pips"] | None = None) -> None:
        """With no `goal`, the longest train, or if that is laid out already, the heaviest."""
        if not self._controller.use_aid(Action.ARRANGE):
            return
        picture = self._controller.picture()
        view, end = picture.view, own_end(picture.view)
        train = list(best_train(view.hand, end, goal or "tiles", view.rules))
        if not goal and train and list(picture.arrangement.plan) == chained(train, end):
            goal, train = "pips", list(best_train(view.hand, end, "pips", view.rules))
        if goal == "pips":
            self._plan(train, self.tr("Your heaviest train: %n tile(s), {pips}.", "", len(train)))
        else:
            self._plan(train, self.tr("Your longest train: %n tile(s), {pips}.", "", len(train)))

    def adopt(self, chain: Sequence[Tile]) -> None:
        """Make a hint's chain the plan."""
        self._plan(list(chain), self.tr("The train is now your plan."))

    def _plan(self, train: list[Tile], remark: str) -> None:
        controller, view = self._controller, self._controller.view()
        if train:
            before = controller.arrangement()
            after = before.with_plan(train, view)
            if not self.can_undo:
                self._arranged.clear()
            if after != before:
                self._arranged.append(_Arranged(before, after, view.hand))
            controller.rearrange(after)
            remark += " " + self.tr("Undo puts your tiles back.")
        else:
            remark = self.tr("You hold no {number}, so no train can start from your end.")
        pips = self.tr("%n pip(s)", "", view.rules.score(train))
        self.remarked.emit(remark.format(pips=pips, number=own_end(view)))

    def sort(self) -> None:
        """By number, or if they are so already, by weight."""
        now, hand = self._controller.arrangement(), self._controller.view().hand
        by_number = now.with_spares_sorted("number")
        if by_number.only(hand) != now.only(hand):
            self._controller.rearrange(by_number)
            self.remarked.emit(self.tr("Spares sorted by number. Sort again for heaviest first."))
        else:
            self._controller.rearrange(now.with_spares_sorted("pips"))
            self.remarked.emit(self.tr("Spares sorted heaviest first."))
