"""The first screen: every way into a match, one click each."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mextrain.engine import PRESET_LEVELS, Match, Rules, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.pages.setup.seeds import new_seed
from mextrain.gui.pages.setup.starting import start_or_continue
from mextrain.gui.pages.start.banner import Banner
from mextrain.gui.pages.start.daily_card import DailyCard
from mextrain.gui.pages.start.print_strip import PrintStrip, is_on_offer
from mextrain.gui.pages.start.unfinished import UnfinishedCard
from mextrain.gui.pages.start.ways_in import WaysInCard
from mextrain.gui.theme import style
from mextrain.gui.theme.art import paint_felt
from mextrain.gui.widgets.button_row import ButtonRow
from mextrain.gui.widgets.choice import Choice, TileFan, TileRun
from mextrain.gui.widgets.layouts import Reflow, chain_tabs
from mextrain.gui.widgets.names import NameEdit, computer_names, showable
from mextrain.words.rule_words import preset_title, set_name

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context

# The layout is made for this much room. In a larger window the words grow too, in steps.
_MADE_FOR = QSize(1240, 720)
_GROWTH_STEPS = 10
_WIDEST = 1400
_GAP = 10


class StartPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._reflow = Reflow(self)
        self._scale = theme.scale()
        self.classic: dict[str, Choice] = {}
        self.print_strip: PrintStrip | None = None

        # Built from the outside in, as Qt restyles a whole subtree each time it gets a parent.
        content, self._cards, self._banner = QWidget(), QWidget(), Banner()
        frame = QVBoxLayout(self)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(widgets.scrolling(content))
        down = QVBoxLayout(content)
        down.setContentsMargins(0, 0, 0, 0)
        down.setSpacing(theme.px(6))
        down.addWidget(self._banner, 1)
        down.addWidget(self._cards, 4)

        self._rows = _spaced(QVBoxLayout(self._cards))
        columns = self._columns = self._row(900)
        self._rows.addLayout(columns, 5)
        columns.addWidget(self._classic_card(), 5)
        columns.addLayout(self._side_column(), 4)
        self.ways = WaysInCard(context)
        self._rows.addWidget(self.ways, 1)
        self._rows.addWidget(self._footer())
        context.settings.changed.connect(self._on_setting)

    def refresh(self) -> None:
        settings = self._context.settings
        self._show_player()
        self.unfinished.refresh()
        self.ways.refresh()
        is_newcomer = not settings.tutorial_offered and not self.unfinished.choices
        self.offer.setVisible(is_newcomer)
        self.unfinished.setVisible(not is_newcomer)
        if is_on_offer(settings, is_newcomer) and not self.print_strip:
            self.print_strip = PrintStrip(settings)
            self.print_strip.dismissed.connect(self.setFocus)
            self._rows.insertWidget(0, self.print_strip)
        chain_tabs(
            [
                *(self.print_strip.fields if self.print_strip else ()),
                *(self.name_edit, *self.classic.values(), *self._offer_buttons),
                *(*self.unfinished.choices, self.daily.button),
                *(*self.ways.buttons.values(), *self.links.values()),
            ]
        )
        self._keep_continue_in_sight()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), theme.colours())

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / _MADE_FOR.width(), self.height() / _MADE_FOR.height())
        scale = max(theme.scale(), math.floor(room * _GROWTH_STEPS) / _GROWTH_STEPS)
        if scale != self._scale:
            self._scale = scale
            self._cards.setStyleSheet(style.sheet(theme.colours(), scale))
        self.name_edit.setFixedWidth(round(170 * scale))
        margin = round(max(min(24, 24 * scale), (self.width() - _WIDEST * scale) / 2))
        self._banner.margin = margin
        self._cards.setContentsMargins(margin, 0, margin, self.height() // 50)
        self.ways.fit((self.width() - 2 * margin) / scale, self.height() / scale)
        self._keep_continue_in_sight()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would do this too, but would upset the tab order.
        if self.print_strip and self.print_strip.is_in_use():  # each choice rebuilds the page
            self.print_strip.done_button.setFocus()
        else:
            (*self.unfinished.choices, self.classic["classic-easy"])[0].setFocus()

    def _keep_continue_in_sight(self) -> None:
        """Where the cards are stacked, a match in progress comes before the new ones."""
        way = QBoxLayout.Direction
        if self._columns.direction() != way.LeftToRight:
            is_returning = bool(self.unfinished.choices)
            self._columns.setDirection(way.BottomToTop if is_returning else way.TopToBottom)

    def _row(self, page_width: int) -> QBoxLayout:
        row = _spaced(QHBoxLayout())
        self._reflow.add(row, page_width)
        return row

    def _classic_card(self) -> QFrame:
        card, layout = _card(self._cards)
        layout.addLayout(self._classic_heading())
        layout.addLayout(self._classic_levels(), 1)
        return card

    def _classic_heading(self) -> QBoxLayout:
        self.name_edit = NameEdit()
        self.name_edit.setPlaceholderText(self.tr("Your name"))
        self.name_edit.setAccessibleName(self.tr("Your name"))
        self.name_edit.textEdited.connect(self._remember_name)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(widgets.label(self.tr("Classic"), "heading"))
        words.addWidget(widgets.label(self.tr("You against three computers"), "muted", wrap=True))
        heading = QHBoxLayout()
        heading.addLayout(words, 1)
        heading.addWidget(self.name_edit)
        return heading

    def _classic_levels(self) -> QBoxLayout:
        levels = _spaced(QHBoxLayout())
        for preset, title, tiles in (
            ("classic-easy", self.tr("Easy"), ((3, 2),)),
            ("classic-medium", self.tr("Medium"), ((7, 4), (8, 5))),
            ("classic-hard", self.tr("Hard"), ((10, 6), (11, 9), (12, 12))),
        ):
            rules = Rules.preset(preset)
            detail = set_name(rules.highest) + "\n" + self.tr("%n round(s)", "", rules.rounds)
            start = partial(self._start_classic, preset)
            self.classic[preset] = Choice(title, detail, start, TileFan(tiles), stacked=True)
            self.classic[preset].setAccessibleName(preset_title(preset))
            levels.addWidget(self.classic[preset], 1)
        return levels

    def _side_column(self) -> QBoxLayout:
        self.offer = self._offer_card()
        self.unfinished = UnfinishedCard(self._context)
        self.daily = DailyCard(self._context)
        column = _spaced(QVBoxLayout())
        column.addWidget(self.offer, 1)
        column.addWidget(self.unfinished, 1)
        column.addWidget(self.daily)
        return column

    def _offer_card(self) -> QFrame:
        self.accept_button = widgets.button(self.tr("Show me how"), self._learn, "primary")
        self.decline_button = widgets.button(self.tr("No, thanks"), self._withdraw_offer)
        self._offer_buttons = [self.accept_button, self.decline_button]
        answers = QHBoxLayout()
        answers.addWidget(self.accept_button, 1)
        answers.addWidget(self.decline_button)
        pitch = self.tr("A guided round teaches you the whole game in a few minutes.")
        card, layout = _card(self._cards)
        layout.addWidget(widgets.label(self.tr("New to Mexican Train?"), "heading", wrap=True))
        layout.addWidget(widgets.label(pitch, wrap=True))
        layout.addWidget(TileRun((12, 5, 8, 3)), 1)
        layout.addLayout(answers)
        return card

    def _footer(self) -> QFrame:
        context = self._context
        links: dict[str, tuple[str, Callable[[], object]]] = {
            "history": (self.tr("History"), partial(context.navigator.show_page, "history")),
            "standings": (
                self.tr("Standings and statistics"),
                partial(context.navigator.show_page, "standings"),
            ),
            "learn": (self.tr("Learn to play"), self._learn),
            "help": (self.tr("How to play"), context.navigator.show_help),
            "preferences": (self.tr("Preferences"), context.navigator.show_preferences),
        }
        bar = widgets.card(self._cards)
        row = ButtonRow(bar)
        row.fills = True
        self.links = {key: widgets.button(*link, "quiet") for key, link in links.items()}
        for button in self.links.values():
            button.setParent(row)
        layout = QVBoxLayout(bar)
        layout.setContentsMargins(*[theme.px(4)] * 4)
        layout.addWidget(row)
        return bar

    def _remember_name(self) -> None:
        self._context.settings.player_name = self.name_edit.name()

    def _on_setting(self, name: str) -> None:
        if name == "player_name":
            self._show_player()
            self.ways.follow_puzzle()

    def _show_player(self) -> None:
        name = self._context.settings.player_name
        if self.name_edit.name() != name:
            self.name_edit.setText(name)
        self.daily.refresh()

    def _start_classic(self, preset: str) -> None:
        name = showable(self._context.settings.player_name).strip() or self.tr("You")
        rules, rivals = Rules.preset(preset), computer_names([name])
        computers = [Seat(next(rivals), PRESET_LEVELS[preset]) for _ in range(rules.players - 1)]
        match = Match(rules, new_seed(), [Seat(name), *computers])
        start = partial(self._context.navigator.start_match, match)
        start_or_continue(self._context, self, rules, match.seats, start)

    def _withdraw_offer(self) -> None:
        self._context.settings.tutorial_offered = True
        self.refresh()
        self.setFocus()

    def _learn(self) -> None:
        self._withdraw_offer()
        self._context.navigator.start_tutorial()


def _spaced(layout: QBoxLayout) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(theme.px(_GAP))
    return layout


def _card(parent: QWidget) -> tuple[QFrame, QVBoxLayout]:
    card = widgets.card(parent)
    layout = QVBoxLayout(card)
    layout.setContentsMargins(theme.px(14), theme.px(10), theme.px(14), theme.px(12))
    layout.setSpacing(theme.px(6))
    return card, layout
