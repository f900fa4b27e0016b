"""The results of the matches that a table has played in one evening, as plain data."""

from __future__ import annotations

import time

from mextrain.engine import ScoreSheet
from mextrain.host.state import Json

_BREAK_SECONDS = 8 * 3600  # with no result for so long, another evening begins


def so_far(evening: Json) -> Json:
    """The `last` match's sheet and the `tally`, or nothing if that evening is past."""
    return evening if time.time() < evening.get("time", 0) + _BREAK_SECONDS else {}


def with_match(evening: Json, sheet: ScoreSheet) -> Json:
    """The evening after one more match. The tally has the most wins first."""
    rows = {row["name"]: row for row in so_far(evening).get("tally", ())}
    for seat, name in enumerate(sheet.names):
        gained = {"played": 1, "wins": int(seat in sheet.winners), "points": sheet.totals[seat]}
        before = rows.get(name, {})
        rows[name] = {"name": name} | {key: before.get(key, 0) + n for key, n in gained.items()}
    tally = sorted(rows.values(), key=lambda row: (-row["wins"], row["points"] / row["played"]))
    return {"time": time.time(), "last": sheet.to_dict(), "tally": tally}
