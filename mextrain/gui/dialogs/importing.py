"""Importing a spreadsheet's scores: what was understood, who is who, and taking it back."""

import datetime
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from mextrain.engine import name_key
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.text import isolated, score_words
from mextrain.gui.text.store_words import error_text
from mextrain.gui.widgets.day_edit import DayEdit
from mextrain.gui.widgets.figures import FiguresTable, Listing
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.pad.importing import FoundGame, read_games
from mextrain.pad.workbooks import SUFFIXES, BadSheet
from mextrain.store import NameClash, StoreError, imports
from mextrain.words.phrases import tr

_SHOWN_GAMES = 200


class Importer(QObject):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._window = context, window

    def choose(self) -> None:
        kind = f"{match_files.spreadsheet_kind()} (*{' *'.join(SUFFIXES)})"
        match_files.choose(self._window, self.tr("Import scores"), kind, self.offer)

    def offer(self, path: Path) -> None:
        try:
            games, saved = read_games(path), datetime.date.fromtimestamp(path.stat().st_mtime)
        except (BadSheet, OSError) as error:
            match_files.refuse(self._window, path, getattr(error, "strerror", "") or str(error))
        else:
            ImportDialog(self._context, games, saved, self._window).open()

    def undo(self) -> None:
        def delete() -> None:
            try:
                self._context.store.delete(added)
            except StoreError as error:
                widgets.tell(self._window, error_text(error))
            self._context.navigator.show_page("history")

        added = imports.last_added(self._context.store)
        text = self.tr("Take the last import’s %n match(es) out of History?", "", len(added))
        widgets.ask(self._window, text, self.tr("Delete"), delete)


class ImportDialog(FormDialog):
    """`day` is offered for the games that the file gives no date."""

    def __init__(
        self, context: Context, games: list[FoundGame], day: datetime.date, parent: QWidget
    ) -> None:
        super().__init__(parent, 1000, 520, asks=True, title=tr("Import scores"))
        self._context, self._games = context, games
        self._recorded = imports.Recorded.of(context.store)
        self._new: dict[str, FoundGame] = {}
        self.summary = widgets.label(role="heading", wrap=True)
        self.table = FiguresTable(self.windowTitle())
        self.day = DayEdit(self.tr("Date"), self)
        self.day.show_day(min(day, context.today()), context.today())
        self.day.changed.connect(self._show)
        form = QFormLayout(questions := QWidget())
        form.addRow(self.day.accessibleName(), self.day)
        form.setRowVisible(self.day, not all(game.day for game in games))
        form.addRow(widgets.label(self.tr("Who is who?"), "heading"))
        known = sorted(context.store.people(), key=name_key)
        self.people: dict[str, QComboBox] = {}
        for name in dict.fromkeys(name for game in games for name in game.names):
            choice = self.people[name] = widgets.choice(name, 12)
            if not (person := context.store.person_named(name)):
                choice.addItem(self.tr("Someone new"), name)
            for each in known:
                choice.addItem(isolated(each), each)
            choice.setCurrentIndex(choice.findData(person or name))
            choice.currentIndexChanged.connect(self._show)
            form.addRow(widgets.label(name), choice)
        self.ok_button.setText(self.tr("Add to History"))
        widgets.set_role(self.ok_button, "primary")
        self.outer.insertWidget(0, self.summary)
        self.column.addLayout(widgets.row((self.table, 3), (widgets.scrolling(questions), 2)))
        self._show()

    def _show(self) -> None:
        day, problem = self.day.day(), self.day.problem()
        games = [game._replace(day=game.day or day) for game in self._games]
        people = {name: choice.currentData() for name, choice in self.people.items()}
        try:
            self._new = {} if problem else imports.new_games(self._recorded, games, people)
        except NameClash:
            self._new, problem = {}, self.tr("Two people in one match cannot be the same person.")
        told = [self.tr("%n match(es) to add.", "", len(self._new))]
        if known := len(games) - len(self._new):
            told.append(self.tr("History has %n of them already.", "", known))
        self.summary.setText(problem or " ".join(told))
        widgets.grey_out(self.ok_button, "" if self._new else self.summary.text())
        rows = [self._row(game) for game in list(self._new.values())[:_SHOWN_GAMES]]
        headings = [self.tr("Date"), self.tr("Rounds"), tr("Total")]
        self.table.show_table(Listing(headings, rows, (0, 2)))

    def _row(self, game: FoundGame) -> list[str]:
        totals = sorted(zip(game.totals, game.names, strict=True))
        return [
            score_words.day_text(game.day or self._context.today()),
            "–" if game.totals_only else str(len(game.rounds)),
            ", ".join(f"{isolated(name)}: {total}" for total, name in totals),
        ]

    def accept(self) -> None:
        self._recorded = imports.Recorded.of(self._context.store)  # another window may have added
        self._show()
        try:
            imports.add(self._context.store, self._new)
        except StoreError as error:
            widgets.tell(self, error_text(error))
        else:
            super().accept()
            self._context.navigator.show_page("history")
