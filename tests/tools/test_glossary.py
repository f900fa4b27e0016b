"""The words that the glossary in docs/translating.md rules out appear nowhere that players read."""

import re

import pytest

from mextrain.words.phrases import path_of, read
from tools.qt_programs import ROOT

PLAYERS_PAGES = ("playing.md", "guests.md", "score-pad.md", "history.md")


def glossary_rows(heading):
    """The cells of the table whose first line starts with `heading`."""
    manual = (ROOT / "docs" / "translating.md").read_text(encoding="utf-8")
    lines = manual[manual.index(heading) :].partition("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def any_of(cell):
    """Matches the whole words that a cell lists."""
    words = "|".join(re.escape(word) for word in cell.split(", ") if word) or "(?!)"
    return re.compile(rf"(?<![\w&])(?:{words})(?!\w)", re.IGNORECASE)


RULES = [(say, any_of(never), any_of(but)) for say, _, never, but in glossary_rows("| Say |")]


def refused(text):
    """Fields, code and the targets of links are not read by players."""
    text = " ".join(re.sub(r"\{\w*\}|`[^`]*`|\]\([^)]*\)|\*", "", text).split())
    return [
        f"say {say!r}: …{found.string[max(0, found.start() - 30) : found.end() + 20]}…"
        for say, never, allowed in RULES
        for found in never.finditer(allowed.sub("", text))
    ]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Lay a Chain in this\ngame.", 2),
        ("Ann (away)", 1),
        ("Update the game, and choose Full Game.", 0),
        ("Match {game} is ranked. See `seed` and [this](chain.md).", 0),
    ],
)
def test_whole_words_are_refused_outside_their_exceptions(text, count):
    assert len(refused(text)) == count


def test_the_texts_keep_to_the_glossary():
    sources = [text.source for text in read(path_of("de")).texts]
    assert [fault for source in sources for fault in refused(source)] == []


@pytest.mark.parametrize("page", PLAYERS_PAGES)
def test_the_players_manual_keeps_to_the_glossary(page):
    assert refused((ROOT / "docs" / page).read_text(encoding="utf-8")) == []
