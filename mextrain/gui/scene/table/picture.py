"""Everything that the scene is drawn from. It holds a View, so no hidden tile can show."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from mextrain.engine import DRAW, ScoreSheet, Seat, Step, Tile, View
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
    is_plan_waiting: bool = False  # to be laid when the turn comes
    still_opening: tuple[int, ...] = ()  # the seats that are not ready, while all open at once
    sheet: ScoreSheet | None = None  # for the score card

    @cached_property
    def playable(self) -> set[Tile]:
        return self.tiles_for(None)

    def trains_for(self, tile: Tile | None) -> list[int]:
        """The trains that take `tile`, or with None those that take any tile of the hand."""
        lays = [move for move in self.view.legal if move.tile and tile in (None, move.tile)]
        return list(dict.fromkeys(move.train for move in lays))

    def tiles_for(self, train: int | None) -> set[Tile]:
        """The tiles that `train` takes, or with None those that any does."""
        return {m.tile for m in self.view.legal if m.tile and train in (None, m.train)}

    @cached_property
    def last_turns(self) -> dict[int, tuple[Step, ...]]:
        """Each seat's latest turn, oldest first. It is forgotten when the seat's next one comes."""
        turns: dict[int, tuple[Step, ...]] = {}
        for seat, steps in groupby(self.view.history, lambda step: step.seat):
            turns.pop(seat, None)
            turns[seat] = tuple(steps)
        if self.view.turn in list(turns)[:-1]:
            del turns[self.view.turn]
        return turns

    @cached_property
    def newly_laid(self) -> dict[Tile, int]:
        """Who laid each tile of those turns."""
        steps = (step for turn in self.last_turns.values() for step in turn)
        return {step.move.tile: step.seat for step in steps if step.move.tile}

    @cached_property
    def newly_drawn(self) -> tuple[Tile, ...]:
        """The tiles in hand that came in the viewer's latest turn."""
        count, before = 0, None
        for step in self.last_turns.get(self.view.seat, ()) if self.view.seat is not None else ():
            if step.move == DRAW:
                count += 1
            elif step.move.tile:  # straight after a draw, only the drawn tile can be laid
                count = count - 1 if before == DRAW else 0
            before = step.move
        return self.view.hand[len(self.view.hand) - count :]
