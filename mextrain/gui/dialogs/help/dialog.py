"""The How to play window. It stays open beside a match and never holds it up."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QDialog, QWidget

from mextrain.engine import Rules
from mextrain.gui import theme
from mextrain.gui.core.actions import Actions
from mextrain.gui.dialogs.help.game_pages import game_topics
from mextrain.gui.dialogs.help.help_form import Ui_HelpForm
from mextrain.gui.dialogs.rules.card import RuleCard
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.words.blocks import Topic
from mextrain.words.how_to_play import HowToPlay
from mextrain.words.rule_words import rules_title


class HelpDialog(QDialog):
    def __init__(self, actions: Actions, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._actions = actions
        self.rules, self._name = Rules(), ""
        self._topics: list[Topic] = []
        self.ui = ui = Ui_HelpForm()
        ui.setupUi(self)
        self.setModal(False)
        ui.topics.currentRowChanged.connect(self._show_topic)
        ui.next.clicked.connect(self._show_next)
        ui.print_card.clicked.connect(self._print_card)
        ui.close.clicked.connect(self.accept)
        self._rewrite()
        fit_to_screen(self, 900, 600)

    def set_rules(self, rules: Rules, name: str = "") -> None:
        """`name` is the one that the rules were saved under, if any."""
        if (rules, name) != (self.rules, self._name):
            self.rules, self._name = rules, name
            self._rewrite()

    def _rewrite(self) -> None:
        topics = self.ui.topics
        row = max(0, topics.currentRow())
        self._topics = [*HowToPlay(self.rules).topics(), *game_topics(self._actions)]
        title = rules_title(self.rules, self._name)
        self.ui.rules.setText(self.tr("Rules: {title}").format(title=title))
        topics.clear()
        topics.addItems([topic.title for topic in self._topics])
        topics.ensurePolished()
        for index in range(topics.count()):
            topics.item(index).setSizeHint(QSize(0, theme.px(36)))
        widest = max(QFontMetrics(theme.font()).horizontalAdvance(t.title) for t in self._topics)
        topics.setFixedWidth(widest + theme.px(24) + 20)
        topics.setCurrentRow(row)

    def _show_topic(self, row: int) -> None:
        if row >= 0:
            self.ui.page.show_topic(self._topics[row], theme.uses_numerals(self.rules.highest))

    def _print_card(self) -> None:
        RuleCard(self.rules, self._name).send_to_printer(self)

    def _show_next(self) -> None:
        self.ui.topics.setCurrentRow((self.ui.topics.currentRow() + 1) % len(self._topics))
