"""A score sheet to fill in with a pencil."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QFont, QGuiApplication, QPageLayout, QTextDocument
from PySide6.QtWidgets import QWidget

from mextrain.engine import Rules
from mextrain.gui.dialogs import match_files, printing
from mextrain.gui.text import isolated, score_words
from mextrain.pad.briefing import tiles_each
from mextrain.words.phrases import Phrases
from mextrain.words.rule_words import set_name

_PORTRAIT_PEOPLE = 6
# The points of height that the rows share. They fit both A4 and Letter, under the title.
_ROOM = {True: 560, False: 350}
_TALLEST_ROW = 52
_LINE = 14


class BlankSheet(Phrases):
    """It has a row for each round with its engine, and a column for each name, which may be ""."""

    def __init__(self, rules: Rules, names: Sequence[str]) -> None:
        super().__init__()
        self._rules, self._names = rules, names
        self._is_portrait = len(names) <= _PORTRAIT_PEOPLE

    def send_to_printer(self, parent: QWidget) -> None:
        printing.send(self.printout(), parent)

    def save_pdf(self, parent: QWidget) -> None:
        match_files.save_pdf(parent, self.printout())

    def printout(self) -> printing.Printout:
        title, rules = self.tr("Mexican Train score sheet"), self._rules
        facts = [
            set_name(rules.highest),
            self.tr("%n tile(s) each", "", tiles_each(rules, len(self._names))),
            *[self.tr("Playing to {target}").format(target=rules.target)] * bool(rules.target),
            self.tr("Date:") + " " + "_" * 22,
        ]
        page = QTextDocument()
        page.setDefaultFont(QFont(QGuiApplication.font().family(), 10 - len(self._names) // 6))
        page.setHtml(
            '<body style="color: black">'
            f'<p style="font-size: 18pt; font-weight: bold; margin: 0">{escape(title)}</p>'
            f'<p style="margin: 4px 0 8px">{escape(" · ".join(facts))}</p>{self._table()}</body>'
        )
        ways = QPageLayout.Orientation
        return printing.Printout(
            title, page, ways.Portrait if self._is_portrait else ways.Landscape
        )

    def _table(self) -> str:
        rules, count = self._rules, len(self._names)
        rows = [
            [score_words.round_heading(), score_words.engine_heading(), *map(isolated, self._names)]
        ]
        for number in range(1, (rules.last_round or rules.highest + 1) + 1):
            engine = rules.engine_of(number)
            rows.append(
                [str(number), "" if engine is None else f"{engine}-{engine}", *[""] * count]
            )
        rows.append([score_words.total_heading(), *[""] * (count + 1)])
        points = (min(_TALLEST_ROW, _ROOM[self._is_portrait] / len(rows)) - _LINE) / 2
        # A document measures its padding in the screen's pixels.
        padding = points * QGuiApplication.primaryScreen().logicalDotsPerInch() / 72
        narrow = 11 if self._is_portrait else 7
        widths = [narrow, narrow, *[(100 - 2 * narrow) / count] * count]
        cell = (
            f'<td width="{{}}%" align="center" valign="middle" style="padding: {padding:.0f}px 0">'
        )
        lines = (
            "".join(
                f"{cell.format(width)}<b>{escape(text)}</b></td>"
                for width, text in zip(widths, row, strict=True)
            )
            for row in rows
        )
        style = "border-collapse: collapse; border-color: black; border-style: solid"
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        return f'<table width="100%" border="1" style="{style}">{body}</table>'
