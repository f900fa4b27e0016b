"""The rule card: the rules in force on one page, for the box or the club's wall."""

from html import escape

from PySide6.QtCore import QObject
from PySide6.QtGui import QFont, QGuiApplication

from mextrain.engine import Rules
from mextrain.gui.dialogs import printing
from mextrain.gui.text import isolated
from mextrain.gui.theme.themes import LIGHT
from mextrain.words.book_words import BookWords
from mextrain.words.how_to_play import HowToPlay
from mextrain.words.rule_words import rules_title

# In inches: what both A4 and Letter hold inside Qt's margins, with a little to spare.
_WIDTH, _HEIGHT = 6.4, 9.0
_POINT_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5)


class RuleCard(QObject):
    """`name` is the one that the rules were saved under, if any."""

    def __init__(self, rules: Rules, name: str = "") -> None:
        super().__init__()
        self._rules, self._name = rules, rules_title(rules, name)

    def printout(self) -> printing.Printout:
        """In the largest type that keeps it to one page."""
        dots = QGuiApplication.primaryScreen().logicalDotsPerInch()
        printout = printing.page(isolated(self._name), self._parts())
        page = printout.document
        page.setIndentWidth(dots / 6)
        page.setTextWidth(_WIDTH * dots)
        font = QFont(QGuiApplication.font().family())
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # as on paper
        for size in _POINT_SIZES:
            font.setPointSizeF(size)
            page.setDefaultFont(font)
            if page.size().height() <= _HEIGHT * dots:
                break
        page.setTextWidth(-1)  # the printer lays it out afresh
        return printout

    def _parts(self) -> list[str]:
        idea, *rest = HowToPlay(self._rules).card()
        # The card stays in the box, and is read at tables of every size.
        sections = [idea, (self.tr("Tiles each"), [BookWords().hands(self._rules)]), *rest]
        rows = "".join(
            f'<tr bgcolor="{LIGHT.window if number % 2 == 0 else "#ffffff"}">'
            f'<td width="17%" style="color: {LIGHT.accent}"><b>{escape(heading)}</b></td>'
            f"<td>{_bullets(sentences)}</td></tr>"
            for number, (heading, sentences) in enumerate(sections)
        )
        table = f'<table width="100%" cellspacing="0" cellpadding="5">{rows}</table>'
        return [printing.heading(BookWords().sizes(self._rules), 12), table]


def _bullets(sentences: list[str]) -> str:
    items = "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)
    return f'<ul style="margin: 0">{items}</ul>'
