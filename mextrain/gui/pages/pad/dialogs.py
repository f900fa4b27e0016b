"""The pad's small questions: who arrives, who leaves, and which day it was."""

from __future__ import annotations

import datetime
from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from mextrain.gui import widgets
from mextrain.gui.text import isolated
from mextrain.gui.widgets.day_edit import DayEdit
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.gui.widgets.newcomer import NewcomerField
from mextrain.pad import Pad, Share

_Button = QDialogButtonBox.StandardButton


class _Change(QDialog):
    """`answered` gives the pad as it is to be."""

    answered = Signal(Pad)

    def __init__(self, pad: Pad, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.pad = pad
        self.buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.accepted.connect(self._answer)

    def lay_out(self, height: int, *parts: QWidget | str) -> None:
        form = QWidget()
        column = QVBoxLayout(form)
        column.setContentsMargins(0, 0, 0, 0)
        for part in parts:
            is_text = isinstance(part, str)
            column.addWidget(
                widgets.label(str(part), wrap=True) if is_text else cast(QWidget, part)
            )
        column.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(widgets.scrolling(form), 1)
        layout.addWidget(self.buttons)
        next(part for part in parts if not isinstance(part, str)).setFocus()
        fit_to_screen(self, 480, height)

    def changed(self) -> Pad:
        raise NotImplementedError

    def _answer(self) -> None:
        self.answered.emit(self.changed())


def _people(pad: Pad, seats: list[int], name: str) -> QComboBox:
    choice = QComboBox(minimumContentsLength=8)
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.setAccessibleName(name)
    for seat in seats:
        choice.addItem(isolated(pad.names[seat]), seat)
    return choice


class ArrivalDialog(_Change):
    def __init__(self, pad: Pad, known: list[str], parent: QWidget) -> None:
        super().__init__(pad, self.tr("Someone arrives"), parent)
        self.newcomer = NewcomerField(known, pad.names, self.buttons.button(_Button.Ok))
        self.after = _people(pad, list(range(len(pad.names))), self.tr("They play after"))
        self.after.setCurrentIndex(len(pad.names) - 1)
        self.highest = QRadioButton(self.tr("The highest total"))
        self.highest.setChecked(True)
        self.average = QRadioButton(self.tr("The average total"))
        self.plays_now = QCheckBox(
            self.tr("They play in round {number}").format(number=pad.round_number)
        )
        self.plays_now.setChecked(not pad.lines[-1].scores())
        self.lay_out(
            340,
            self.newcomer,
            *(self.after.accessibleName(), self.after),
            *(self.tr("They start with"), self.highest, self.average, self.plays_now),
        )

    def changed(self) -> Pad:
        share = Share.HIGHEST if self.highest.isChecked() else Share.AVERAGE
        after, plays_now = self.after.currentData(), self.plays_now.isChecked()
        return self.pad.joined(self.newcomer.name(), share, after, plays_now)


class LeavingDialog(_Change):
    def __init__(self, pad: Pad, parent: QWidget) -> None:
        super().__init__(pad, self.tr("Someone leaves"), parent)
        self.who = _people(pad, pad.present, self.tr("Who is leaving?"))
        self.highest = QRadioButton(self.tr("The highest score"))
        self.highest.setChecked(True)
        self.average = QRadioButton(self.tr("The average score"))
        note = self.tr("If they played round {number}, enter their score first.")
        self.lay_out(
            270,
            *(self.who.accessibleName(), self.who),
            *(self.tr("For each round that they miss, they get"), self.highest, self.average),
            note.format(number=pad.round_number),
        )

    def changed(self) -> Pad:
        share = Share.HIGHEST if self.highest.isChecked() else Share.AVERAGE
        return self.pad.left(self.who.currentData(), share)


class DayDialog(_Change):
    def __init__(self, pad: Pad, today: datetime.date, parent: QWidget) -> None:
        super().__init__(pad, self.tr("Change the date"), parent)
        self.day = DayEdit(self.tr("The day of the game"))
        self.problem = widgets.label(role="warning", wrap=True)
        self.day.changed.connect(self._check)
        self.day.show_day(pad.day, today)
        self.lay_out(190, self.day.accessibleName(), self.day, self.problem)

    def changed(self) -> Pad:
        return self.pad.dated(self.day.day() or self.pad.day)

    def _check(self) -> None:
        self.problem.setText(self.day.problem())
        self.buttons.button(_Button.Ok).setEnabled(not self.problem.text())
