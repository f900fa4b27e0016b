"""Describes rules as the nearest preset and the options that differ from it."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from mextrain.engine.rules import (
    OPTIONS,
    PRESETS,
    Rules,
    can_pair,
    largest_hand_size,
    suggested_hand_size,
)
from mextrain.engine.tiles import tile_set

# A quick round is a length, and can be played by any book.
BOOKS = tuple(name for name in PRESETS if name != "family-quick")
_SIZES = ("highest", "hand_size", "rounds", "target")


class OddMix(Enum):
    """A mix of options that can be played, but that hardly anyone means."""

    MEXICAN_NEVER_OPENS = auto()
    TOO_FEW_FIRST_TILES = auto()
    TINY_BONEYARD = auto()
    LOW_TARGET = auto()
    HIGH_TARGET = auto()


def has_effect(rules: Rules, option: str) -> bool:
    """False for an option that the others make meaningless."""
    in_turn = rules.opening == "chain"
    return {
        "rounds": not rules.target,
        "engines": rules.engine != "highest",
        "hunt": rules.engine != "placed",
        "next_lead": rules.last_round != 1,
        "bare_double": in_turn or rules.has_late_opening,
        "opening_draw": in_turn,
        "late_opening": rules.has_opening,
        "starter": rules.engine != "placed",
        "engine_repeats": rules.engine == "highest",
    }.get(option, True)


def differences(rules: Rules, book: str) -> list[str]:
    """The options that differ from `book`. A hand or a length that only suits the set does not."""
    by_the_book = {**vars(_with_the_set(book, rules)), "highest": Rules.preset(book).highest}
    return [
        option
        for option in OPTIONS
        if has_effect(rules, option) and getattr(rules, option) != by_the_book[option]
    ]


def nearest_book(rules: Rules) -> str:
    """The book that plays most like these rules. Sizes and lengths only break a tie."""

    def distance(book: str) -> tuple[int, int]:
        differing = differences(rules, book)
        return sum(option not in _SIZES for option in differing), len(differing)

    return min(BOOKS, key=distance)


def adjusted(rules: Rules, book: str, **changes: Any) -> Rules:
    """`rules` with `changes`, and with whatever else must follow from them.

    A hand or a length that was the book's stays the book's, and any other is kept as far as the
    set allows. Partners are kept for seats that can pair up. A ValueError says that the set is too
    small for the seats.
    """
    highest, players = changes.get("highest", rules.highest), changes.get("players", rules.players)
    before, after = _with_the_set(book, rules), Rules.preset(book, highest=highest, players=players)
    limits = {"hand_size": largest_hand_size(highest, players), "rounds": highest + 1}
    following: dict[str, Any] = {"partners": rules.partners and can_pair(players)}
    for option, most in limits.items():
        value = getattr(rules, option)
        is_the_books = value == getattr(before, option)
        following[option] = getattr(after, option) if is_the_books else min(value, most)
    if changes.get("target") and rules.engines == "to_zero":
        following["engines"] = "down"
    if changes.get("engines") == "to_zero":
        following["target"] = 0
    return replace(rules, **{**following, **changes})


def boneyard_size(rules: Rules) -> int:
    """The tiles that are not dealt, less an engine that is set out first."""
    dealt = rules.players * rules.hand_size
    return len(tile_set(rules.highest)) - dealt - (rules.engine == "placed")


def oddities(rules: Rules) -> list[OddMix]:
    # Besides the engine, `highest` tiles bear its number.
    lacks_first_tiles = rules.players > rules.highest
    is_large_hand = rules.hand_size > suggested_hand_size(rules.highest, rules.players)
    found = {
        OddMix.MEXICAN_NEVER_OPENS: lacks_first_tiles and rules.mexican == "all_started",
        OddMix.TOO_FEW_FIRST_TILES: lacks_first_tiles and rules.mexican != "all_started",
        OddMix.TINY_BONEYARD: is_large_hand and boneyard_size(rules) < rules.players,
        # A tile averages `highest` pips, and a round is lost with two or three of them.
        OddMix.LOW_TARGET: 0 < rules.target < 4 * rules.highest,
        OddMix.HIGH_TARGET: rules.target > 60 * rules.highest,
    }
    return [oddity for oddity, is_so in found.items() if is_so]


def _with_the_set(book: str, rules: Rules) -> Rules:
    return Rules.preset(book, highest=rules.highest, players=rules.players)
