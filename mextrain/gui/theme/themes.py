"""The three themes, as colour names."""

from typing import NamedTuple

from mextrain.engine import MEXICAN


class Theme(NamedTuple):
    name: str
    is_dark: bool
    # Pages and dialogs
    window: str
    surface: str
    button: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    danger: str
    warning: str
    on_warning: str
    focus: str
    # The table. Text on it stands on a plate, which has the colour of `surface`.
    felt: str
    felt_edge: str
    tie: str
    rail: str
    brass: str
    wood: str
    wood_edge: str
    well: str
    on_wood: str
    on_well: str
    sign: str
    on_sign: str
    lit: str
    on_lit: str
    alert: str
    on_alert: str
    recent: str
    ring: str
    # Tiles
    tile_face: str
    tile_shade: str
    tile_edge: str
    tile_back: str
    pips: tuple[str, ...]
    seats: tuple[str, ...]

    def seat(self, train: int) -> str:
        """The colour of a seat and its train, readable as text on `surface` and `window`."""
        return self.text if train == MEXICAN else self.seats[train]


# fmt: off
_PIPS = (
    "#62666d", "#0877a0", "#1e7d2c", "#cf2027", "#7a4a1e", "#1f45c0", "#8f6c00", "#8a2fb8",
    "#0b7a72", "#42268f", "#c25200", "#8f1440", "#454b57", "#5a7300", "#c01b83", "#12395e",
    "#a1432b", "#14552f", "#1b1b1b",
)

DARK = Theme(
    name="dark", is_dark=True,
    window="#10231c", surface="#172f26", button="#2a463a", border="#688b7b",
    text="#f6f1e1", muted="#b4c6b9", disabled="#688b7b",
    accent="#f2c94c", on_accent="#231a05", danger="#ffa094",
    warning="#ffe3a1", on_warning="#3a2800", focus="#8fdcff",
    felt="#256b4e", felt_edge="#123528", tie="#12332a", rail="#a9bbb0", brass="#cfa54a",
    wood="#593a22", wood_edge="#3b2412", well="#2e1c0e", on_wood="#f8edd8", on_well="#bfa888",
    sign="#172f26", on_sign="#f6f1e1",
    lit="#ffd54f", on_lit="#231a05", alert="#c62d1f", on_alert="#ffffff",
    recent="#9fe8ff", ring="#5ff0ff",
    tile_face="#fffdf5", tile_shade="#eee6d0", tile_edge="#a39877", tile_back="#e6dcc2",
    pips=_PIPS,
    seats=("#ffd54f", "#82c6ff", "#ffa08c", "#cfb0ff", "#8fe3a8", "#ffb8dc", "#6fe0dc", "#ffb867"),
)

LIGHT = DARK._replace(
    name="light", is_dark=False,
    window="#f3eddd", surface="#fffcf3", button="#e6dcc3", border="#8b7f62",
    text="#1f2a23", muted="#525c52", disabled="#8b7f62",
    accent="#1b6645", on_accent="#ffffff", danger="#a81f14",
    warning="#ffdf8e", focus="#0a4fd0",
    felt="#4ba27a", felt_edge="#2c7555", tie="#2a5c44", rail="#e3efe6", brass="#e0b756",
    wood="#dcb987", wood_edge="#c79f68", well="#543718", on_wood="#2b1a08", on_well="#f1e0c3",
    lit="#ffd030", recent="#08306b",
    seats=("#7d5800", "#125ca8", "#b03420", "#6c3bb8", "#1b6b36", "#a82468", "#086a6a", "#984a00"),
)

CONTRAST = DARK._replace(
    name="contrast",
    window="#000000", surface="#000000", button="#1c1c1c", border="#ffffff",
    text="#ffffff", muted="#e6e6e6", disabled="#8c8c8c",
    accent="#ffff00", on_accent="#000000", danger="#ffb0a8",
    warning="#ffff00", on_warning="#000000", focus="#00ffff",
    felt="#000000", felt_edge="#000000", tie="#484848", rail="#ffffff", brass="#ffffff",
    wood="#161616", wood_edge="#161616", well="#000000", on_wood="#ffffff", on_well="#e6e6e6",
    sign="#000000", on_sign="#ffffff",
    lit="#ffff00", on_lit="#000000", alert="#c40000", recent="#00ffff",
    tile_face="#ffffff", tile_shade="#ffffff", tile_edge="#000000", tile_back="#d8d8d8",
    pips=(
        "#404040", "#005573", "#0b5c18", "#a80008", "#5c3310", "#0a2ca8", "#634b00", "#6c1499",
        "#00574f", "#2d1178", "#8c3700", "#75002b", "#000000", "#3e5000", "#920a60", "#04264a",
        "#7d2a14", "#063d1d", "#000000",
    ),
)
# fmt: on

BY_NAME = {theme.name: theme for theme in (LIGHT, DARK, CONTRAST)}
