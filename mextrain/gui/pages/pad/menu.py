"""All that can be done to a pad besides entering scores."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from mextrain.gui import widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import printing
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.pages.pad.dialogs import ArrivalDialog, DayDialog, LeavingDialog
from mextrain.gui.text import isolated
from mextrain.pad import Pad, Scorer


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
        self.clear()
        self._take_off.clear()
        self.entries = {}
        add("arrive", self.tr("Someone arrives…"), self._arrive, pad.can_arrive())
        add("leave", self.tr("Someone leaves…"), self._leave, pad.can_leave())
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
            add("resume", self.tr("Play on"), partial(self.changed.emit, pad.resumed()))
        add("day", self.tr("Change the date…"), self._change_day)
        self.addSeparator()
        add("tv", self.tr("Show on a TV"), self.tv_wanted.emit)
        add("scores", self.tr("Print or save the scores…"), commands.scores.trigger)
        add("blank", self.tr("Print a blank sheet…"), self._print_blank)
        self.addSeparator()
        show_page = self._context.navigator.show_page
        add("new", self.tr("A pad for another table…"), partial(show_page, "pad"))

    def _add(self, key: str, text: str, act: Callable[[], object], is_on: bool = True) -> None:
        self.entries[key] = self.addAction(widgets.without_mnemonics(text), lambda: act())
        self.entries[key].setEnabled(is_on)

    def _print_blank(self) -> None:
        printing.send(paper.blank(self._scorer.pad.rules, self._scorer.pad.names), self._page)

    def _arrive(self) -> None:
        self._ask(ArrivalDialog(self._scorer.pad, self._context.store.people(), self._page))

    def _leave(self) -> None:
        self._ask(LeavingDialog(self._scorer.pad, self._page))

    def _change_day(self) -> None:
        self._ask(DayDialog(self._scorer.pad, self._context.today(), self._page))

    def _ask(self, dialog: ArrivalDialog | LeavingDialog | DayDialog) -> None:
        dialog.answered.connect(self.changed)
        dialog.open()
