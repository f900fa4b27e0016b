"""What is asked before a match or a score pad ends early."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.engine import ScoreSheet
from mextrain.gui.text.score_words import headline


def finish_question(sheet: ScoreSheet, is_under_way: bool) -> str:
    """`is_under_way` says that a further round has begun."""
    count = len(sheet.rounds)
    lines = [
        QCoreApplication.translate("Finish", "Finish now, after %n round(s)?", "", count),
        headline(sheet) + ".",
    ]
    if is_under_way:
        text = QCoreApplication.translate(
            "Finish", "Round {number} is not over, and will not count."
        )
        lines.append(text.format(number=count + 1))
    return "\n\n".join(lines)
