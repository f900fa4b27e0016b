import ast

import pytest
from PySide6.QtCore import QTranslator

from mextrain.words.phrases import CONTEXT, SourceText, path_of, read, sample_counts
from tools import catalogues, update_translations
from tools.catalogues import LANGUAGES

ADVICE = "run python tools/update_translations.py"


@pytest.fixture(scope="module")
def messages():
    return catalogues.extract()


def test_texts_are_found_with_their_files(messages):
    code = """
class Hand:
    def words(self, n):
        yield f"{self.tr('%n tile(s)', '', n)}!"
        yield self.tr("Lay " "it").format(tr("Draw", "verb"))
        painter.translate(n, n)
"""
    assert set(catalogues.messages_in(ast.parse(code), "hand.py")) == {
        SourceText("%n tile(s)", "", True),
        SourceText("Lay it"),
        SourceText("Draw", "verb"),
    }
    assert {"dialogs/preferences_form.py", "start/page.py"} <= messages[SourceText("Preferences")]


@pytest.mark.parametrize("call", ["self.tr(text)", "self.tr(f'{n}')", "tr(text='Draw')"])
def test_a_text_that_cannot_be_catalogued_is_refused(call):
    with pytest.raises(SystemExit, match=r"hand\.py:2"):
        list(catalogues.messages_in(ast.parse(f"class Hand:\n    {call}"), "hand.py"))


def test_the_pages_texts_are_found_and_must_be_literal():
    script = 'function t(text) {}\nh(t("Draw"), tn(\n  "%n tile(s)", n), split("-"));'
    assert list(catalogues.messages_in_script(script, "rack.js")) == [
        SourceText("Draw"),
        SourceText("%n tile(s)", "", True),
    ]
    with pytest.raises(SystemExit, match=r"rack\.js:2"):
        list(catalogues.messages_in_script('\nt("Draw " + name)', "rack.js"))


def test_every_count_is_a_plural(messages):
    counted = [m for m in messages if "%n" in m.source or "(s)" in m.source]
    assert counted
    assert [message for message in counted if not message.is_plural] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_missing_stale_or_mismatched(language, messages):
    catalogue = read(path_of(language)).texts
    wanted = catalogues.wanted_in(language, messages)
    faults = [
        f"{message.source!r} {fault}"
        for message in wanted
        if (fault := catalogues.fault(message, catalogue.get(message, []), language))
    ]
    assert not faults, ADVICE
    assert not catalogue.keys() - set(wanted), ADVICE
    on_page = {text for text in wanted if any(name.endswith(".js") for name in messages[text])}
    assert read(path_of(language)).on_page == on_page, ADVICE


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_says_what_its_source_does(qapp, language):
    path, translator = path_of(language), QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    catalogue = read(path)
    counts = sample_counts(catalogue.form_for)
    for message, texts in catalogue.texts.items():
        for count, text in zip(counts if message.is_plural else [-1], texts, strict=True):
            assert translator.translate(CONTEXT, *message[:2], count) == text, ADVICE


@pytest.mark.parametrize(
    ("source", "is_plural", "texts", "fault"),
    [
        ("Hi {name}", False, ["Hola {name}"], ""),
        ("Hi {name}", False, [], "not translated"),
        ("Hi {name}", False, ["Hola {nombre}"], "other {fields}"),
        ("Hi {name}", False, ["Hola {name"], "stray brace"),
        ("&Game", False, ["Partida"], "its &"),
        ("%n tile(s)", True, ["%n ficha", "%n fichas"], ""),
        ("%n tile(s)", True, ["%n fichas"], "2 plural forms"),
        ("%n tile(s)", True, ["una ficha", "%n fichas"], "its %n"),
    ],
)
def test_faults_are_named(source, is_plural, texts, fault):
    found = catalogues.fault(SourceText(source, "", is_plural), texts, "es")
    assert fault in found
    assert bool(found) == bool(fault)


def test_merging_keeps_replaces_and_drops(tmp_path):
    kept, special, new = SourceText("Draw"), SourceText("Draw", "tie"), SourceText("Pass")
    plural = SourceText("%n match(es)", "", True)
    old = {kept: ["Robar"], special: ["Robar"], SourceText("Gone"): ["Ido"]}
    given = {"tie|Draw": {"es": "Empate"}, plural.source: {"es": ["%n partida", "%n partidas"]}}
    messages = {text: {"hand.py"} for text in (kept, new, special, plural)}
    spanish = update_translations.merged("es", messages, old, given)
    assert list(spanish.values()) == [["Robar"], [], ["Empate"], given[plural.source]["es"]]
    assert update_translations.merged("en", messages, {}, {}) == {
        plural: ["%n match", "%n matches"]
    }
    catalogues.write(tmp_path / "es.ts", "es", spanish, messages)
    assert read(tmp_path / "es.ts").texts == spanish
    with pytest.raises(SystemExit, match="other"):
        update_translations.merged("es", messages, old, {"Pass": {"es": "{x}"}})
