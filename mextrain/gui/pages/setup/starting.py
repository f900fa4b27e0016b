"""Starts a match, unless the player would rather go on with one like it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMessageBox, QWidget

from mextrain.engine import Rules, Seat
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.text.progress_words import ProgressWords
from mextrain.store import GameKind
from mextrain.words.phrases import tr


def start_or_continue(
    context: Context,
    parent: QWidget,
    rules: Rules,
    seats: Sequence[Seat],
    start: Callable[[], object],
) -> None:
    """Call `start`, but ask first if the same players have a match under way with these rules."""
    alike = (
        game
        for game in context.store.games(is_over=False)
        if game.kind is GameKind.LOCAL and not game.daily
        if game.rules == rules and _party(game.seats) == _party(seats)
    )
    waiting = next(alike, None)
    if waiting is None:
        start()
        return
    words = ProgressWords(waiting, context.today())
    notice = tr("A match like this is already under way.")
    box = widgets.ask(
        parent,
        f"{notice}\n\n{words.progress()}",
        tr("Start a new one"),
        start,
    )
    go_on = box.addButton(tr("Continue"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(go_on)
    go_on.setFocus()
    go_on.clicked.connect(lambda: context.navigator.resume(waiting.id))


def _party(seats: Sequence[Seat]) -> list[tuple[bool, str]]:
    """The people by name and the computers by level, in whatever order they sit."""
    return sorted((s.is_person, s.name if s.is_person else str(s.level)) for s in seats)
