"""The pad's More menu, and the questions that it asks: who arrives, who leaves, which day."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QRadioButton, QWidget

from mextrain.gui import widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.text import isolated
from mextrain.gui.widgets.day_edit import DayEdit
from mextrain.gui.widgets.form_dialog import FormDialog, NewcomerField
from mextrain.pad import Pad, Scorer, Share
from mextrain.words.phrases import tr


class PadMenu(QMenu):
    """`changed` gives the pad as it is to be. `entries` has the actions by key, once filled."""

    changed = Signal(Pad)
    tv_wanted = Signal()
    opening = Signal()  # before it reads the pad

    def __init__(self, context: Context, scorer: Scorer, commands: Actions, page: QWidget) -> None:
        super().__init__(page)
        self._context, self._scorer, self._commands, self._page = context, scorer, commands, page
        self.entries: dict[str, QAction] = {}
        self._take_off = QMenu(self.tr("Take someone off the pad"), page)
        self.aboutToShow.connect(self.fill)

    def fill(self) -> None:
        self.opening.emit()
        pad, commands, add = self._scorer.pad, self._commands, self._add
        context, page, ask = self._context, self._page, self._ask
        self.clear()
        self._take_off.clear()
        self.entries = {}

        def arrive() -> None:
            ask(ArrivalDialog(pad, context.store.people(), page))

        add("arrive", self.tr("Someone arrives") + "…", arrive, pad.can_arrive())
        add(
            "leave",
            self.tr("Someone leaves") + "…",
            lambda: ask(LeavingDialog(pad, page)),
            pad.can_leave(),
        )
        for seat, name in enumerate(pad.names):
            if seat not in pad.present and not pad.is_over:
                text = self.tr("{name} is back").format(name=isolated(name))
                add(f"back/{seat}", text, partial(self.changed.emit, pad.returned(seat)))
            if pad.can_take_off(seat):
                self.entries[f"off/{seat}"] = self._take_off.addAction(
                    widgets.without_mnemonics(name), partial(self.changed.emit, pad.without(seat))
                )
        self.addMenu(self._take_off).setEnabled(not self._take_off.isEmpty())
        self.addSeparator()
        self.addActions([commands.undo, commands.redo, commands.finish])
        if pad.sheet.ended_early:
            add("resume", self.tr("Keep playing"), partial(self.changed.emit, pad.resumed()))
        if pad.can_hold_totals():
            other = replace(pad, totals_only=not pad.totals_only)
            add("totals", self.tr("Totals only"), partial(self.changed.emit, other))
            self.entries["totals"].setCheckable(True)
            self.entries["totals"].setChecked(pad.totals_only)
        add(
            "day",
            self.tr("Date") + "…",
            lambda: ask(DayDialog(pad, context.today(), page)),
        )
        self.addSeparator()
        add("tv", self.tr("Show on a TV"), self.tv_wanted.emit)
        add("scores", self.tr("Print or save…"), commands.scores.trigger)
        title = self.tr("A blank sheet")
        match_files.add_paper_menu(self, title, partial(paper.blank, pad.rules, pad.names), page)
        self.addSeparator()
        add("new", self.tr("A pad for another table…"), partial(context.navigator.show_page, "pad"))

    def _add(self, key: str, text: str, act: Callable[[], object], is_on: bool = True) -> None:
        self.entries[key] = self.addAction(widgets.without_mnemonics(text), lambda: act())
        self.entries[key].setEnabled(is_on)

    def _ask(self, dialog: ArrivalDialog | LeavingDialog | DayDialog) -> None:
        dialog.accepted.connect(lambda: self.changed.emit(dialog.applied(self._scorer.pad)))
        dialog.open()


def _people(pad: Pad, seats: Iterable[int], name: str) -> QComboBox:
    choice = widgets.choice(name, 8)
    for seat in seats:
        choice.addItem(isolated(pad.names[seat]), seat)
    return choice


class ArrivalDialog(FormDialog):
    def __init__(self, pad: Pad, known: list[str], parent: QWidget) -> None:
        super().__init__(parent, 480, 340, asks=True, title=tr("Someone arrives"))
        self.newcomer = NewcomerField(known, pad.names, self.ok_button)
        self.after = _people(pad, range(len(pad.names)), self.tr("They play after"))
        self.after.setCurrentIndex(len(pad.names) - 1)
        self.highest = QRadioButton(self.tr("The highest"))
        self.highest.setChecked(True)
        self.average = QRadioButton(self.tr("The average"))
        self.plays_now = QCheckBox(
            self.tr("They play in round {number}").format(number=pad.round_number)
        )
        self.plays_now.setChecked(not pad.lines[-1].scores())
        self.fill(
            self.newcomer,
            *(self.after.accessibleName(), self.after),
            *(
                self.tr("The total that they start with"),
                self.highest,
                self.average,
                self.plays_now,
            ),
        )

    def applied(self, pad: Pad) -> Pad:
        share = Share.HIGHEST if self.highest.isChecked() else Share.AVERAGE
        after, plays_now = self.after.currentData(), self.plays_now.isChecked()
        return pad.joined(self.newcomer.name(), share, after, plays_now)


class LeavingDialog(FormDialog):
    def __init__(self, pad: Pad, parent: QWidget) -> None:
        super().__init__(parent, 480, 270, asks=True, title=tr("Someone leaves"))
        self.who = _people(pad, pad.present, self.tr("Who is leaving?"))
        self.highest = QRadioButton(self.tr("The highest"))
        self.highest.setChecked(True)
        self.average = QRadioButton(self.tr("The average"))
        note = self.tr("If they played round {number}, enter their score first.")
        self.fill(
            *(self.who.accessibleName(), self.who),
            *(self.tr("Their score for each round that they miss"), self.highest, self.average),
            note.format(number=pad.round_number),
        )

    def applied(self, pad: Pad) -> Pad:
        share = Share.HIGHEST if self.highest.isChecked() else Share.AVERAGE
        return pad.left(self.who.currentData(), share)


class DayDialog(FormDialog):
    def __init__(self, pad: Pad, today: datetime.date, parent: QWidget) -> None:
        super().__init__(parent, 480, 190, asks=True, title=tr("Date"))
        self.day = DayEdit(self.tr("Date"))
        self.problem = widgets.label(role="warning", wrap=True)
        self.day.changed.connect(self._check)
        self.day.show_day(pad.day, today)
        self.fill(self.day.accessibleName(), self.day, self.problem)

    def applied(self, pad: Pad) -> Pad:
        return replace(pad, day=self.day.day() or pad.day)

    def _check(self) -> None:
        self.problem.setText(self.day.problem())
        widgets.grey_out(self.ok_button, self.problem.text())
