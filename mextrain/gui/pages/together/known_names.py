"""Asks the host before a guest's scores join those of someone who has played here."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import count

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from mextrain.engine import MAX_NAME_LENGTH, name_key
from mextrain.gui import widgets
from mextrain.gui.pages.together.help import TableDialog
from mextrain.gui.pages.together.party import Party
from mextrain.gui.text import isolated


def unconfirmed(party: Party) -> dict[int, str]:
    """The guests who bear a known person's name and were not named in the set-up, by seat."""
    assert party.roster
    names = {seat: party.roster.places[seat].name for seat in party.roster.guests}
    return {
        seat: name
        for seat, name in names.items()
        if name_key(name) not in party.expected and party.context.store.person_named(name)
    }


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Such as "Jo 2"."""
    keys = set(map(name_key, taken))
    names = (f"{name[: MAX_NAME_LENGTH - len(str(n)) - 1]} {n}" for n in count(2))
    return next(each for each in names if name_key(each) not in keys)


class KnownNamesDialog(TableDialog):
    """Renames those who are somebody else, and calls `then`."""

    def __init__(self, party: Party, parent: QWidget, then: Callable[[], object]) -> None:
        self._names = unconfirmed(party)
        super().__init__(parent, 560, 190 + 36 * len(self._names))
        self._party, self._then = party, then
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
        party, now = self._party, unconfirmed(self._party)
        assert party.roster
        taken = [*party.context.store.people(), *(place.name for place in party.roster.places)]
        commands = []
        for seat, name in self._names.items():
            if self.boxes[seat].isChecked():
                party.expected.add(name_key(name))
            elif now.get(seat) == name:
                taken.append(unused_name(name, taken))
                commands.append(f"rename:{seat}:{taken[-1]}")
                party.expected.add(name_key(name))  # the roster may not show the new name yet
        _in_turn(party, commands, self._then)
        self.accept()


def _in_turn(party: Party, commands: list[str], then: Callable[[], object]) -> None:
    if commands:
        party.command(commands[0], lambda _: _in_turn(party, commands[1:], then))
    else:
        then()
