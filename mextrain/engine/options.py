"""What an option of the game is. The options themselves are the fields of `Rules`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

FIRST_VERSION = 1


class UnknownRule(ValueError):
    """Rules that name an option which this version lacks, and so come from a newer one."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


class UnknownValue(ValueError):
    """A value of the right type which this version does not offer, for an option or a level."""


@dataclass(frozen=True)
class Option:
    """One field of `Rules`, and the `values` that it may take.

    `numbers` are further values, too many to list. Other options may narrow them.
    `since` is the rules version that brought the option, and `later` gives the same for values
    that were added afterwards.
    """

    name: str
    values: tuple[Any, ...]
    default: Any
    since: int = FIRST_VERSION
    numbers: range = range(0)
    later: Mapping[Any, int] = field(default_factory=dict, hash=False)

    def check(self, value: object) -> None:
        is_of_the_type = type(value) is type(self.default)
        if is_of_the_type and (value in self.values or value in self.numbers):
            return
        offered = []
        if self.values:
            offered.append(("one of " if self.values[1:] else "") + self._listed())
        if self.numbers:
            offered.append(f"a whole number from {self.numbers[0]} to {self.numbers[-1]}")
        error = UnknownValue if is_of_the_type else ValueError
        raise error(f"{self.name} must be {' or '.join(offered)}, not {value!r:.40}")

    def version_for(self, value: object) -> int:
        """The oldest rules version that plays this value."""
        return FIRST_VERSION if value == self.default else self.later.get(value, self.since)

    def _listed(self) -> str:
        return ", ".join(map(str, sorted(self.values)))


def option(
    default: Any,
    *others: Any,
    numbers: range = range(0),
    later: Mapping[Any, int] | None = None,
    since: int = FIRST_VERSION,
) -> Any:
    """Declares a field of `Rules`. See `Option`."""
    values = () if default in numbers else (default, *others, *(later or ()))
    declared = {"values": values, "numbers": numbers, "later": later or {}, "since": since}
    return field(default=default, metadata=declared)
