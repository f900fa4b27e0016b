"""Turns a choice of tile and train, by any means, into a move or a reason why not."""

from PySide6.QtCore import QObject, Signal

from mextrain.engine import Move, Tile
from mextrain.gui.scene.rack.arrangement import Row
from mextrain.gui.scene.table.scene import TableScene


class Chooser(QObject):
    """Drag, click, touch and keyboard all end in these signals."""

    move_chosen = Signal(object)  # a Move; an illegal one is for the controller to refuse
    tile_refused = Signal(object)  # a Tile that fits nowhere
    choice_changed = Signal()
    tile_moved = Signal(object, str, int)  # to a row, and an index among its other tiles
    tile_flipped = Signal(object)
    tile_taken_back = Signal(object)
    train_opened = Signal(int)
    scores_opened = Signal()
    table_moved = Signal()
    hurried = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.must_confirm = False
        self.is_locked = False  # the trains and the station then stay where they are
        self.is_planning = False  # a click then puts a tile into the plan, or takes it out

    def pick_tile(self, tile: Tile) -> None:
        """Play it if it fits one train; if several, light them for a second choice."""
        scene = self.scene
        trains = scene.picture.trains_for(tile)
        if scene.asked is not None and scene.asked in trains:
            trains = [scene.asked]
        if self.is_planning and scene.asked not in trains and scene.chosen != tile:
            self._plan(tile)
        elif not trains or scene.asked not in (None, *trains):
            asked = scene.asked
            self.cancel()
            if asked is None:
                self.tile_refused.emit(tile)
            else:
                self.move_chosen.emit(Move.lay(tile, asked))
        elif scene.chosen == tile and scene.aimed is not None:
            self.pick_train(scene.aimed)
        elif scene.chosen == tile:
            self.cancel()
        elif len(trains) == 1 and not self.must_confirm:
            self.move_chosen.emit(Move.lay(tile, trains[0]))
        else:
            self.propose(tile, trains[0] if len(trains) == 1 else None)

    def pick_train(self, train: int) -> None:
        """Lay the chosen tile there. With none, show the tiles that fit, or stop doing so."""
        scene = self.scene
        if scene.chosen is not None:
            self.move_chosen.emit(Move.lay(scene.chosen, train))
        elif train in scene.picture.trains_for(None) and train != scene.asked:
            scene.ask(train)
            self.choice_changed.emit()
        else:
            self.cancel()

    def drop(self, tile: Tile, train: int) -> None:
        if self.must_confirm and train in self.scene.picture.trains_for(tile):
            self.propose(tile, train)
        else:
            self.cancel()
            self.move_chosen.emit(Move.lay(tile, train))

    def propose(self, tile: Tile | None, train: int | None = None) -> None:
        self.scene.choose(tile, train)
        self.choice_changed.emit()

    def set_planning(self, is_on: bool) -> None:
        self.is_planning = self.scene.rack.clicks_plan = is_on
        self.propose(None)
        self.scene.refresh()

    def cancel(self) -> None:
        if self.scene.chosen is not None or self.scene.asked is not None:
            self.propose(None)

    def _plan(self, tile: Tile) -> None:
        self.cancel()
        arrangement = self.scene.picture.arrangement
        to: Row = "spare" if arrangement.place_of(tile)[0] == "plan" else "plan"
        self.tile_moved.emit(tile, to, len(arrangement.row(to)))
