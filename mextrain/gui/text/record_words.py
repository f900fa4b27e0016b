"""The records that people hold, and the news that one has been broken."""

from mextrain.gui.text import listed
from mextrain.gui.text.score_words import decimal
from mextrain.store import Store
from mextrain.store.feats import Best, Feat, broken_in
from mextrain.words.phrases import tr


def title(feat: Feat) -> str:
    return {
        Feat.BEST_MATCH: tr("Best match"),
        Feat.LONGEST_TRAIN: tr("Longest train"),
        Feat.MOST_OUT: tr("Most often out in a match"),
        Feat.WIDEST_WIN: tr("Clearest win"),
        Feat.WINNING_RUN: tr("Wins in a row"),
    }[feat]


def mark(best: Best) -> str:
    """Such as "21 tiles"."""
    count = int(best.value)
    pips = tr("{pips} pips a round")
    return {
        Feat.BEST_MATCH: pips.format(pips=decimal(best.value)),
        Feat.LONGEST_TRAIN: tr("%n tile(s)", "", count),
        Feat.MOST_OUT: tr("%n round(s)", "", count),
        Feat.WIDEST_WIN: tr("by %n pip(s)", "", count),
        Feat.WINNING_RUN: tr("%n match(es)", "", count),
    }[best.feat]


def announcement(store: Store, game_id: int) -> str:
    """The records that a finished game broke among those of its rules, or else nothing."""
    news = [
        tr("{record}: {name}, {mark}.").format(
            record=title(new.feat), name=listed(new.holders), mark=mark(new)
        )
        for new, _ in broken_in(store, game_id)
    ]
    return " ".join([tr("%n new record(s)!", "", len(news)), *news]) if news else ""
