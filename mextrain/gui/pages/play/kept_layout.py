"""How this device has laid a match out: each rack's order, and where things lie on the table."""

from collections.abc import Callable
from typing import Any

from mextrain.gui.scene.rack.arrangement import Arrangement


class KeptLayout:
    """Typed access to the JSON that is stored beside a match. What cannot be read is absent.

    docs/formats.md lists the keys.
    """

    def __init__(
        self, data: dict[str, Any] | None = None, save: Callable[[], object] = lambda: None
    ) -> None:
        self._data = {} if data is None else data
        self.save = save

    @property
    def open_hands(self) -> bool:
        return self._data.get("open_hands") is True

    @property
    def placement(self) -> Any:
        return self._data.get("placement")

    @placement.setter
    def placement(self, placement: Any) -> None:
        self._data["placement"] = placement

    def enter_round(self, number: int) -> None:
        """Forget the racks of any other round."""
        if self._data.get("racks_round", number) != number:
            self._data.pop("racks", None)
        self._data["racks_round"] = number

    def rack(self, seat: int) -> Arrangement:
        return Arrangement.from_data(self._racks().get(str(seat)))

    def set_rack(self, seat: int, arrangement: Arrangement) -> None:
        self._data["racks"] = {**self._racks(), str(seat): arrangement.to_data()}

    def _racks(self) -> dict[str, Any]:
        racks = self._data.get("racks")
        return racks if isinstance(racks, dict) else {}
