"""The pads of one window. They outlive its page, which is built anew for each pad and look."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from mextrain.gui.pages.pad.tv import PadTv
from mextrain.pad import Pad, Scorer
from mextrain.store import GameKind, GameSummary, Store, tournaments

_MOST_TABS = 8


class OpenPads:
    """Each keeps its undo, its place and what was half typed while another is on the screen."""

    def __init__(self, store: Store, window: QWidget) -> None:
        self._store, self._window = store, window
        self._scorers: dict[int, Scorer] = {}
        self.shows_scoreboard = False

    def take(self, pad_id: int) -> Scorer:
        """Raises StoreError."""
        if pad_id in self._scorers:
            self._scorers[pad_id].reclaim()
        else:
            self._scorers[pad_id] = Scorer(self._store, pad_id)
        return self._scorers[pad_id]

    def beside(self, scorer: Scorer) -> list[GameSummary]:
        """The tables of this pad's evening or tournament game, itself among them, in order."""
        if at := scorer.pad.sitting:
            return tournaments.pads(self._store, at.seed, at.game)
        ids = [scorer.id, *self._scorers]
        games = [*filter(None, map(self._store.game, ids)), *self._store.games(is_over=False)]
        # An evening goes on past midnight, and a pad past its first day.
        pads = {
            game.id: game
            for game in games
            if game.kind is GameKind.PAD
            and not game.sitting
            and abs((game.updated.date() - scorer.pad.day).days) <= 1
        }
        return sorted(list(pads.values())[:_MOST_TABS], key=lambda game: game.created)

    @property
    def tv(self) -> PadTv | None:
        return self._window.findChild(PadTv)

    def show_tv(self, pad: Pad) -> None:
        if self.tv:
            self.tv.raise_()
        else:
            PadTv(pad, self._window).show_beside(self._window)
