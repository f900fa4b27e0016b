"""The seats and rules that a set-up remembers, and those that earlier releases left."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from mextrain.engine import LADDER, Rules, books
from mextrain.engine.seats import CAST

if TYPE_CHECKING:
    from mextrain.gui.core.settings import Settings

SEATS_KEY = "setup/players"
FULL_GAME = 0  # in place of a number of rounds
# The set-ups of earlier releases that each of today's follows, with the book that they began from.
_FORMER = {
    "setup": {
        "family": "family",
        "together": "family",
        "custom": "classic-medium",
        "rivals": "classic-medium",
    },
    "pad": {"pad": "family"},
    "tournament": {},
}


class SeatChoice(NamedTuple):
    """A seat as it was typed and chosen. A guest plays on a device of their own."""

    name: str = ""
    level: str | None = None
    is_guest: bool = False


class RulesChoice(NamedTuple):
    """Rules, the name that they are saved under or "", and what a set-up lays over them."""

    rules: Rules
    name: str = ""
    book: str = ""  # that they began from, if it is known
    length: int = FULL_GAME
    fetch: bool = False
    partners: bool = False


def recall_seats(settings: Settings, key: str) -> list[SeatChoice]:
    """No seats if none were kept, or if any is damaged."""
    stored = settings.recall(key, list[object]())
    entries = [
        SeatChoice(*each) for each in stored if isinstance(each, list) and len(each) in (2, 3)
    ]
    is_sound = all(isinstance(e.name, str) and e.level in (None, *LADDER) for e in entries)
    if entries and is_sound and len(entries) == len(stored):
        return entries
    return _former_seats(settings) if key == SEATS_KEY else []


def _former_seats(settings: Settings) -> list[SeatChoice]:
    for key in ("setup/seats", "family/seats", "custom/seats"):
        if entries := recall_seats(settings, key):
            # Seats were marked as guests' even for those who never had one.
            has_hosted = bool(settings.together_port)
            return [each._replace(is_guest=each.is_guest and has_hosted) for each in entries]
    chosen = settings.recall("rivals/chosen", list[object]())
    rivals = [SeatChoice(seat.name, seat.level) for seat in CAST if seat.name in chosen]
    return [SeatChoice(), *rivals] if rivals else []


def remember_rules(settings: Settings, key: str, choice: RulesChoice) -> None:
    values = choice._asdict() | {"rules": choice.rules.to_dict()}
    for field, value in values.items():
        settings.remember(f"{key}/chosen_{field}", value)


def recall_rules(settings: Settings, key: str, own: RulesChoice | None) -> RulesChoice:
    """The last choice. Until one is made it is the family's `own` rules, or else Family."""
    with suppress(ValueError):
        rules = Rules.from_dict(settings.recall(f"{key}/chosen_rules", dict[str, Any]()))
        defaults = RulesChoice._field_defaults.items()
        kept = [settings.recall(f"{key}/chosen_{field}", default) for field, default in defaults]
        return RulesChoice(rules, *kept)
    former = {old: _former_rules(settings, old, book) for old, book in _FORMER[key].items()}
    changed = [
        choice
        for old, choice in former.items()
        if choice != RulesChoice(Rules.preset(_FORMER[key][old]))
    ]
    if changed:
        return max(changed, key=lambda choice: bool(choice.name))
    opened = (former[old] for old in former if settings.recall(f"{old}/rules", dict[str, Any]()))
    return own or next(opened, RulesChoice(Rules.preset("family")))


def _former_rules(settings: Settings, key: str, book: str) -> RulesChoice:
    rules = Rules.preset(book)
    with suppress(ValueError):
        rules = Rules.from_dict(settings.recall(f"{key}/rules", dict[str, Any]()))
    length = settings.recall(f"{key}/length", int(settings.recall(f"{key}/quick", False)))
    fetch = settings.recall(f"{key}/fetch", False) and books.has_effect(rules, "hunt")
    name = settings.recall(f"{key}/rules_name", "")
    if fetch and key == "pad":  # which has no tick for it
        return RulesChoice(replace(rules, hunt="fetch"), name, length=length)
    return RulesChoice(rules, name, length=length, fetch=fetch)
