"""The languages' Qt Linguist catalogues (.ts)."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from mextrain.paths import resource

# The context of the texts in resources/page.
PAGE = "GuestPage"


class Message(NamedTuple):
    context: str
    source: str
    comment: str = ""
    is_plural: bool = False


# One text for a message, or its singular and its plural. Empty while it is unfinished.
Catalogue = dict[Message, list[str]]


@cache
def catalogue_of(language: str) -> Catalogue:
    return read(resource("translations", f"mextrain_{language}.ts"))


def read(path: Path) -> Catalogue:
    catalogue: Catalogue = {}
    contexts = ElementTree.parse(path).findall("context") if path.exists() else []
    for context in contexts:
        for entry in context.findall("message"):
            message = Message(
                context.findtext("name", ""),
                entry.findtext("source", ""),
                entry.findtext("comment", ""),
                entry.get("numerus") == "yes",
            )
            forms = entry.findall("translation/numerusform" if message.is_plural else "translation")
            is_finished = entry.find("translation[@type]") is None
            catalogue[message] = [form.text or "" for form in forms] if is_finished else []
    return catalogue
