"""The options of the game, each declared once, and the presets."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from mextrain.engine.checks import check_number, check_type, listed
from mextrain.engine.options import FIRST_VERSION, Option, UnknownRule, option
from mextrain.engine.tiles import HIGHEST_NUMBER, Tile, tile_set

MIN_HAND_SIZE = 5

_FAMILY = {"hand_size": 13, "engine": "found", "opening": "single"}
_PRESET_FIELDS: dict[str, dict[str, Any]] = {
    "classic-easy": {"highest": 9, "hand_size": 9, "rounds": 5},
    "classic-medium": {},
    "classic-hard": {"rounds": 13},
    "family": _FAMILY,
    "family-quick": {**_FAMILY, "rounds": 1},
    "traditional": {
        "rounds": 13,
        "engine": "found",
        "after_double": "anywhere",
        "bare_double": True,
        "opening_draw": False,
    },
    "boxed": {"hand_size": 14, "rounds": 13, "opening": "single", "after_double": "anywhere"},
    "junior": {"highest": 6, "hand_size": 5, "rounds": 3, "opening": "single"},
}
PRESETS = tuple(_PRESET_FIELDS)
PRESET_LEVELS = {"classic-easy": "easy", "classic-medium": "normal", "classic-hard": "hard"}

# Tiles each, from two seats up.
_SUGGESTED_HANDS = {
    6: (8, 7, 5, 5),
    9: (9, 9, 9, 7, 7, 7, 6, 5, 5),
    12: (15, 15, 15, 12, 12, 10, 10, 8, 8),
    15: (15, 15, 15, 15, 15, 15, 15, 11, 11),
    18: (15, 15, 15, 15, 15, 15, 15, 15, 15),
}
# The presets that deal otherwise from their own set.
_PRESET_HANDS = {
    "family": (15, 13, 13),
    "family-quick": (15, 13, 13),
    "boxed": (16, 15, 14, 12, 11, 10, 9, 8, 8),
}


def suggested_hand_size(highest: int, players: int) -> int:
    """The usual number of tiles each. A ValueError says if the set is too small for the seats."""
    _check_table(highest, players)
    return _SUGGESTED_HANDS[highest][players - 2]


def largest_hand_size(highest: int, players: int) -> int:
    """The most tiles each that leave the engine and one tile for the boneyard."""
    return (len(tile_set(highest)) - 2) // players


def most_players(highest: int) -> int:
    """How many seats a set can be dealt to."""
    return len(_SUGGESTED_HANDS[highest]) + 1


def can_pair(players: int) -> bool:
    """Whether so many can play as partners."""
    return players >= 4 and players % 2 == 0


def sides_of(players: int, partners: bool) -> tuple[tuple[int, ...], ...]:
    """The seats that score together: those who sit opposite, or else each seat alone."""
    count = players // 2 if partners and can_pair(players) else players
    return tuple(tuple(range(first, players, count)) for first in range(count))


@dataclass(frozen=True)
class Rules:
    """Every option of a match. A value that cannot work raises a ValueError that names it.

    A new option goes last, with a default that plays as before. docs/rules.md explains each.
    """

    highest: int = option(12, 9, 15, 18, later={6: 2})
    players: int = option(4, 2, 3, 5, 6, 7, 8, later={9: 2, 10: 2})
    hand_size: int = option(
        15, numbers=range(MIN_HAND_SIZE, largest_hand_size(HIGHEST_NUMBER, 2) + 1)
    )
    rounds: int = option(7, numbers=range(1, HIGHEST_NUMBER + 2))
    engine: str = option("placed", "found", "highest")
    opening: str = option("chain", "single", later={"together": 3})
    after_double: str = option("cover", "anywhere", "free")
    out_on_double: bool = option(True, False)
    own_train_first: bool = option(False, True)
    double_blank: int = option(0, 25, 50)
    ties: str = option("shared", "zero_rounds")
    engines: str = option("down", "up", "to_zero", since=2)
    target: int = option(0, numbers=range(25, 1001), since=2)
    next_lead: str = option("rotate", "winner", since=2)
    hunt: str = option("in_turn", "together", "fetch", since=2)
    bare_double: bool = option(False, True, since=2)
    opening_draw: bool = option(True, False, since=2)
    late_opening: bool = option(False, True, since=2)
    mexican: str = option("open", "second_turn", "all_started", since=2)
    draws: str = option("one", "until_fit", "one_a_turn", since=2)
    marker_off: str = option("own", "any", since=2)
    blank_half: int = option(0, 5, 25, since=2)
    partners: bool = option(False, True, since=3)
    starter: str = option("holder", "next", since=3)
    engine_repeats: bool = option(False, True, since=3)
    out_bonus: int = option(0, 5, 10, 25, 50, since=3)

    def __post_init__(self) -> None:
        for name, declared in OPTIONS.items():
            declared.check(getattr(self, name))
        _check_table(self.highest, self.players)
        largest = largest_hand_size(self.highest, self.players)
        if self.hand_size > largest:
            raise ValueError(
                f"hand_size {self.hand_size} leaves no boneyard: a double-{self.highest} set "
                f"deals {self.players} players at most {largest} tiles each"
            )
        check_number("rounds", self.rounds, 1, self.highest + 1)
        if self.engines == "to_zero" and self.target:
            raise ValueError("engines to_zero needs a fixed number of rounds, so target must be 0")
        if self.partners and not can_pair(self.players):
            raise ValueError(f"partners needs 4, 6, 8 or 10 players, not {self.players}")

    @classmethod
    def preset(cls, name: str, /, **changes: Any) -> Rules:
        """A named set of rules, with any field changed by keyword."""
        if not isinstance(name, str) or name not in _PRESET_FIELDS:
            raise ValueError(f"unknown preset {name!r:.40}: choose from {', '.join(PRESETS)}")
        _check_names(changes)
        base = {**_DEFAULTS, **_PRESET_FIELDS[name]}
        highest = changes.get("highest", base["highest"])
        players = changes.get("players", base["players"])
        hand_size = suggested_hand_size(highest, players)
        own_hands = _PRESET_HANDS.get(name, ()) if highest == base["highest"] else ()
        fitted = {
            "hand_size": dict(enumerate(own_hands, start=2)).get(players, hand_size),
            "rounds": min(base["rounds"], highest + 1),
        }
        return cls(**{**base, **fitted, **changes})

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Rules:
        """The inverse of `to_dict`. `UnknownRule` means that a newer version wrote `values`."""
        check_type("rules", values, Mapping)
        _check_names(values)
        for name, declared in OPTIONS.items():
            if declared.since == FIRST_VERSION and name not in values:
                raise ValueError(f"the rule {name} is missing")
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        """The rules as stored. Later options are left out at their default, as old files have."""
        return {
            name: getattr(self, name)
            for name, declared in OPTIONS.items()
            if declared.since == FIRST_VERSION or getattr(self, name) != declared.default
        }

    @property
    @lru_cache  # noqa: B019 (each save asks)
    def version(self) -> int:
        """The oldest rules version that plays these rules."""
        return max(declared.version_for(getattr(self, name)) for name, declared in OPTIONS.items())

    @property
    def preset_name(self) -> str | None:
        """The preset that these rules are, or None for a custom table."""
        for name in PRESETS:
            players = 4 if name in PRESET_LEVELS else self.players
            with suppress(ValueError):  # its set is too small for these seats
                if self == Rules.preset(name, players=players):
                    return name
        return None

    @property
    def last_round(self) -> int | None:
        """The number of the last round, or None if the match is played to a `target`."""
        return None if self.target else self.rounds

    @property
    def has_opening(self) -> bool:
        """Whether a first turn may lay a chain."""
        return self.opening != "single"

    @property
    def has_late_opening(self) -> bool:
        """Whether a later turn that starts the seat's train may lay a chain too."""
        return self.has_opening and self.late_opening

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seat, and then its partner if it has one."""
        return (seat, (seat + self.players // 2) % self.players) if self.partners else (seat,)

    def ends_match(self, round_scores: Sequence[Sequence[int]], extended_to: int = 0) -> bool:
        """Whether a match is over after rounds that scored so, each by seat."""
        if self.target and not extended_to:
            return any(sum(seat) >= self.target for seat in zip(*round_scores, strict=True))
        return len(round_scores) >= (extended_to or self.rounds)

    def engine_of(self, round_number: int) -> int | None:
        """The number on that round's engine, or None if the deal decides it."""
        if self.engine == "highest":
            return None
        if self.engines == "to_zero":
            return (self.rounds - round_number) % (self.highest + 1)
        step = (round_number - 1) % (self.highest + 1)
        return step if self.engines == "up" else self.highest - step

    def lead_after(self, lead: int, scores: Sequence[float], absent: Collection[int] = ()) -> int:
        """Who leads, unless `absent`, after a round that `lead` led and that scored so."""
        order = [(lead + step) % len(scores) for step in range(len(scores))]
        if self.next_lead == "winner":
            return min((seat for seat in order if seat not in absent), key=scores.__getitem__)
        return next((seat for seat in order[1:] if seat not in absent), lead)

    def round_scores(self, pips: Sequence[int], went_out: Collection[int]) -> list[int]:
        """What each seat scores, from the pips in each hand and who went out."""
        scores = list(pips)
        for side in sides_of(len(pips), self.partners):
            is_out = any(seat in went_out for seat in side)
            for seat in side:
                scores[seat] = -self.out_bonus if is_out else sum(pips[each] for each in side)
        return scores

    def score(self, hand: Iterable[Tile]) -> int:
        """What these tiles count when left in a hand."""
        try:
            return sum(
                high + low if high and low else self._with_a_blank(high + low) for high, low in hand
            )
        except (TypeError, ValueError):
            return self.score(map(Tile.parse, listed("hand", hand)))

    def _with_a_blank(self, other_half: int) -> int:
        if other_half:
            return other_half + self.blank_half
        return max(self.double_blank, 2 * self.blank_half)


OPTIONS = {
    each.name: Option(each.name, default=each.default, **each.metadata) for each in fields(Rules)
}
# The values of each option that has a fixed list. The first is the default.
CHOICES = {name: each.values for name, each in OPTIONS.items() if not each.numbers}
_DEFAULTS = {name: each.default for name, each in OPTIONS.items()}


def _check_table(highest: int, players: int) -> None:
    OPTIONS["highest"].check(highest)
    OPTIONS["players"].check(players)
    if players > most_players(highest):
        raise ValueError(
            f"a double-{highest} set is too small for {players} players: "
            f"it seats at most {most_players(highest)}"
        )


def _check_names(values: Mapping[str, Any]) -> None:
    for name in values:
        if name not in OPTIONS:
            known = ", ".join(OPTIONS)
            raise UnknownRule(f"unknown rule {name!r:.40}: the rules are {known}", name)
