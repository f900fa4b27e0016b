"""Reads the Qt Linguist catalogues (.ts) and translates with them, without Qt."""

from __future__ import annotations

import gettext
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from mextrain.paths import resource
from mextrain.words import languages
from mextrain.words.isolation import isolated

PAGE = "GuestPage"  # the context of the texts in resources/page
PLURAL_RULE = "extra-plural-rule"  # the element that holds a gettext rule, such as "n != 1"


class SourceText(NamedTuple):
    """An English text in the code, as a catalogue names it."""

    context: str
    source: str
    comment: str = ""
    is_plural: bool = False


# A text's translation, or its plural forms. Empty while it is unfinished.
Translations = dict[SourceText, list[str]]


class Catalogue(NamedTuple):
    """One language's translations. `form_for` gives the number of the plural form for a count."""

    texts: Translations
    form_for: Callable[[int], int]


class Phrases:
    """A base class with `tr`, as a QObject has, but in `language` and without Qt.

    The context is the name of the class in which the text is written.
    """

    def __init__(self, language: str | None = None) -> None:
        self._language = language and languages.best_for([language])

    @property
    def language(self) -> str:
        """The language that was asked for, or else the one that the window speaks now."""
        return self._language or languages.usual

    def tr(self, text: str, comment: str = "", count: int | None = None) -> str:
        if count is None and self.language == "en":
            return text
        texts, form_for = catalogue_of(self.language)
        # As in Qt, a base class's texts are found in that class's own context.
        keys = ((kind.__name__, text, comment, count is not None) for kind in type(self).__mro__)
        forms = next((texts[key] for key in map(SourceText._make, keys) if key in texts), None)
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


def path_of(language: str) -> Path:
    return resource("translations", f"mextrain_{language}.ts")


@cache
def catalogue_of(language: str) -> Catalogue:
    return read(path_of(language))


def read(path: Path) -> Catalogue:
    root = ElementTree.parse(path)
    texts: Translations = {}
    for context in root.findall("context"):
        name = context.findtext("name", "")
        for entry in context.findall("message"):
            source, comment = entry.findtext("source", ""), entry.findtext("comment", "")
            is_plural = entry.get("numerus") == "yes"
            forms = entry.iter("numerusform" if is_plural else "translation")
            is_unfinished = any(each.get("type") for each in entry.iter("translation"))
            found = [] if is_unfinished else [form.text or "" for form in forms]
            texts[SourceText(name, source, comment, is_plural)] = found
    return Catalogue(texts, gettext.c2py(root.findtext(PLURAL_RULE, "0")))


def sample_counts(form_for: Callable[[int], int]) -> list[int]:
    """A count for each plural form, in the forms' order: [1, 2, 5] in Polish."""
    # Zero comes last, as it is the count on which Qt's rules and a browser's differ most.
    samples = {form_for(count): count for count in (0, *range(200, 0, -1))}
    return [samples[form] for form in sorted(samples)]
