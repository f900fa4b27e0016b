"""Fills, writes and checks Qt Linguist catalogues (.ts)."""

from __future__ import annotations

import ast
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from mextrain.words.languages import NAMES
from mextrain.words.phrases import CONTEXT, PLURAL_RULE, SourceText, Translations
from tools import qt_programs

LANGUAGES = tuple(NAMES)
_TRANSLATING = re.compile(r"(.+\.)?tr|Q\w*Application\.translate")
_PAGE_CALL = re.compile(r'(?<!function )\b(tn?)\(\s*(?:("(?:[^"\\]|\\.)*")\s*[,)])?')


@cache
def plural_rule(language: str) -> tuple[int, str]:
    """The number of a language's plural forms, and Qt's rule for them in gettext's notation."""
    with tempfile.TemporaryDirectory() as folder:
        empty, written = Path(folder, "empty.cpp"), Path(folder, "rule.po")
        empty.touch()
        qt_programs.run("lupdate", empty, "-target-language", language, "-ts", written)
        rule = re.search(r"nplurals=(\d); plural=(.*);", written.read_text(encoding="utf-8"))
    if not rule:
        raise SystemExit(f"Qt knows no plural rule for the language {language!r}")
    return int(rule[1]), rule[2]


def form_count(message: SourceText, language: str) -> int:
    return plural_rule(language)[0] if message.is_plural else 1


def extract() -> dict[SourceText, set[str]]:
    """Every message in the code, the compiled forms and the guests' page, with its files."""
    files = defaultdict(set)
    for path in (qt_programs.ROOT / "mextrain").rglob("*.py"):
        for message in messages_in(ast.parse(path.read_bytes()), path.name):
            files[message].add(f"{path.parent.name}/{path.name}")
    for path in (qt_programs.ROOT / "resources" / "page").glob("*.js"):
        for message in messages_in_script(path.read_text(encoding="utf-8"), path.name):
            files[message].add(path.name)
    return dict(files)


def messages_in_script(script: str, file: str) -> Iterator[SourceText]:
    """The texts of `t` and, with a count, `tn` in a module of the guests' page."""
    for call in _PAGE_CALL.finditer(script):
        if not call[2]:
            line = script.count("\n", 0, call.start()) + 1
            raise SystemExit(f"{file}:{line}: translate literal text, in double quotes")
        yield SourceText(json.loads(call[2]), "", call[1] == "tn")


def messages_in(tree: ast.AST, file: str) -> Iterator[SourceText]:
    """Not left to lupdate, which misses calls in f-strings and, in Qt 6.8, some plurals."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and _TRANSLATING.fullmatch(called := ast.unparse(node.func)):
            arguments = node.args if called.endswith("tr") else node.args[1:]  # a form's context
            texts = [str(a.value or "") for a in arguments[:2] if isinstance(a, ast.Constant)]
            if len(texts) < max(1, len(arguments[:2])) or node.keywords:
                raise SystemExit(f"{file}:{node.lineno}: translate literal text, given by position")
            yield SourceText(texts[0], "".join(texts[1:]), len(arguments) > 2)


def write(
    path: Path, language: str, catalogue: Translations, files: dict[SourceText, set[str]]
) -> None:
    add = ElementTree.SubElement
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    add(root, PLURAL_RULE).text = plural_rule(language)[1]
    if language != "en":
        add(root, "extra-origin").text = "model-translated"
    context = add(root, "context")
    add(context, "name").text = CONTEXT
    for message, texts in sorted(catalogue.items()):
        entry = add(context, "message")
        add(entry, "source").text = message.source
        if message.comment:
            add(entry, "comment").text = message.comment
        add(entry, "extracomment").text = ", ".join(sorted(files[message]))
        translation = add(entry, "translation", {} if texts else {"type": "unfinished"})
        if message.is_plural:
            entry.set("numerus", "yes")
            for text in texts or [""] * form_count(message, language):
                add(translation, "numerusform").text = text
        elif texts:
            translation.text = texts[0]
    ElementTree.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    text = header + ElementTree.tostring(root, encoding="unicode") + "\n"
    path.write_text(text, encoding="utf-8", newline="\n")


def wanted_in(language: str, messages: Iterable[SourceText]) -> list[SourceText]:
    """English needs only its plurals."""
    return [message for message in messages if language != "en" or message.is_plural]


def english_plural(source: str) -> list[str]:
    """The two forms of "%n tile(s)" or "%n match(es)"."""
    ending = re.compile(r"\((e?s)\)")
    return [ending.sub("", source), ending.sub(r"\1", source)]


def fault(message: SourceText, texts: list[str], language: str) -> str:
    """Why `texts` cannot stand for `message`, or nothing."""
    if not texts or not all(texts):
        return "is not translated"
    if len(texts) != (count := form_count(message, language)):
        return f"needs {count} plural forms" if count > 1 else "needs a single text"
    for text in texts:
        try:
            if _fields(text) != _fields(message.source):
                return f"has other {{fields}} in {text!r}"
        except ValueError:
            return f"has a stray brace in {text!r}"
        # Even a singular needs its number: it also serves for -1, and in some languages 0 or 21.
        if ("%n" in text) != ("%n" in message.source):
            return f"differs in its %n from {text!r}"
    if _has_mnemonic(texts[-1]) != _has_mnemonic(message.source):
        return f"differs in its & from {texts[-1]!r}"
    return ""


def _fields(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _has_mnemonic(text: str) -> bool:
    return re.search(r"&\w", text.replace("&&", "")) is not None
