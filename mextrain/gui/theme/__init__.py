"""The colours, sizes and fonts in force. Everything that is drawn asks here."""

from mextrain.gui.theme.current import (
    changes,
    colour_by_side,
    colours,
    font,
    margin,
    px,
    scale,
    use,
    uses_numerals,
)
