"""Give the guests' page the window's colours and shapes: python tools/make_page_look.py"""

from __future__ import annotations

import json

from PySide6.QtGui import QPainterPath

from mextrain.engine import MEXICAN
from mextrain.engine.rules import CHOICES
from mextrain.engine.tiles import HIGHEST_NUMBER
from mextrain.gui.theme import art, signs, themes, tile_art
from mextrain.paths import resource

FOLDER = resource("page")
_NOTE = "/* Made by tools/make_page_look.py from mextrain/gui/theme. Do not edit. */\n"


def colours() -> str:
    """A CSS variable for each colour of each theme."""
    text = _NOTE
    for theme in themes.BY_NAME.values():
        named = {name: value for name, value in theme._asdict().items() if str(value)[0] == "#"}
        named |= {f"pips_{number}": colour for number, colour in enumerate(theme.pips)}
        for name, seat in (*enumerate(range(len(theme.seats))), ("mexican", MEXICAN)):
            named |= {f"seat_{name}": theme.seat(seat), f"fill_{name}": theme.fill(seat)}
        lines = [f"  --{name.replace('_', '-')}: {colour};\n" for name, colour in named.items()]
        scheme = f"  color-scheme: {'dark' if theme.is_dark else 'light'};\n"
        text += f'[data-theme="{theme.name}"] {{\n{scheme}{"".join(lines)}}}\n'
    return text


def shapes() -> str:
    """SVG paths of the pips, the seats' signs and the locomotive."""
    values = {
        "PIPS": [_pips(number) for number in range(HIGHEST_NUMBER + 1)],
        "SIGNS": [_outline(signs.sign_path(seat)) for seat in range(max(CHOICES["players"]))],
        "LOCOMOTIVE": _outline(art.locomotive_body()),
        "WHEELS": art.WHEELS,
    }
    lines = [
        f"export const {name} = {json.dumps(value, indent=2)};\n" for name, value in values.items()
    ]
    return _NOTE + "".join(lines)


def _pips(number: int) -> str:
    radius, centres = tile_art.pip_layout(number)
    size = round(100 * radius, 1)
    disc = f"a{size} {size} 0 1 0 {2 * size} 0a{size} {size} 0 1 0 {-2 * size} 0"
    return "".join(f"M{100 * x - size:.1f} {100 * y:.1f}{disc}" for x, y in centres)


def _outline(path: QPainterPath) -> str:
    polygons = (
        dict.fromkeys(f"{round(point.x())} {round(point.y())}" for point in polygon.toList())
        for polygon in path.toSubpathPolygons()
    )
    return "".join(f"M{' '.join(points)}z" for points in polygons)


FILES = {"look.css": colours, "shapes.js": shapes}

if __name__ == "__main__":
    for file, make in FILES.items():
        (FOLDER / file).write_text(make(), encoding="utf-8", newline="\n")
