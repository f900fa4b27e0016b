"""The languages that the game speaks."""

from __future__ import annotations

from collections.abc import Iterable

# Each in its own words, so that anyone can find theirs whichever is in force.
NAMES = {"en": "English", "es": "Español", "de": "Deutsch", "fr": "Français"}

usual = "en"  # for sentences that name no language: a window sets it to the one that it speaks


def best_for(wanted: Iterable[str]) -> str:
    """The first of tags such as "de-AT" that the game speaks, or else English."""
    codes = (tag.replace("_", "-").partition("-")[0].strip().lower() for tag in wanted)
    return next((code for code in codes if code in NAMES), "en")
