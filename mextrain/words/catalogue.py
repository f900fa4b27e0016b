"""The languages, and their Qt Linguist catalogues (.ts)."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from mextrain.paths import resource

# Each in its own words, so that anyone can find theirs whichever is in force.
NAMES = {"en": "English", "es": "Español", "de": "Deutsch"}
# The context of the texts in resources/page.
PAGE = "GuestPage"


class Message(NamedTuple):
    context: str
    source: str
    comment: str = ""
    is_plural: bool = False


# One text for a message, or its singular and its plural. Empty while it is unfinished.
Catalogue = dict[Message, list[str]]


def best_for(wanted: Iterable[str]) -> str:
    """The first of tags such as "de-AT" that the game speaks, or else English."""
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in wanted)
    return next((code for code in codes if code in NAMES), "en")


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
