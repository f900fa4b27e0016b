import shutil

import pytest

from mextrain.words import languages, phrases
from mextrain.words.phrases import SourceText
from tools import catalogues, qt_programs

TILES = "%n tile(s)"
# For each language, its forms, and then the counts that take each of them.
PLURALS = {
    "ja": {"%n枚": [0, 1, 2, -6]},
    "pl": {"%n kostka": [1, -1], "%n kostki": [2, 22, -3], "%n kostek": [0, 5, 12, 21, -6]},
    "ar": {
        "%n zero": [0],
        "%n one": [1, -1],
        "%n two": [2],
        "%n few": [3, 103, -6],
        "%n many": [11, 99],
        "%n other": [100, 102],
    },
}


@pytest.fixture(params=PLURALS)
def new_language(request, tmp_path, monkeypatch):
    """A language added by one catalogue and one line: its code, and "%n tile(s)" by count."""
    code, forms = request.param, PLURALS[request.param]
    folder = shutil.copytree(phrases.path_of("en").parent, tmp_path / "translations")
    text = SourceText(TILES, "", True)
    catalogues.write(folder / f"mextrain_{code}.ts", code, {text: list(forms)}, {text: {"a.js"}})
    qt_programs.run("lrelease", folder / f"mextrain_{code}.ts")
    for module in ("mextrain.words.phrases", "mextrain.gui.core.languages"):
        monkeypatch.setattr(f"{module}.resource", tmp_path.joinpath)
    monkeypatch.setitem(languages.NAMES, code, code)
    return code, {n: form.replace("%n", str(n)) for form, counts in forms.items() for n in counts}
