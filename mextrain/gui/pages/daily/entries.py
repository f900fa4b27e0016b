"""The scores that this computer holds for a day's leaderboard."""

from __future__ import annotations

import datetime

from mextrain.daily.leaderboard import Entry, Source
from mextrain.store import Store
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.daily_board import BoardRecords


def ranked_entries(store: Store, day: datetime.date) -> list[Entry]:
    """The ranked games that were played here, and friends' results."""
    records, sent = DailyRecords(store), BoardRecords(store).sent(day)
    sent_as = {person: each.board_name for person, each in sent.items()}
    here = [
        Entry(each.person, each.rounds, Source.HERE, sent_as.get(each.person))
        for each in records.attempts_on(day)
        if each.state is AttemptState.DONE
    ]
    return here + [Entry(each.name, each.rounds, Source.FRIEND) for each in records.friends(day)]


def unranked_entries(store: Store, day: datetime.date) -> list[Entry]:
    """Each person's best unranked game."""
    worst_first = sorted(DailyRecords(store).practice(day), key=lambda each: -sum(each.rounds))
    best = {each.person: each.rounds for each in worst_first if each.state is AttemptState.DONE}
    return [Entry(person, rounds, Source.PRACTICE) for person, rounds in best.items()]
