"""Checks of the arguments that outside programs pass. A wrong one is a ValueError that names it."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


def check_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be a {kind.__name__}, not {value!r:.40}")


def check_optional(name: str, value: object, kind: type) -> None:
    if value is not None:
        check_type(name, value, kind)


def check_number(name: str, value: object, lowest: int, highest: int) -> None:
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(
            f"{name} must be a whole number from {lowest} to {highest}, not {value!r:.40}"
        )


def check_seed(seed: object) -> None:
    if not isinstance(seed, str):
        raise ValueError(f"seed must be text, not {seed!r:.40}")
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise ValueError("seed holds a character that is not valid Unicode") from None


def listed(name: str, values: Iterable[T]) -> list[T]:
    """`values` as a list. Text and mappings can be iterated too, but never by intent."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, not {values!r:.40}")
    return list(values)
