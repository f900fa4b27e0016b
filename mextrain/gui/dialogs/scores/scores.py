"""What the score sheet's window shows, and what it can lead on to."""

from __future__ import annotations

from typing import NamedTuple

from mextrain.engine import Match, ScoreSheet


class Scores(NamedTuple):
    """A sheet with its circumstances. Without a `match` there is no replay, review or seed."""

    sheet: ScoreSheet
    engine_in_play: int | None = None
    is_assisted: bool = False
    match: Match | None = None
    may_export: bool = False
    saved_id: int | None = None
    rules_name: str | None = None

    @classmethod
    def of(cls, match: Match, may_export: bool = True, saved_id: int | None = None) -> Scores:
        engine = None if match.round.is_over else match.round.engine
        rules_name = match.label.rules_name
        return cls(match.sheet(), engine, match.assisted, match, may_export, saved_id, rules_name)
