import pytest
from PySide6.QtCore import QCoreApplication

from mextrain.gui.core import languages
from mextrain.words.phrases import Phrases
from tests.words.conftest import TILES
from tools import catalogues

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_new_language_has_its_own_plurals_with_qt_and_without(new_language):
    code, wanted = new_language
    languages.use(code)
    assert {n: QCoreApplication.translate("Hand", TILES, "", n) for n in wanted} == wanted
    assert {n: Phrases(code).tr(TILES, "", n) for n in wanted} == wanted


@pytest.mark.parametrize(
    ("language", "count", "wanted"),
    [("en", -6, "-6 pips"), ("en", -1, "-1 pip"), ("de", -6, "-6 Augen"), ("es", -1, "-1 punto")],
)
def test_a_negative_count_is_printed(language, count, wanted):
    languages.use(language)
    assert QCoreApplication.translate("RackEditor", "%n pip(s)", "", count) == wanted


def test_a_language_without_a_rule_is_refused():
    with pytest.raises(SystemExit, match="no plural rule for the language 'xx'"):
        catalogues.plural_rule("xx")
