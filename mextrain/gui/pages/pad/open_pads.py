"""The pads of one window and what they show on a TV. Both outlive the page of a pad."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import paint_felt, paint_locomotive
from mextrain.gui.theme.tile_art import BACK, Face, paint_tile
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.scoreboard import Scoreboard, TvWindow, ranking
from mextrain.pad import Pad, Scorer, briefing
from mextrain.store import GameKind, GameSummary, Store, tournaments

_MOST_TABS = 8


class RoundBanner(QWidget):
    """How the round begins, or who has won, as large as its height allows."""

    def __init__(self, pad: Pad) -> None:
        super().__init__()
        colours = theme.colours()
        self.headline = FittedLabel(self, 30, colours.text, bold=True)
        self.instructions = FittedLabel(self, 24, colours.text)
        self.show_pad(pad)

    def show_pad(self, pad: Pad) -> None:
        self._pad, words = pad, PadWords(pad)
        self.headline.setText(words.headline())
        self.instructions.setText(words.instructions())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        words = QRectF(self.rect()).adjusted(1.85 * self.height(), 2, -10, -2)
        for label, share in ((self.headline, (0, 0.5)), (self.instructions, (0.48, 1))):
            label.growth = self.height() / theme.px(84)
            label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            label.setGeometry(ink.band(words, *share).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, height, pad = theme.colours(), self.height(), self._pad
        with QPainter(self) as painter:
            ink.plate(painter, QRectF(self.rect()), height / 6, colours.surface)
            if pad.is_over:
                box = QRectF(0.2 * height, 0.08 * height, 1.45 * height, 0.84 * height)
                fill = QColor(colours.fill(pad.sheet.winners[0]))
                paint_locomotive(painter, box, fill, QColor(colours.on_fill))
                return
            engine, numerals = briefing(pad).engine, theme.uses_numerals(pad.rules.highest)
            painter.translate(QPointF(0.92 * height, height / 2))
            face = BACK if engine is None else Face(engine, engine, numerals=numerals)
            paint_tile(painter, face, 0.72 * height, colours)


class PadBoard(Scoreboard):
    """In mid-round it keeps its order and shows no places, as the totals do not compare."""

    def show_pad(self, pad: Pad) -> None:
        sheet, rows = pad.so_far, []
        for row in ranking(pad.sheet):
            latest = f"{sheet.rounds[-1].scores[row.seat]:+}" if sheet.rounds else ""
            is_awaited = pad.is_mid_round and set(sheet.sides[row.seat]) - {*pad.lines[-1].scores()}
            place, note = row.place if pad.placings.rounds else None, "…" if is_awaited else latest
            rows.append(row._replace(total=sheet.totals[row.seat], place=place, note=note))
        self.show_rows(rows, charted=pad.sheet)


class PadTv(TvWindow):
    def __init__(self, pad: Pad, window: QWidget) -> None:
        super().__init__(self.tr("Scoreboard"), window)
        self.banner, self.board = RoundBanner(pad), PadBoard()
        self._parts = widgets.column((self.banner, 1), (self.board, 5))
        self.column.addLayout(self._parts, 1)
        self.show_pad(pad)

    def show_pad(self, pad: Pad) -> None:
        self.banner.show_pad(pad)
        self.board.show_pad(pad)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Wide margins, as many a TV crops the edges of its picture.
        self._parts.setContentsMargins(*[self.height() // 26] * 4)
        self._parts.setSpacing(self.height() // 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), theme.colours())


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
        (self.tv or PadTv(pad, self._window)).show_beside(self._window)
