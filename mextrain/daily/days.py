"""Each date's match and its opponent. Shared scores are replayed, so neither may ever change."""

import datetime
import re
from collections.abc import Collection
from itertools import islice

from mextrain.engine import MEXICAN, Match, Move, Rules, Seat, View
from mextrain.engine.checks import check_type
from mextrain.engine.seats import computers_at

# The rules, the opponents and the numbering of choices, together. A day that has been played never
# changes: a different daily gets the next version and starts on a date still to come.
VERSION = 1

# `classic-medium`, spelled out so that a change to that preset cannot reach old days.
RULES = Rules(
    highest=12,
    players=4,
    hand_size=15,
    rounds=7,
    engine="placed",
    opening="chain",
    after_double="cover",
    out_on_double=True,
    own_train_first=False,
    double_blank=0,
    ties="shared",
)
PLAYER_SEAT = 0

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_SEED_PREFIX = "daily/"


def seed_for(date: datetime.date) -> str:
    """The seed of that day's match, such as `daily/2026-01-09`."""
    if not isinstance(date, datetime.date):
        raise ValueError(f"date must be a datetime.date, not {date!r:.40}")
    # Not isoformat(): a datetime is a date too, and its time must stay out of the seed.
    return f"{_SEED_PREFIX}{date.year:04}-{date.month:02}-{date.day:02}"


def match_for(date: datetime.date, name: str = "Player 1") -> Match:
    """That day's match, with `name` in seat 0. The other seats are played by `opponent()`."""
    person = Seat(name)
    computers = islice(computers_at("normal", [name]), RULES.players - 1)
    return Match(RULES, seed_for(date), [person, *computers])


def parse_date(text: str) -> datetime.date | None:
    """The date written as YYYY-MM-DD, and in no other way."""
    try:
        return datetime.date.fromisoformat(text) if _DATE.fullmatch(text) else None
    except ValueError:
        return None


def date_of(seed: str) -> datetime.date | None:
    """The day whose deal this very seed gives."""
    is_daily = seed.startswith(_SEED_PREFIX)
    return parse_date(seed.removeprefix(_SEED_PREFIX)) if is_daily else None


def reserved_date(seed: str, today: datetime.date) -> datetime.date | None:
    """The date of today's or a future daily, if a typed seed would give its deal away."""
    date = date_of("".join(seed.split()).casefold())
    return date if date is not None and date >= today else None


def streak(played: Collection[datetime.date], today: datetime.date) -> int:
    """Days in a row up to today, or up to yesterday while today's can still be played."""
    last = today if today in played else today - datetime.timedelta(days=1)
    length = 0
    while last - datetime.timedelta(days=length) in played:
        length += 1
    return length


class DailyNormal:
    """Lays its heaviest tile: on its own train, else the Mexican, else the next that takes it.

    It is a copy of the Normal level, so that no edit there can change an old day.
    """

    level = "normal"

    def choose(self, view: View, cancel: object = None) -> Move:
        """`cancel` is accepted as other computers accept it; this one answers at once."""
        check_type("view", view, View)
        if view.seat is None or not view.legal:
            raise ValueError("it is not this seat's turn")
        return heaviest(view.legal_moves(), view.seat, view.rules.players)


def opponent() -> DailyNormal:
    """The computer that plays the three other seats of a daily match."""
    return DailyNormal()


def heaviest(legal: list[Move], seat: int, players: int) -> Move:
    def preference(move: Move) -> tuple[int, int, float]:
        if move.tile is None:
            return (-1, 0, 0)
        distance = 0.5 if move.train == MEXICAN else (move.train - seat) % players
        return (move.tile.pips, move.tile.high, -distance)

    return legal[0] if len(legal) == 1 else max(legal, key=preference)
