import pytest
from PySide6.QtCore import QLocale

from mextrain.gui.dialogs import printing


@pytest.mark.parametrize(
    ("locale", "paper"),
    {"en_US": "Letter", "es_MX": "Letter", "fr_CA": "Letter", "en_GB": "A4", "es_ES": "A4"}.items(),
)
def test_the_paper_is_the_countrys_own(locale, paper):
    assert printing.paper_size(QLocale(locale)).name == paper
