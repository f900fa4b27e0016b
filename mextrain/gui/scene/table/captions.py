"""The words on the table's plates, and what a screen reader says for tiles and trains."""

from itertools import groupby

from mextrain.engine import DRAW, MEXICAN, PASS, Tile, View
from mextrain.gui.scene.rack.arrangement import ROWS, own_end, tile_of
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.text import isolated, joined
from mextrain.words.phrases import tr

MOST_TILES_NAMED = 2


def tile_names(picture: Picture) -> dict[Tile, str]:
    arrangement, playable = picture.arrangement, picture.playable
    breaks = arrangement.breaks(own_end(picture.view))
    places = {
        "plan": tr("plan row, {place} of {count}"),
        "spare": tr("spare row, {place} of {count}"),
    }
    names = {}
    for row in ROWS:
        for index, (left, right) in enumerate(arrangement.row(row)):
            tile = tile_of((left, right))
            name = tr("double {left}") if tile.is_double else tr("{left} and {right}")
            parts = [name.format(left=left, right=right)]
            if tile in playable:
                parts.append(tr("can be laid"))
            if tile in picture.newly_drawn:
                parts.append(tr("just drawn"))
            parts.append(places[row].format(place=index + 1, count=len(arrangement.row(row))))
            if row == "plan" and index in breaks:
                parts.append(tr("does not join"))
            names[tile] = ", ".join(parts)
    return names


def train_title(picture: Picture, train: int) -> str:
    if train == MEXICAN:
        return tr("Mexican train")
    if train == picture.view.seat:
        return tr("Your train")
    return tr("{name}’s train").format(name=isolated(picture.seats[train].name))


def last_turn(picture: Picture, seat: int, is_brief: bool = False) -> str:
    """Such as "drew, laid 5-1 on the Mexican train", or in brief "drew, 5-1 on Mexican"."""
    moves = [step.move for step in picture.last_turns.get(seat, ())]
    parts = []
    for (kind, train), group in groupby(moves, lambda move: (move.kind, move.train)):
        run = list(group)
        if run[0].tile:
            tiles = [str(move.tile) for move in run]
            parts.append(_laid(picture, seat, train, tiles, is_brief))
        elif kind == PASS.kind:
            parts.append(tr("passed"))
        elif run == [DRAW]:
            parts.append(tr("drew"))
        elif kind == DRAW.kind:
            parts.append(tr("drew %n tile(s)", "", len(run)))
    return ", ".join(parts)


def _laid(picture: Picture, seat: int, train: int, tiles: list[str], is_brief: bool) -> str:
    if train == MEXICAN:
        full = tr("laid {tiles} on the Mexican train")
        brief = tr("{tiles} on Mexican")
    elif train == seat:
        full, brief = tr("laid {tiles}"), ""
    elif train == picture.view.seat:
        full = tr("laid {tiles} on your train")
        brief = tr("{tiles} on yours")
    else:
        full = tr("laid {tiles} on {owner}’s train")
        brief = tr("{tiles} on {owner}’s")
    text, named = (brief, ", ".join(tiles)) if is_brief and brief else (full, joined(tiles))
    if len(tiles) > MOST_TILES_NAMED:
        named = tr("%n tile(s)", "", len(tiles))
    return text.format(tiles=named, owner=isolated(picture.seats[train].name))


def closed_until(view: View) -> str:
    """What the Mexican train is waiting for, if it is closed."""
    if view.mexican_is_open:
        return ""
    if view.rules.mexican == "all_started":
        return tr("until everyone has started a train")
    return tr("until everyone has had a turn")


def train_name(picture: Picture, train: int, chosen: Tile | None) -> str:
    view = picture.view
    _, end, marked = view.trains[train]
    parts = [
        train_title(picture, train),
        tr("needs {number}").format(number=end),
    ]
    if train in view.side[1:]:
        parts.append(tr("partner"))
    if train in view.open_doubles:
        parts.append(tr("open double"))
    if marked:
        parts.append(tr("open to all"))
    elif train != MEXICAN:
        parts.append(tr("not marked"))
    elif until := closed_until(view):
        parts += [tr("closed"), until]
    if train in picture.trains_for(chosen):
        parts.append(tr("you can lay here"))
    if train != MEXICAN:
        count = view.hand_counts[train]
        parts.append(tr("%n tile(s) in hand", "", count))
        parts.append(tr("total {total}").format(total=picture.totals[train]))
        parts += filter(None, [last_turn(picture, train)])
    return ", ".join(parts)
