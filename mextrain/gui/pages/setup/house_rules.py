"""Chooses, saves and deletes named rules."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QComboBox, QInputDialog, QLineEdit, QPushButton

from mextrain.engine import PRESETS, Rules, name_key
from mextrain.gui import theme, widgets
from mextrain.gui.text.rule_words import preset_title
from mextrain.gui.widgets.names import showable

if TYPE_CHECKING:
    from mextrain.store import Store

_LONGEST_NAME = 48


class HouseRules(QObject):
    """`picker` lists the saved rules and then the presets, and names the rules that it is shown."""

    chosen = Signal(object)

    def __init__(
        self, store: Store, picker: QComboBox, save: QPushButton, delete: QPushButton
    ) -> None:
        super().__init__(picker)
        self._store, self._picker, self._save, self._delete = store, picker, save, delete
        self._saved: dict[str, Rules] = {}
        self._rules: Rules | None = None
        self._players = 4
        self._last_name = ""
        picker.setPlaceholderText(self.tr("Your own mix"))
        picker.activated.connect(self._choose)
        save.clicked.connect(self._ask_for_name)
        delete.clicked.connect(self._ask_to_delete)

    def reload(self, preferred: str = "") -> None:
        self._saved = self._store.house_rules()
        self._picker.clear()
        self._picker.addItems([*self._saved, *map(preset_title, PRESETS)])
        self._picker.setCurrentIndex(self._picker.findText(preferred))
        self.show_rules(self._rules, self._players)

    def show_rules(self, rules: Rules | None, players: int) -> None:
        self._rules, self._players = rules, players
        listed = self._listed()
        index = self._picker.currentIndex()
        if index < 0 or listed[index] != rules:
            index = listed.index(rules) if rules and rules in listed else -1
        self._picker.setCurrentIndex(index)
        self._save.setEnabled(rules is not None)
        self._delete.setEnabled(0 <= index < len(self._saved))
        if index >= 0:
            # Whoever adjusts saved rules most likely wants to save them under their name again.
            self._last_name = self._picker.currentText() if index < len(self._saved) else ""

    def _listed(self) -> list[Rules]:
        """A preset fits itself to the seats, while saved rules bring their own number of them."""
        presets = (Rules.preset(name, players=self._players) for name in PRESETS)
        return [*self._saved.values(), *presets]

    def _choose(self, index: int) -> None:
        self.chosen.emit(self._listed()[index])

    def _ask_for_name(self) -> None:
        dialog = QInputDialog(self._picker.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.tr("Save house rules"))
        dialog.setLabelText(self.tr("A name for these rules:"))
        dialog.setOkButtonText(self.tr("Save"))
        dialog.setTextValue(self._last_name or self.tr("Our rules"))
        for field in dialog.findChildren(QLineEdit):
            field.setMaxLength(_LONGEST_NAME)
            field.setMinimumWidth(theme.px(340))
        dialog.textValueSelected.connect(self._save_as)
        dialog.open()

    def _save_as(self, typed: str) -> None:
        name = showable(typed.strip(), _LONGEST_NAME).strip() or self.tr("Our rules")
        same = next((saved for saved in self._saved if name_key(saved) == name_key(name)), None)
        if same is None or self._saved[same] == self._rules:
            self._write(same or name)
            return
        question = self.tr("There are house rules called “{name}” already. Replace them?")
        replace = partial(self._write, same)
        widgets.ask(self._picker.window(), question.format(name=same), self.tr("Replace"), replace)

    def _write(self, name: str) -> None:
        if self._rules:
            self._warn_unless(self._store.save_house_rules(name, self._rules))
            self.reload(name)

    def _ask_to_delete(self) -> None:
        name = self._picker.currentText()
        question = self.tr("Delete the house rules “{name}”?").format(name=name)
        widgets.ask(self._picker.window(), question, self.tr("Delete"), partial(self._erase, name))

    def _erase(self, name: str) -> None:
        self._warn_unless(self._store.delete_house_rules(name))
        self.reload()

    def _warn_unless(self, is_saved: bool) -> None:
        if not is_saved:
            warning = self.tr(
                "The game cannot save just now, so this may last only until you quit."
            )
            widgets.tell(self._picker.window(), warning)
