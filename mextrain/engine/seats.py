"""Seats, and the levels and names of the computers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mextrain.engine.checks import listed
from mextrain.engine.names import check_name, name_key
from mextrain.engine.options import UnknownValue

# LEVELS only ever grows at its end, as programs index it. LADDER is in order of strength.
LEVELS = ("easy", "normal", "hard", "expert", "steady", "sharp")
LADDER = ("easy", "normal", "steady", "sharp", "hard", "expert")
COMPUTER_NAMES = (
    *("Casey", "Pullman", "Zephyr", "Hiawatha", "Mallard"),
    *("Rocket", "Chepe", "Mikado", "Comet", "Aurora"),
)


@dataclass(frozen=True)
class Seat:
    """A name, and the level of the computer that plays the seat (None when a person does).

    `away` marks a person's seat that a computer has taken over until it is handed back.
    """

    name: str
    level: str | None = None
    away: bool = False

    def __post_init__(self) -> None:
        check_name(self.name)
        if self.level is not None and self.level not in LEVELS:
            error = UnknownValue if isinstance(self.level, str) else ValueError
            raise error(f"level must be one of {', '.join(LADDER)}, not {self.level!r:.40}")
        if type(self.away) is not bool or (self.away and self.level is None):
            raise ValueError("away must be true or false, and true only with a computer level")

    @property
    def is_computer(self) -> bool:
        """Whether a computer makes this seat's moves at present."""
        return self.level is not None

    @property
    def is_person(self) -> bool:
        """Whether the seat belongs to a person, at the table or away."""
        return self.level is None or self.away

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "level": self.level, **({"away": True} if self.away else {})}


# A seat is a character if it has both the name and the level. Each plays just as its level does.
CAST = (
    *(Seat(name, "easy") for name in ("Bobbin", "Pepita", "Kettle")),
    *(Seat(name, "normal") for name in ("Rivet", "Lumen", "Gasket")),
    *(Seat(name, "steady") for name in ("Ballast", "Piston")),
    *(Seat(name, "sharp") for name in ("Sprocket", "Chispa")),
    *(Seat(name, "hard") for name in ("Dynamo", "Vector", "Cinder")),
    *(Seat(name, "expert") for name in ("Abacus", "Meridian")),
)


def computers_at(level: str, taken: Iterable[str] = ()) -> Iterator[Seat]:
    """The characters of a level and then its faceless computers, less the names `taken`."""
    keys = set(map(name_key, taken))
    names = (*(seat.name for seat in CAST if seat.level == level), *COMPUTER_NAMES)
    return (Seat(name, level) for name in names if name_key(name) not in keys)


SeatLike = Seat | str | Sequence[Any] | Mapping[str, Any]


def seats_for(players: int, seats: Iterable[SeatLike] | None) -> tuple[Seat, ...]:
    """Seats from `Seat`s, names, `(name, level)` pairs or `{"name", "level"}` mappings."""
    if seats is None:
        return tuple(Seat(f"Player {number + 1}") for number in range(players))
    given = listed("seats", seats)
    if len(given) != players:
        raise ValueError(f"the rules seat {players} players, but seats lists {len(given)}")
    return tuple(_seat(number, seat) for number, seat in enumerate(given))


def _seat(number: int, seat: SeatLike) -> Seat:
    try:
        if isinstance(seat, Seat):
            return seat
        if isinstance(seat, str):
            return Seat(seat)
        if isinstance(seat, Mapping):
            return Seat(seat.get("name", ""), seat.get("level"), seat.get("away", False))
        if isinstance(seat, Sequence) and len(seat) == 2:
            return Seat(seat[0], seat[1])
        raise ValueError("give a name and a level")
    except ValueError as error:
        kind = UnknownValue if isinstance(error, UnknownValue) else ValueError
        raise kind(f"seat {number}: {error}") from None
