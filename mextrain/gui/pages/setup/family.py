"""Sets up a match at this screen, starting from the Family rules."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.page import SetupPage


class FamilyPage(SetupPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "family", QCoreApplication.translate("FamilyPage", "Family"))
