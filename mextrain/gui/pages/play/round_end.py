"""The card at the end of a round, and of the match."""

import math
import random
from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.scene.table.motion import Motion
from mextrain.gui.text.score_words import headline, key, target_reached
from mextrain.gui.text.sheet_text import SheetText
from mextrain.gui.theme.art import LOCOMOTIVE_ASPECT, paint_locomotive, round_pen
from mextrain.gui.widgets.button_row import button_row
from mextrain.gui.widgets.controls import KeepPlayingButton, SteadyButton
from mextrain.gui.widgets.hands import HandsGrid, ShownHand
from mextrain.gui.widgets.score_sheet import ScoreSheetView
from mextrain.gui.widgets.scoreboard import Scoreboard, ranking
from mextrain.host import Action, Extend, SeatState
from mextrain.words.move_words import MoveWords

TILE_UNITS = (44, 38, 32, 26, 22, 18)
PARADE_MS = 2200
CONFETTI = 70


class RoundEnd(widgets.Overlay):
    """The page answers its buttons."""

    def __init__(
        self,
        controller: GameController,
        words: MoveWords,
        onward_text: str,
        slowness: float,
        parent: QWidget,
    ) -> None:
        super().__init__("scrim", parent)
        self._card = widgets.card(self)
        state = controller.state
        sheet = state.sheet
        self.is_final = sheet.is_over
        result = words.round_result(state.view.went_out)
        title = words.match_result(sheet.winners) if sheet.is_over else result
        self.title = widgets.label(title, "title" if theme.scale() < 1.5 else "heading", wrap=True)
        self.subtitle = widgets.label(headline(sheet), "muted", True)
        # With large text in a low window, the scores come before the trimmings.
        is_cramped = parent.height() < theme.px(400)
        if sheet.is_over:
            why = words.why(sheet, state.revealed or ())
            parts = [result, target_reached(sheet), why]
            self.subtitle.setText(" ".join(filter(None, parts)))
        self.hands = HandsGrid(sheet.rules.highest, unit=30, note_role="heading")
        self.hands.show_hands(self._leftovers(state))
        self.sheet = ScoreSheetView()
        self.sheet.show_text(SheetText.of(sheet))
        self.sheet.setMinimumHeight(self.sheet.least_height())
        self.tabs = QTabWidget()
        is_low = parent.height() < theme.px(480)  # two columns of places, and no parade
        self.places = Scoreboard(depth=max(3, math.ceil(len(sheet.sides) / 2)) if is_low else 5)
        self.places.setMinimumHeight(theme.px(30) * max(4, self.places.rows_deep))
        self.places.show_rows(ranking(sheet))
        if sheet.is_over:
            self.tabs.addTab(_padded(self.places), self.tr("Places"))
        self.tabs.addTab(_padded(self.hands), self.tr("Tiles left"))
        explanation = widgets.label(key(), "muted", wrap=True)
        self.tabs.addTab(_padded(self.sheet, explanation), self.tr("Score sheet"))
        self.onward_button = SteadyButton(onward_text)
        self.onward_button.waits_for_keys = True
        self.onward_button.setProperty("role", "primary")
        self.menu_button = widgets.button(self.tr("Start screen"))
        self.table_button = widgets.button(self.tr("See the table"), self.dismissed.emit)
        self.replay_button = widgets.button(self.tr("Replay"))
        self.review_button = widgets.button(self.tr("Review"))
        self.finish_button = widgets.button(self.tr("Finish now") + "…")
        later = (
            "" if controller.can_look_back else self.tr("With guests, this opens after the match.")
        )
        widgets.grey_out(self.replay_button, later)
        has_people = any(seat.is_person for seat in sheet.seats)
        no_person = "" if has_people else self.tr("Only a person's moves are reviewed.")
        widgets.grey_out(self.review_button, later or no_person)
        layout = widgets.column(on=self._card, margins=(22, 14, 22, 16))
        if is_cramped:
            self.subtitle.hide()
        self.is_a_persons_win = any(sheet.seats[seat].is_person for seat in sheet.winners)
        self._parade_height = 0
        if sheet.is_over and not is_low:
            parade = Parade(sheet.winners, self.is_a_persons_win, slowness)
            self._parade_height = parade.height() + 6
            layout.addWidget(parade)
        self.news = widgets.label(role="strong", wrap=True)
        for line in (self.title, self.subtitle, self.news):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(line)
        self.news.hide()
        layout.addWidget(self.tabs, 1)
        buttons = button_row(fills=True)
        if sheet.is_over and not is_cramped:
            self.menu_button.setParent(buttons)
        if controller.allows(Action.FINISH) and not is_cramped:
            self.finish_button.setParent(buttons)
        for button in (self.table_button, self.replay_button, self.review_button):
            button.setParent(buttons)
            widgets.set_role(button, "compact" if is_cramped else "")
        self.more_button = KeepPlayingButton(lambda rounds: controller.order(Extend(rounds)))
        if sheet.is_over and "extend" in state.can:
            self.more_button.setParent(buttons)
        self.onward_button.setParent(buttons)
        layout.addWidget(buttons)
        self._around = (self.title, self.subtitle, self.news, buttons)

    def show_news(self, text: str) -> None:
        """Such as a broken record. Call it before `place`."""
        self.news.setText(text)
        self.news.show()

    def place(self, area: QRect) -> None:
        width = min(area.width() - 24, max(theme.px(860), self.sheet.full_size().width() + 70))
        inner = width - 48
        shown = (part for part in self._around if not part.isHidden())
        around = sum(part.heightForWidth(inner) + 6 for part in shown) + 60
        around += self.tabs.tabBar().sizeHint().height() + self._parade_height
        for unit in TILE_UNITS:
            if (hands := self.hands.height_at(unit, inner)) <= area.height() - 12 - around:
                break
        sheet = self.sheet.full_size().height() + theme.px(40)
        wanted = around + max(hands, sheet)
        box = QRect(0, 0, width, min(area.height() - 12, wanted))
        box.moveCenter(area.center())
        self.setGeometry(area)
        self._card.setGeometry(box)

    def _leftovers(self, state: SeatState) -> list[ShownHand]:
        hands = []
        scores, totals = state.sheet.rounds[-1].scores, state.sheet.totals
        rules, revealed = state.view.rules, state.revealed or ()
        for seat in chain(*state.sheet.sides) if revealed else ():
            tiles = revealed[seat]
            pips = rules.score(tiles) if rules.partners else scores[seat]
            if seat in state.view.went_out:
                note = self.tr("Went out") + f" ({pips})" * bool(pips)
            else:
                note = self.tr("%n pip(s)", "", pips)
            name, colour = state.seats[seat].name, theme.colours().seat(seat)
            total = self.tr("total {total}").format(total=totals[seat])
            remarks = (
                MoveWords().blanks_count(rules, tiles),
                self.tr("sits out") * (seat in state.view.absent),
                self.tr("the pair scores {score}").format(score=scores[seat]) * rules.partners,
                total * (state.view.round_number > 1),
            )
            hands.append(ShownHand(name, colour, tiles, note, "\n".join(filter(None, remarks))))
        return hands


def _padded(*parts: QWidget) -> QWidget:
    page = QWidget()
    layout = widgets.column(on=page, margins=(0, 10, 0, 4))
    for part in parts:
        # The sheet and the places fill the page. All else keeps its own height.
        is_filling = isinstance(part, ScoreSheetView | Scoreboard)
        layout.addWidget(part, is_filling)
    layout.addStretch()
    return widgets.scrolling(page)


class Parade(QWidget):
    """The winners' locomotives roll in, under confetti if a person has won."""

    def __init__(self, winners: Sequence[int], has_confetti: bool, slowness: float) -> None:
        super().__init__()
        self._winners = winners
        self.has_confetti = has_confetti
        self._progress = 0.0
        self.setFixedHeight(48 + theme.px(16))
        self.motion = Motion(self)
        self.motion.slowness = slowness
        self.motion.run(self, "parade", PARADE_MS, self._step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.motion.finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width, height = theme.colours(), self.width(), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.has_confetti:
                self._paint_confetti(painter)
            painter.setPen(round_pen(colours.border, 2))
            painter.drawLine(QLineF(0, height - 2, width, height - 2))
            tall = 0.85 * height
            pitch = tall * LOCOMOTIVE_ASPECT * 1.1
            row = pitch * len(self._winners)
            left = -row + (width + row) / 2 * self._progress
            for place, seat in enumerate(self._winners):
                box = QRectF(left + place * pitch, height - 2 - tall, pitch, tall)
                paint_locomotive(painter, box, QColor(colours.fill(seat)), QColor(colours.on_fill))

    def _paint_confetti(self, painter: QPainter) -> None:
        scatter, colours = random.Random(0), theme.colours().seat_fills
        for piece in range(CONFETTI):
            x, rest, lag = scatter.random(), scatter.uniform(0.1, 0.85), scatter.uniform(1, 3)
            painter.save()
            painter.translate(x * self.width(), (rest - lag * (1 - self._progress)) * self.height())
            painter.rotate(scatter.uniform(-900, 900) * self._progress)
            painter.fillRect(QRectF(-4, -2, 8, 4), QColor(colours[piece % len(colours)]))
            painter.restore()

    def _step(self, progress: float) -> None:
        self._progress = progress
        self.update()
