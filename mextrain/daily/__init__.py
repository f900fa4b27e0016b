"""The daily match: the same game for everyone, its result codes, and their check by replay."""

from mextrain.daily.days import VERSION, match_for, reserved_date, seed_for
from mextrain.daily.normal import opponent

__all__ = ["VERSION", "match_for", "opponent", "reserved_date", "seed_for"]
