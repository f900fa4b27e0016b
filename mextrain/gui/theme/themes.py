"""The three themes, and the felts and tile sets that dress them, as colour names."""
# ruff: noqa: C408  (keywords keep the tables of colours readable)

from typing import Any, NamedTuple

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
    recent: str  # under the latest tiles on the guests' page
    ring: str
    rack_button: str
    # Tiles
    tile_set: str
    tile_face: str
    tile_shade: str
    tile_edge: str
    tile_back: str
    pips: tuple[str, ...]
    # Seats
    seats: tuple[str, ...]
    seat_fills: tuple[str, ...]
    on_fill: str

    def seat(self, train: int) -> str:
        """The colour of a seat and its train, readable as text on `surface` and `window`."""
        return self.text if train == MEXICAN else self.seats[train % len(self.seats)]

    def fill(self, train: int) -> str:
        """A seat's bright colour, the same in every theme. Write and outline it in `on_fill`."""
        return _MEXICAN_FILL if train == MEXICAN else self.seat_fills[train % len(self.seats)]

    def for_pairs(self, pairs: int) -> "Theme":
        """With seats' colours that come round again after `pairs`, so that partners share one."""
        return self._replace(seats=self.seats[:pairs]) if pairs else self


# fmt: off
MEDALS = ("#ffd23f", "#d5d9de", "#d99a5b")  # gold, silver and bronze
_MEXICAN_FILL = "#f6f1e1"
_SEAT_FILLS = (
    "#f9d76b", "#80b8fa", "#ff9486", "#ceceff", "#80e39c",
    "#ffb8dd", "#19e4e1", "#ffac4b", "#d5e807", "#c5c4bf",
)
# Each list of pips was spread as far apart in the OKLab colour space as its contrast allows,
# and numbers of a like pattern furthest. Pips to 12 and seats differ for colour-blind eyes too.
_PIPS = (
    "#62666d", "#0076d3", "#258201", "#e6062b", "#641c00", "#0a10dc", "#8e703f", "#951efe",
    "#005153", "#d600a0", "#9a3c00", "#49007f", "#0b1918", "#1e5f00", "#970051", "#004297",
    "#567a81", "#003700", "#8c48a2",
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
    recent="#9fe8ff", ring="#5ff0ff", rack_button="#e6dcc2",
    tile_set="ivory",
    tile_face="#fffdf5", tile_shade="#eee6d0", tile_edge="#a39877", tile_back="#e6dcc2",
    pips=_PIPS,
    seats=_SEAT_FILLS, seat_fills=_SEAT_FILLS, on_fill="#231a05",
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
    seats=(
        "#736326", "#1f569f", "#cf120b", "#6e3bc7", "#2e6c42",
        "#b5207a", "#006f7a", "#a34a00", "#485c30", "#595157",
    ),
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
    rack_button="#d8d8d8", on_fill="#000000",
    tile_face="#ffffff", tile_shade="#ffffff", tile_edge="#000000", tile_back="#d8d8d8",
    pips=(
        "#404040", "#005b9c", "#036600", "#b00e3f", "#4b0100", "#0000e5", "#534303", "#790dca",
        "#003136", "#a60087", "#924100", "#360070", "#000000", "#0e4100", "#79002f", "#00347f",
        "#535963", "#032000", "#6a2a79",
    ),
)

# What each felt changes in the light theme and in the dark one, whose pages take on its tint.
FELTS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "green": ({}, {}),
    "blue": (
        dict(felt="#4f94c4", felt_edge="#2f6490", tie="#274e70", accent="#17568c", sign="#172a3d"),
        dict(felt="#255a8a", felt_edge="#122a44", tie="#11283e", sign="#172a3d", rail="#aab8c6",
             window="#101e2c", surface="#172a3d", button="#2a4058",
             border="#6a87a3", disabled="#6a87a3", muted="#b6c4d3"),
    ),
    "red": (
        dict(felt="#b86068", felt_edge="#843840", tie="#66292f", accent="#8c2634", sign="#341a1e"),
        dict(felt="#74283a", felt_edge="#3a131c", tie="#351218", sign="#341a1e", rail="#c4b0b2",
             window="#261215", surface="#341a1e", button="#4e2e33",
             border="#9c767b", disabled="#9c767b", muted="#d2bbbd"),
    ),
    "grey": (
        dict(felt="#8b949c", felt_edge="#5c656d", tie="#474e55", accent="#39485a", sign="#25282d"),
        dict(felt="#4a525b", felt_edge="#24282d", tie="#212529", sign="#25282d", rail="#b4b9bf",
             window="#1a1c20", surface="#25282d", button="#3a3f46",
             border="#80878f", disabled="#80878f", muted="#bfc4ca"),
    ),
}
TILE_SETS: dict[str, dict[str, Any]] = {
    "ivory": {},
    "white": dict(
        tile_face="#ffffff", tile_shade="#f0f2f5", tile_edge="#8f98a3", tile_back="#dde2e8",
    ),
    "plain": dict(pips=("#161616",) * len(_PIPS)),
    "ebony": dict(
        tile_face="#34353c", tile_shade="#1e1f24", tile_edge="#8b8d98", tile_back="#141519",
        pips=(
            "#c4c6cc", "#2ceeff", "#17de00", "#ff7351", "#b49d67", "#0aa5ff", "#fffb25", "#c582ff",
            "#09b77d", "#ff6dc0", "#ffb013", "#cfb8ff", "#ffffed", "#b9db25", "#ffa49d", "#6fffc6",
            "#a199c2", "#81ac00", "#fed79c",
        ),
    ),
}
# fmt: on

BY_NAME = {theme.name: theme for theme in (LIGHT, DARK, CONTRAST)}


def dressed(theme: Theme, felt: str, tile_set: str) -> Theme:
    """`theme` with one of `FELTS` and one of `TILE_SETS`. High contrast keeps its own."""
    if theme is CONTRAST:
        return theme
    return theme._replace(tile_set=tile_set, **FELTS[felt][theme.is_dark], **TILE_SETS[tile_set])
