"""The records that people hold, and the news that one has been broken."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.gui.text import listed
from mextrain.gui.text.score_words import decimal
from mextrain.store import Store
from mextrain.store.feats import Best, Feat, broken_in


def title(feat: Feat) -> str:
    return {
        Feat.BEST_MATCH: QCoreApplication.translate("RecordWords", "Best match"),
        Feat.LONGEST_TRAIN: QCoreApplication.translate("RecordWords", "Longest train"),
        Feat.MOST_OUT: QCoreApplication.translate("RecordWords", "Most often out in a match"),
        Feat.WIDEST_WIN: QCoreApplication.translate("RecordWords", "Clearest win"),
        Feat.WINNING_RUN: QCoreApplication.translate("RecordWords", "Wins in a row"),
    }[feat]


def mark(best: Best) -> str:
    """Such as "21 tiles"."""
    count = int(best.value)
    pips = QCoreApplication.translate("RecordWords", "{pips} pips a round")
    return {
        Feat.BEST_MATCH: pips.format(pips=decimal(best.value)),
        Feat.LONGEST_TRAIN: QCoreApplication.translate("RecordWords", "%n tile(s)", "", count),
        Feat.MOST_OUT: QCoreApplication.translate("RecordWords", "%n round(s)", "", count),
        Feat.WIDEST_WIN: QCoreApplication.translate("RecordWords", "by %n pip(s)", "", count),
        Feat.WINNING_RUN: QCoreApplication.translate("RecordWords", "%n match(es)", "", count),
    }[best.feat]


def announcement(store: Store, game_id: int) -> str:
    """The records that a finished game broke among those of its rules, or else nothing."""
    news = [
        QCoreApplication.translate("RecordWords", "{record}: {name}, {mark}.").format(
            record=title(new.feat), name=listed(new.holders), mark=mark(new)
        )
        for new, _ in broken_in(store, game_id)
    ]
    cheer = QCoreApplication.translate("RecordWords", "%n new record(s)!", "", len(news))
    return " ".join([cheer, *news]) if news else ""
