"""Backing up everything, and restoring a backup after saying what it will add."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Worker
from mextrain.gui.dialogs import match_files
from mextrain.gui.text import listed
from mextrain.gui.text.store_words import error_text
from mextrain.store import Store, StoreError, backup
from mextrain.store.backup import BackupError, BackupFault, BackupReport
from mextrain.store.files import BACKUP_SUFFIX
from mextrain.store.merging import Additions

_MOST_NAMED = 8


class Backups(QObject):
    """The work runs in the background, on a store of its own, while the window waits."""

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._window = context, window
        self._folder = context.store.path.parent

    @classmethod
    def of(cls, context: Context, window: QWidget) -> Backups:
        """It belongs to the window, as restored settings may have every page built again."""
        return window.findChild(cls) or cls(context, window)

    def back_up(self) -> None:
        title = self.tr("Back up everything")
        match_files.save_as(self._window, title, self._kind(), BACKUP_SUFFIX, self._write)

    def restore(self) -> None:
        kind = f"{self._kind()} (*{BACKUP_SUFFIX} *.sqlite3 *.zip *.before-damage*)"
        match_files.choose(self._window, self.tr("Restore a backup"), kind, self.offer)

    def offer(self, path: Path) -> None:
        """Say what the backup would add, and ask."""
        self._run(partial(_preview, path, self._folder), partial(self._ask, path))

    def _kind(self) -> str:
        return self.tr("Mexican Train backups")

    def _write(self, path: Path) -> None:
        self._context.settings.sync()
        if self._context.store.has_unsaved:
            # Only the window's own store holds what could not be written.
            self._written(path, _answer(partial(backup.back_up, self._context.store, path)))
        else:
            self._run(partial(_back_up, path, self._folder), partial(self._written, path))

    def _written(self, path: Path, report: BackupReport | OSError | StoreError) -> None:
        if isinstance(report, OSError):
            match_files.tell_not_saved(self._window, path, report)
        elif isinstance(report, StoreError):
            text = self.tr("“{file}” has not been written.").format(file=path.name)
            widgets.tell(self._window, f"{text}\n\n{self._reason(report)}")
        elif report.losses or report.older:
            text = self.tr(
                "“{file}” has been written. It may lack some matches, because the saved ones have "
                "been damaged."
            ).format(file=path.name)
            if report.older:
                kept = self.tr("The older backup is kept as “{file}”. Restore it to get them back.")
                text += "\n\n" + kept.format(file=report.older.name)
            widgets.tell(self._window, text)
        else:
            text = self.tr(
                "Everything has been backed up to “{file}”. Keep it away from this computer, "
                "such as on a USB stick."
            )
            widgets.tell(self._window, text.format(file=path.name))

    def _ask(self, path: Path, found: Additions | OSError | StoreError) -> None:
        if isinstance(found, Exception):
            match_files.refuse(self._window, path, self._reason(found))
        elif not found:
            text = self.tr("Everything in “{file}” is here already.")
            widgets.tell(self._window, text.format(file=path.name))
        else:
            opening = self.tr("Restoring “{file}” will add:").format(file=path.name)
            promise = self.tr("Nothing that is here now will be lost.")
            text = "\n\n".join([opening, self._list(found), promise])
            # Leaving the table lets go of its match, which the backup may have played further.
            merge = partial(
                self._context.navigator.show_page, "history", partial(self._merge, path)
            )
            widgets.ask(self._window, text, self.tr("Restore a backup"), merge)

    def _merge(self, path: Path) -> None:
        self._context.settings.sync()
        self._run(partial(_restore, path, self._folder), partial(self._merged, path))

    def _merged(self, path: Path, added: Additions | OSError | StoreError) -> None:
        if isinstance(added, Exception):
            text = self.tr("“{file}” could not be restored.").format(file=path.name)
            widgets.tell(self._window, f"{text}\n\n{self._reason(added)}")
            return
        self._context.settings.reload()
        self._context.navigator.show_page("history")
        widgets.tell(self._window, self.tr("The backup has been restored."))

    def _list(self, added: Additions) -> str:
        def some(names: list[str]) -> str:
            return f": {listed(names)}" if len(names) <= _MOST_NAMED else ""

        people, rules = len(added.people), len(added.rules)
        lines = (
            (added.matches, self.tr("%n match(es)", "", added.matches)),
            (added.pads, self.tr("%n score pad(s)", "", added.pads)),
            (added.advanced, self.tr("further play in %n match(es)", "", added.advanced)),
            (people, self.tr("%n person(s)", "", people) + some(added.people)),
            (rules, self.tr("%n set(s) of rules", "", rules) + some(added.rules)),
            (added.daily_results, self.tr("%n daily result(s)", "", added.daily_results)),
            (added.board_tokens, self.tr("%n name(s) on shared boards", "", added.board_tokens)),
            (added.reviews, self.tr("the coach’s notes")),
            (added.settings, self.tr("your preferences")),
        )
        return "\n".join(f"• {text}" for count, text in lines if count)

    def _reason(self, error: OSError | StoreError) -> str:
        if isinstance(error, OSError):
            return self.tr("It cannot be read ({cause}).").format(cause=error.strerror or error)
        if not isinstance(error, BackupError):
            return error_text(error)
        return {
            BackupFault.FOREIGN: self.tr("It is not a Mexican Train backup."),
            BackupFault.CUT_SHORT: self.tr("It is cut short or damaged. Try another copy."),
            BackupFault.NEWER: self.tr("It was saved by a newer version. Update the game."),
            BackupFault.TOO_LARGE: self.tr("It is too large: the limit is {size} MB.").format(
                size=backup.MAX_MEGABYTES
            ),
            BackupFault.NO_MEMORY: self.tr("There is not enough free memory for it."),
            BackupFault.UNZIP_FIRST: self.tr("Unzip it first, and choose the backup inside."),
            BackupFault.OWN_FILE: self.tr("It is one of the files that the game is using."),
            BackupFault.FOLDER_IS_NEWER: self.tr(
                "The matches here were saved by a newer version. Update the game first."
            ),
            BackupFault.CANNOT_WRITE: self.tr("The game's folder is full, read-only or busy."),
        }[error.fault]

    def _run(self, work: Callable[[], object], then: Callable[[Any], None]) -> None:
        waiting = _ProgressDialog(self.tr("One moment, please."), self._window)
        worker = Worker(waiting)
        for signal in (worker.answered, worker.failed):
            signal.connect(waiting.accept)
        worker.answered.connect(then)
        worker.start(lambda job: _answer(work))
        waiting.open()


class _ProgressDialog(QDialog):
    """It cannot be dismissed, as the work takes seconds at most and cannot be called off."""

    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(parent.windowTitle())
        bar = QProgressBar(maximum=0)
        bar.setMinimumWidth(theme.px(300))
        bar.setAccessibleName(text)
        widgets.column(widgets.label(text), bar, on=self)

    def reject(self) -> None:
        """Escape and the close button do nothing."""


def _answer(work: Callable[[], Any]) -> Any:
    """What the work gives, or else why it was refused."""
    try:
        return work()
    except (OSError, StoreError) as error:
        return error


def _back_up(path: Path, folder: Path) -> BackupReport:
    with closing(Store.open(folder)) as store:
        return backup.back_up(store, path)


def _preview(path: Path, folder: Path) -> Additions:
    with backup.read(path, folder) as found, closing(Store.open(folder)) as store:
        return found.preview(store)


def _restore(path: Path, folder: Path) -> Additions:
    with backup.read(path, folder) as found:
        return found.restore(folder)
