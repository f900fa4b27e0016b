"""The card that shows the cast, and chooses rivals from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QScrollArea, QWidget

from mextrain.engine import LADDER, Seat, name_key
from mextrain.engine.seats import CAST
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.cards import card_layout
from mextrain.gui.text.cast_words import CastWords
from mextrain.gui.widgets.layouts import Reflow
from mextrain.gui.widgets.option_card import OptionCard
from mextrain.gui.widgets.portrait import Portrait
from mextrain.gui.widgets.rating_line import RatingLine
from mextrain.store.standings import Rivalry, against_computers
from mextrain.words.rule_words import level_name

_CHOSEN_KEY = "rivals/chosen"
_FIRST_TIME = ["Pepita", "Rivet", "Ballast"]
_ARROWS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class RivalCard(OptionCard):
    noticed = Signal()  # by the pointer or the keyboard

    def __init__(self, character: Seat) -> None:
        super().__init__(is_exclusive=False)
        self.character = character
        name = widgets.label(character.name, "strong")
        self.record = widgets.label(role="muted")
        self.setAccessibleName(character.name)
        self.body.setContentsMargins(theme.px(2), theme.px(7), theme.px(2), theme.px(5))
        self.body.setSpacing(0)
        self.body.addWidget(Portrait(character.name, 68))
        for line in (name, self.record):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(line)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.noticed.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's arrows follow the tab order, in which Right would go down a column.
        if event.key() in _ARROWS:
            card = self._neighbour(_ARROWS[Qt.Key(event.key())])
            card.setFocus(Qt.FocusReason.TabFocusReason)
            for area in self.window().findChildren(QScrollArea):
                if area.isAncestorOf(card):
                    area.ensureWidgetVisible(card)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)

    def _neighbour(self, way: QPoint) -> RivalCard:
        """The nearest card in that direction, or this one at the edge."""
        panel = self.parentWidget()
        assert panel
        beyond = {}
        for card in panel.findChildren(RivalCard):
            step = card.geometry().center() - self.geometry().center()
            ahead = QPoint.dotProduct(step, way)
            aside = step.manhattanLength() - abs(ahead)
            if card.isEnabled() and ahead > 0 and aside < self.width() / 2:
                beyond[ahead] = card
        return beyond[min(beyond)] if beyond else self


class RivalsPanel(QFrame):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._words = context, CastWords(self)
        self.cards = {character.name: RivalCard(character) for character in CAST}
        levels = QHBoxLayout()
        levels.setSpacing(theme.px(4))
        half = len(LADDER) // 2
        levels.addLayout(self._columns(LADDER[:half]), 1)
        levels.addLayout(self._columns(LADDER[half:]), 1)
        Reflow(self).add(levels, 540)
        self.about = widgets.label(wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.about.setMinimumHeight(theme.px(64))  # so that nothing jumps as the pointer passes
        self.rating_line = RatingLine(context.settings)
        self.match_me = widgets.button(self.tr("Match me"))
        self.match_me.setToolTip(self.tr("Rivals against whom you should win one match in three"))
        self.rating_line.rated.connect(partial(self.match_me.setEnabled, True))
        matching = QHBoxLayout()
        matching.setSpacing(theme.px(12))
        matching.addWidget(self.match_me, 0, Qt.AlignmentFlag.AlignLeft)
        matching.addWidget(self.rating_line, 1)
        self.fields: list[QWidget] = [self.match_me, *self.cards.values()]
        layout = card_layout(self, self.tr("Which computers will you play?"))
        layout.addLayout(matching)
        layout.addLayout(levels)
        layout.addWidget(self.about)

    def refresh(self, person: str) -> None:
        games = self._context.store.games(is_over=True)
        self.match_me.setEnabled(False)
        self.rating_line.set_games(games)
        self.rating_line.set_person(person)
        records = against_computers(games, person)
        chosen = self._context.settings.recall(_CHOSEN_KEY, _FIRST_TIME)
        for name, card in self.cards.items():
            rivalry = records.get(card.character, Rivalry(name))
            card.record.setText(self._words.record(rivalry))
            card.setAccessibleDescription(self._introduction(card.character, rivalry))
            card.setEnabled(name_key(name) != name_key(person))
            card.setChecked(name in chosen and card.isEnabled())
        self._introduce_first_chosen()

    def chosen(self) -> list[Seat]:
        return [card.character for card in self.cards.values() if card.isChecked()]

    def choose_levels(self, levels: Iterable[str]) -> None:
        """Of the two characters at a level, the one that was not chosen before comes first."""
        wanted = Counter(levels)
        for card in sorted(self.cards.values(), key=RivalCard.isChecked):
            level = str(card.character.level)
            card.setChecked(card.isEnabled() and wanted[level] > 0)
            wanted[level] -= card.isChecked()
        self._introduce_first_chosen()
        self._remember()

    def _columns(self, levels: Iterable[str]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(theme.px(4))
        for column, level in enumerate(levels):
            heading = widgets.label(level_name(level), "muted")
            grid.addWidget(heading, 0, column, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(column, 1)
            cards = [card for card in self.cards.values() if card.character.level == level]
            for row, card in enumerate(cards, start=1):
                grid.addWidget(card, row, column)
                card.clicked.connect(self._remember)
                card.noticed.connect(partial(self._introduce, card))
        return grid

    def _remember(self) -> None:
        self._context.settings.remember(_CHOSEN_KEY, [seat.name for seat in self.chosen()])
        self.changed.emit()

    def _introduction(self, character: Seat, rivalry: Rivalry) -> str:
        level = self.tr("Computer: {level}").format(level=level_name(character.level))
        return f"{level}\n{self._words.about(character)}\n{self._words.record_in_full(rivalry)}"

    def _introduce_first_chosen(self) -> None:
        self._introduce(self.cards[(*self.chosen(), CAST[0])[0].name])

    def _introduce(self, card: RivalCard) -> None:
        self.about.setText(f"{card.character.name} · {card.accessibleDescription()}")
