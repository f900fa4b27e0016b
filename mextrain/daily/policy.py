"""The `Policy` of a daily match: which aids and commands it allows."""

import datetime

from mextrain.daily.days import opponent
from mextrain.host import CASUAL, Action, Kind, Policy


def policy_for(day: datetime.date, is_ranked: bool) -> Policy:
    """A ranked try has no aids and no stand-in. In both kinds the opponents never change."""
    if is_ranked:
        return Policy(Kind.RANKED, frozenset({Action.EXPORT}), day, opponent=opponent())
    return Policy(Kind.DAILY, CASUAL.offers - {Action.TAKE_SEAT}, day, opponent=opponent())
