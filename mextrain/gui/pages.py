"""The screens that are not a table. Each is imported when first shown."""

from __future__ import annotations

import importlib
from typing import Any

from mextrain.gui.services import Services

_PAGES = {
    "start": ("screens.start", "StartScreen"),
    "family": ("screens.family", "FamilyScreen"),
    "custom": ("screens.custom", "CustomScreen"),
    "history": ("history.screen", "HistoryScreen"),
    "daily": ("daily.screen", "DailyScreen"),
}


def build(name: str, services: Services) -> Any:
    """A QWidget with a `refresh()` to call before each showing."""
    module, kind = _PAGES[name]
    return getattr(importlib.import_module(f"mextrain.gui.{module}"), kind)(services)
