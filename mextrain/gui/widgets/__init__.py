"""Controls, layouts and item-model helpers that the pages and dialogs share."""

from mextrain.gui.widgets.basics import (
    Page,
    TileStrip,
    announce,
    ask,
    button,
    card,
    label,
    scrolling,
    set_role,
    tell,
    tooltip,
    without_mnemonics,
)

__all__ = [
    "Page",
    "TileStrip",
    "announce",
    "ask",
    "button",
    "card",
    "label",
    "scrolling",
    "set_role",
    "tell",
    "tooltip",
    "without_mnemonics",
]
