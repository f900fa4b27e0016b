"""Reading back a PDF that the game has written."""

import shutil
import subprocess

from tests.needs import need


def pdf_pages(content):
    """The text of each page in reading order, with single spaces."""
    need(shutil.which("pdftotext"), "pdftotext")
    command = ["pdftotext", "-layout", "-enc", "UTF-8", "-", "-"]
    text = subprocess.check_output(command, input=content).decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]
