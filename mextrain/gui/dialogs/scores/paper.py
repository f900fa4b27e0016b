"""The score sheet on paper and as PDF: dark on white, whatever the theme and size on screen."""

from __future__ import annotations

from html import escape

from PySide6.QtCore import QCoreApplication, QRectF, QUrl
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QImage,
    QPageLayout,
    QPainter,
    QTextDocument,
)

from mextrain.engine import ScoreSheet
from mextrain.gui import theme
from mextrain.gui.dialogs.printing import Printout
from mextrain.gui.text import score_words
from mextrain.gui.text.score_words import Missed
from mextrain.gui.theme.themes import LIGHT
from mextrain.gui.widgets import chart

_PORTRAIT_SEATS = 4
_ONE_LINE_SEATS = 12
_POINT_SIZES = {2: 10, 3: 10, 4: 9, 5: 9, 6: 9, 7: 9, 8: 8}
_CHART_URL = "chart:totals"
_CHART_WIDTH, _CHART_HEIGHT, _CHART_LINE = 1800, 640, 48
# The chart's width on the page, in points: it fits both A4 and Letter inside the margins.
_CHART_POINTS = 460


def orientation(sheet: ScoreSheet) -> QPageLayout.Orientation:
    ways = QPageLayout.Orientation
    return ways.Portrait if len(sheet.seats) <= _PORTRAIT_SEATS else ways.Landscape


def printout(sheet: ScoreSheet, subtitle: str, missed: Missed) -> Printout:
    return Printout(_title(), document(sheet, subtitle, missed), orientation(sheet))


def document(sheet: ScoreSheet, subtitle: str, missed: Missed = frozenset()) -> QTextDocument:
    page = QTextDocument()
    font = QFont(QGuiApplication.font().family(), _POINT_SIZES.get(len(sheet.seats), 7))
    page.setDefaultFont(font)
    parts = [
        f'<p style="font-size: 18pt; font-weight: bold; margin: 0">{escape(_title())}</p>',
        f'<p style="font-size: 12pt; font-weight: bold; margin: 4px 0">'
        f"{escape(score_words.headline(sheet))}</p>",
        f'<p style="margin: 0 0 8px">{escape(subtitle)}</p>',
        _table(sheet, missed),
        f"<p>{escape(score_words.key(bool(missed)))}</p>",
    ]
    if sheet.rounds:
        page.addResource(QTextDocument.ResourceType.ImageResource, QUrl(_CHART_URL), _chart(sheet))
        # A document measures pictures in the screen's pixels.
        width = round(_CHART_POINTS * QGuiApplication.primaryScreen().logicalDotsPerInch() / 72)
        parts.append(f'<p><img src="{_CHART_URL}" width="{width}"></p>')
    page.setHtml(f'<body style="color: {LIGHT.text}">{"".join(parts)}</body>')
    return page


def _title() -> str:
    return QCoreApplication.translate("Paper", "Mexican Train score sheet")


def _table(sheet: ScoreSheet, missed: Missed) -> str:
    def strong(text: object, note: str = "", joint: str = "<br>") -> str:
        return f"<b>{escape(str(text))}</b>{joint + escape(note) if note else ''}"

    def row(cells: list[str], is_shaded: bool = False) -> str:
        shade = f' bgcolor="{LIGHT.window}"' if is_shaded else ""
        cell = (
            '<td width="{}%" align="center" valign="middle" style="white-space: pre-wrap">{}</td>'
        )
        return f"<tr{shade}>{''.join(map(cell.format, widths, cells))}</tr>"

    # Left to itself, the table gives long names the room that the scores need.
    players = len(sheet.seats)
    narrow = [11, 14] if players <= _PORTRAIT_SEATS else [8, 10] if players <= 8 else [6, 7]
    widths = [*narrow, *[(100 - sum(narrow)) / (players + 1)] * (players + 1)]

    names = [strong(seat.name, score_words.seat_kind(seat)) for seat in sheet.seats]
    head = [*map(strong, (score_words.round_heading(), score_words.engine_heading())), *names]
    rows = [f"<thead>{row([*head, strong(score_words.went_out_heading())], True)}</thead>"]
    for line in sheet.rows():
        scores = [
            strong(pips, f"({total})", " " if players <= _ONE_LINE_SEATS else "<br>")
            for pips, total in zip(score_words.pips(line, missed), line.totals, strict=True)
        ]
        engine = f"{line.engine}-{line.engine}"
        rows.append(
            row([str(line.number), engine, *scores, escape(score_words.went_out(sheet, line))])
        )
    totals = [
        strong(total, score_words.place(sheet, seat)) for seat, total in enumerate(sheet.totals)
    ]
    rows.append(row([strong(score_words.total_heading()), "", *totals, ""], True))
    style = f"border-collapse: collapse; border-color: {LIGHT.border}; border-style: solid"
    return f'<table width="100%" border="1" cellpadding="2" style="{style}">{"".join(rows)}</table>'


def _chart(sheet: ScoreSheet) -> QImage:
    height = max(_CHART_HEIGHT, _CHART_LINE * (len(sheet.seats) + 2))
    image = QImage(_CHART_WIDTH, height, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        font = theme.font(32, scaled=False)
        chart.paint_chart(painter, QRectF(image.rect()), chart.running_totals(sheet), LIGHT, font)
    return image
