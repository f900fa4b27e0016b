"""What a screen reader says for the tiles and the trains."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.engine import MEXICAN, Tile
from mextrain.gui.scene.rack.arrangement import ROWS, own_end, tile_of
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.text import isolated


def tile_names(picture: Picture) -> dict[Tile, str]:
    arrangement, playable = picture.arrangement, picture.playable
    breaks = arrangement.breaks(own_end(picture.view))
    places = {
        "plan": QCoreApplication.translate("Spoken", "plan row, {place} of {count}"),
        "spare": QCoreApplication.translate("Spoken", "spare row, {place} of {count}"),
    }
    names = {}
    for row in ROWS:
        for index, (left, right) in enumerate(arrangement.row(row)):
            tile = tile_of((left, right))
            if tile.is_double:
                name = QCoreApplication.translate("Spoken", "double {left}")
            else:
                name = QCoreApplication.translate("Spoken", "{left} and {right}")
            parts = [name.format(left=left, right=right)]
            if tile in playable:
                parts.append(QCoreApplication.translate("Spoken", "playable"))
            parts.append(places[row].format(place=index + 1, count=len(arrangement.row(row))))
            if row == "plan" and index in breaks:
                parts.append(QCoreApplication.translate("Spoken", "does not join"))
            names[tile] = ", ".join(parts)
    return names


def train_title(picture: Picture, train: int) -> str:
    if train == MEXICAN:
        return QCoreApplication.translate("Table", "Mexican train")
    if train == picture.view.seat:
        return QCoreApplication.translate("Spoken", "Your train")
    title = QCoreApplication.translate("Spoken", "{name}’s train")
    return title.format(name=isolated(picture.seats[train].name))


def train_name(picture: Picture, train: int, chosen: Tile | None) -> str:
    view = picture.view
    _, end, marked = view.trains[train]
    parts = [
        train_title(picture, train),
        QCoreApplication.translate("Spoken", "needs {number}").format(number=end),
    ]
    if train in view.open_doubles:
        parts.append(QCoreApplication.translate("Table", "open double"))
    if marked:
        parts.append(QCoreApplication.translate("Spoken", "marked, open to all"))
    elif train != MEXICAN:
        parts.append(QCoreApplication.translate("Spoken", "not marked"))
    if train in picture.trains_for(chosen):
        parts.append(QCoreApplication.translate("Spoken", "you can lay here"))
    if train != MEXICAN:
        count = view.hand_counts[train]
        held = QCoreApplication.translate("Spoken", "%n tile(s) in hand, total {total}", "", count)
        parts.append(held.format(total=picture.totals[train]))
    return ", ".join(parts)
