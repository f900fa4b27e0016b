"""What the words about an option are made of: a question, its answers, and their sketches."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple


class Section(Enum):
    """Where an option stands in How to play and on the rule card."""

    TABLE = auto()
    START = auto()
    OPENING = auto()
    TURN = auto()
    DOUBLES = auto()
    SCORING = auto()
    END = auto()


class Answer(NamedTuple):
    """One value of an option. `sentence` states the rule whole, with no need of the question.

    `sketch` is a small picture, with " / " between its lines. A line starts with its place: `you`,
    `others` or `mexican` for a train, and `hand`, `theirs`, `boneyard`, `station`, `rounds` or
    `set` for loose tiles. Then come tiles such as `6-4`, or `?` for one face down, with `+` before
    those that matter; `=text` for a tag; and the signs `yes`, `no` and `marker`.
    """

    value: object
    label: str
    sentence: str
    sketch: str = ""


class Question(NamedTuple):
    """An option in a player's words. Of a range of numbers, `answers` holds just one."""

    section: Section
    title: str
    text: str
    answers: list[Answer]
    is_rare: bool = False
