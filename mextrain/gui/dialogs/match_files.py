"""Opening and exporting match files, and asking where to save any export."""

import datetime
import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from mextrain.engine import Match
from mextrain.engine.record import MAX_BYTES, BadFile, Fault
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.spoilers import guarded_day
from mextrain.gui.dialogs.printing import Printout, pdf_bytes, send
from mextrain.gui.text.store_words import error_text
from mextrain.store import MATCH_SUFFIX, StoreError, read_match_file, write_match_file
from mextrain.store.files import write_atomically
from mextrain.words.move_words import MoveWords
from mextrain.words.phrases import tr


def _explained(error: ValueError) -> str:
    """Why a file was refused. Only a fault of hand editing keeps its English detail."""
    if not isinstance(error, BadFile):
        text = tr("Part of it is missing or has been altered. Technical detail: {detail}")
        return text.format(detail=error)
    damaged = tr(
        "It is cut short or damaged at line {line}, column {column}. Ask for another copy."
    )
    text = {
        Fault.MISSING: tr("There is no such file."),
        Fault.FOLDER: tr("It is a folder, not a match file."),
        Fault.UNREADABLE: tr("It cannot be read ({cause})."),
        Fault.EMPTY: tr("It is empty."),
        Fault.TOO_LARGE: tr("It is too large: the limit is {size} MB."),
        Fault.NOT_A_MATCH: tr("It is not a Mexican Train match."),
        Fault.CUT_SHORT: damaged,
        Fault.GARBLED: damaged,
        Fault.NEWER: tr("It was saved by a newer version. Update the game."),
        Fault.ILLEGAL_MOVE: tr(
            "Move {place} of round {round}, “{move}”, is illegal. "
            "The player would have been told: “{rule}”"
        ),
    }[error.fault]
    refusal = error.facts.get("refusal")
    rule = MoveWords().refusal(refusal) if refusal else ""
    return text.format(rule=rule, size=MAX_BYTES // 1_000_000, **error.facts)


def choose_and_open(context: Context, parent: QWidget | None) -> QFileDialog:
    title = tr("Open a match file…").removesuffix("…")
    kind = f"{_match_kind()} (*{MATCH_SUFFIX})"
    return choose(parent, title, kind, lambda path: open_path(context, path, parent))


def choose(
    parent: QWidget | None, title: str, kind: str, act: Callable[[Path], object]
) -> QFileDialog:
    """Ask for a file that exists. `kind` is a name filter."""
    dialog = _file_dialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    anything = tr("All files")
    dialog.setNameFilters([kind, f"{anything} (*)"])
    _on_choice(dialog, act)
    return dialog


def open_path(context: Context, path: str | os.PathLike[str], parent: QWidget | None) -> bool:
    """Add the file's match to the history and sit down to it, or say why not."""
    try:
        match = read_match_file(path)
    except ValueError as error:
        return refuse(parent, path, _explained(error))
    day = guarded_day(context, match.seed)
    if day is not None and (day > context.today() or not match.is_over):
        reason = tr(
            "It holds the deal of the daily match of {date}. Opening it now would give that "
            "deal away, so it can be opened once that daily is over."
        )
        return refuse(parent, path, reason.format(date=day.isoformat()))
    context.navigator.resume(context.store.import_match(match))
    return True


def export_saved(context: Context, match_id: int, parent: QWidget | None) -> None:
    """The file then carries the match's identity, by which it is known again."""
    try:
        export(context.store.export(match_id), parent)
    except StoreError as error:
        widgets.tell(parent, error_text(error))


def save_pdf(parent: QWidget, printout: Printout) -> None:
    kind, content = tr("PDF"), pdf_bytes(printout)
    save_as(parent, printout.title, kind, ".pdf", lambda path: write_atomically(path, content))


def add_paper_menu(menu: QMenu, title: str, make: Callable[[], Printout], parent: QWidget) -> None:
    """A submenu that prints what `make` gives, or saves it."""
    ways = menu.addMenu(title)
    ways.addAction(tr("Print…"), lambda: send(make(), parent))
    ways.addAction(tr("PDF") + "…", lambda: save_pdf(parent, make()))


def save_csv(parent: QWidget, title: str, content: bytes) -> None:
    save_as(parent, title, spreadsheet_kind(), ".csv", lambda path: write_atomically(path, content))


def spreadsheet_kind() -> str:
    return tr("Spreadsheets")


def export(match: Match, parent: QWidget | None) -> QFileDialog:
    title = tr("Export this match…").removesuffix("…")
    return save_as(
        parent, title, _match_kind(), MATCH_SUFFIX, lambda path: write_match_file(match, path)
    )


def save_as(
    parent: QWidget | None, title: str, kind: str, suffix: str, write: Callable[[Path], None]
) -> QFileDialog:
    """Ask for a file, `write` it, and tell the player if that raises OSError."""

    def chosen(path: Path) -> None:
        # Qt takes whatever follows a full stop for a suffix, as in "Jo vs. Al".
        is_whole = path.suffix.lower() == suffix
        whole = path if is_whole else path.with_name(path.name.rstrip(".") + suffix)
        if is_whole or not os.path.lexists(whole):
            save(whole)
            return
        question = tr("“{file}” exists already. Replace it?")
        widgets.ask(parent, question.format(file=whole.name), tr("Replace"), lambda: save(whole))

    def save(path: Path) -> None:
        try:
            write(path)
        except OSError as error:
            tell_not_saved(parent, path, error)

    dialog = _file_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"Mexican Train {datetime.datetime.now():%Y-%m-%d %H%M}{suffix}")
    _on_choice(dialog, chosen)
    return dialog


def tell_not_saved(parent: QWidget | None, path: Path, error: OSError) -> None:
    text = tr("“{file}” could not be saved: {reason}. Please try another folder.")
    widgets.tell(parent, text.format(file=path.name, reason=error.strerror or error))


def _match_kind() -> str:
    return tr("Matches")


def refuse(parent: QWidget | None, path: str | os.PathLike[str], reason: str) -> bool:
    text = tr("“{file}” cannot be opened. Nothing has been changed.")
    widgets.tell(parent, f"{text.format(file=Path(path).name)}\n\n{reason}")
    return False


# The next dialog starts where the last one ended.
_last_folder = ""


def _file_dialog(parent: QWidget | None, title: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (_last_folder, documents, os.path.expanduser("~"))
    dialog = QFileDialog(parent, title, next(filter(os.path.isdir, folders), ""))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def _on_choice(dialog: QFileDialog, act: Callable[[Path], object]) -> None:
    def accepted() -> None:
        global _last_folder
        path = Path(dialog.selectedFiles()[0])
        _last_folder = str(path.parent)
        act(path)

    dialog.accepted.connect(accepted)
    dialog.open()
