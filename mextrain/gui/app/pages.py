"""The screens that are not a table. Each is imported when first shown."""

from __future__ import annotations

import importlib
from typing import Any

from mextrain.gui.core.context import Context

_PAGES = {
    "start": ("start.page", "StartPage"),
    "family": ("setup.family", "FamilyPage"),
    "custom": ("setup.custom", "CustomPage"),
    "history": ("history.page", "HistoryPage"),
    "daily": ("daily.page", "DailyPage"),
}


def build(name: str, context: Context) -> Any:
    """A QWidget with a `refresh()` to call before each showing."""
    module, kind = _PAGES[name]
    return getattr(importlib.import_module(f"mextrain.gui.pages.{module}"), kind)(context)
