"""Pages with tables, dark on white in every theme, and sending them to a printer or a PDF."""

from collections.abc import Container, Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QFont, QGuiApplication, QPageLayout, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QWidget

from mextrain.gui import widgets
from mextrain.gui.theme.themes import LIGHT
from mextrain.words.phrases import tr

# The countries whose printers hold Letter paper. All others hold A4.
_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


class Printout(NamedTuple):
    title: str
    document: QTextDocument
    orientation: QPageLayout.Orientation = QPageLayout.Orientation.Portrait


# Plain text, or a bold text and the plain one that follows it.
PrintedCell = str | tuple[str, str]


def pixels(points: float) -> int:
    """A document measures its pictures and padding in the screen's pixels."""
    return round(points * QGuiApplication.primaryScreen().logicalDotsPerInch() / 72)


def page(title: str, parts: Sequence[str], points: int = 10, is_wide: bool = False) -> Printout:
    """The game's name and the title, and under them `parts`, which are HTML."""
    title = f"{tr('Mexican Train')} · {title}"
    document, ways = QTextDocument(), QPageLayout.Orientation
    document.setDefaultFont(QFont(QGuiApplication.font().family(), points))
    body = "".join([heading(title, 18, above=0), *parts])
    document.setHtml(f'<body style="color: {LIGHT.text}">{body}</body>')
    return Printout(title, document, ways.Landscape if is_wide else ways.Portrait)


def heading(text: str, points: int = 13, above: int = 4, starts_page: bool = False) -> str:
    style = f"font-size: {points}pt; font-weight: bold; margin: {above}px 0 4px"
    style += "; page-break-before: always" if starts_page else ""
    return f'<p style="{style}">{escape(text)}</p>'


def paragraph(text: str) -> str:
    return f'<p style="margin: 2px 0 8px">{escape(text)}</p>'


def table(
    rows: Sequence[Sequence[PrintedCell]],
    shares: Sequence[float],
    *,
    styles: tuple[str, str] = ("", ""),
    left: Container[int] = (),
    has_foot: bool = False,
) -> str:
    """The first row heads each page. `styles` are its CSS and that of the other rows.

    Columns are as wide as their `shares`, and centred unless they are in `left`.
    """
    lines = []
    for number, row in enumerate(rows):
        is_shaded = number == 0 or (has_foot and number == len(rows) - 1)
        cells = "".join(
            f'<td width="{100 * share / sum(shares)}%" align="{"left" if at in left else "center"}"'
            f' valign="middle" style="white-space: pre-wrap; {styles[number > 0]}">'
            f"{_cell_html(cell)}</td>"
            for at, (cell, share) in enumerate(zip(row, shares, strict=True))
        )
        lines.append(f'<tr bgcolor="{LIGHT.window if is_shaded else "white"}">{cells}</tr>')
    style = f"border-collapse: collapse; border-color: {LIGHT.border}; border-style: solid"
    body = f"<thead>{lines[0]}</thead>{''.join(lines[1:])}"
    return f'<table width="100%" border="1" cellpadding="2" style="{style}">{body}</table>'


def _cell_html(cell: PrintedCell) -> str:
    if isinstance(cell, str):
        return escape(cell)
    return f"<b>{escape(cell[0])}</b>{escape(cell[1].rstrip())}".replace("\n", "<br>")


def paper_size(locale: QLocale) -> QPageSize.PageSizeId:
    is_letter = QLocale.territoryToCode(locale.territory()) in _LETTER
    return QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4


def pdf_bytes(printout: Printout) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setPageSize(paper_size(QLocale.system()))
    writer.setPageOrientation(printout.orientation)
    printout.document.print_(writer)
    return bytes(buffer.data().data())


def send(printout: Printout, parent: QWidget) -> None:
    """Ask which printer, and print."""
    try:
        # On Linux this needs the CUPS library, without which the rest of the game must still run.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter
    except ImportError as error:
        text = tr("This computer cannot print from the game. Save a PDF and print that.")
        widgets.tell(parent, text, str(error))
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printout.title)
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:  # no printer to name its paper
        printer.setPageSize(paper_size(QLocale.system()))
    printer.setPageOrientation(printout.orientation)
    dialog = QPrintDialog(printer, parent)
    # On a Mac with no printer set up, open() shows nothing, where exec() offers to save a PDF.
    is_accepted = dialog.exec()
    dialog.deleteLater()
    if is_accepted:
        printout.document.print_(printer)
        if printer.printerState() == QPrinter.PrinterState.Error:
            widgets.tell(parent, tr("Printing has failed."))
