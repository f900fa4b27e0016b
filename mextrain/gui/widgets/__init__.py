"""Controls, layouts and item-model helpers that the pages and dialogs share."""

from mextrain.gui.widgets.basics import (
    Overlay,
    Page,
    TileStrip,
    ask,
    button,
    card,
    centred,
    choice,
    column,
    grey_out,
    label,
    menu_button,
    note,
    row,
    scrolling,
    set_role,
    show_note,
    tell,
    tooltip,
    without_mnemonics,
)
from mextrain.gui.widgets.speech import announce, announce_focus
