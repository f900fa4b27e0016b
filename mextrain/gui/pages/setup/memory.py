"""The seats and rules that a set-up remembers, and those that earlier releases left."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from mextrain.engine import LADDER, Rules, books
from mextrain.engine.seats import CAST
from mextrain.gui.core.settings import Settings

SEATS_KEY, FORMER_SEATS_KEY = "setup/players", "setup/seats"
FULL_GAME = 0  # in place of a number of rounds
# The set-ups of earlier releases that each of today's follows, with the book that they began from.
_FORMER = {
    "setup": {
        "family": "family",
        "together": "family",
        "rivals": "classic-medium",
        "custom": "classic-medium",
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


class FormerSetUp(NamedTuple):
    """A set-up of an earlier release, as it was left."""

    key: str
    choice: RulesChoice
    is_changed: bool  # from the book that it began with
    seats: list[SeatChoice]
    open_hands: bool


def recall_seats(settings: Settings, key: str) -> list[SeatChoice]:
    """No seats if none were kept, or if any is damaged."""
    stored = settings.recall(key, list[object]())
    entries = [
        SeatChoice(*each) for each in stored if isinstance(each, list) and len(each) in (2, 3)
    ]
    is_sound = all(isinstance(e.name, str) and e.level in (None, *LADDER) for e in entries)
    if entries and is_sound and len(entries) == len(stored):
        return entries
    former = former_set_ups(settings, "setup") if key == SEATS_KEY else []
    return next((each.seats for each in former if each.seats), [])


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
    former = former_set_ups(settings, key)
    if former and (former[0].is_changed or not own):
        return former[0].choice
    return own or RulesChoice(Rules.preset("family"))


def former_set_ups(settings: Settings, key: str) -> list[FormerSetUp]:
    """Those that were ever opened: first any with named rules, and then any that were changed."""
    found = []
    for old, book in _FORMER[key].items():
        choice = _former_rules(settings, old, book)
        is_changed = choice != RulesChoice(Rules.preset(book))
        if is_changed or settings.recall(f"{old}/rules", dict[str, Any]()):
            open_hands = settings.recall(f"{old}/open_hands", False)
            found.append(
                FormerSetUp(old, choice, is_changed, _former_seats(settings, old), open_hands)
            )
    return sorted(found, key=lambda each: (not each.choice.name, not each.is_changed))


def _former_seats(settings: Settings, key: str) -> list[SeatChoice]:
    if key == "rivals":
        chosen = settings.recall("rivals/chosen", list[object]())
        rivals = [SeatChoice(seat.name, seat.level) for seat in CAST if seat.name in chosen]
        return [SeatChoice(), *rivals] if rivals else []
    seats = recall_seats(settings, FORMER_SEATS_KEY) or recall_seats(settings, f"{key}/seats")
    # Seats were marked as guests' everywhere, which counted only in Play together.
    return [each._replace(is_guest=each.is_guest and key == "together") for each in seats]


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
