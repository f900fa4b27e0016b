"""Translates with the Qt Linguist catalogues (.ts), without Qt, and sets names in sentences."""

import gettext
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mextrain.paths import resource
from mextrain.words import languages

CONTEXT = "mextrain"  # the only one, so that the same words are translated once, and alike
PLURAL_RULE = "extra-plural-rule"  # the element that holds a gettext rule, such as "n != 1"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# The mark is for QTextDocument, which takes a paragraph's direction even from inside an isolate.
_OPEN = "\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}"
_CLOSE = "\N{POP DIRECTIONAL ISOLATE}"


def isolated(name: str) -> str:
    """A name made ready for a sentence, which a Hebrew or Arabic one would otherwise turn round.

    Other names come back as they are. It is for showing: never store it or put it into a CSV.
    """
    # A name stored before such controls were refused could end the isolate, or reach past it.
    plain = without_direction_controls(name)
    turns = any(unicodedata.bidirectional(sign) in _RIGHT_TO_LEFT for sign in plain)
    return f"{_OPEN}{plain}{_CLOSE}" if turns else plain


def without_direction_controls(text: str) -> str:
    return "".join(sign for sign in text if unicodedata.bidirectional(sign) not in _CONTROLS)


class SourceText(NamedTuple):
    """An English text in the code, as a catalogue names it."""

    source: str
    comment: str = ""  # tells apart two meanings of the same words
    is_plural: bool = False


# A text's translation, or its plural forms. Empty while it is unfinished.
Translations = dict[SourceText, list[str]]


class Catalogue(NamedTuple):
    """One language's translations. `form_for` gives the number of the plural form for a count."""

    texts: Translations
    form_for: Callable[[int], int]
    on_page: set[SourceText]  # those that the guests' page uses


class Phrases:
    """A base class with `tr`, as a QObject has, but in `language` and without Qt."""

    def __init__(self, language: str | None = None) -> None:
        self._language = language and languages.best_for([language])

    @property
    def language(self) -> str:
        """The language that was asked for, or else the one that the window speaks now."""
        return self._language or languages.usual

    def tr(self, text: str, comment: str = "", count: int | None = None) -> str:
        if count is None and self.language == "en":
            return text
        if languages.translate_usual and not self._language:
            return languages.translate_usual(text, comment, count)
        texts, form_for, _ = catalogue_of(self.language)
        forms = texts.get(SourceText(text, comment, count is not None))
        if count is None:
            return forms[0] if forms else text
        return (forms[form_for(abs(count))] if forms else text).replace("%n", str(count))

    def joined(self, words: Sequence[str]) -> str:
        """Such as "Ann, Bob and Cy"."""
        if len(words) < 2:
            return "".join(words)
        text = self.tr("{names} and {last}")
        return text.format(names=", ".join(words[:-1]), last=words[-1])

    def listed(self, names: Iterable[str]) -> str:
        """The same for people's names, each of which is isolated."""
        return self.joined([isolated(name) for name in names])


tr = Phrases().tr  # for the window's code outside a class


def path_of(language: str) -> Path:
    return resource("translations", f"mextrain_{language}.ts")


@cache
def catalogue_of(language: str) -> Catalogue:
    return read(path_of(language))


def read(path: Path) -> Catalogue:
    from xml.etree import ElementTree

    root = ElementTree.parse(path)
    texts: Translations = {}
    on_page = set()
    for entry in root.iter("message"):
        is_plural = entry.get("numerus") == "yes"
        text = SourceText(entry.findtext("source", ""), entry.findtext("comment", ""), is_plural)
        forms = entry.iter("numerusform" if is_plural else "translation")
        is_unfinished = any(each.get("type") for each in entry.iter("translation"))
        texts[text] = [] if is_unfinished else [form.text or "" for form in forms]
        if ".js" in entry.findtext("extracomment", ""):  # the files that use it
            on_page.add(text)
    return Catalogue(texts, gettext.c2py(root.findtext(PLURAL_RULE, "0")), on_page)


def sample_counts(form_for: Callable[[int], int]) -> list[int]:
    """A count for each plural form, in the forms' order: [1, 2, 5] in Polish."""
    # Zero comes last, as it is the count on which Qt's rules and a browser's differ most.
    samples = {form_for(count): count for count in (0, *range(200, 0, -1))}
    return [samples[form] for form in sorted(samples)]
