"""The score sheet on paper, filled in or blank, and as CSV."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QUrl
from PySide6.QtGui import QImage, QPainter, QTextDocument

from mextrain.engine import Rules, ScoreSheet
from mextrain.engine.rules import sides_of
from mextrain.gui import theme
from mextrain.gui.dialogs import printing
from mextrain.gui.dialogs.printing import PrintedCell, Printout
from mextrain.gui.dialogs.spreadsheet import table_bytes
from mextrain.gui.text import joined, listed, score_words
from mextrain.gui.text.sheet_text import SheetText
from mextrain.gui.theme.themes import LIGHT
from mextrain.gui.widgets import chart
from mextrain.pad.briefing import tiles_each
from mextrain.words.phrases import tr
from mextrain.words.rule_words import set_name

_PORTRAIT_COLUMNS, _PORTRAIT_BLANKS, _ONE_LINE_COLUMNS = 4, 6, 12
_POINT_SIZES = {2: 10, 3: 10, 4: 9, 5: 9, 6: 9, 7: 9, 8: 8}
_CHART_URL = "chart:totals"
_CHART_WIDTH, _CHART_HEIGHT, _CHART_LINE = 1800, 640, 48
# Lengths in points, which fit both A4 and Letter.
_CHART_POINTS = 460
_UPRIGHT_ROWS, _SIDEWAYS_ROWS, _TALLEST_ROW, _LINE = 560, 350, 52, 14


def printout(sheet: ScoreSheet, subtitle: str) -> Printout:
    text = SheetText.of(sheet)
    count = len(text.columns)
    joint = " " if count <= _ONE_LINE_COLUMNS else "\n"
    names = [(column.name, f"\n{column.level}") for column in text.columns]
    rows: list[list[PrintedCell]] = [[*_headings(), *names, (tr("Went out"), "")]]
    for line in text.lines[: text.ended]:
        scores = [(cell.pips, joint + cell.total) for cell in line.cells]
        rows.append([str(line.number), _double(line.engine), *scores, line.note])
    totals = [(str(column.total), f"\n{column.place}") for column in text.columns]
    rows.append([(tr("Total"), ""), "", *totals, ""])
    narrow = [11, 14] if count <= _PORTRAIT_COLUMNS else [8, 10] if count <= 8 else [6, 7]
    shares = [*narrow, *[(100 - sum(narrow)) / (count + 1)] * (count + 1)]
    parts = [
        printing.heading(score_words.headline(sheet), 12),
        printing.paragraph(subtitle),
        printing.table(rows, shares, has_foot=True),
        printing.paragraph(score_words.key(bool(sheet.missed))),
    ]
    if sheet.rounds:
        parts.append(f'<p><img src="{_CHART_URL}" width="{printing.pixels(_CHART_POINTS)}"></p>')
    page = printing.page(
        tr("Score sheet"),
        parts,
        _POINT_SIZES.get(count, 7),
        count > _PORTRAIT_COLUMNS,
    )
    kind = QTextDocument.ResourceType.ImageResource
    page.document.addResource(kind, QUrl(_CHART_URL), _chart(sheet))
    return page


def blank(rules: Rules, names: Sequence[str]) -> Printout:
    """A sheet to fill in with a pencil. A name may be empty."""
    is_wide = len(names) > _PORTRAIT_BLANKS
    parts = blank_parts(rules, names, _SIDEWAYS_ROWS if is_wide else _UPRIGHT_ROWS)
    return printing.page(tr("Score sheet"), parts, 10 - len(names) // 6, is_wide)


def blank_parts(rules: Rules, names: Sequence[str], room: int) -> list[str]:
    """The facts and the table of a blank sheet, whose rows share `room` points."""
    count, is_wide = len(names), room == _SIDEWAYS_ROWS
    target = tr("played to {total}")
    facts = [
        set_name(rules.highest),
        tr("%n tile(s) each", "", tiles_each(rules, count)),
        *[target.format(total=rules.target)] * bool(rules.target),
        tr("Date") + " " + "_" * 22,
    ]
    sides = sides_of(count, rules.partners)
    heads = [listed(names[seat] for seat in side if names[seat]) for side in sides]
    count = len(heads)
    rows: list[list[PrintedCell]] = [[*_headings(), *heads]]
    for number in range(1, (rules.last_round or rules.highest + 1) + 1):
        rows.append([str(number), _double(rules.engine_of(number)), *[""] * count])
    rows.append([tr("Total"), *[""] * (count + 1)])
    height = min(_TALLEST_ROW, room / len(rows))
    style = f"font-weight: bold; padding: {printing.pixels((height - _LINE) / 2)}px 0"
    narrow = 7 if is_wide else 11
    shares = [narrow, narrow, *[(100 - 2 * narrow) / count] * count]
    table = printing.table(rows, shares, styles=(style, style))
    return [printing.paragraph(" · ".join(facts)), table]


def csv_bytes(sheet: ScoreSheet) -> bytes:
    names = [joined([sheet.names[seat] for seat in side]) for side in sheet.sides]
    count = len(names)
    running = tr("{column} (total)")
    head = [tr("Round"), tr("Engine"), *names, tr("Went out")]
    table: list[list[str | int]] = [[*head, *(running.format(column=name) for name in names)]]
    for row in () if sheet.extended_to == 1 else sheet.rows():  # a pad of totals has no round
        # Programs compare these with the headings, so they lack the marks that isolate a name.
        out = joined([sheet.names[s] for s in row.went_out]) or score_words.went_out(sheet, row)
        # The engine is a bare number, as a spreadsheet would take 12-12 for a date.
        table.append([row.number, row.engine, *row.pips[:count], out, *row.totals[:count]])
    totals = sheet.totals[:count]
    table.append([tr("Total"), "", *totals, "", *totals])
    return table_bytes(table)


def _headings() -> list[PrintedCell]:
    return [(tr("Round"), ""), (tr("Engine"), "")]


def _double(engine: int | None) -> str:
    return "" if engine is None else f"{engine}-{engine}"


def _chart(sheet: ScoreSheet) -> QImage:
    height = max(_CHART_HEIGHT, _CHART_LINE * (len(sheet.seats) + 2))
    image = QImage(_CHART_WIDTH, height, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        font = theme.font(32, scaled=False)
        chart.paint_chart(painter, QRectF(image.rect()), chart.running_totals(sheet), LIGHT, font)
    return image
