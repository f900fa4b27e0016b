"""A pad in the store: its sheet for History, and in `extras` the cells as they were entered."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Any

from mextrain.pad.pad import Cell, Pad, PadRound, Score, Share
from mextrain.store import SavedPad


def write(pad: Pad, saved: SavedPad) -> None:
    saved.sheet, saved.day, saved.missed = pad.sheet, pad.day, pad.missed
    saved.extras = {
        "lines": [[list(map(_plain, line.cells)), line.engine] for line in pad.lines],
        "away": list(map(_plain, pad.away)),
    }


def read(saved: SavedPad) -> Pad:
    """The sheet is the record. Extras that do not add up to it are passed over."""
    sheet = saved.sheet
    nothing = (None,) * len(sheet.seats)
    whole = [PadRound(tuple(map(Score, each.scores)), each.engine) for each in sheet.rounds]
    lines = (*whole, PadRound(nothing))
    plain = Pad(sheet.rules, sheet.names, saved.day, lines, nothing, sheet.ended_early)
    with suppress(ValueError, TypeError, LookupError):
        noted = saved.extras["lines"]
        lines = tuple(PadRound(tuple(map(_cell, cells)), engine) for cells, engine in noted)
        away = tuple(share and Share(share) for share in saved.extras["away"])
        pad = replace(plain, lines=lines, away=away)
        widths = {len(away), *(len(line.cells) for line in lines)}
        if widths == {len(nothing)} and None in lines[-1].cells and pad.sheet == sheet:
            return pad
    return plain


def _plain(cell: Cell) -> object:
    return cell.value if isinstance(cell, Share) else cell and list(cell)


def _cell(value: Any) -> Cell:
    if isinstance(value, list):
        return Score(int(value[0]), bool(value[1]))
    return None if value is None else Share(value)
