"""Sending a page to the printer, or making a PDF of it."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QLocale
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QWidget

from mextrain.gui import widgets

# The countries whose printers hold Letter paper. All others hold A4.
_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


class Printout(NamedTuple):
    title: str
    document: QTextDocument
    orientation: QPageLayout.Orientation = QPageLayout.Orientation.Portrait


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
        text = QCoreApplication.translate(
            "Printing", "This computer cannot print from the game. Save a PDF and print that."
        )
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
            widgets.tell(parent, QCoreApplication.translate("Printing", "Printing has failed."))
