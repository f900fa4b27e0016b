"""The options of the game, and the presets."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from typing import Any

from mextrain.engine.tiles import Tile, tile_set

MIN_HAND_SIZE = 5

# The values of each option that has a fixed list. The first is the default.
CHOICES: dict[str, tuple[Any, ...]] = {
    "highest": (12, 9, 15, 18),
    "players": (4, 2, 3, 5, 6, 7, 8),
    "engine": ("placed", "found", "highest"),
    "opening": ("chain", "single"),
    "after_double": ("cover", "anywhere", "free"),
    "out_on_double": (True, False),
    "own_train_first": (False, True),
    "double_blank": (0, 25, 50),
    "ties": ("shared", "zero_rounds"),
}

_FAMILY = {"hand_size": 13, "engine": "found", "opening": "single"}
_PRESET_FIELDS: dict[str, dict[str, Any]] = {
    "classic-easy": {"highest": 9, "hand_size": 9, "rounds": 5},
    "classic-medium": {},
    "classic-hard": {"rounds": 13},
    "family": _FAMILY,
    "family-quick": {**_FAMILY, "rounds": 1},
}
PRESETS = tuple(_PRESET_FIELDS)
PRESET_LEVELS = {"classic-easy": "easy", "classic-medium": "normal", "classic-hard": "hard"}

_FAMILY_HANDS = {2: 15, 3: 13, 4: 13}
_SUGGESTED_HANDS = {9: (9, 9, 9, 7, 7, 7, 6), 12: (15, 15, 15, 12, 12, 10, 10)}


def suggested_hand_size(highest: int, players: int) -> int:
    hands = _SUGGESTED_HANDS.get(highest)
    return hands[players - 2] if hands else 15


def largest_hand_size(highest: int, players: int) -> int:
    """The most tiles each that leave the engine and one tile for the boneyard."""
    return (len(tile_set(highest)) - 2) // players


def _check_choice(field: str, value: object) -> None:
    choices = CHOICES[field]
    if type(value) is not type(choices[0]) or value not in choices:
        listed = ", ".join(str(choice) for choice in sorted(choices))
        raise ValueError(f"{field} must be one of {listed}, not {value!r:.40}")


@dataclass(frozen=True)
class Rules:
    """Every option of a match. A value that cannot work raises a ValueError that names it."""

    highest: int = 12
    players: int = 4
    hand_size: int = 15
    rounds: int = 7
    engine: str = "placed"
    opening: str = "chain"
    after_double: str = "cover"
    out_on_double: bool = True
    own_train_first: bool = False
    double_blank: int = 0
    ties: str = "shared"

    def __post_init__(self) -> None:
        for field in CHOICES:
            _check_choice(field, getattr(self, field))
        if type(self.hand_size) is not int or self.hand_size < MIN_HAND_SIZE:
            raise ValueError(
                f"hand_size must be a whole number from {MIN_HAND_SIZE}, not {self.hand_size!r:.40}"
            )
        largest = largest_hand_size(self.highest, self.players)
        if self.hand_size > largest:
            raise ValueError(
                f"hand_size {self.hand_size} leaves no boneyard: a double-{self.highest} set "
                f"deals {self.players} players at most {largest} tiles each"
            )
        if type(self.rounds) is not int or not 1 <= self.rounds <= self.highest + 1:
            raise ValueError(
                f"rounds must be from 1 to {self.highest + 1}, not {self.rounds!r:.40}"
            )

    @classmethod
    def preset(cls, name: str, /, **changes: Any) -> Rules:
        """A named set of rules, with any field changed by keyword."""
        if not isinstance(name, str) or name not in _PRESET_FIELDS:
            raise ValueError(f"unknown preset {name!r:.40}: choose from {', '.join(PRESETS)}")
        _check_field_names(changes)
        base = cls(**_PRESET_FIELDS[name])
        highest = changes.get("highest", base.highest)
        players = changes.get("players", base.players)
        _check_choice("highest", highest)
        _check_choice("players", players)
        own_hands = {base.players: base.hand_size} if name in PRESET_LEVELS else _FAMILY_HANDS
        hand_size = own_hands.get(players) if highest == base.highest else None
        fitted = {
            "hand_size": hand_size or suggested_hand_size(highest, players),
            "rounds": min(base.rounds, highest + 1),
        }
        return cls(**{**asdict(base), **fitted, **changes})

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Rules:
        """The inverse of `to_dict`. Every field must be there."""
        _check_field_names(values)
        for field in fields(cls):
            if field.name not in values:
                raise ValueError(f"the rule {field.name} is missing")
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def preset_name(self) -> str | None:
        """The preset that these rules are, or None for a custom table."""
        for name in PRESETS:
            players = 4 if name in PRESET_LEVELS else self.players
            if self == Rules.preset(name, players=players):
                return name
        return None

    def score(self, hand: Iterable[Tile]) -> int:
        """What these tiles count when left in a hand."""
        return sum(high + low or self.double_blank for high, low in hand)


def _check_field_names(values: dict[str, Any]) -> None:
    known = [field.name for field in fields(Rules)]
    for name in values:
        if name not in known:
            raise ValueError(f"unknown rule {name!r:.40}: the rules are {', '.join(known)}")
