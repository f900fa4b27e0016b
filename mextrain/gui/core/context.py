"""What every page and dialog is given."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QDate, QObject

from mextrain.gui.core.navigator import Navigator
from mextrain.gui.core.settings import Settings
from mextrain.store import Store


def local_date() -> datetime.date:
    """Today. Unlike Python, Qt reads the time zone afresh, and so for the whole program."""
    return cast(datetime.date, QDate.currentDate().toPython())


class Context(QObject):
    """The settings, the store, today's date and the navigator of one window."""

    navigator: Navigator  # the window sets it before it builds a page

    def __init__(
        self,
        settings: Settings,
        store: Store,
        today: Callable[[], datetime.date] = local_date,
    ) -> None:
        super().__init__()
        self.settings = settings
        self.store = store
        self.today = today
