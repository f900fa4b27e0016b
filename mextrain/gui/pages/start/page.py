"""The first screen: every way into a match, one click each."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mextrain.engine import PRESET_LEVELS, Match, Rules, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.pages.setup.seeds import new_seed
from mextrain.gui.pages.start.banner import Banner
from mextrain.gui.pages.start.daily_card import DailyCard
from mextrain.gui.pages.start.unfinished import UnfinishedCard
from mextrain.gui.text.rule_words import preset_title, set_name
from mextrain.gui.theme.art import paint_felt
from mextrain.gui.widgets.choice import Choice, Locomotives, TileFan, TileRun
from mextrain.gui.widgets.layouts import Reflow, chain_tabs
from mextrain.gui.widgets.names import NameEdit, computer_names, showable

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context

_WIDEST = 1240
_TALLEST = 840
_GAP = 12


class StartPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._reflow = Reflow(self)
        self.classic: dict[str, Choice] = {}

        # Built from the outside in, as Qt restyles a whole subtree each time it gets a parent.
        content, self._cards = QWidget(), QWidget()
        frame = QVBoxLayout(self)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(widgets.scrolling(content))
        centred = QHBoxLayout()
        centred.setContentsMargins(24, theme.px(8), 24, 16)
        centred.addStretch()
        centred.addWidget(self._cards, 1)
        centred.addStretch()
        down = QVBoxLayout(content)
        down.setContentsMargins(0, 0, 0, 0)
        down.setSpacing(0)
        down.addWidget(Banner(theme.px(_WIDEST)), 10)
        down.addLayout(centred, 26)

        self._cards.setMaximumWidth(theme.px(_WIDEST))
        rows = _spaced(QVBoxLayout(self._cards))
        columns = self._columns = self._row(900)
        rows.addLayout(columns, 1)
        columns.addWidget(self._new_match_card(), 3)
        columns.addLayout(self._side_column(), 2)
        rows.addWidget(self._footer())
        context.settings.changed.connect(self._on_setting)

    def refresh(self) -> None:
        self._show_player()
        self.unfinished.refresh()
        is_newcomer = not self._context.settings.tutorial_offered and not self.unfinished.choices
        self.offer.setVisible(is_newcomer)
        self.unfinished.setVisible(not is_newcomer)
        chain_tabs([self.custom_button, *self._offer_buttons, *self.unfinished.choices])
        self._keep_continue_in_sight()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), theme.colours())

    def resizeEvent(self, event: QResizeEvent) -> None:
        # In a large window the cards stop growing, and felt takes the rest.
        spare = max(0, self.height() - theme.px(_TALLEST))
        self._cards.setContentsMargins(0, spare // 3, 0, spare - spare // 3)
        self._keep_continue_in_sight()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would do this too, but would upset the tab order.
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

    def _new_match_card(self) -> QFrame:
        self.family_button = Choice(
            self.tr("Family"),
            self.tr("2 to 8 players"),
            partial(self._context.show_page, "family"),
            Locomotives((0, 1, 2), 44),
        )
        self.custom_button = Choice(
            self.tr("Custom table"),
            self.tr("Your house rules"),
            partial(self._context.show_page, "custom"),
            TileFan(((6, 1), (9, 9), (4, 2))),
        )
        others = self._row(560)
        others.addWidget(self.family_button, 1)
        others.addWidget(self.custom_button, 1)
        card, layout = _card(self._cards)
        layout.addLayout(self._classic_heading())
        layout.addLayout(self._classic_levels(), 4)
        layout.addSpacing(theme.px(4))
        layout.addLayout(others, 1)
        return card

    def _classic_heading(self) -> QBoxLayout:
        self.name_edit = NameEdit()
        self.name_edit.setPlaceholderText(self.tr("Your name"))
        self.name_edit.setAccessibleName(self.tr("Your name"))
        self.name_edit.setFixedWidth(theme.px(180))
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
        history = partial(context.show_page, "history")
        self.history_button = widgets.button(self.tr("History"), history)
        self.learn_button = widgets.button(self.tr("Learn to play"), self._learn)
        self.help_button = widgets.button(self.tr("How to play"), context.show_help)
        self.preferences_button = widgets.button(self.tr("Preferences"), context.show_preferences)
        footer = self._row(760)
        for pair in (
            (self.history_button, self.learn_button),
            (self.help_button, self.preferences_button),
        ):
            half = _spaced(QHBoxLayout())
            footer.addLayout(half, 1)
            for button in pair:
                widgets.set_role(button, "quiet")
                button.setMinimumHeight(theme.px(36))
                half.addWidget(button, 1)
        bar = widgets.card()
        bar.setLayout(footer)
        footer.setContentsMargins(*[theme.px(4)] * 4)
        return bar

    def _remember_name(self) -> None:
        self._context.settings.player_name = self.name_edit.name()

    def _on_setting(self, name: str) -> None:
        if name == "player_name":
            self._show_player()

    def _show_player(self) -> None:
        name = self._context.settings.player_name
        if self.name_edit.name() != name:
            self.name_edit.setText(name)
        self.daily.refresh()

    def _start_classic(self, preset: str) -> None:
        name = showable(self._context.settings.player_name).strip() or self.tr("You")
        rules, rivals = Rules.preset(preset), computer_names([name])
        computers = [Seat(next(rivals), PRESET_LEVELS[preset]) for _ in range(rules.players - 1)]
        self._context.start_match(Match(rules, new_seed(), [Seat(name), *computers]))

    def _withdraw_offer(self) -> None:
        self._context.settings.tutorial_offered = True
        self.refresh()
        self.setFocus()

    def _learn(self) -> None:
        self._withdraw_offer()
        self._context.start_tutorial()


def _spaced(layout: QBoxLayout) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(theme.px(_GAP))
    return layout


def _card(parent: QWidget) -> tuple[QFrame, QVBoxLayout]:
    card = widgets.card(parent)
    layout = QVBoxLayout(card)
    layout.setContentsMargins(theme.px(14), theme.px(10), theme.px(14), theme.px(14))
    layout.setSpacing(theme.px(8))
    return card, layout
