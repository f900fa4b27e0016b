"""What the window keeps with a match besides its moves. docs/formats.md lists the keys."""

from __future__ import annotations

from typing import Any

from mextrain.engine import Move
from mextrain.gui.scene.rack.arrangement import Arrangement


class Extras:
    """Typed access to a saved match's `extras`. What cannot be read counts as absent."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data

    @property
    def open_hands(self) -> bool:
        return self._data.get("open_hands") is True

    @property
    def placement(self) -> Any:
        return self._data.get("placement")

    @placement.setter
    def placement(self, placement: dict[str, list[float]]) -> None:
        self._data["placement"] = placement

    @property
    def undo_floor(self) -> int:
        """How many moves had been made when a hand was last shown."""
        floor = self._data.get("undo_floor")
        return floor if type(floor) is int and floor > 0 else 0

    @undo_floor.setter
    def undo_floor(self, floor: int) -> None:
        self._data["undo_floor"] = floor

    @property
    def redo(self) -> list[list[Move]]:
        """The moves that each undo removed, the latest undo last."""
        try:
            return [[Move.parse(text) for text in moves] for moves in self._data["redo"]]
        except (KeyError, TypeError, ValueError):
            return []

    @redo.setter
    def redo(self, redo: list[list[Move]]) -> None:
        self._data["redo"] = [[str(move) for move in moves] for moves in redo]

    def rack(self, seat: int) -> Arrangement:
        return Arrangement.from_data(self._racks().get(str(seat)))

    def set_rack(self, seat: int, arrangement: Arrangement) -> None:
        self._data["racks"] = {**self._racks(), str(seat): arrangement.to_data()}

    def forget_round(self) -> None:
        for key in ("racks", "redo", "undo_floor"):
            self._data.pop(key, None)

    def _racks(self) -> dict[str, Any]:
        racks = self._data.get("racks")
        return racks if isinstance(racks, dict) else {}
