import ast

import pytest
from PySide6.QtCore import QTranslator

from tools import catalogues, update_translations
from tools.catalogues import LANGUAGES, Message

ADVICE = "run python tools/update_translations.py"


@pytest.fixture(scope="module")
def messages():
    return catalogues.extract()


def calls_to_translate(node, owner=""):
    """`(context, source)` of each call, as it will be at run time. None where it is no literal."""
    if isinstance(node, ast.ClassDef):
        owner = node.name
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        texts = [
            getattr(a, "value", None) if isinstance(a, ast.Constant) else None for a in node.args
        ]
        if node.func.attr == "tr":
            yield owner, texts[0]
        elif ast.unparse(node.func).endswith("Application.translate"):
            yield texts[0], texts[1]
    for child in ast.iter_child_nodes(node):
        yield from calls_to_translate(child, owner)


def test_lupdate_finds_every_text_in_its_right_context(messages):
    found = {message[:2] for message in messages}
    calls = [
        (path.name, call)
        for path in catalogues.python_sources()
        for call in calls_to_translate(ast.parse(path.read_text(encoding="utf-8")))
    ]
    assert len(calls) > 200
    assert [(name, call) for name, call in calls if call not in found] == []


def test_every_count_is_a_plural(messages):
    counted = [m for m in messages if "%n" in m.source or "(s)" in m.source]
    assert counted
    assert [message for message in counted if not message.is_plural] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_missing_stale_or_mismatched(language, messages):
    catalogue = catalogues.read(catalogues.path_of(language))
    wanted = catalogues.wanted_in(language, messages)
    faults = [
        f"{message.source!r} {fault}"
        for message in wanted
        if (fault := catalogues.fault(message, catalogue.get(message, [])))
    ]
    assert not faults, ADVICE
    assert not catalogue.keys() - set(wanted), ADVICE


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_says_what_its_source_does(qapp, language):
    path, translator = catalogues.path_of(language), QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    for message, texts in catalogues.read(path).items():
        for count, text in zip((1, 2) if message.is_plural else (-1,), texts, strict=False):
            assert translator.translate(*message[:3], count) == text, ADVICE


@pytest.mark.parametrize(
    ("source", "is_plural", "texts", "fault"),
    [
        ("Hi {name}", False, ["Hola {name}"], ""),
        ("Hi {name}", False, [], "not translated"),
        ("Hi {name}", False, ["Hola {nombre}"], "other {fields}"),
        ("Hi {name}", False, ["Hola {name"], "stray brace"),
        ("&Game", False, ["Partida"], "its &"),
        ("%n tile(s)", True, ["una ficha", "%n fichas"], ""),
        ("%n tile(s)", True, ["%n fichas"], "singular and a plural"),
        ("%n tile(s)", True, ["una ficha", "fichas"], "its %n"),
    ],
)
def test_faults_are_named(source, is_plural, texts, fault):
    found = catalogues.fault(Message("Any", source, "", is_plural), texts)
    assert fault in found
    assert bool(found) == bool(fault)


def test_merging_keeps_reuses_replaces_and_drops(tmp_path):
    kept, moved, new = Message("A", "Draw"), Message("B", "Draw"), Message("A", "Pass")
    special, plural = Message("C", "Draw"), Message("A", "%n match(es)", "", True)
    old = {kept: ["Robar"], Message("A", "Gone"): ["Ido"]}
    given = {"C|Draw": {"es": "Empate"}, plural.source: {"es": ["%n partida", "%n partidas"]}}
    messages = [kept, moved, new, special, plural]
    spanish = update_translations.merged("es", messages, old, given)
    assert list(spanish.values()) == [["Robar"], ["Robar"], [], ["Empate"], given[plural[1]]["es"]]
    assert update_translations.merged("en", messages, {}, {}) == {
        plural: ["%n match", "%n matches"]
    }
    catalogues.write(tmp_path / "es.ts", "es", spanish)
    assert catalogues.read(tmp_path / "es.ts") == spanish
    with pytest.raises(SystemExit, match="other"):
        update_translations.merged("es", messages, old, {"Pass": {"es": "{x}"}})
