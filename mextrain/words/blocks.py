"""What a page of help is made of. All of it is plain text."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Steps:
    texts: tuple[str, ...]


@dataclass(frozen=True)
class Terms:
    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Illustration:
    """A train, and beside it tiles in a hand. Each pair of numbers lies left, then right."""

    caption: str
    engine: int | None = None
    train: tuple[tuple[int, int], ...] = ()
    hand: tuple[tuple[int, int], ...] = ()
    marked: bool = False


Block = str | Heading | Steps | Terms | Illustration


@dataclass(frozen=True)
class Topic:
    title: str
    blocks: list[Block]
