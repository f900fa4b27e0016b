"""The bar at the top of the window, for what a player must not miss."""

from PySide6.QtWidgets import QFrame

from mextrain.gui import widgets
from mextrain.gui.text.store_words import notice_text
from mextrain.store import Store


class WarningBar(QFrame):
    """Shows the store's notices and other warnings. "Not being saved" stays while it is true."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.setProperty("role", "warning")
        self._store = store
        self._warnings: list[str] = []
        self._dismissed: list[object] = []
        self.text = widgets.label(wrap=True)
        self.dismiss_button = widgets.button("", self._dismiss, "compact")
        widgets.row((self.text, 1), self.dismiss_button, on=self, margins=(14, 4, 10, 4))
        store.watch(self.refresh)

    def warn(self, text: str) -> None:
        if text not in self._warnings:
            self._warnings.append(text)
        self.refresh()

    def refresh(self) -> None:
        lines = list(self._warnings)
        if notices := [each for each in self._store.notices if each not in self._dismissed]:
            lines += map(notice_text, notices)
        self.dismiss_button.setVisible(bool(lines))
        self.dismiss_button.setText(self.tr("Dismiss"))
        if not notices and not self._store.is_saving:
            lines.append(self.tr("Your matches are not being saved."))
        if self._store.is_saving:
            self._dismissed = [each for each in self._dismissed if each in self._store.notices]
        widgets.show_note(self.text, "\n".join(lines), "")
        self.setVisible(bool(lines))

    def _dismiss(self) -> None:
        self._warnings = []
        self._dismissed += self._store.notices
        self.refresh()
