"""Everything that the scene is drawn from. It holds a View, so no hidden tile can show."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from mextrain.engine import Seat, Tile, View
from mextrain.gui.scene.rack.arrangement import Arrangement


@dataclass(frozen=True)
class Picture:
    view: View
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    home_seat: int = 0  # whose train is nearest the rack
    arrangement: Arrangement = field(default_factory=Arrangement)  # of the view's hand only
    rack_count: int = 0  # the largest hand that the rack should have room for
    engine_placed: bool = True
    returnable: tuple[Tile, ...] = ()  # opening tiles that may still be taken back

    @cached_property
    def playable(self) -> set[Tile]:
        return {move.tile for move in self.view.legal if move.tile is not None}

    def trains_for(self, tile: Tile | None) -> list[int]:
        """The trains that take `tile`, or with None those that take any tile of the hand."""
        lays = [move for move in self.view.legal if move.tile and tile in (None, move.tile)]
        return list(dict.fromkeys(move.train for move in lays))

    @cached_property
    def recent(self) -> set[Tile]:
        """What others have laid since the viewer's last turn; for a spectator, the mover's."""
        view = self.view
        seat = view.turn if view.seat is None else view.seat
        steps = list(view.history)
        while steps and seat == view.turn == steps[-1].seat:
            steps.pop()
        recent = set()
        while steps and seat is not None and steps[-1].seat != seat:
            if tile := steps.pop().move.tile:
                recent.add(tile)
        return recent
