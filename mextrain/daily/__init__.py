"""The daily match: the same game for everyone, its result codes, and their check by replay."""

from mextrain.daily.days import VERSION, match_for, opponent

__all__ = ["VERSION", "match_for", "opponent"]
