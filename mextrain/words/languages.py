"""The languages that the game speaks."""

from collections.abc import Callable, Iterable

# Each in its own words, so that anyone can find theirs whichever is in force.
NAMES = {"en": "English", "es": "Español", "de": "Deutsch", "fr": "Français"}

usual = "en"  # for sentences that name no language: a window sets it to the one that it speaks
# A window's own way to translate into `usual`, which spares it reading a second catalogue.
translate_usual: Callable[[str, str, int | None], str] | None = None


def best_for(wanted: Iterable[str]) -> str:
    """The first of tags such as "de-AT" that the game speaks, or else English."""
    codes = (tag.replace("_", "-").partition("-")[0].strip().lower() for tag in wanted)
    return next((code for code in codes if code in NAMES), "en")
