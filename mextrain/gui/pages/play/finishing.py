"""Ending a match early."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from mextrain.gui import widgets
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.text.finish_words import finish_question
from mextrain.host import Action


def ask_to_finish(controller: GameController, page: QWidget) -> None:
    def finish() -> None:
        # Play has gone on behind the question, and the match may have ended by itself.
        if controller.allows(Action.FINISH):
            controller.finish_now()

    question = finish_question(controller.state.sheet, not controller.state.view.is_over)
    widgets.ask(page, question, QCoreApplication.translate("Finish", "Finish now"), finish)
