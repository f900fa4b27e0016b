"""Asks the host before a guest's scores join those of someone who has played here."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from mextrain.engine import MAX_NAME_LENGTH, name_key
from mextrain.gui import widgets
from mextrain.gui.pages.together.help import TableDialog
from mextrain.gui.text import isolated

if TYPE_CHECKING:
    from mextrain.gui.pages.together.hosting import Hosting


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Such as "Jo 2"."""
    keys = set(map(name_key, taken))
    names = (f"{name[: MAX_NAME_LENGTH - len(str(n)) - 1]} {n}" for n in count(2))
    return next(each for each in names if name_key(each) not in keys)


class KnownNamesDialog(TableDialog):
    """Renames those who are somebody else, and calls `then`."""

    def __init__(self, hosting: Hosting, parent: QWidget, then: Callable[[], object]) -> None:
        self._names = hosting.unconfirmed()
        super().__init__(parent, 560, 190 + 36 * len(self._names))
        self._hosting, self._then = hosting, then
        self.setWindowTitle(self.tr("Have they played here before?"))
        text = self.tr(
            "These names are in your History already. Take the tick off for a guest who is "
            "somebody else: they get a number after their name, and a record of their own."
        )
        self.column.addWidget(widgets.label(text, wrap=True))
        self.boxes: dict[int, QCheckBox] = {}
        for seat, name in self._names.items():
            text = self.tr("The same {name} as before").format(name=isolated(name))
            self.boxes[seat] = box = QCheckBox(widgets.without_mnemonics(text))
            box.setChecked(True)
            self.column.addWidget(box)
        self.column.addStretch()
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        self.start_button = self.buttons.addButton(
            self.tr("Start the match"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        widgets.set_role(self.start_button, "primary")
        self.buttons.accepted.connect(self._apply)

    def _apply(self) -> None:
        hosting, now = self._hosting, self._hosting.unconfirmed()
        taken = [
            *hosting.context.store.people(),
            *(each["name"] or "" for each in hosting.state["seats"]),
        ]
        orders = []
        for seat, name in self._names.items():
            if self.boxes[seat].isChecked():
                hosting.vouched.add(name_key(name))
            elif now.get(seat) == name:
                taken.append(unused_name(name, taken))
                orders.append(f"rename:{seat}:{taken[-1]}")
        _in_turn(hosting, orders, self._then)
        self.accept()


def _in_turn(hosting: Hosting, orders: list[str], then: Callable[[], object]) -> None:
    if orders:
        hosting.order(orders[0], lambda _: _in_turn(hosting, orders[1:], then))
    else:
        then()
